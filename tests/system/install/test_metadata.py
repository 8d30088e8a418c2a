"""pyproject.toml against the source, CI and the docs."""

import re
import sys
from importlib.metadata import packages_distributions

from tests.system.install.checkout import CHECKOUT, PROJECT

PACKAGES = {"accounts", "games", "thingsite"}
NAMED_ELSEWHERE = {"channels-redis", "defusedxml", "autobahn", "cryptography", "tzdata"}
"""The settings name the first in a string. openpyxl, Daphne and zoneinfo look for the rest."""


def test_the_dependencies_are_what_the_source_imports():
    source = "\n".join(f.read_text() for each in PACKAGES for f in (CHECKOUT / each).rglob("*.py"))
    found = re.findall(
        r"(?m)^ *(?:from (\w+)[\w.]* import |import (\w+)[\w.]*(?: as \w+)?$)", source
    )
    modules = {a or b for a, b in found} - PACKAGES - sys.stdlib_module_names
    providers = packages_distributions()
    # Others put plugins into Twisted's folder.
    providers["twisted"] = ["twisted"]
    imported = {name.lower().replace("_", "-") for each in modules for name in providers[each]}
    requirements = PROJECT["dependencies"] + PROJECT["optional-dependencies"]["scale"]

    assert imported | NAMED_ELSEWHERE == {re.match(r"[\w-]+", each)[0] for each in requirements}


def test_the_pythons_that_are_promised_are_those_that_ci_tests():
    ends = re.findall(r"(?m)^(?:OLDEST|NEWEST)=3\.(\d+)$", (CHECKOUT / ".ci" / "run").read_text())
    oldest, newest = map(int, ends)
    listed = re.findall(r"Python :: 3\.(\d+)", " ".join(PROJECT["classifiers"]))

    assert PROJECT["requires-python"] == f">=3.{oldest},<3.{newest + 1}"
    assert [*map(int, listed)] == [*range(oldest, newest + 1)]
    for page in ("README.md", "docs/owners/deploying.md"):
        assert f"Python 3.{oldest} to 3.{newest}" in (CHECKOUT / page).read_text()
