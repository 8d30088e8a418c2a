"""The model's two files: where they come from, and checking them."""

import hashlib
import logging
from pathlib import Path

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
NETWORK, TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"
SHA256 = {
    NETWORK: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    TOKENIZER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
}
"""Our own weights were trained on these very files, and would misread any other model's."""


class ModelError(Exception):
    """Why there is no model, as the end of a sentence for the log."""


def faults(folder: Path) -> dict[str, str]:
    """What is wrong with each file that can't be used."""
    found = {}
    for name, expected in SHA256.items():
        try:
            with (folder / name).open("rb") as file:
                if hashlib.file_digest(file, "sha256").hexdigest() != expected:
                    found[name] = f"{folder / name} is damaged, or is not the right file"
        except OSError as error:
            found[name] = f"{folder / name} can't be read ({error.strerror})"
    return found


def check(folder: Path) -> None:
    for fault in faults(folder).values():
        raise ModelError(fault)


def fetch(folder: Path) -> None:
    """Download whatever is missing or damaged."""
    # Imported here, since it takes memory that a site with its model has no use for.
    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils.tqdm import disable_progress_bars

    disable_progress_bars()
    # It would log each of its tries.
    logging.getLogger("huggingface_hub").setLevel(logging.CRITICAL)
    for name in faults(folder):
        try:
            # Unless forced, the library would take a damaged file for one that it had fetched.
            hf_hub_download(
                REPOSITORY,
                name,
                revision=REVISION,
                local_dir=folder,
                force_download=(folder / name).exists(),
                token=False,
            )
        except Exception as error:
            cause = str(error.__cause__ or error).strip().partition("\n")[0]
            raise ModelError(f"it couldn't be fetched from Hugging Face ({cause})") from error
    check(folder)
