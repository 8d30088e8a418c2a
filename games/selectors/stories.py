"""Reading matches that are over from their stored events, without running the rules."""

from collections import defaultdict
from collections.abc import Container
from itertools import islice

from msgspec import Struct

from games.models import Match, Move, Night, Seat
from games.models.storage import read_events, read_setup
from games.rules.basics import Tagged, Thing
from games.rules.events import Abandoned, Pausing, Skipped
from games.rules.registry import GAMES
from games.selectors.cast import Cast
from games.selectors.faces import faces_of
from games.selectors.rosters import Roster


class Story(Struct, frozen=True):
    match: Match
    number: int
    """1 for the night's first game."""
    seats: tuple[Seat, ...]
    cast: Cast
    card_ids: tuple[int, ...]
    """The row behind each card of the cast."""
    events: tuple[Tagged, ...]

    @property
    def abandoned(self) -> Abandoned | None:
        return next((each for each in self.events if isinstance(each, Abandoned)), None)


def load_stories(night: Night, roster: Roster, only: Container[int]) -> tuple[Story, ...]:
    """Those of the night's matches that are over and have these ids, in five queries."""
    over = night.matches.over().order_by("pk")
    numbers = {pk: number for number, pk in enumerate(over.values_list("pk", flat=True), 1)}
    wanted = over.filter(pk__in=[pk for pk in numbers if pk in only])
    matches = list(wanted.defer("state", "ballot").prefetch_related("seats"))
    decks = [read_setup(match).cards for match in matches]
    events = _events_of(matches)
    faces = iter(faces_of([thing for deck in decks for thing in deck], night, roster))

    def story(match: Match, deck: tuple[Thing, ...]) -> Story:
        seats = tuple(match.seats.all())
        people, ended_by = tuple(map(roster.sitter, seats)), roster.person(match.ended_by_id)
        cast = Cast(people, tuple(islice(faces, len(deck))), ended_by)
        ids = tuple(thing.id for thing in deck)
        return Story(match, numbers[match.pk], seats, cast, ids, tuple(events[match.pk]))

    return tuple(map(story, matches, decks))


def _events_of(matches: list[Match]) -> dict[int, list[Tagged]]:
    games = {match.pk: GAMES[match.game] for match in matches}
    events = defaultdict[int, list[Tagged]](list)
    for match, told in Move.objects.filter(match__in=matches).values_list("match", "events"):
        # A host who hurries the game along would bury its story.
        stored = read_events(games[match], told)
        events[match] += (each for each in stored if not isinstance(each, Skipped | Pausing))
    return events
