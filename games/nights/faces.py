"""A night's cards as they are shown there."""

from collections.abc import Sequence
from functools import lru_cache

from django.db.models import Q
from django.db.models.expressions import RawSQL

from games.decks.faces import REMOVED, Face, face_of
from games.models import Card, Night
from games.nights.roster import Roster
from games.rules.basics import Thing
from games.rules.words import fingerprint

_plain = lru_cache(4096)(Face)
"""Most tables play with the same cards, and so can share their faces."""
_SIGNED = Card.objects.prefetch_related("author").order_by("pk")
_MODERATED = Card.objects.filter(Q(removed=True) | Q(reworded=True)).values_list(
    "pk", "removed", "text", "emoji"
)


def signed_at(night: Night) -> list[Card]:
    return list(_SIGNED.filter(match__night=night.pk))


def faces_in_play(signed: list[Card], night: Night, roster: Roster) -> tuple[Face, ...]:
    cards = (c for c in signed if not c.removed and c.fingerprint not in night.struck_cards)
    return tuple(face_of(card, roster.users) for card in cards)


def faces_of(things: Sequence[Thing], night: Night, roster: Roster) -> tuple[Face, ...]:
    """A match's cards as they are shown today: without removed, reworded or struck text."""
    struck = night.struck_cards
    faces = _moderated_among({thing.id for thing in things})
    if signed := [thing.id for thing in things if thing.signed]:
        cards = Card.objects.select_related("author").filter(pk__in=signed)
        faces |= {card.pk: face_of(card, roster.users) for card in cards}

    def face(thing: Thing) -> Face:
        if not thing.text or (struck and fingerprint(thing.text) in struck):
            return REMOVED
        return faces.get(thing.id, REMOVED if thing.signed else _plain(thing.text, thing.emoji))

    return tuple(map(face, things))


def _moderated_among(ids: set[int]) -> dict[int, Face]:
    if not ids:
        return {}
    # The ORM would spend a seventh of a night's load on checking these numbers.
    among = RawSQL(", ".join(["%s"] * len(ids)), list(ids))
    rows = _MODERATED.filter(pk__in=among)
    return {pk: REMOVED if removed else Face(text, emoji) for pk, removed, text, emoji in rows}
