"""What is told once, to the pages that are open as it happens: moments and announcements.

A page is otherwise a function of the night, and would show these again at each reload.
"""

from msgspec import Struct

from games.live import moments
from games.live.regions import Region
from games.live.rendering import Renderer
from games.nights.cast import Person
from games.nights.snapshots import NightSnapshot
from games.rules.basics import Seat
from games.rules.pace import SECOND, Millis

ON_SCREEN_FOR = 10 * SECOND
"""Longer than one move's moments can take."""


class Announcement(Struct, frozen=True):
    locked: bool | None
    """None if that has not changed."""
    host: Person | None
    """Whoever has just got the controls."""
    standing_in: bool
    is_back: bool
    silenced_or_not: frozenset[int]
    """The users who have just been silenced or unsilenced. Nobody else is told."""


class Bulletin(Struct, frozen=True):
    night: NightSnapshot
    now: Millis
    moments: moments.Moments | None
    clears: frozenset[Seat | None]
    """Whose screens an earlier moment could be covering as a race or a hearing begins.

    None is everyone's. Clearing them all for a private one would tell that there had been one.
    """
    announcement: Announcement | None

    def render(self, renderer: Renderer, user: int | None) -> dict[str, str]:
        night = self.night
        seats = night.match.actor(user) if self.clears and night.match and user else ()
        regions = {} if self.clears.isdisjoint([None, *seats]) else {"moment": ""}
        if self.moments and (shown := self.moments.shown_to(night, user)):
            view = self.now, bool(user and _hearing(night)), shown
            regions["moment"] = renderer.once(Region("live/moments/queue.jinja", view))
        if (said := self.announcement) and (user is None or user in night.admitted_after):
            # A new host has a notice of their own, which waits to be read.
            has_notice = user == night.host and (
                said.standing_in or not (said.is_back or user == night.creator)
            )
            silenced = user in night.silenced if user in said.silenced_or_not else None
            if (said.host and not has_notice) or said.locked is not None or silenced is not None:
                region = Region("live/announcement.jinja", (self.now, said, silenced))
                regions["announcement"] = renderer.once(region)
        return regions


class News:
    """For the phones, or for the TVs, which can be behind them."""

    def __init__(self) -> None:
        self._shown: NightSnapshot | None = None
        self._announced: NightSnapshot | None = None
        self._on_screen_until: dict[Seat | None, Millis] = {}

    def take(self, night: NightSnapshot, now: Millis) -> Bulletin | None:
        """What has happened since this was last asked."""
        before, self._shown = self._shown or night, night
        found = moments.between(before, night)
        clears = frozenset(seat for seat, until in self._on_screen_until.items() if now < until)
        if clears and (night.racing or _hearing(night) not in (None, _hearing(before))):
            self._on_screen_until = {}
        else:
            clears = frozenset()
        if found:
            shown_to = [None, *found.private] if found.public else [*found.private]
            self._on_screen_until |= dict.fromkeys(shown_to, now + ON_SCREEN_FOR)
        said = self._announce(night)
        return Bulletin(night, now, found, clears, said) if found or clears or said else None

    def _announce(self, night: NightSnapshot) -> Announcement | None:
        before = self._announced or night
        if _standing(before) == _standing(night):
            self._announced = night
            return None
        if night.racing:
            return None
        self._announced = night
        return Announcement(
            locked=None if night.locked == before.locked else night.locked,
            host=None if night.host == before.host else night.person(night.host),
            standing_in=night.absent_host is not None,
            is_back=night.host == before.absent_host,
            silenced_or_not=before.silenced ^ night.silenced,
        )


def _standing(night: NightSnapshot) -> tuple[object, ...]:
    return night.locked, night.host, night.silenced


def _hearing(night: NightSnapshot) -> str | None:
    match = night.match
    poll = match.game.poll(match.state) if match and match.live else None
    return poll.wait if poll else None
