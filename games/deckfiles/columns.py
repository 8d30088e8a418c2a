"""Deciding which of a sheet's columns hold the cards, their emoji and their tags."""

from itertools import islice

from emoji import is_emoji
from msgspec import Struct

from accounts.text import fold
from games.deckfiles import headers
from games.deckfiles.sheets import Row, Sheet, excerpt
from games.rules.basics import Refused

ALL = "all"
COLUMNS_ON_OFFER = 30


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


def lay_out(sheet: Sheet, column: str, has_header: bool | None) -> Layout:
    """`column` is a header, a number from 1, "all" or ""; `has_header` is None if unsaid."""
    known = None if sheet.is_list else headers.known_header(sheet.rows)
    certain = bool(sheet.keys or (known and len(known.cells) > 1))
    header = sheet.keys or _header(sheet.rows, known, column, has_header)
    body = [row for row in sheet.rows if not header or row.number > header.number]
    names = header.cells if header else {}
    used = sorted({at for row in body for at in row.cells})
    columns = [
        Column(at + 1, excerpt(names.get(at, ""), 30), _examples(body, at))
        for at in used[:COLUMNS_ON_OFFER]
    ]
    wordy = {at for row in body for at, cell in row.cells.items() if not is_emoji(cell.strip())}
    choice = _chosen(column, names, used) if column else _obvious(header, body, used, wordy)
    extras = {headers.plain(name): at for at, name in names.items() if str(at + 1) != choice}
    for at in used:
        if at not in wordy and str(at + 1) != choice and at != extras.get("tag"):
            extras.setdefault("emoji", at)
    if choice == ALL:
        extras = {}
    return Layout(header, certain, body, columns, choice, extras.get("emoji"), extras.get("tag"))


def _header(rows: list[Row], known: Row | None, column: str, said: bool | None) -> Row | None:
    if said is False or not rows:
        return None
    by_name = column and fold(column) != ALL and not column.isdecimal()
    named = headers.named_header(rows, column) if by_name else None
    return named or known or (headers.first_full_row(rows) if said else headers.likely_header(rows))


def _examples(body: list[Row], at: int) -> tuple[str, ...]:
    return tuple(islice((excerpt(row.cells[at], 20) for row in body if at in row.cells), 3))


def _chosen(column: str, names: dict[int, str], used: list[int]) -> str:
    if fold(column) == ALL:
        return ALL
    if column.isdecimal() and len(column) < 9 and int(column) - 1 in [*used, *names]:
        return str(int(column))
    for at, name in names.items():
        if fold(name) == fold(column):
            return str(at + 1)
    raise Refused(f"This file has no column “{excerpt(column)}”.")


def _obvious(header: Row | None, body: list[Row], used: list[int], wordy: set[int]) -> str:
    if header and (ranks := headers.ranks(header)):
        best = [at for at, rank in ranks.items() if rank == min(ranks.values())]
        return str(best[0] + 1) if len(best) == 1 else ""
    if len(used) == 1:
        return str(used[0] + 1)
    # A lone row is a list written sideways.
    if not used or (len(body) == 1 and not header):
        return ALL
    return str(min(wordy) + 1) if len(wordy) == 1 else ""
