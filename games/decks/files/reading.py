"""Reading a deck from a file of any kind, and accounting for every row that isn't a card."""

import re
from collections import Counter
from collections.abc import Container, Iterable

from emoji import is_emoji
from msgspec import Struct

from accounts.text import fold, tidy
from games.decks.files.columns import ALL, Layout, lay_out, question_rows
from games.decks.files.decoding import decode, guess_note
from games.decks.files.entries import Entry
from games.decks.files.json_files import is_json, read_json
from games.decks.files.limits import TAGS_LIMIT, check_count, check_size
from games.decks.files.sheets import Row, Sheet, Skip, excerpt
from games.decks.files.text_files import read_text
from games.decks.files.workbooks import read_workbook
from games.errors import Refused
from games.limits import CARD_LIMIT, CARDS_IN_A_DECK

NO_CARDS = "There are no cards in this file."
WHICH_SHEET = "This file has several lists or sheets, and none is plainly the cards."
ALREADY_THERE = "card already in the deck"
NAMED_IN_A_NOTE = 8
HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")
# A lost character, or UTF-8 that was read as Windows-1252.
GARBLED = re.compile("\ufffd|[ÂÃĂ][\xa1-\xbf‰–œŸ„]|â€")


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
    notes: list[str]
    entries: list[Entry] = []
    skipped: list[Skip] = []
    # Rows that hold up the import until they are mended, or someone says to skip them.
    bad: list[Skip] = []

    @property
    def needs_column(self) -> bool:
        return not self.layout.choice


def read(
    content: bytes, name: str = "", choices: Choices | None = None, held: Container[str] = ()
) -> Reading:
    """`held` is the folded text of the cards that the deck already has. Raises `Refused`."""
    choices = choices or Choices()
    check_size(len(content))
    sheets, encoding, notes = _open(content, name.lower(), choices.encoding)
    if not any(sheet.rows for sheet in sheets):
        raise Refused(" ".join([NO_CARDS, *notes]))
    sheet, question = _pick(sheets, choices.sheet)
    layout = lay_out(sheet, "" if question else choices.column.strip(), choices.header)
    names = [each.name for each in sheets]
    reading = Reading(layout, sheet.name, names, question, encoding, notes)
    if question:
        return reading
    if others := [other for other in names if other != sheet.name]:
        notes.append(f"Read “{excerpt(sheet.name)}”, and not {_quoted(others)}.")
    notes += sheet.notes + _layout_notes(layout)
    first = layout.header.number if layout.header else 0
    reading.skipped = sheet.skipped + [
        _skip(r, "title row") for r in sheet.rows if r.number < first
    ]
    if layout.choice:
        _take_cards(reading, held)
    for skips in (reading.skipped, reading.bad):
        skips[:] = [Skip(s.row, excerpt(s.text), s.why) for s in sorted(skips, key=lambda s: s.row)]
    if counts := Counter(skip.why for skip in reading.skipped):
        notes.append(f"{_listed(_counted(*count) for count in counts.most_common())} skipped.")
    return reading


def _open(content: bytes, name: str, chosen: str) -> tuple[list[Sheet], str, list[str]]:
    """Its sheets, its encoding if that is in doubt, and notes."""
    if content.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        sheets, hidden = read_workbook(content)
        note = f"Hidden sheet{'s' * (len(hidden) > 1)} {_quoted(hidden)} left out."
        return sheets, "", [note] if hidden else []
    text, encoding = decode(content, chosen)
    sheets = read_json(text) if is_json(text, name) else read_text(text, name)
    return sheets, encoding, [guess_note(text, encoding)] if encoding and not chosen else []


def _pick(sheets: list[Sheet], wanted: str) -> tuple[Sheet, str]:
    """The sheet to read, or one to suggest and the reason for asking."""
    if wanted:
        numbered = {str(number): sheet for number, sheet in enumerate(sheets, 1)}
        sheet = (numbered | {fold(sheet.name): sheet for sheet in sheets}).get(fold(wanted))
        if sheet is None:
            raise Refused(f"This file has no sheet “{excerpt(wanted)}”.")
        return sheet, ""
    best = max(sheets, key=lambda sheet: sheet.score)
    tied = sum(sheet.score == best.score for sheet in sheets) > 1
    return best, (best.question or WHICH_SHEET) if tied else ""


