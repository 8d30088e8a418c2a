"""The README's command needs no compiler, on any system or Python that is supported."""

import os
import re
import shutil
import sys

import pytest

from tests.support.backends import program
from tests.system.install.checkout import CHECKOUT, PROJECT, run

PYTHONS = re.findall(r"Python :: (3\.\d+)", " ".join(PROJECT["classifiers"]))
SYSTEMS = [
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
    "aarch64-pc-windows-msvc",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
]
OLDEST_MACOS = "11.0"


@pytest.fixture(scope="module")
def lock(tmp_path_factory):
    """The versions that `uv run` picks in a fresh checkout, which ignores who has a wheel.

    Resolving for one system with --only-binary would step back to older ones, and always pass.
    """
    folder = tmp_path_factory.mktemp("lock")
    shutil.copy(CHECKOUT / "pyproject.toml", folder)
    export = ["export", "--python", sys.executable, "--no-emit-project", "-o", "pylock.toml"]
    run(program("uv"), *export, cwd=folder)
    return folder / "pylock.toml"


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("system", SYSTEMS)
def test_everything_that_uv_run_installs_has_a_wheel(lock, system, python, tmp_path):
    run(
        *(program("uv"), "pip", "install", "--dry-run", "--only-binary", ":all:", "-r", lock),
        *("--python", sys.executable, "--target", tmp_path),
        *("--python-platform", system, "--python-version", python),
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS},
    )
