"""Reasons and pleas: finding them among the stored moves, and taking them out."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime

from django.db import transaction
from django.db.models import F, QuerySet
from msgspec import Struct

from games.models import Match, Move, Night
from games.models.storage import check_format, encode, read_action, read_events, read_state
from games.rules.basics import Seat
from games.rules.registry import GAMES
from games.sql import update_rows
from games.versions import refresh_nights


class Argument(Struct, frozen=True):
    move: int
    night: int
    match: int
    seat: Seat
    user: int | None
    name: str
    text: str
    made_at: datetime


def arguments_in(moves: QuerySet[Move], user: int | None = None) -> Iterator[Argument]:
    """Newest first, and only this user's if there is one."""
    whose = {"match__seats__user": user} if user else {}
    seated = moves.filter(match__seats__number=F("seat"), **whose)
    rows = seated.order_by("-pk").values_list(
        *("pk", "match__night", "match", "seat", "match__seats__user", "match__seats__name"),
        *("made_at", "match__game", "match__format", "action"),
    )
    for pk, night, match, seat, author, name, at, key, stored_format, stored in rows:
        check_format(stored_format)
        action = read_action(GAMES[key], stored)
        if action and (text := " ".join(GAMES[key].spoken_in(action).split())):
            yield Argument(pk, night, match, seat, author, name, text, at)


@transaction.atomic
def unsay(arguments: Iterable[Argument]) -> None:
    """From the table, the log and the story, with any repeat by the same seat in that match."""
    words = defaultdict[tuple[int, int, Seat], set[str]](set)
    for each in arguments:
        words[each.night, each.match, each.seat].add(each.text)
    nights = Night.objects.filter(pk__in={night for night, _, _ in words})
    # Closed ones too, since someone who is deleting their account may be rewriting the same moves.
    list(nights.select_for_update(no_key=True).order_by("pk").values_list("pk"))
    refresh_nights(nights)
    for (_, match, seat), texts in words.items():
        _rewrite(Match.objects.only("game", "format", "state").get(pk=match), seat, texts)


def _rewrite(match: Match, seat: Seat, words: set[str]) -> None:
    game, changed = GAMES[match.game], []
    state = game.unsay_state(read_state(match), seat, words)
    Match.objects.filter(pk=match.pk).update(state=encode(state))
    moves = Move.objects.filter(match=match).values_list("pk", "seat", "action", "events")
    for pk, by, stored_action, stored_events in moves:
        action, events = read_action(game, stored_action), read_events(game, stored_events)
        unsaid = action and game.unsay_told(seat, words, action, by)
        told = [game.unsay_told(seat, words, event, None) for event in events]
        if (unsaid, told) != (action, events):
            changed.append((encode(unsaid), encode(told), pk))
    update_rows(Move, ["action", "events"], ["id"], changed)
