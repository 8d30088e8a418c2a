"""The host's role, and the host's say in who is at the night."""

from games.rules.basics import Refused, refuse_if
from games.rules.pace import SECOND, Millis
from games.selectors.cast import Person
from games.selectors.snapshots import NightSnapshot
from games.services.nights import see_out, update_attendee, update_night

STAND_IN_AFTER = 30 * SECOND


def hand_over(night: NightSnapshot, attendee: int) -> NightSnapshot:
    """A stand-in can pass the controls on, but the absent host still gets them back."""
    heir = night.require_person(attendee)
    if not heir.user:
        raise Refused("A computer player can't be the host.")
    if heir.user == night.absent_host:
        return end_stand_in(night)
    return update_night(night, host=heir.user)


def stand_in(night: NightSnapshot, user: int) -> NightSnapshot:
    return update_night(night, host=user, absent_host=night.absent_host or night.host)


def end_stand_in(night: NightSnapshot) -> NightSnapshot:
    return update_night(night, host=night.absent_host, absent_host=None)


def lock(night: NightSnapshot, locked: bool) -> NightSnapshot:
    return update_night(night, locked=locked)


def why_not_remove(night: NightSnapshot, person: Person) -> str | None:
    if person.user == night.host:
        return "You can't remove yourself, but you can leave."
    if person.user and person.user in (night.creator, night.absent_host):
        return f"This is {person.name}'s night, so they can't be removed."
    return None


def remove(night: NightSnapshot, attendee: int, now: Millis) -> NightSnapshot:
    person = night.require_person(attendee)
    refuse_if(why_not_remove(night, person))
    return see_out(night, person, now, removed=True)


def let_back(night: NightSnapshot, attendee: int) -> NightSnapshot:
    for person in night.removed:
        if person.attendee == attendee:
            return update_attendee(night, person, removed=False)
    raise Refused("That person can already come back.")
