"""A card as it is typed, read from a file or written to one."""

from msgspec import Struct


class Entry(Struct, frozen=True):
    text: str
    emoji: str = ""
    tags: tuple[str, ...] = ()
