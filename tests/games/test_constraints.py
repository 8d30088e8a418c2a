"""Rules that the database holds, whatever the code does."""

import pytest
from django.db import IntegrityError
from django.utils import timezone

from games.models import Attendee, Card, Deck, Match, Move, Nickname, Night, Seat, Standing


@pytest.fixture
def history(party, host, guest):
    """One game that Fay lost and Gus wrote a card for, and another that is being played."""
    party.play(guest, host).writes(guest, "Moon Jam")
    return party.start()


def save_a_copy(row, **changes):
    row.pk = None
    for field, value in changes.items():
        setattr(row, field, value)
    row.save(force_insert=True)


COPIES = {
    "one open night a code": lambda: save_a_copy(Night.objects.get(), match=None),
    "attend once": lambda: save_a_copy(Attendee.objects.first()),
    "one live match a night": lambda: save_a_copy(Match.objects.get(status="live")),
    "one player a seat": lambda: save_a_copy(Seat.objects.filter(lost=False)[0], user=None),
    "one seat a player": lambda: save_a_copy(Seat.objects.filter(lost=False)[0], number=9),
    "one loser a match": lambda: save_a_copy(Seat.objects.get(lost=True), number=9, user=None),
    "one move a version": lambda: save_a_copy(Move.objects.first()),
    "one card a win": lambda: save_a_copy(Card.objects.signed().get(), fingerprint="other"),
    "no card twice in a deck": lambda: save_a_copy(Card.objects.signed().get(), match=None),
    "one house deck a host": lambda: save_a_copy(Deck.objects.get(kind="house")),
    "one built-in deck": lambda: save_a_copy(Deck.objects.get(kind="built_in")),
    "one standing a game": lambda: save_a_copy(Standing.objects.first()),
    "one nickname at a time": lambda: save_a_copy(
        Nickname.objects.get(), given_in=Match.objects.get(status="live")
    ),
}


@pytest.mark.sweep
@pytest.mark.parametrize("rule", COPIES)
def test_the_database_refuses_a_second(history, rule):
    with pytest.raises(IntegrityError, match=r"(?i)unique"):
        COPIES[rule]()


def test_a_closed_nights_code_can_be_used_again(party):
    Night.objects.update(closed_at=timezone.now())

    save_a_copy(Night.objects.get(), closed_at=None)

    assert Night.objects.with_code(party.code).get().pk != party.id
