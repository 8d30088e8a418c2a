"""What `thingsite` says for itself."""

import re
import sys
from pathlib import Path

import pytest
from django.core.management import find_commands, get_commands
from django.db import OperationalError

from thingsite import cli


@pytest.fixture
def thingsite(monkeypatch, capsys):
    def thingsite(*arguments):
        monkeypatch.setattr(sys, "argv", ["/usr/local/bin/thingsite", *arguments])
        cli.main()
        return capsys.readouterr().out

    return thingsite


@pytest.mark.parametrize("arguments", [[], ["--help"], ["-h"], ["help"]])
def test_help_leads_with_serve_and_lists_all_the_sites_commands(thingsite, arguments):
    said = thingsite(*arguments)
    listed = re.findall(r"(?m)^  (\w+)", said)

    assert "usage: thingsite COMMAND" in said
    assert listed[0] == "serve"
    own = find_commands(Path(cli.__file__).parent / "management")
    assert set(own) - {"migrate"} <= set(listed) <= set(get_commands())


def test_the_version_is_the_sites_and_needs_no_settings(thingsite, monkeypatch):
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "another.project")

    assert re.fullmatch(r"thingsite \d+\.\d+\.\d+\n", thingsite("--version"))


def test_another_projects_settings_are_named(thingsite, monkeypatch):
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "another.project")

    with pytest.raises(SystemExit, match=r"^DJANGO_SETTINGS_MODULE names 'another.project'.*\Z"):
        thingsite("serve")


@pytest.mark.parametrize(
    ("mishap", "last_words"),
    [
        (OperationalError("no such table\nLINE 1"), r"^The database .*\(no such table\)\.\Z"),
        (KeyboardInterrupt(), "^130$"),
    ],
)
def test_no_command_ends_in_a_traceback_over_these(thingsite, monkeypatch, mishap, last_words):
    def fail():
        raise mishap

    monkeypatch.setattr(cli, "execute_from_command_line", fail)

    with pytest.raises(SystemExit, match=last_words):
        thingsite("changepassword", "ann")
