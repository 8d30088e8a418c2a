"""Playing a night's stored moves through the rules again, to find every state that it was in."""

import math
from typing import Any, NamedTuple

from django.db import transaction
from msgspec.structs import replace

from games.models import Night
from games.models.storage import encode, read_action, read_events
from games.models.times import millis
from games.nights.loading import load_night
from games.rules import ballot, changes


class Scene(NamedTuple):
    """A move, and the snapshot of the night after it."""

    made_at: int
    action: Any
    events: list
    night: Any


def replay(match):
    """A move that was stored twice, or made from a state that was not the latest, fails here."""
    night = _night_showing(match)
    stored = night.match
    rules = type(stored.game)
    moves = [
        (move, millis(move.made_at), read_action(rules, move.action))
        for move in match.moves.order_by("version")
    ]
    written = [action.card for *_, action in moves if isinstance(action, changes.AddCard)]
    setup = stored.game.setup
    dealer = rules(replace(setup, cards=setup.cards[: min(written, default=None)]))

    scenes, state, vote = [], None, None
    for move, now, action in moves:
        events = read_events(rules, move.events)
        if vote:
            vote = _answer(vote, move.seat, action, now)
        else:
            if state:
                step = _play(stored.game, state, move, action, now)
            else:
                step = dealer.start(stored.state.seed, now)
            assert encode(step.events) == encode(events), f"{move} should have told {step.events}."
            state = step.state
            if state.result and stored.ballot:
                vote = _as_opened(stored.ballot, state, now)
        snapshot = replace(night, match=replace(stored, state=state, ballot=vote))
        scenes.append(Scene(now, action, events, snapshot))
    assert (state, vote) == (stored.state, stored.ballot), f"{match} is not what its moves make it."
    return scenes


def _play(game, state, move, action, now):
    if isinstance(action, changes.Change):
        return game.apply(state, action, now)
    if action:
        return game.act(state, frozenset([move.seat]), action, now)
    due = game.deadline(state) or math.inf
    assert due <= now, f"{move} played a deadline that was not due."
    return game.expire(state, now)


def _as_opened(closed, state, now):
    worn = tuple(each for each in closed.candidates if not each.proposers)
    opened = ballot.Ballot(
        seed=closed.seed,
        pace=closed.pace,
        loser=closed.loser,
        voters=closed.voters,
        away=state.away,
        since=now,
        candidates=worn,
    )
    return ballot.move_on_if_answered(opened, now)


def _answer(vote, seat, action, now):
    """Nobody skips a ballot or lets it run out, so a move with no answer restarts its timer."""
    return ballot.answer(vote, seat, action, now) if action else replace(vote, since=now)


def _night_showing(match):
    with transaction.atomic():
        Night.objects.filter(pk=match.night_id).update(match=match)
        night = load_night(match.night_id)
        transaction.set_rollback(True)
    return night
