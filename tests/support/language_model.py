"""The real language model, which is fetched once into the user's cache."""

import os

import pytest
from platformdirs import user_cache_path

from games.language_model import files
from games.language_model.client import LanguageModel

CACHE = user_cache_path("thingsite", appauthor=False) / "model"


@pytest.fixture(scope="session")
def model_folder():
    """Without a network or a wheel, the tests that need it are skipped, except in CI."""
    try:
        import onnxruntime  # noqa: F401

        files.fetch(CACHE)
    except (ImportError, files.ModelError) as error:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"There is no model: {error}")
    return CACHE


@pytest.fixture(scope="session")
def model(model_folder):
    model = LanguageModel(model_folder)
    yield model
    model.stop()
