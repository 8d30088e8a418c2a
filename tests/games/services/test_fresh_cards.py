"""Ordinary cards that have been seen tonight come last."""

from tests.games.party import Party, keep_built_in_cards


def dealt(party):
    return {party.things[card] for hand in party.match.state.hands for card in hand}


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
