"""What waits for a moderator, and what else they may read."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import User
from games.models import Card, Deck, Report, Review
from games.models.decks import SHARED

MOST_COUNTED = 99


def waiting_for(moderator: User) -> str:
    """How much waits that they may deal with, as every page's footer shows it to staff."""
    queues = {
        "report": Report.objects.open(),
        "card": Card.objects.waiting(),
        "deck": Deck.objects.waiting(),
    }
    theirs = (rows for kind, rows in queues.items() if moderator.has_perm(f"games.change_{kind}"))
    count = sum(rows.values("pk")[: MOST_COUNTED + 1].count() for rows in theirs)
    return f"{MOST_COUNTED}+" if count > MOST_COUNTED else str(count or "")


def is_reported(field: str) -> Exists:
    return Exists(Report.objects.open().filter(**{field: OuterRef("pk")}))


def readable_cards() -> QuerySet[Card]:
    """A private card only if a winner wrote it, it is reported, or it was removed after that."""
    in_reported_deck = Exists(Report.objects.open().filter(deck=OuterRef("deck")))
    shared = (Q(deck__status__in=SHARED) | in_reported_deck) & ~Q(status=Review.PRIVATE)
    once_reported = Exists(Report.objects.filter(card=OuterRef("pk")))
    return Card.objects.filter(
        Q(match__isnull=False) | shared | is_reported("card") | Q(removed=True) & once_reported
    )


def readable_decks() -> QuerySet[Deck]:
    shared = Q(status__in=SHARED) | is_reported("deck")
    return Deck.objects.filter(shared, kind=Deck.Kind.CUSTOM)
