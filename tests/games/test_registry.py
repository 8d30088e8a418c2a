"""Every registered game has all that docs/contributors/adding-a-game.md asks of it."""

import tomllib
from typing import get_args

import pytest
from django.conf import settings
from django.contrib.staticfiles import finders

from games.live.envelope import decode
from games.live.host_commands import StartGame
from games.live.regions import REGIONS
from games.models.storage import read_action, read_events
from games.opponents.registry import OPPONENTS
from games.rules.registry import GAMES

TEMPLATES = {
    *("assets.html", "board-note.html", "outcome.html", "recap.html", "rules.html", "story.html"),
    *("hint.jinja", "moment.jinja", "place.jinja", "tv-status.jinja"),
    *("box.jinja", "line.jinja", "steps.jinja"),
}

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def regions_of(game):
    _, _, view = get_args(game.__orig_bases__[0])
    return set(view.__struct_fields__)


def test_a_game_has_a_computer_player(game):
    assert game.key in OPPONENTS


def test_each_field_of_its_view_is_a_region(game):
    assert {"status", "log"} <= regions_of(game) <= set(REGIONS)


def test_it_has_every_template(game):
    needed = TEMPLATES | {f"{region}.jinja" for region in regions_of(game)}
    found = {file.name for file in (settings.ASSETS_DIR / "templates" / game.key).glob("*")}

    assert needed - found == set()


def test_it_has_its_stylesheet(game):
    assert finders.find(f"css/{game.key}.css")


def test_no_action_or_event_has_the_name_of_a_shared_one(game):
    assert decode('{"body": {"kind": "start_game"}}', game.key).asked == StartGame()
    assert read_action(game, "null") is None
    assert read_events(game, "[]") == []


def test_import_linter_keeps_the_other_layers_from_naming_it(game):
    project = tomllib.loads((settings.ASSETS_DIR / "pyproject.toml").read_text())
    contracts = project["tool"]["importlinter"]["contracts"]
    protected = {module for each in contracts for module in each.get("protected_modules", ())}

    assert game.__module__.rpartition(".")[0] in protected
