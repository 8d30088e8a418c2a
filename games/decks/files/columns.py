"""Finding a sheet's header, and the columns that hold its cards, emoji and tags."""

import re
from collections import Counter
from itertools import islice

from emoji import is_emoji
from msgspec import Struct

from accounts.text import fold
from games.decks.files.sheets import Row, Sheet, excerpt
from games.errors import Refused

ALL = "all"
COLUMNS_ON_OFFER = 30
TITLE_ROWS = 20
# In order of preference: next to "Word", "Name" is whoever thought of it.
CARD_HEADERS = (
    "card",
    "thing",
    "word",
    "text",
    "answer|response",
    "name|item|term|noun|phrase|wort|wörter|begriffe?|karten?|mot|carte|palabra|carta|parola"
    "|palavra|woord|słowo|slovo|слов[оа]|単語|词语|단어",
    "title",
)
# From this rank on, a header may as well be the name of a list.
WEAK = 5
OTHER_HEADERS = re.compile(r"#|id|category|difficulty|description|definition|emoji|tag|english")
# What fill-in-the-blank games call the cards that aren't things.
QUESTIONS = re.compile(r"(black|question|prompt|call|q)( card)?")
NUMERAL = re.compile(r"[-#]?\d[\d.,]*")


class Column(Struct, frozen=True):
    number: int
    header: str
    examples: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.number} (“{self.header or ', '.join(self.examples)}”)"


class Layout(Struct, frozen=True):
    header: Row | None
    # Whether there is no need to ask if the first row is a header.
    certain: bool
    body: list[Row]
    columns: list[Column]
    # A number from 1, "all", or "" when someone has to choose.
    choice: str
    emoji: int | None
    tags: int | None


def plain(header: str) -> str:
    """Both `whiteCards` and `White cards (2):` are `white card`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|\(.*\)|[-_:*=\[\]]", " ", header[:100])
    return " ".join(word.removesuffix("s") for word in fold(spaced).split())


def rank(header: str) -> int | None:
    """0 for the surest name for a column of cards, and None for one that isn't such a name."""
    words = plain(header).removeprefix("white ").removesuffix(" list").split()
    if len(words) > 2:
        return None
    places = [
        n for word in words for n, name in enumerate(CARD_HEADERS) if re.fullmatch(name, word)
    ]
    return min(places, default=None) if len(places) == len(words) else None


def names_cards(name: str) -> bool:
    """Whether a list, a sheet or a section of this name plainly holds the cards."""
    return rank(name) in range(WEAK) or plain(name) == "white"


def ranks(row: Row) -> dict[int, int]:
    found = ((at, rank(cell)) for at, cell in islice(row.cells.items(), 500))
    return {at: place for at, place in found if place is not None}


def known_header(rows: list[Row]) -> Row | None:
    """The row that has a header such as "Card", with nothing but titles above it."""
    found = None
    for at, row in enumerate(rows[:TITLE_ROWS]):
        if not (_has_only_titles_above(rows, at) and ranks(row)):
            continue
        # A title can say "Cards", or "Name, Friday's deck".
        if not found or len(row.cells) > len(found.cells) or min(ranks(found).values()) >= WEAK:
            found = row
        if len(found.cells) > 1 and min(ranks(found).values()) < WEAK:
            break
    return found


def _has_only_titles_above(rows: list[Row], at: int) -> bool:
    """Or else "Card", halfway down a list, would turn the cards before it into titles."""
    row, above = rows[at], rows[:at]
    if all(len(title.cells) < len(row.cells) for title in above):
        return True
    set_apart = row.number - above[-1].number > 1
    next_follows = at + 1 < len(rows) and rows[at + 1].number == row.number + 1
    wordy = all(len(t.cells) == 1 and " ".join(t.cells.values()).count(" ") > 1 for t in above)
    return at <= 5 and ((set_apart and next_follows) or wordy)