def _take_cards(reading: Reading, held: Container[str]) -> None:
    layout, seen, questions = reading.layout, set[str](), question_rows(reading.layout)
    doubts: dict[str, list[str]] = {}
    check_count(sum(len(row.cells) if layout.choice == ALL else 1 for row in layout.body))
    for row in layout.body:
        is_header = layout.header and len(row.cells) > 1 and row.cells == layout.header.cells
        if is_header or row.number in questions:
            reading.skipped.append(_skip(row, "repeated header" if is_header else "question card"))
            continue
        emoji, tags = (
            "" if at is None else row.cells.get(at, "").strip()
            for at in (layout.emoji, layout.tags)
        )
        for at in row.cells if layout.choice == ALL else [int(layout.choice) - 1]:
            cell = row.cells.get(at, "")
            text = tidy(cell)
            if fault := row.fault or row.faults.get(at) or _fault(text, cell, tags, reading):
                reading.bad.append(Skip(row.number, cell, fault))
            elif not text:
                reading.skipped.append(_skip(row, "blank card"))
            elif (folded := fold(text)) in seen or folded in held:
                why = "duplicate" if folded in seen else ALREADY_THERE
                reading.skipped.append(Skip(row.number, text, why))
                seen.add(folded)
            else:
                seen.add(folded)
                for doubt in _doubts(cell, emoji):
                    doubts.setdefault(doubt, []).append(str(row.number))
                reading.entries.append(Entry(text, emoji if is_emoji(emoji) else "", _tags(tags)))
            check_count(len(seen), CARDS_IN_A_DECK)
    for doubt, rows in doubts.items():
        reading.notes.append(f"{doubt}: row{'s' * (len(rows) > 1)} {_listed(rows)}.")


def _skip(row: Row, why: str) -> Skip:
    return Skip(row.number, ", ".join(row.cells.values()), why)


def _fault(text: str, cell: str, tags: str, reading: Reading) -> str:
    if reading.encoding and GARBLED.search(text):
        return "is garbled, as if the file mixed two encodings: save all of it as UTF-8"
    if len(text) > CARD_LIMIT:
        return f"is longer than {CARD_LIMIT} characters (it has {len(text):,})"
    if len(tags) > TAGS_LIMIT:
        return f"has more than {TAGS_LIMIT:,} characters of tags"
    return "has a broken character" if HALF_A_CHARACTER.search(cell + tags) else ""


def _doubts(cell: str, emoji: str) -> Iterable[str]:
    if "\n" in cell.strip():
        yield "A card of several lines was put on one"
    if GARBLED.search(cell):
        yield "Some letters look garbled in the file itself"
    if emoji and not is_emoji(emoji):
        yield "A picture that isn't one emoji was left off its card"


def _tags(cell: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(tidy, re.split("[,;|]", cell)))))


def _layout_notes(layout: Layout) -> list[str]:
    notes = []
    if layout.header and not layout.certain:
        names = excerpt(", ".join(layout.header.cells.values()))
        notes.append(f"Row {layout.header.number} (“{names}”) was taken as the header.")
    numbers = [row.number for row in layout.body]
    gaps = [at for at in range(1, len(numbers)) if numbers[at] > numbers[at - 1] + 1]
    set_apart = len(gaps) == 1 and gaps[0] <= 2 and 2 * gaps[0] < len(numbers)
    if set_apart and not layout.header and numbers[0] == 1:
        first = excerpt(", ".join(layout.body[0].cells.values()))
        notes.append(f"Row 1 (“{first}”) may be a title, but was read as a card.")
    unread = [
        f"“{column.header}”" if column.header else str(column.number)
        for column in layout.columns
        if str(column.number) != layout.choice
        and column.number - 1 not in (layout.emoji, layout.tags)
    ]
    if unread and layout.choice not in ("", ALL):
        notes.append(f"Column{'s' * (len(unread) > 1)} {_listed(unread)} left out.")
    return notes


def _counted(what: str, count: int) -> str:
    plural = what.replace("card", "cards") if what == ALREADY_THERE else f"{what}s"
    return f"{count:,} {what if count == 1 else plural}"


def _quoted(names: list[str]) -> str:
    return _listed(f"“{excerpt(name)}”" for name in names)


def _listed(things: Iterable[str]) -> str:
    items = list(things)
    if len(items) > NAMED_IN_A_NOTE:
        items[NAMED_IN_A_NOTE:] = [f"{len(items) - NAMED_IN_A_NOTE:,} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
