"""The laughs that each line on show has had, and whether one person can add theirs."""

from msgspec import Struct

from games.nights.laughs import Authors, has_laughed, why_not_laugh
from games.nights.snapshots import NightSnapshot


class LaughCount(Struct, frozen=True):
    line: str
    count: int
    may_laugh: bool
    given: bool


def laugh_counts(night: NightSnapshot, shown: Authors, user: int | None) -> tuple[LaughCount, ...]:
    """`user` is None for the TV."""
    counts = []
    for line in shown:
        may_laugh = user is not None and not why_not_laugh(night, user, line, shown)
        given = user is not None and has_laughed(night, user, line)
        counts.append(LaughCount(line, len(night.talk.laughs.get(line, ())), may_laugh, given))
    return tuple(counts)
