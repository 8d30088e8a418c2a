"""Who is connected to a night, here or in another process, and so who has the host's controls."""

from collections.abc import Collection
from functools import partial

from games.live import plans
from games.live.sockets import Socket
from games.nights import hosts, presence
from games.nights.cast import Person
from games.nights.snapshots import NightSnapshot
from games.rules.pace import Millis


class Attendance:
    """Every process judges by the same stamps and the time, so that no two undo each other."""

    def __init__(self, sockets: Collection[Socket]) -> None:
        self._sockets = sockets
        self._since: Millis = 0
        self._seen: dict[int, Millis] = {}

    def begin(self, now: Millis) -> None:
        """After a restart or an outage, the host has as long to reconnect as anyone."""
        self._since = now

    def forget(self) -> None:
        self._seen.clear()

    def note(self, stamps: dict[int, Millis]) -> None:
        for user, stamped in stamps.items():
            self._seen[user] = max(stamped, self._seen.get(user, 0))

    def present(self, now: Millis) -> frozenset[int]:
        here = (socket.ticket.user for socket in self._sockets)
        return presence.present(self._seen, now).union(filter(None, here))

    def stand_in_due(self, night: NightSnapshot, now: Millis) -> Millis | None:
        """When someone else gets the controls, unless the host is seen before then."""
        at_night = night.person(night.host)
        if at_night and any(socket.ticket.user == night.host for socket in self._sockets):
            return None
        if not self._deputy(night, now):
            return None
        if not at_night:
            return now
        return max(self._since, self._seen.get(night.host, 0)) + hosts.STAND_IN_AFTER

    def take(self, night: NightSnapshot, now: Millis) -> plans.Write | None:
        """The next write that would bring the night into line with who is here."""
        if night.closed:
            return None
        self.note(night.seen)
        # Someone with just the code must not restart the clocks of a game that everyone has left.
        here = self.present(now).intersection(night.admitted_after)
        return plans.roll_call(here, night, now) or self._pass_controls(night, now)

    def _pass_controls(self, night: NightSnapshot, now: Millis) -> plans.Write | None:
        if (absent := night.absent_host) and night.person(absent) and absent in self.present(now):
            return partial(hosts.end_stand_in, night)
        due = self.stand_in_due(night, now)
        if due is not None and due <= now and (deputy := self._deputy(night, now)) and deputy.user:
            return partial(hosts.stand_in, night, deputy.user)
        return None

    def _deputy(self, night: NightSnapshot, now: Millis) -> Person | None:
        if night.children:
            return None
        others = self.present(now) & night.met_host - {night.host}
        here = (person for person in night.people if person.user in others)
        return min(here, key=lambda person: person.joined, default=None)
