"""What someone with no seat is told, and asked."""

from msgspec import Struct

from games.nights.snapshots import MatchSnapshot, NightSnapshot
from games.rules.polls import Poll


class Watching(Struct, frozen=True):
    by_choice: bool
    may_be_dealt_in: bool


def watching(night: NightSnapshot, match: MatchSnapshot, user: int) -> Watching:
    person = night.person(user)
    assert person
    return Watching(person.watching, not match.why_not_deal_in(person))


class PollView(Struct, frozen=True):
    wait: str
    decides: bool
    vote: bool | None
    """This watcher's, once it is given."""


def poll_view(night: NightSnapshot, poll: Poll, user: int) -> PollView:
    person = night.person(user)
    voter = person and person.attendee
    vote = voter in poll.ayes if voter in poll.ayes | poll.noes else None
    return PollView(poll.wait, poll.decides, vote)
