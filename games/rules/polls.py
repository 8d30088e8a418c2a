"""A question that the watchers vote on."""

from msgspec import Struct


class Poll(Struct, frozen=True):
    wait: str
    """The wait that it belongs to, which a vote names."""
    ayes: frozenset[int]
    noes: frozenset[int]
    """Both hold the numbers by which the night knows its watchers."""
    decides: bool
    """A majority of the votes settles it. Otherwise they are only shown."""
