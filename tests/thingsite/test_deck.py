"""`deck import` and `deck export`."""

import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command

from games.decks.site_decks import load_site_decks
from games.models import Deck, Review
from tests.support.server import MANAGE, environment


@pytest.fixture
def deck(db, tmp_path, monkeypatch, capsys):
    """Runs the command, in a folder whose a.csv holds `file`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("thingsite.management.commands.deck.prepare_database", load_site_decks)

    def run(*arguments, file=""):
        (tmp_path / "a.csv").write_text(file, encoding="utf-8")
        call_command("deck", *arguments)
        return capsys.readouterr()

    return run


@pytest.mark.thorough
def test_both_commands_work_on_a_fresh_data_folder_in_any_locale(tmp_path):
    def run(*arguments, **options):
        env = environment(tmp_path / "fresh", PYTHONIOENCODING="ascii")
        command = [sys.executable, MANAGE, "deck", *arguments]
        return subprocess.run(command, env=env, capture_output=True, check=True, **options).stdout

    run("import", "-", "--name", "Attic", input="猫\n=1+1".encode())

    assert run("export", "Attic").decode("utf-8-sig") == "Card,Emoji,Tags\r\n猫,,\r\n'=1+1,,\r\n"


def test_a_dry_run_prints_the_cards_and_its_notes_apart_and_saves_nothing(deck):
    printed = deck("import", "a.csv", "--name", "Attic", "--dry-run", file="Oak\nElm\noak")

    assert printed == ("Oak\nElm\n", "1 duplicate skipped.\n")
    assert not Deck.objects.exists()


def test_importing_into_a_name_that_the_site_has_adds_to_that_deck(deck):
    deck("import", "a.csv", "--name", "Été", file="Oak\nElm")

    printed = deck("import", "a.csv", "--name", "été", file="Elm\nAsh")

    assert printed.out == "Added 1 card to “Été”. It already had the other 1.\n"
    assert deck("export", "ÉTÉ", "--format", "txt").out == "Oak\nElm\nAsh\n"
    assert Deck.objects.get(kind=Deck.Kind.CUSTOM, owner=None).status == Review.APPROVED


def test_the_built_in_deck_can_be_exported_to_a_workbook_and_imported_whole(deck):
    deck("export", "Built-in deck", "--output", "b.xlsx")
    deck("import", "b.xlsx", "--name", "Copy")

    assert deck("export", "Copy").out == deck("export", "Built-in deck").out


def test_the_junior_deck_can_be_exported_but_not_added_to(deck):
    assert "Teddy Bear\t🧸" in deck("export", "Junior deck", "--format", "txt").out
    with pytest.raises(CommandError, match="The site fills “Junior deck” itself"):
        deck("import", "a.csv", "--name", "Junior deck", file="Oak")


def test_a_deck_imported_as_the_junior_deck_before_there_was_one_keeps_its_name(deck):
    Deck.objects.create(kind=Deck.Kind.CUSTOM, name="Junior deck", status=Review.APPROVED)

    deck("import", "a.csv", "--name", "Junior deck", file="Oak")

    assert deck("export", "Junior deck", "--format", "txt").out == "Oak\n"


def test_an_unsure_encoding_has_to_be_named(deck, tmp_path):
    (tmp_path / "b.txt").write_bytes("Kazoo\n£5 note".encode("cp1252"))

    with pytest.raises(CommandError, match="Confirm it with --encoding"):
        deck("import", "b.txt", "--dry-run")
    assert deck("import", "b.txt", "--dry-run", "--encoding", "cp1252").out == "Kazoo\n£5 note\n"


def test_bad_rows_can_be_skipped_and_a_column_chosen(deck):
    file = f"Pear,Oak\nPlum,{'x' * 61}"

    printed = deck("import", "a.csv", "--dry-run", "--column", "2", "--skip-bad-rows", file=file)

    assert printed.out == "Oak\n"
    assert "Skipped row 2" in printed.err


@pytest.mark.parametrize(
    ("arguments", "file", "cause"),
    [
        (["import", "a.csv", "--name", "A"], f"Oak\n{'x' * 61}", "Row 2 is longer than 60"),
        (["import", "a.csv", "--name", "A"], "Pear,Oak\nPlum,Elm", "--column"),
        (["import", "a.csv", "--name", "A"], '{"cards": ["Oak"], "words": ["Elm"]}', "--sheet"),
        (["import", "a.csv", "--name", "A"], '{"Oak": ["big"], "Elm": ["old"]}', "2 .“keys”"),
        (["import", "a.csv", "--name", "A"], "Card,Emoji,Tags", "no cards"),
        (["import", "a.csv", "--name", "Built-in deck"], "Oak", "another name"),
        (["import", "a.csv", "--name", " "], "Oak", "name"),
        (["import", "a.csv"], "Oak", "--name"),
        (["import", "b.csv", "--name", "A"], "", "b.csv: No such file"),
        (["export", "A"], "", "no deck called “A”"),
        (["export", "A", "--output", "a.pdf"], "", ".pdf"),
    ],
)
def test_a_refusal_names_its_cause_and_saves_nothing(deck, arguments, file, cause):
    with pytest.raises(CommandError, match=cause):
        deck(*arguments, file=file)

    assert not Deck.objects.filter(kind=Deck.Kind.CUSTOM).exists()
