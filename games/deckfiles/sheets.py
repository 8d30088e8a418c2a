"""The rows and cells that every kind of file is turned into."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct


class Row(Struct):
    number: int
    # By column, from 0. Blank cells are left out, so a far-flung one costs nothing.
    cells: dict[int, str]
    # Why a cell can't be read. Each finishes the sentence "Row 3 …".
    faults: dict[int, str] = {}
    # The same, for the whole row.
    fault: str = ""
    # How many cells a delimited line has, blank ones included.
    width: int = 0


class Skip(Struct, frozen=True):
    row: int
    text: str
    why: str


class Sheet(Struct):
    rows: list[Row]
    name: str = ""
    # JSON says which its headers are, so they need no finding.
    keys: Row | None = None
    # In a list, a first line that says "Thing" is a card.
    is_list: bool = False
    # Read only when it is asked for.
    spare: bool = False
    skipped: list[Skip] = []
    notes: list[str] = []


def filled(cells: Iterable[str]) -> dict[int, str]:
    return {column: cell for column, cell in enumerate(cells) if cell.strip()}


def usual_width(rows: Sequence[Row]) -> int:
    """How many cells most rows fill, taking the wider in a tie."""
    widths = Counter(len(row.cells) for row in rows)
    return max(widths, key=lambda width: (widths[width], width), default=0)


def excerpt(text: str, length: int = 70) -> str:
    """Enough of a cell to know it by, safe to print."""
    start = " ".join(text[: 10 * length].split())
    shown = "".join(c for c in start if c.isprintable() or c in "\u200c\u200d")
    return shown if len(shown) <= length else shown[: length - 1] + "…"
