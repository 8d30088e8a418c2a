"""Trays: hidden decks in which thousands of cards are written or deleted a handful at a time.

On SQLite every move waits for any write. A tray keeps each write short, and a whole deck
still comes or goes in one step.
"""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from django.db import connection, transaction
from django.db.models import QuerySet

from games.audit_log import unquote
from games.models import Card, Deck, Report, Review

T = TypeVar("T")
HANDFUL = 50
HIDDEN = {
    "kind": Deck.Kind.CUSTOM,
    "name": "",
    "owner": None,
    "status": Review.PRIVATE,
    "removed": True,
}


def trays() -> QuerySet[Deck]:
    return Deck.objects.filter(**HIDDEN)


@contextmanager
def new_tray() -> Iterator[Deck]:
    """It is cleared away afterwards, unless it has been made into a deck."""
    tray = Deck.objects.create(**HIDDEN)
    try:
        yield tray
    finally:
        clear_tray(tray.pk)


def make_tray_of(deck: Deck) -> None:
    """To everyone else, the deck is now gone."""
    reports = Report.objects.filter(deck=deck)
    unquote(Deck.objects.filter(pk=deck.pk), reports)
    reports.delete()
    Deck.objects.filter(pk=deck.pk).update(**HIDDEN, reason="")


def clear_tray(pk: int) -> None:
    if tray := trays().filter(pk=pk).first():
        for some in handfuls(list(tray.cards.values_list("pk", flat=True))):
            take_out(Card.objects.filter(pk__in=some))
        tray.delete()


def handfuls(rows: Sequence[T]) -> Iterator[Sequence[T]]:
    """Rests after each for as long as it took, because SQLite has no queue for its lock."""
    for first in range(0, len(rows), HANDFUL):
        began = time.monotonic()
        yield rows[first : first + HANDFUL]
        if first + HANDFUL < len(rows) and not connection.in_atomic_block:
            time.sleep(time.monotonic() - began)


@transaction.atomic
def take_out(cards: QuerySet[Card]) -> None:
    """One that has been in a match is kept, so that a moderator can take it from history."""
    unneeded = cards.filter(match=None, dealt=False, removed=False, copies=None)
    unquote(unneeded, Report.objects.filter(card__in=unneeded))
    unneeded.only("pk").delete()
    cards.filter(match=None, status=Review.WAITING).update(status=Review.PRIVATE)
    cards.update(deck=None)
