"""What must be true of the database when the games are over. The clerk runs this."""

from bisect import bisect_left
from collections import Counter, defaultdict

from games.live.regions import Frame
from games.live.rendering import Renderer
from games.models import Card, Match, Move, Nickname, Seat, Standing
from games.rules import changes
from games.rules.events import EarnedBlank
from tests.system.faults.pages import TYPED, Page
from tests.system.faults.replay import replay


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
            place[page.sight].append(number)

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
