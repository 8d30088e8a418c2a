"""Turning a text into a vector, with the model as it is published."""

import re
from functools import lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from games.language_model import files

Array = NDArray[np.float32]

OPENING = re.compile(r"^(name |tell me )?(some ?things?|things?|stuff)( (that|which))? ")
"""Nearly every category starts like this, which would make them all look alike."""
DIMENSIONS = 384
REMEMBERED = 15_000
"""Texts, which is some 35 custom decks, in 25 MB."""


class Encoder:
    def __init__(self, folder: Path) -> None:
        files.check(folder)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        # On Windows it would report its use to Microsoft.
        onnxruntime.disable_telemetry_events()
        self._session = onnxruntime.InferenceSession(
            folder / files.NETWORK, options, providers=["CPUExecutionProvider"]
        )
        self.tokenizer = Tokenizer.from_file(folder / files.TOKENIZER).compile()
        self._encode = lru_cache(REMEMBERED)(self._run)

    def encode(self, texts: list[str]) -> Array:
        """A row for each. In a batch, a quantized model's answer would depend on the others."""
        rows = [self._encode(OPENING.sub("", text.lower())) for text in texts]
        return np.array(rows, np.float32).reshape(len(texts), DIMENSIONS)

    def _run(self, text: str) -> Array:
        ids = np.array([self.tokenizer.encode(text, padding=None).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": 0 * ids}
        [[tokens]] = self._session.run(None, inputs)
        return unit(tokens.mean(axis=0))


def unit(vectors: Array) -> Array:
    scaled: Array = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return scaled
