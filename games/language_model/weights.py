"""What this project has taught the model, in weights.npz. `training/` makes that file."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from games.language_model.encoder import Array, unit

FILE = Path(__file__).with_name("weights.npz")


@dataclass(frozen=True)
class Weights:
    phrase_mean: Array
    phrase_hidden: Array
    phrase_out: Array
    thing_mean: Array
    thing_hidden: Array
    thing_out: Array
    """A small network for each side, so that a category lands near its answers."""
    axes: Array
    examples: NDArray[np.int8]
    """Each example's category, along the few `axes` that matter most."""
    answers: NDArray[np.str_]
    links: NDArray[np.uint16]
    """Two rows: an example, and one of its answers."""
    tags: NDArray[np.str_]
    tagger: Array
    tagged: NDArray[np.str_]
    labels: NDArray[np.bool_]
    """The things whose tags are known, and a row of tags for each."""
    about_the_game: Array
    words: NDArray[np.str_]
    """All that the examples use, commonest first."""
    deck: NDArray[np.str_]
    everyday: NDArray[np.str_]
    """The built-in cards and a sample of all answers, with which other cards are compared."""
    digest: NDArray[np.str_]
    """Of the examples that it was trained on."""

    @classmethod
    def load(cls) -> Self:
        with np.load(FILE) as stored:
            return cls(**{name: _as(stored[name], np.float32) for name in stored})

    def save(self) -> None:
        halved: dict[str, Any] = {
            name: _as(each, np.float16) for name, each in asdict(self).items()
        }
        np.savez_compressed(FILE, **halved)


def _as(array: NDArray[Any], floats: type) -> NDArray[Any]:
    return array.astype(floats) if array.dtype.kind == "f" else array


def features(vectors: Array, mean: Array, hidden: Array) -> Array:
    """What the classifiers see: the vector itself, its network's hidden layer, and a constant."""
    centered = unit(vectors - mean)
    layer = unit(np.maximum(centered @ hidden, 0))
    return np.hstack([centered, layer, np.ones((len(vectors), 1), np.float32)])


def sigmoid(logits: Array) -> Array:
    chances: Array = (1 + np.tanh(logits / 2)) / 2
    return chances


def answer_key(name: str) -> str:
    """The same for "The Moon", "moon" and "moons"."""
    plain = name.lower().removeprefix("the ").removeprefix("an ").removeprefix("a ")
    return plain.removesuffix("s")
