"""Which ways to call and variations go together."""

import pytest

from games.rules.thingamabots.game import ThingAMaBots
from games.rules.thingamabots.options import (
    ALOUD,
    BODY,
    ONE_SCREEN,
    OWED_CARDS,
    SAME_NAME,
    TYPED,
    YOUNGER,
)
from tests.support.thingamabots import RED, deal

from ..refusals import refused

WAYS = {TYPED, ALOUD, ONE_SCREEN}


@pytest.mark.parametrize(
    ("way", "variations"),
    [
        (TYPED, {SAME_NAME, OWED_CARDS}),
        (ALOUD, {SAME_NAME, BODY, OWED_CARDS}),
        (ONE_SCREEN, {SAME_NAME, BODY, YOUNGER}),
    ],
)
def test_only_sensible_combinations_are_offered_or_in_force(way, variations):
    ticked = frozenset([way, SAME_NAME, BODY, YOUNGER, OWED_CARDS, "unheard of"])
    assert {option.key for option in ThingAMaBots.offered(ticked)} == WAYS | variations
    assert ThingAMaBots.in_force(ticked) == {way} | variations


def test_owed_cards_are_still_on_after_a_visit_to_one_screen():
    shared = ThingAMaBots.choose(ThingAMaBots.default_options, frozenset([ONE_SCREEN, OWED_CARDS]))
    assert ThingAMaBots.in_force(shared) == {ONE_SCREEN}
    assert ThingAMaBots.choose(shared, frozenset([TYPED])) == {TYPED, OWED_CARDS}


def test_what_was_not_on_offer_cannot_be_ticked():
    assert ThingAMaBots.choose(ThingAMaBots.default_options, frozenset([TYPED, BODY])) == {TYPED}


@pytest.mark.parametrize("ways", [[], [TYPED, ALOUD]])
def test_exactly_one_way_is_chosen(ways):
    with refused("Choose one way to play."):
        ThingAMaBots.choose(ThingAMaBots.default_options, frozenset(ways))


def test_younger_players_needs_three():
    with refused("Younger players needs three or more, so that one can judge."):
        deal(RED, seats=2, options=[ONE_SCREEN, YOUNGER])
