"""The benchmark's own interface, and floors under its figures."""

import json
import subprocess
import sys

import pytest

from tests.bench.categories import figures
from tests.support.server import MANAGE


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("name", "least"),
    [
        ("free-built-in", 0.83),
        ("free-untagged", 0.83),
        ("plain-built-in", 0.9),
        ("plain-untagged", 0.85),
    ],
)
def test_cards_that_were_given_are_preferred(model, name, least):
    found = figures.plays(name)[::3]
    pool = figures.pool_for(name)[::7]
    preferred = [
        figures.preference(model, category, given, [c for c in pool if c not in given])[0]
        for category, given in found
    ]

    assert sum(preferred) / len(found) >= least


@pytest.mark.thorough
def test_the_benchmark_answers_lines_of_json(model_folder, monkeypatch):
    monkeypatch.setenv("THINGSITE_MODEL", str(model_folder))
    asked = [
        {"category": "things that grow", "cards": ["Oak Tree", "Beard", "Love"]},
        {"category": "asdf qwerty", "cards": ["Cat", "Hammer"]},
        {"category": "cats", "cards": ["Cat", "Cat", "Stapler"]},
        {"category": "", "cards": []},
    ]

    run = subprocess.run(
        [sys.executable, "-m", "tests.bench.categories", "--ask"],
        input="\n".join(map(json.dumps, asked)),
        cwd=MANAGE.parent,
        capture_output=True,
        text=True,
        check=True,
    )

    grow, mash, cats, empty = map(json.loads, run.stdout.splitlines())
    assert (len(grow["fits"]), grow["challenges"], mash["challenges"]) == (3, False, True)
    assert cats["fits"][0] == cats["fits"][1] > cats["fits"][2]
    assert empty["fits"] == []
