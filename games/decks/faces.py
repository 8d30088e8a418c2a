"""A card as it is shown: with an author who may be named, and without removed text."""

from collections.abc import Container
from datetime import date
from zoneinfo import ZoneInfo

from django.utils.timezone import localdate
from msgspec import Struct

from games.models import Card


class Face(Struct, frozen=True):
    text: str
    emoji: str = ""
    author: str | None = None
    written: date | None = None
    author_id: int | None = None


REMOVED = Face("(removed)")


def face_of(card: Card, readers: Container[int | None]) -> Face:
    """A winner's card names its author if they are public, or are among the readers.

    These are the reader of a page, or everyone who has been at a night.
    """
    if card.removed:
        return REMOVED
    if not card.match_id:
        return Face(card.text, card.emoji)
    author = card.author
    named = author and (author.is_public or author.pk in readers)
    written = localdate(card.written_at, ZoneInfo(card.time_zone))
    return Face(
        card.text, card.emoji, str(author) if named else "a winner", written, card.author_id
    )
