"""Rewriting a stored match from a draft, which can be made before the transaction begins."""

from collections.abc import Callable
from typing import NamedTuple

from games.models import Match, Move
from games.models.storage import check_format
from games.sql import update_rows


class StoredMatch(NamedTuple):
    """A match as it is stored, with each move's id, seat, action and events."""

    game: str
    state: str
    moves: tuple[tuple[int, int | None, str, str], ...]


class RedactionDraft(NamedTuple):
    """What to write over the record that had this hash."""

    of: int
    state: str
    moves: list[tuple[str, str, int]]


def load_stored(match: int) -> StoredMatch:
    game, stored_format, state = Match.objects.values_list("game", "format", "state").get(pk=match)
    check_format(stored_format)
    moves = Move.objects.filter(match=match).values_list("pk", "seat", "action", "events")
    return StoredMatch(game, state, tuple(moves.order_by("version")))


def rewrite(
    match: int, draft: RedactionDraft | None, redraft: Callable[[StoredMatch], RedactionDraft]
) -> None:
    """The draft is made again if the match has changed since."""
    record = load_stored(match)
    if not draft or draft.of != hash(record):
        draft = redraft(record)
    update_rows(Move, ["action", "events"], ["id"], draft.moves)
    if draft.state != record.state:
        Match.objects.filter(pk=match).update(state=draft.state)
