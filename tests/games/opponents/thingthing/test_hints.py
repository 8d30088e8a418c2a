"""What a newcomer is told."""

from html import unescape
from types import SimpleNamespace
from typing import get_args

import pytest
from django.utils.html import strip_tags

from games.live.rendering import FragmentRenderer
from games.opponents.thingthing.hints import ROOM, Hint, Topic
from tests.games.opponents.thingthing.seats import challenges, computer, deal, moves
from tests.support.computers import CUSTOM_DECK, DECK


def hint(chair):
    return computer(chair).hint(chair.view, frozenset())


@pytest.mark.sweep
@pytest.mark.parametrize("deck", [DECK, CUSTOM_DECK])
@pytest.mark.parametrize("start", range(6))
def test_the_suggested_play_is_allowed_and_goes_unchallenged(model, deck, start):
    hand = [card.text for card in deck[start::14][:7]]
    table = deal(model, deck=deck, ann=hand, bo=["Zog"], cy=["Zib"])
    suggested = hint(table.ann)

    table.ann.declares(suggested.category, *table.texts(suggested.cards))

    assert challenges(table) == set()


def test_no_hint_urges_a_card_that_does_not_fit(model):
    table = deal(model, bo=["Cat", "Cow", "Key"], ann=["Hammer", "Dragon"], cy=["Fog"])
    table.bo.declares("animals", "Cat", "Cow")

    assert hint(table.ann) == Hint("done")


def test_a_card_that_fits_is_pointed_out():
    table = deal(bo=["Cat", "Cow", "Key"], ann=["Hammer", "Pig"], cy=["Fog"])
    table.bo.declares("animals", "Cat", "Cow")

    assert hint(table.ann) == Hint("add", table.ids(["Pig"]))


@pytest.mark.parametrize(
    ("judge", "watched", "situation"),
    [
        ({"cy": ["Fog"]}, False, "await_judges"),
        ({}, True, "await_watchers"),
        ({}, False, "standing"),
    ],
)
def test_a_challenged_newcomer_keeps_their_hint_after_pleading(judge, watched, situation):
    table = deal(bo=["Cat", "Cow", "Key"], ann=["Hammer", "Pig"], **judge)
    table.is_watched(watched)
    table.bo.declares("animals", "Cat", "Cow")
    table.ann.adds("Hammer")
    table.bo.challenges("Hammer")
    assert hint(table.ann) == Hint("defend")

    table.ann.pleads("Hammerhead")

    assert (table.ann.view.status.situation, hint(table.ann)) == (situation, Hint("defend"))


def test_hints_stop_after_three_rounds():
    table = deal(ann=["Cat", "Cow"], bo=["Nap", "Key"], cy=["Itch", "Fog"])
    table.everyone_passes(8)
    assert hint(table.ann)

    table.everyone_passes(1)

    assert hint(table.ann) is None


@pytest.mark.parametrize("topic", get_args(Topic))
def test_every_hint_is_worded_to_fit_a_phone(topic):
    cast = SimpleNamespace(cards=[SimpleNamespace(text="x" * 20)])
    view = Hint(topic, (0, 0) if topic == "try" else (0,), "y" * (ROOM - 40))

    page = FragmentRenderer(cast).render("thing-thing/hint.jinja", view)

    assert 40 < len(unescape(strip_tags(page)).strip()) <= 110


def test_a_struck_category_still_gets_a_hint_and_a_computers_answer():
    table = deal(bo=["Cat", "Cow", "Key"], ann=["Hammer", "Pig"], cy=["Fog"])
    table.bo.declares("animals", "Cat", "Cow")

    table.state = table.game.unsay_state(table.state, table.state.turn.player, {"animals"})

    assert (hint(table.ann), hint(table.bo)) == (Hint("done"), Hint("draw"))
    assert moves(table.cy) == {("done",)}
    table.ann.challenges("Cat")
    assert moves(table.cy) == {("it_fits",), ("it_doesnt",)}
