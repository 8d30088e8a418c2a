"""Cards as they are shown: with an author who may be named, and without removed text."""

from collections.abc import Container, Sequence

from django.db.models import Q

from games.models import Card, Night
from games.rules.basics import Thing
from games.rules.words import fingerprint
from games.services.rosters import Roster
from games.services.snapshots import Face

REMOVED = Face("(removed)")


def face_of(card: Card, company: Container[int | None]) -> Face:
    """A winner's card names its author if they are public, or are among this company.

    The company is the reader of a page, or everyone who has been at a night.
    """
    if card.removed:
        return REMOVED
    if not card.match_id:
        return Face(card.text, card.emoji)
    author = card.author
    named = author and (author.is_public or author.pk in company)
    return Face(card.text, card.emoji, str(author) if named else "a winner", card.written_at.date())


def signed_at(night: Night) -> list[Card]:
    return list(Card.objects.filter(match__night=night).order_by("pk").select_related("author"))


def faces_in_play(signed: list[Card], night: Night, roster: Roster) -> tuple[Face, ...]:
    cards = (c for c in signed if not c.removed and c.fingerprint not in night.struck_cards)
    return tuple(face_of(card, roster.users) for card in cards)


def faces_of(things: Sequence[Thing], night: Night, roster: Roster) -> tuple[Face, ...]:
    """A match's cards as they are shown today, which is without removed or struck text."""
    cards, struck = Card.objects.filter(pk__in={thing.id for thing in things}), night.struck_cards
    changeable = cards.filter(Q(match__isnull=False) | Q(removed=True)).select_related("author")
    faces = {card.pk: face_of(card, roster.users) for card in changeable}

    def face(thing: Thing) -> Face:
        if not thing.text or (struck and fingerprint(thing.text) in struck):
            return REMOVED
        return faces.get(thing.id, REMOVED if thing.signed else Face(thing.text, thing.emoji))

    return tuple(map(face, things))
