"""What waits for a moderator, and what else they may read."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import User
from games.models import Card, Deck, Report, Review
from games.models.decks import SHARED

MOST_COUNTED = 99


def waiting_cards() -> QuerySet[Card]:
    """Those of a deck that is itself waiting are reviewed with it."""
    on_their_own = Q(match__isnull=False) | Q(deck__status=Review.APPROVED, deck__removed=False)
    return Card.objects.filter(on_their_own, status=Review.WAITING, removed=False)


def waiting_decks() -> QuerySet[Deck]:
    return Deck.objects.filter(status=Review.WAITING, removed=False)


def open_reports() -> QuerySet[Report]:
    return Report.objects.filter(settled_at=None)


def count_waiting(moderator: User, at_most: int) -> int:
    """Only what they may deal with."""
    queues = {"report": open_reports(), "card": waiting_cards(), "deck": waiting_decks()}
    theirs = (rows for kind, rows in queues.items() if moderator.has_perm(f"games.change_{kind}"))
    return min(at_most, sum(rows.values("pk")[:at_most].count() for rows in theirs))


def waiting_for(moderator: User) -> str:
    """The count as every page's footer shows it to staff."""
    count = count_waiting(moderator, MOST_COUNTED + 1)
    return f"{MOST_COUNTED}+" if count > MOST_COUNTED else str(count or "")


def is_reported(field: str) -> Exists:
    return Exists(open_reports().filter(**{field: OuterRef("pk")}))


def readable_cards() -> QuerySet[Card]:
    """A private card only if a winner wrote it, it is reported, or it was removed after that."""
    in_reported_deck = Exists(open_reports().filter(deck=OuterRef("deck")))
    shared = (Q(deck__status__in=SHARED) | in_reported_deck) & ~Q(status=Review.PRIVATE)
    once_reported = Exists(Report.objects.filter(card=OuterRef("pk")))
    return Card.objects.filter(
        Q(match__isnull=False) | shared | is_reported("card") | Q(removed=True) & once_reported
    )


def readable_decks() -> QuerySet[Deck]:
    shared = Q(status__in=SHARED) | is_reported("deck")
    return Deck.objects.filter(shared, kind=Deck.Kind.CUSTOM)
