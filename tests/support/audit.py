"""What must be true of the database when the games are over. The clerk runs this."""

import json
import math
from bisect import bisect_left
from collections import Counter, defaultdict
from typing import Any, NamedTuple

from django.db import transaction
from msgspec.structs import replace

from games.live.regions import Frame
from games.live.rendering import Renderer
from games.models import Card, Match, Move, Nickname, Night, Seat, Standing
from games.models.storage import encode, read_action, read_events
from games.models.times import millis
from games.nights.loading import load_night
from games.rules import ballot, changes
from games.rules.events import EarnedBlank
from tests.support.pages import Page
from tests.support.scripted import TYPED, sight_of


def audit(seen, gaps):
    """`seen` has, for each night, the sights and the typed words that each seat was shown."""
    totals = Counter()
    for night, seats in seen.items():
        matches = list(Match.objects.filter(night=night).order_by("pk"))
        assert matches, f"Night {night} has no match."
        scenes = []
        for match in matches:
            played = replay(match)
            has_one_result(match, played)
            nobody_paid_for(gaps, played)
            scenes += played
        totals.update(games=len(matches), moves=len(scenes))
        totals["moves seen"] += every_sight_is_stored(scenes, [sights for sights, _ in seats])
        every_word_is_stored(night, set().union(*(words for _, words in seats)))
        standings_count_each_match_once(night)
    return totals


def every_sight_is_stored(scenes, sights_by_seat):
    """Each seat saw only pages that the stored moves give, and in their order.

    So a move that was shown and lost is found even if it logged nothing, and even if it was made
    again: the page went back in between. Returns how many moves were seen.
    """
    renderer, places = Renderer(), [defaultdict(list) for _ in sights_by_seat]
    for number, scene in enumerate(scenes):
        frame = Frame(scene.night, frozenset())
        for person, place in zip(scene.night.match.cast.seats, places, strict=False):
            page = Page(renderer.render(frame, person.user))
            place[sight_of(page)].append(number)

    seen = set()
    for seat, (sights, place) in enumerate(zip(sights_by_seat, places, strict=True)):
        number = 0
        for sight in sights:
            assert sight in place, f"No stored move shows seat {seat} “{sight.gist}”."
            later = place[sight][bisect_left(place[sight], number) :]
            assert later, f"Seat {seat} was taken back to “{sight.gist}”."
            number = later[0]
            seen.add(number)
    return len(seen)


def every_word_is_stored(night, words):
    """This covers winners' cards, which are no move of a match."""
    actions = Move.objects.filter(match__night=night).values_list("action", flat=True)
    cards = Card.objects.filter(match__night=night).values_list("text", flat=True)
    lost = words - set(TYPED.findall(" ".join([*actions, *cards])))
    assert not lost, f"These words were shown, and are not stored: {lost}"


def has_one_result(match, scenes):
    last = scenes[-1].night.match
    assert match.status == Match.Status.FINISHED, f"{match} is {match.status}."
    assert not last.open_ballot, f"{match} has an open ballot."
    result = last.state.result
    places = {
        (each.seat, each.place, each.won, each.seat == result.loser) for each in result.places
    }
    stored = set(match.seats.values_list("number", "place", "won", "lost"))
    assert stored == places, f"{match} has the places {stored}, not {places}."

    earned = sum(isinstance(event, EarnedBlank) for scene in scenes for event in scene.events)
    blanks = match.seats.filter(holds_blank=True).count() + Card.objects.filter(match=match).count()
    assert blanks == earned, f"{match} gave {blanks} blanks, not {earned}."

    loser = result.loser is not None and last.cast.seats[result.loser].user
    given = list(Nickname.objects.filter(given_in=match).values_list("user", "text"))
    # A loser can keep the nickname that they wore, which no one proposed.
    is_new = loser and any(
        each.text == last.ballot.winner and each.proposers for each in last.ballot.candidates
    )
    expected = [(loser, last.ballot.winner)] if is_new else []
    assert given == expected, f"{match} gave the nicknames {given}, not {expected}."


def standings_count_each_match_once(night):
    """Everyone plays at one night only."""
    expected = defaultdict(Counter)
    for seat in Seat.objects.filter(match__night=night).exclude(user=None):
        first, rated = seat.won and seat.place == 1, seat.rating_after is not None
        totals = expected[seat.user_id]
        totals.update(games=1, firsts=first, wins=seat.won, losses=seat.lost, rated_games=rated)
    columns = ("user", "games", "firsts", "wins", "losses", "rated_games")
    rows = Standing.objects.filter(user__in=expected).values(*columns)
    stored = {row.pop("user"): Counter(row) for row in rows}
    assert stored == expected, f"The standings are {stored}, and the seats say {dict(expected)}."


def nobody_paid_for(gaps, scenes):
    """No person ever missed a turn, and each gap is followed by full timers before all else."""
    for scene in scenes:
        state, people = scene.night.match.state, scene.night.match.game.setup.people
        assert not people & (state.missed | state.away), f"Someone missed a turn: {scene.events}"
    times = [scene.made_at for scene in scenes]
    for after in {bisect_left(times, gap) for gap in gaps} - {0, len(scenes)}:
        action, events = scenes[after].action, scenes[after].events
        restarts = changes.Recover() if scenes[after - 1].night.match.live else None
        assert action == restarts, f"A gap was followed by {action}, which told {events}."


class Scene(NamedTuple):
    """A move, and the snapshot of the night after it."""

    made_at: int
    action: Any
    events: list
    night: Any


def replay(match):
    """Every state of a match. A move stored twice, or made from a stale state, fails here."""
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


def stored_moves(night):
    """Each move's seat, action and events, as plain JSON."""
    moves = Move.objects.filter(match__night=night).values_list("seat", "action", "events")
    return [(seat, json.loads(action), json.loads(events)) for seat, action, events in moves]


def count_moves():
    return Move.objects.count()
