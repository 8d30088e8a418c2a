"""Staging decks: hidden ones in which thousands of cards are written or deleted in batches.

On SQLite every move waits for any write. Staging keeps each write short, and a whole deck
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
BATCH_SIZE = 50
HIDDEN = {
    "kind": Deck.Kind.CUSTOM,
    "name": "",
    "owner": None,
    "status": Review.PRIVATE,
    "removed": True,
}


def staging_decks() -> QuerySet[Deck]:
    return Deck.objects.filter(**HIDDEN)


@contextmanager
def staging_deck() -> Iterator[Deck]:
    """It is cleared away afterwards, unless it has been made into a deck."""
    staged = Deck.objects.create(**HIDDEN)
    try:
        yield staged
    finally:
        clear_staging_deck(staged.pk)


def hide_for_deletion(deck: Deck) -> None:
    """To everyone else, the deck is now gone."""
    reports = Report.objects.filter(deck=deck)
    unquote(Deck.objects.filter(pk=deck.pk), reports)
    reports.delete()
    Deck.objects.filter(pk=deck.pk).update(**HIDDEN, reason="")


def clear_staging_deck(pk: int) -> None:
    if staged := staging_decks().filter(pk=pk).first():
        for some in batches(list(staged.cards.values_list("pk", flat=True))):
            take_out(Card.objects.filter(pk__in=some))
        staged.delete()


def batches(rows: Sequence[T]) -> Iterator[Sequence[T]]:
    """Rests after each for as long as it took, because SQLite has no queue for its lock."""
    for first in range(0, len(rows), BATCH_SIZE):
        began = time.monotonic()
        yield rows[first : first + BATCH_SIZE]
        if first + BATCH_SIZE < len(rows) and not connection.in_atomic_block:
            time.sleep(time.monotonic() - began)


@transaction.atomic
def take_out(cards: QuerySet[Card]) -> None:
    """One that has been in a match is kept, so that a moderator can take it from history."""
    unneeded = cards.filter(match=None, dealt=False, removed=False, copies=None)
    unquote(unneeded, Report.objects.filter(card__in=unneeded))
    unneeded.only("pk").delete()
    cards.filter(match=None, status=Review.WAITING).update(status=Review.PRIVATE)
    cards.update(deck=None)
