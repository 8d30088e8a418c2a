"""Which ways to call and variations go together."""

from collections import Counter
from itertools import chain

import pytest

from games.rules.basics import Player, Setup
from games.rules.thingamabots.game import ThingAMaBots
from games.rules.thingamabots.options import (
    ALOUD,
    BODY,
    ONE_SCREEN,
    OWED_CARDS,
    SAME_NAME,
    SHORT,
    TYPED,
    YOUNGER,
)
from tests.support.thingamabots import RED, deal

from ..refusals import refused

WAYS = {TYPED, ALOUD, ONE_SCREEN}


@pytest.mark.parametrize(
    ("way", "variations"),
    [
        (TYPED, {SHORT, SAME_NAME, OWED_CARDS}),
        (ALOUD, {SHORT, SAME_NAME, BODY, OWED_CARDS}),
        (ONE_SCREEN, {SHORT, SAME_NAME, BODY, YOUNGER}),
    ],
)
def test_only_sensible_combinations_are_offered_or_in_force(way, variations):
    ticked = frozenset([way, SHORT, SAME_NAME, BODY, YOUNGER, OWED_CARDS, "unheard of"])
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


@pytest.mark.parametrize("way", sorted(WAYS))
@pytest.mark.parametrize(("seats", "each"), [(2, 16), (6, 5)])
def test_a_short_game_has_eight_robots_four_of_each(way, seats, each):
    game = ThingAMaBots(Setup((Player(),) * seats, options=frozenset([way, SHORT])))

    piles = game.start(1, 0).state.piles

    assert list(Counter(chain(*piles.play, piles.out_of_play)).values()) == [4] * 8
    assert [len(pile) for pile in piles.play] == [each] * seats


def test_a_short_game_seats_at_most_six():
    with refused("A short game seats at most six, so untick Short game or play with fewer."):
        deal(RED, seats=7, options=[TYPED, SHORT])