def lay_out(sheet: Sheet, column: str, has_header: bool | None) -> Layout:
    """`column` is a header, a number from 1, "all" or ""; `has_header` is None if unsaid."""
    known = None if sheet.is_list else known_header(sheet.rows)
    certain = bool(sheet.keys or (known and len(known.cells) > 1))
    header = sheet.keys or _header(sheet.rows, known, column, has_header)
    body = [row for row in sheet.rows if not header or row.number > header.number]
    names = header.cells if header else {}
    cells: dict[int, list[str]] = {}
    for row in body:
        for at, cell in row.cells.items():
            cells.setdefault(at, []).append(cell.strip())
    columns = [
        Column(at + 1, excerpt(names.get(at, ""), 30), tuple(excerpt(c, 20) for c in cells[at][:3]))
        for at in sorted(cells)[:COLUMNS_ON_OFFER]
    ]
    extras = {plain(name): at for at, name in names.items() if plain(name) in ("emoji", "tag")}
    for at in sorted(cells.keys() - extras.values()):
        if all(map(is_emoji, cells[at])):
            extras.setdefault("emoji", at)
    if column:
        choice = _chosen(column, names, cells)
    elif len(body) == 1 and not header and not extras and len(cells) > 1:
        # A lone row is a list written sideways.
        choice = ALL
    else:
        choice = "" if sheet.must_ask else _obvious(header, cells, set(extras.values()))
    extras = {name: at for name, at in extras.items() if choice not in (ALL, str(at + 1))}
    return Layout(header, certain, body, columns, choice, extras.get("emoji"), extras.get("tag"))


def _header(rows: list[Row], known: Row | None, column: str, said: bool | None) -> Row | None:
    if said is False or not rows:
        return None
    top = rows[:TITLE_ROWS]
    if column and fold(column) != ALL and not column.isdecimal():
        known = next((row for row in top if fold(column) in map(fold, row.cells.values())), known)
    usual = max(Counter(min(len(row.cells), 2) for row in rows).items(), key=lambda n: n[::-1])[0]
    first = next((row for row in top if len(row.cells) >= usual), rows[0])
    below = [row for row in rows[: 5 * TITLE_ROWS] if row.number > first.number]
    return known or (first if said or _looks_like_header(first, below) else None)


def _looks_like_header(row: Row, below: list[Row]) -> bool:
    """It says "Category" or the like, or has a word on top of numbers or of emoji."""
    names = {at: cell.strip() for at, cell in islice(row.cells.items(), COLUMNS_ON_OFFER)}
    if len(names) < 2 or any(map(_is_number_or_emoji, names.values())):
        return False
    return any(
        OTHER_HEADERS.fullmatch(plain(name))
        or (len(below) > 1 and all(_is_number_or_emoji(r.cells.get(at, "").strip()) for r in below))
        for at, name in names.items()
    )


def _is_number_or_emoji(cell: str) -> bool:
    return bool(NUMERAL.fullmatch(cell)) or is_emoji(cell)


def _chosen(column: str, names: dict[int, str], cells: dict[int, list[str]]) -> str:
    if fold(column) == ALL:
        return ALL
    if column.isdecimal() and len(column) < 9 and int(column) - 1 in [*cells, *names]:
        return str(int(column))
    for at, name in names.items():
        if fold(name) == fold(column):
            return str(at + 1)
    raise Refused(f"This file has no column “{excerpt(column)}”.")


def _obvious(header: Row | None, cells: dict[int, list[str]], extras: set[int]) -> str:
    """The best-named column, or else the only one with words in it."""
    wordy = [at for at in cells.keys() - extras if not all(map(_is_number_or_emoji, cells[at]))]
    if header and (ranked := ranks(header)):
        best = [at for at, place in ranked.items() if place == min(ranked.values())]
        # Beside a column of words, "Card" over numbers is only their count.
        if wordy and best[0] not in wordy:
            return ""
    elif not cells:
        return ALL
    else:
        best = wordy or list(cells)
    return str(best[0] + 1) if len(best) == 1 else ""


def question_rows(layout: Layout) -> set[int]:
    """The rows that a column such as "Type" marks as questions, among a game's answers."""
    untagged = [column for column in layout.columns if column.number - 1 != layout.tags]
    for column in untagged if layout.choice != ALL else ():
        cells = {row.number: row.cells.get(column.number - 1, "") for row in layout.body}
        kinds = set(cells.values())
        if len(kinds) == 2 and (asking := {k for k in kinds if QUESTIONS.fullmatch(plain(k))}):
            rows = [row for row in layout.body if cells[row.number] in asking]
            # A black cat is no question.
            if any(re.search("[_?]", row.cells.get(int(layout.choice) - 1, "")) for row in rows):
                return {row.number for row in rows}
    return set()
