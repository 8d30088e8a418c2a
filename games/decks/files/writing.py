"""Writing a deck as a file that reads back as the same deck."""

import csv
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from io import BytesIO, StringIO

import msgspec
from openpyxl import Workbook
from openpyxl.styles import Font

from accounts.text import tidy
from games.decks.files.entries import Entry
from games.decks.files.json_files import HTML
from games.decks.files.reading import read
from games.decks.files.text_files import RISKY
from games.errors import Refused

HEADER = ("Card", "Emoji", "Tags")
# What XML can't hold, and text that Excel would take for its way of writing such a character.
NEEDS_ESCAPE = re.compile("[\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


class Format(msgspec.Struct, frozen=True):
    content_type: str
    write: Callable[[str, Sequence[Entry]], bytes]


def file_name(deck_name: str, extension: str) -> str:
    """One that every system accepts, in the deck's own script."""
    stem = " ".join(re.sub(r'[\\/:*?"<>|%;.]', " ", tidy(deck_name)).split())
    stem = "".join(filter(str.isprintable, stem)).strip(" -~")
    if not stem or DEVICES.fullmatch(stem):
        stem = f"{stem} deck".strip()
    return f"{stem}.{extension}"


def _rows(entries: Sequence[Entry]) -> list[tuple[str, str, str]]:
    return [HEADER, *((entry.text, entry.emoji, ", ".join(entry.tags)) for entry in entries)]


def _csv(name: str, entries: Sequence[Entry], delimiter: str = ",") -> bytes:
    text = StringIO()
    guarded = (
        ["'" + cell if RISKY.match(cell) else cell for cell in row] for row in _rows(entries)
    )
    csv.writer(text, delimiter=delimiter).writerows(guarded)
    # Without the byte-order mark, Excel garbles every accent.
    return text.getvalue().encode("utf-8-sig")


def _txt(name: str, entries: Sequence[Entry]) -> bytes:
    """A card a line, unless that would lose something, such as an emoji or a card's "- "."""
    lines = "".join(f"{entry.text}\n" for entry in entries).encode()
    with suppress(Refused):
        if not entries or read(lines).entries == list(entries):
            return lines
    return _csv(name, entries, "\t")


def _json(name: str, entries: Sequence[Entry]) -> bytes:
    cards = b",".join(b"\n  " + msgspec.json.encode(entry) for entry in entries)
    text = b'{"name": %s, "cards": [%s\n]}\n' % (msgspec.json.encode(name), cards)
    # Or a card that says "&amp;" would be imported as "&".
    return HTML.sub(
        lambda found: f"\\u{ord(found[0][0]):04x}{found[0][1:]}", text.decode()
    ).encode()


def _xlsx(name: str, entries: Sequence[Entry]) -> bytes:
    workbook, content = Workbook(), BytesIO()
    sheet = workbook.worksheets[0]
    sheet.title, sheet.freeze_panes = "Cards", "A2"
    for number, row in enumerate(_rows(entries), 1):
        for column, text in enumerate(row, 1):
            if text:
                escaped = NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
                cell = sheet.cell(number, column, escaped)
                # The type keeps =1+1 as text now, and the format does when someone edits it.
                cell.data_type, cell.number_format = "s", "@"
    for letter, width in zip("ABC", (40, 8, 60), strict=True):
        sheet.column_dimensions[letter].width = width
        sheet[f"{letter}1"].font = Font(bold=True)
    workbook.save(content)
    return content.getvalue()


FORMATS = {
    "csv": Format("text/csv; charset=utf-8", _csv),
    "txt": Format("text/plain; charset=utf-8", _txt),
    "json": Format("application/json", _json),
    "xlsx": Format("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", _xlsx),
}
