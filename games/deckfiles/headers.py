"""Finding the row that names a table's columns."""

import re
from collections.abc import Sequence

from emoji import is_emoji

from accounts.text import fold
from games.deckfiles.sheets import Row, usual_width

# In order of preference: next to "Word", "Name" is whoever thought of it.
CARD_HEADERS = ("card", "thing", "word", "text", "name", "title")
WEAK = CARD_HEADERS.index("name")
TITLE_ROWS = 20


def plain(header: str) -> str:
    return fold(header[:100]).removesuffix("(s)").strip(" :*").removesuffix("s")


def rank(header: str) -> int | None:
    """0 for the surest name for a column of cards, and None for one that isn't such a name."""
    words = [word.removesuffix("s") for word in re.split(r"[ _-]", plain(header))]
    if len(words) > 2 or not set(words) <= set(CARD_HEADERS):
        return None
    return min(map(CARD_HEADERS.index, words))


def ranks(row: Row) -> dict[int, int]:
    found = ((column, rank(cell)) for column, cell in row.cells.items() if len(cell) < 30)
    return {column: place for column, place in found if place is not None}


def known_header(rows: Sequence[Row]) -> Row | None:
    """The row that has a header such as "Card", with nothing but titles above it."""
    found = None
    for at, row in enumerate(rows[:TITLE_ROWS]):
        if len(row.cells) > 500 or not (_has_only_titles_above(rows, at) and ranks(row)):
            continue
        # A title can say "Cards", or "Name, Friday's deck".
        if not found or len(row.cells) > len(found.cells) or min(ranks(found).values()) >= WEAK:
            found = row
        if len(found.cells) > 1 and min(ranks(found).values()) < WEAK:
            break
    return found


def named_header(rows: Sequence[Row], name: str) -> Row | None:
    wanted = fold(name)
    return next((r for r in rows[:TITLE_ROWS] if wanted in map(fold, r.cells.values())), None)


def first_full_row(rows: Sequence[Row]) -> Row:
    width = min(usual_width(rows), 2)
    return next((row for row in rows[:TITLE_ROWS] if len(row.cells) >= width), rows[0])


def likely_header(rows: Sequence[Row]) -> Row | None:
    """A first row that has a word on top of a column of numbers, or of emoji."""
    first = first_full_row(rows)
    below = [row for row in rows[: 5 * TITLE_ROWS] if row.number > first.number]
    if len(first.cells) < 2 or len(below) < 2 or any(map(_is_number, first.cells.values())):
        return None
    numeric = (all(_is_number(row.cells.get(c, "")) for row in below) for c in first.cells)
    words = (c for c, cell in first.cells.items() if cell.strip().isalpha())
    pictured = (all(is_emoji(row.cells.get(c, "").strip()) for row in below) for c in words)
    return first if any(numeric) or any(pictured) else None


def _is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"-?\d[\d.,]*", cell.strip()))


def _has_only_titles_above(rows: Sequence[Row], at: int) -> bool:
    """Or else "Card", halfway down a list, would turn the cards before it into titles."""
    row, above = rows[at], rows[:at]
    if all(len(title.cells) < len(row.cells) for title in above):
        return True
    set_apart = row.number - above[-1].number > 1
    next_follows = at + 1 < len(rows) and rows[at + 1].number == row.number + 1
    wordy = all(len(t.cells) == 1 and " ".join(t.cells.values()).count(" ") > 1 for t in above)
    return at <= 5 and ((set_apart and next_follows) or wordy)
