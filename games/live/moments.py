"""The moments between two snapshots of a night, and who may be shown each."""

from msgspec import Struct

from games.live.regions import Region
from games.nights.snapshots import MatchSnapshot, NightSnapshot
from games.rules.basics import Seat, Tagged

MOST_FROM_A_MOVE = 3


class Win(Tagged, frozen=True):
    seats: tuple[Seat, ...]


class Coronation(Tagged, frozen=True):
    seat: Seat


class Moments(Struct, frozen=True):
    """They take turns, in this order."""

    public: tuple[Region, ...]
    private: dict[Seat, Region]

    def shown_to(self, night: NightSnapshot, user: int | None) -> tuple[Region, ...]:
        """`user` is None for the TV."""
        if user is None:
            return self.public
        match = night.require_match()
        if user not in night.admitted_after or (not match.live and night.came_too_late(user)):
            return ()
        own = (self.private[seat] for seat in match.actor(user) if seat in self.private)
        return (*self.public, *own)


def between(before: NightSnapshot, after: NightSnapshot) -> Moments | None:
    """What happens as a race begins gets none, and is only in the log."""
    if not (match := after.match) or match is before.match or after.racing:
        return None
    earlier = before.match if before.match and before.match.id == match.id else None
    game, state = match.game, match.state
    public: tuple[Tagged, ...] = ()
    if earlier and (count := state.logged - earlier.state.logged) > 0:
        public = game.moments(earlier.state, state.log[-count:])
    private = game.private_moments(earlier and earlier.state, state) if match.live else {}
    ending = _ending(earlier, match) if earlier and not match.live else []
    if not (public or private or ending):
        return None
    template = f"{game.key}/moment.jinja"
    shown = [Region(template, each) for each in public[: MOST_FROM_A_MOVE - len(ending)]]
    shown += [Region("live/moments/ending.jinja", each) for each in ending]
    return Moments(tuple(shown), {seat: Region(template, each) for seat, each in private.items()})


def _ending(earlier: MatchSnapshot, match: MatchSnapshot) -> list[Tagged]:
    result = match.state.result
    if result.abandoned or match.voided:
        return []
    if result.loser is None:
        return [Win(result.firsts)] if earlier.live and result.firsts else []
    just_chosen = (earlier.live or earlier.open_ballot) and not match.open_ballot
    wears_one = match.cast.seats[result.loser].nickname
    return [Coronation(result.loser)] if just_chosen and wears_one else []
