"""Reading a deck from a file of any kind, and accounting for every row that isn't a card."""

import re
from collections import Counter
from collections.abc import Container, Iterable

from emoji import is_emoji
from msgspec import Struct

from accounts.text import fold, tidy
from games.decks.files.choosing import ALL, Layout, choose_table, lay_out, question_rows
from games.decks.files.decoding import decode, guess_note
from games.decks.files.entries import Entry
from games.decks.files.json_files import is_json, read_json
from games.decks.files.limits import TAGS_LIMIT, check_count, check_size
from games.decks.files.tables import Row, SkippedRow, excerpt
from games.decks.files.text_files import read_text
from games.decks.files.workbooks import read_workbook
from games.errors import Refused
from games.limits import CARD_LIMIT, CARDS_IN_A_DECK

NO_CARDS = "There are no cards in this file."
NAMED_IN_A_NOTE = 8
TERMINAL_COLORS = re.compile(rb"\x1b\[[\d;]*m")
THE_SAME_IN_JSON = re.compile(r"(?<!\\)\\u001b\[[\d;]*m")
HELD = "card already in the deck"
PLURALS = {HELD: "cards already in the deck"}
BROKEN = re.compile("[\x00\ud800-\udfff]")


class Choices(Struct, frozen=True):
    """What someone has said about a file. Whatever they haven't is worked out, or asked."""

    column: str = ""
    header: bool | None = None
    sheet: str = ""
    encoding: str = ""


class Reading(Struct):
    layout: Layout
    sheet: str
    sheets: list[str]
    # Why a sheet has to be chosen before there are any cards, or "".
    sheet_question: str
    # "" when the file left no doubt.
    encoding: str
    needs_encoding: bool
    needs_column: bool
    notes: list[str]
    entries: list[Entry] = []
    skipped: list[SkippedRow] = []
    # Rows that hold up the import until they are mended, or someone says to skip them.
    bad: list[SkippedRow] = []


def read(
    content: bytes, name: str = "", choices: Choices | None = None, held: Container[str] = ()
) -> Reading:
    """`held` is the folded text of the cards that the deck already has. Raises `Refused`."""
    check_size(len(content))
    choices, name, notes = choices or Choices(), name.lower(), list[str]()
    if content.startswith(b"PK\x03\x04"):
        tables, encoding, unsure = read_workbook(content, notes), "", False
    else:
        text, encoding, unsure = decode(TERMINAL_COLORS.sub(b"", content), choices.encoding)
        notes += [guess_note(text, encoding)] if encoding and not choices.encoding else []
        if is_json(text, name):
            tables = read_json(THE_SAME_IN_JSON.sub("", text), notes)
        else:
            tables = read_text(text, name)
    if not any(table.rows for table in tables):
        raise Refused(" ".join([NO_CARDS, *notes]))
    table, question = choose_table(tables, choices.sheet)
    layout = lay_out(table, "" if question else choices.column.strip(), choices.header)
    names = [each.name for each in tables]
    reading = Reading(
        layout, table.name, names, question, encoding, unsure, not layout.choice, notes
    )
    if question or unsure:
        return reading
    if others := [f"“{excerpt(other)}”" for other in names if other != table.name]:
        notes.append(f"Read “{excerpt(table.name)}”, and not {_listed(others)}.")
    notes += table.notes
    first = layout.header.number if layout.header else 0
    if layout.header and not layout.certain:
        notes.append(f"Row {first} (“{excerpt(_whole(layout.header))}”) was taken as the header.")
    titles = [
        SkippedRow(row.number, _whole(row), "title row") for row in table.rows if row.number < first
    ]
    reading.skipped = table.skipped + titles
    if layout.choice:
        _take_cards(reading, held)
    for skips in (reading.skipped, reading.bad):
        skips[:] = [
            SkippedRow(s.row, excerpt(s.text), s.why) for s in sorted(skips, key=lambda s: s.row)
        ]
    if counts := Counter(skip.why for skip in reading.skipped).most_common():
        notes.append(f"{_listed(_counted(*each) for each in counts)} skipped.")
    return reading


def _take_cards(reading: Reading, held: Container[str]) -> None:
    layout, seen, questions = reading.layout, set[str](), question_rows(reading.layout)
    check_count(sum(len(row.cells) if layout.choice == ALL else 1 for row in layout.body))
    places = [*layout.extras.values(), *([] if layout.choice == ALL else [int(layout.choice) - 1])]
    unread = [column for column in layout.columns if column.number - 1 not in places]
    if unread and layout.choice != ALL:
        names = _listed(f"“{c.header}”" if c.header else str(c.number) for c in unread)
        reading.notes.append(f"Column{'s' * (len(unread) > 1)} {names} left out.")
    pictureless = []
    for row in layout.body:
        is_header = layout.header and len(row.cells) > 1 and row.cells == layout.header.cells
        if is_header or row.number in questions:
            why = "repeated header" if is_header else "question card"
            reading.skipped.append(SkippedRow(row.number, _whole(row), why))
            continue
        emoji, tags = (
            row.cells.get(layout.extras.get(x, -1), "").strip() for x in ("emoji", "tag")
        )
        for at in row.cells if layout.choice == ALL else places[-1:]:
            text = tidy(cell := row.cells.get(at, ""))
            if fault := row.fault or row.faults.get(at) or _fault(text, cell, tags):
                reading.bad.append(SkippedRow(row.number, cell, fault))
            elif not text:
                reading.skipped.append(SkippedRow(row.number, _whole(row), "blank card"))
            elif (folded := fold(text)) in seen or folded in held:
                why = "duplicate" if folded in seen else HELD
                reading.skipped.append(SkippedRow(row.number, text, why))
                seen.add(folded)
            else:
                seen.add(folded)
                pictureless += [str(row.number)] if emoji and not is_emoji(emoji) else []
                parts = dict.fromkeys(filter(None, map(tidy, re.split("[,;|]", tags))))
                reading.entries.append(Entry(text, emoji if is_emoji(emoji) else "", tuple(parts)))
            check_count(len(seen), CARDS_IN_A_DECK)
    if pictureless:
        rows = f"row{'s' * (len(pictureless) > 1)} {_listed(pictureless)}"
        reading.notes.append(f"A picture that isn't one emoji was left off its card: {rows}.")


def _fault(text: str, cell: str, tags: str) -> str:
    if len(text) > CARD_LIMIT:
        return f"is longer than {CARD_LIMIT} characters (it has {len(text):,})"
    if len(tags) > TAGS_LIMIT:
        return f"has more than {TAGS_LIMIT:,} characters of tags"
    return "has a broken character" if BROKEN.search(cell + tags) else ""


def _counted(what: str, count: int) -> str:
    return f"{count:,} {PLURALS.get(what, what + 's') if count > 1 else what}"


def _whole(row: Row) -> str:
    return ", ".join(row.cells.values())


def _listed(things: Iterable[str]) -> str:
    items = list(things)
    if len(items) > NAMED_IN_A_NOTE:
        items[NAMED_IN_A_NOTE:] = [f"{len(items) - NAMED_IN_A_NOTE:,} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
