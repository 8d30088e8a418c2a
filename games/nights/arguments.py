"""Categories, reasons and pleas: finding them among the stored moves, and taking them out."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import partial

import msgspec
from django.db import transaction
from django.db.models import F, QuerySet
from msgspec import Struct

from games.models import Move, Night
from games.models.storage import check_format, encode, read_action, read_events
from games.nights.rewriting import RedactionDraft, StoredMatch, load_stored, rewrite
from games.rules.basics import Seat
from games.rules.registry import GAMES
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


class Unwanted(Struct, frozen=True):
    night: int
    match: int
    seat: Seat
    words: frozenset[str]


Drafts = dict[Unwanted, RedactionDraft]


def arguments_in(moves: QuerySet[Move], user: int | None = None) -> Iterator[Argument]:
    """Newest first, and only this user's if there is one. A computer's are left out."""
    whose = {"match__seats__user": user} if user else {}
    seated = moves.filter(match__seats__number=F("seat"), match__seats__computer=False, **whose)
    rows = seated.order_by("-pk").values_list(
        *("pk", "match__night", "match", "seat", "match__seats__user", "match__seats__name"),
        *("made_at", "match__game", "match__format", "action"),
    )
    for pk, night, match, seat, author, name, at, key, stored_format, stored in rows:
        check_format(stored_format)
        action = read_action(GAMES[key], stored)
        if action and (text := " ".join(GAMES[key].shown_in(action).split())):
            yield Argument(pk, night, match, seat, author, name, text, at)


def draft_unsaying(arguments: Iterable[Argument]) -> Drafts:
    """The slow part of `unsay`, which only reads, and so can be done ahead."""
    return {each: _draft(each, load_stored(each.match)) for each in _by_seat(arguments)}


@transaction.atomic
def unsay(arguments: Iterable[Argument], drafts: Drafts | None = None) -> None:
    """From the table, the log and the story, with any repeat by the same seat in that match."""
    unwanted = _by_seat(arguments)
    nights = Night.objects.filter(pk__in={each.night for each in unwanted})
    # Closed ones too, since someone who is deleting their account may be rewriting the same moves.
    list(nights.select_for_update(no_key=True).order_by("pk").values_list("pk"))
    refresh_nights(nights)
    for each in unwanted:
        rewrite(each.match, drafts.get(each) if drafts else None, partial(_draft, each))


def _by_seat(arguments: Iterable[Argument]) -> list[Unwanted]:
    words = defaultdict[tuple[int, int, Seat], set[str]](set)
    for each in arguments:
        words[each.night, each.match, each.seat].add(each.text)
    return [Unwanted(*where, frozenset(texts)) for where, texts in words.items()]


def _draft(unwanted: Unwanted, record: StoredMatch) -> RedactionDraft:
    game, seat, words, changed = GAMES[record.game], unwanted.seat, unwanted.words, []
    state = game.unsay_state(msgspec.json.decode(record.state, type=game.state_type), seat, words)
    for pk, by, stored_action, stored_events in record.moves:
        action, events = read_action(game, stored_action), read_events(game, stored_events)
        unsaid = action and game.unsay_told(seat, words, action, by)
        told = [game.unsay_told(seat, words, event, None) for event in events]
        if (unsaid, told) != (action, events):
            changed.append((encode(unsaid), encode(told), pk))
    return RedactionDraft(hash(record), encode(state), changed)
