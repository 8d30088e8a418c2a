"""Who plays and where they sit: computer players, watchers, the star and latecomers."""

from secrets import SystemRandom

from django.db import transaction
from msgspec.structs import replace

from games.models import Attendee, Match
from games.models.storage import encode
from games.rules.basics import MAX_SEATS, Level, Refused, refuse_if
from games.rules.changes import DealIn
from games.rules.pace import Millis
from games.rules.words import alphabetical
from games.selectors.loading import load_night
from games.selectors.snapshots import NightSnapshot
from games.services import matches
from games.services.meetings import admit_attendees
from games.services.nights import admit, update_attendee, update_night
from games.services.versions import claim

COMPUTER_NAMES = (
    *("Beep", "Clank", "Doodad", "Fizz", "Gizmo", "Jolt"),
    *("Pixel", "Rusty", "Sprocket", "Tinker", "Volt", "Widget"),
)
"""Each has an initial of its own."""


@transaction.atomic
def add_computer(night: NightSnapshot, level: Level) -> NightSnapshot:
    if night.require_lobby().screen_players is not None:
        raise Refused("Computer players can't play on one screen.")
    if len(night.next_players) >= MAX_SEATS:
        raise Refused(f"All {MAX_SEATS} seats are taken.")
    claim(night)
    computer = Attendee.objects.filter(night=night.id, user=None, left=True).first()
    if not computer:
        computer = Attendee(name=_computer_name([person.name for person in night.people]))
    computer.level = level.value
    admit(night.id, computer)
    return load_night(night.id)


def set_level(night: NightSnapshot, attendee: int, level: Level) -> NightSnapshot:
    night.require_lobby()
    computer = night.require_person(attendee)
    if not computer.level:
        raise Refused("Only a computer player has a level.")
    return update_attendee(night, computer, level=level.value)


def choose_to_watch(night: NightSnapshot, user: int, watching: bool) -> NightSnapshot:
    night.require_lobby()
    person = night.person(user)
    assert person
    return update_attendee(night, person, watching=watching)


@transaction.atomic
def move_seat(night: NightSnapshot, attendee: int, to: int) -> NightSnapshot:
    night.require_lobby()
    person = night.require_person(attendee)
    if not 0 <= to < len(night.people):
        raise Refused("There's no seat there.")
    claim(night)
    order = [each for each in night.people if each != person]
    order.insert(to, person)
    moved = [Attendee(pk=each.attendee, position=position) for position, each in enumerate(order)]
    Attendee.objects.bulk_update(moved, ["position"])
    return load_night(night.id)


def hand_star(night: NightSnapshot, attendee: int) -> NightSnapshot:
    night.require_lobby()
    if night.require_person(attendee) not in night.next_players:
        raise Refused("Only someone who is playing can hold the star.")
    return update_night(night, star=attendee)


@transaction.atomic
def deal_in(night: NightSnapshot, attendee: int, now: Millis) -> NightSnapshot:
    match, person = night.require_match(), night.require_person(attendee)
    refuse_if(match.why_not_deal_in(person))
    claim(night)
    seat, setup = len(match.cast.seats), match.game.setup
    setup = replace(setup, players=(*setup.players, matches.player_for(person)))
    Match.objects.filter(pk=match.id).update(setup=encode(setup), practice=setup.practice)
    matches.seat_for(person, match.id, seat).save()
    Attendee.objects.filter(pk=attendee).update(watching=False)
    admit_attendees(night.id, Attendee.objects.filter(pk=attendee))
    return matches.change_game(load_night(night.id), DealIn(seat), now)


def _computer_name(others: list[str]) -> str:
    """One with a new initial that, if it can, leaves a person closest to A, and so starting."""
    taken = sorted(map(alphabetical, others))
    initials = {name[0] for name in taken}
    names = SystemRandom().sample(COMPUTER_NAMES, len(COMPUTER_NAMES))
    return min(names, key=lambda name: (name[0].lower() in initials, name.lower() < taken[0]))
