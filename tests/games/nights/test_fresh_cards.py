"""Ordinary cards that have been seen tonight come last."""

import pytest

from games.models import Night
from games.nights.dealing import CARDS_IN_A_MATCH
from tests.support.decks import deck_of, numbered
from tests.support.party import Party, keep_built_in_cards


def dealt(party):
    return {party.things[card] for hand in party.match.state.hands for card in hand}


@pytest.mark.thorough
def test_five_games_in_one_night_deal_no_card_twice(party):
    hands = []
    for _ in range(5):
        hands.append(dealt(party.start()))
        party.abandon()

    assert len(set().union(*hands)) == 5 * 21


def test_once_every_card_has_been_seen_the_longest_unseen_come_first(party):
    keep_built_in_cards(84)
    hands = []
    for _ in range(5):
        hands.append(dealt(party.start()))
        party.abandon()

    assert hands[4] == hands[0]


def test_another_night_starts_afresh(party, host, guest):
    party.start().abandon()

    assert {thing.seen for thing in Party(host, guest).start().match.game.setup.cards} == {0}


def test_a_big_deck_gives_each_game_other_cards_and_none_that_was_seen(party, host):
    big = deck_of(host, *numbered(CARDS_IN_A_MATCH + 100))
    Night.objects.get(pk=party.id).decks.set([big], through_defaults={"by_owner": True})
    copies, seen = [], set()
    for _ in range(3):
        copies.append(set(party.start().things))
        assert len(copies[-1] - seen) == CARDS_IN_A_MATCH
        seen |= dealt(party)
        party.abandon()

    assert len(copies[0] - copies[1] - seen) > 0
