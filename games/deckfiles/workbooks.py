"""Reading the sheets of an .xlsx workbook.

openpyxl loads every string and style before the first row, which takes too long to refuse a big
file promptly, and it can't tell an empty cell from a formula that was never worked out.
"""

import posixpath
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time
from xml.etree.ElementTree import Element, ParseError
from zipfile import BadZipFile

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.cell import column_index_from_string
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

from games.deckfiles.archives import Archive
from games.deckfiles.kinds import kind_of_zip, unreadable
from games.deckfiles.limits import MEGABYTE, check_count
from games.deckfiles.sheets import Row, Sheet
from games.rules.basics import Refused

ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
DAMAGE = (BadZipFile, EOFError, LookupError, ParseError, RuntimeError, ValueError, zlib.error)
DATES = (
    "Dates are written year first. A spreadsheet turns text such as 3/4 into one, so check them."
)


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except DAMAGE as error:
        raise Refused("This workbook is damaged. Open it and save it again.") from error


class Workbook:
    @_refusing_damage()
    def __init__(self, content: bytes) -> None:
        self.archive = archive = Archive(content)
        if "xl/workbook.xml" not in archive.names:
            raise unreadable(kind_of_zip(archive.names))
        archive.check_claimed_size()
        paths, kinds = {}, {}
        for link in archive.find("xl/_rels/workbook.xml.rels", "Relationship"):
            path = posixpath.normpath(posixpath.join("/xl", link.attrib["Target"])).lstrip("/")
            paths[link.get("Id")] = kinds[link.attrib["Type"].rpartition("/")[2]] = path
        self.epoch = WINDOWS_EPOCH
        self.sheets: dict[str, str] = {}
        self.hidden: list[str] = []
        for part in archive.find("xl/workbook.xml", "sheet", "workbookPr"):
            if part.get("date1904") in ("1", "true"):
                self.epoch = MAC_EPOCH
            if part.tag == "sheet" and part.get("state", "visible") == "visible":
                ids = [value for key, value in part.items() if key.endswith("}id")]
                self.sheets[part.attrib["name"]] = paths[ids[0]]
            elif part.tag == "sheet":
                self.hidden.append(part.attrib["name"])
        strings, styles = kinds.get("sharedStrings", ""), kinds.get("styles", "")
        found = archive.find(strings, "si") if strings in archive.names else ()
        self.strings = [_text(string) for string in found]
        self.formats = self._formats(styles) if styles in archive.names else []

    @_refusing_damage()
    def sheet(self, name: str) -> Sheet:
        sheet, number, characters = Sheet([], name), 0, 0
        for element in self.archive.find(self.sheets[name], "row"):
            number = int(element.get("r", number + 1))
            row, at = Row(number, {}), -1
            for cell in element.iterfind("c"):
                letters = cell.get("r", "").rstrip("0123456789")
                at = column_index_from_string(letters) - 1 if letters else at + 1
                text, fault = self._cell(cell, sheet)
                # Every cell can point at the same long string.
                characters += len(text)
                check_count(characters, 5 * MEGABYTE)
                if text.strip():
                    row.cells[at] = text
                if fault:
                    row.faults[at] = fault
            if row.cells:
                sheet.rows.append(row)
                check_count(len(sheet.rows))
        return sheet

    def _formats(self, path: str) -> list[str]:
        """The number format of each style."""
        codes, styles = dict(BUILTIN_FORMATS), []
        for part in self.archive.find(path, "numFmt", "cellXfs"):
            if part.tag == "numFmt":
                codes[int(part.attrib["numFmtId"])] = part.get("formatCode", "")[:100]
            else:
                styles = [int(style.get("numFmtId", 0)) for style in part]
        return [codes.get(style, "General") for style in styles]

    def _cell(self, cell: Element, sheet: Sheet) -> tuple[str, str]:
        """What it shows, and what is wrong with it."""
        kind, value = cell.get("t", "n"), cell.findtext("v")
        if kind == "inlineStr":
            return "".join(map(_text, cell.iterfind("is"))), ""
        if not value:
            if kind != "str" and (formula := cell.findtext("f")) is not None:
                return f"={formula}", "is a formula with no saved result: open and save the file"
            return "", ""
        if kind == "s":
            return self.strings[int(value)], ""
        if kind == "b":
            return "TRUE" if value == "1" else "FALSE", ""
        if kind != "n":
            return value, "holds a spreadsheet error" if kind == "e" else ""
        style = int(cell.get("s", 0))
        code = self.formats[style] if style < len(self.formats) else "General"
        if code == "General" or not is_date_format(code) or not 0 <= float(value) < 2_900_000:
            return _number(float(value), code), ""
        sheet.notes = [DATES]
        return _moment(from_excel(float(value), self.epoch)), ""


def _text(string: Element) -> str:
    """Its runs, without the pronunciation guides that Japanese Excel adds."""
    runs = (
        part.text if part.tag == "t" else part.findtext("t") for part in string if part.tag != "rPh"
    )
    return ESCAPE.sub(lambda code: chr(int(code[1], 16)), "".join(run or "" for run in runs))


def _number(value: float, code: str) -> str:
    if code.endswith("%"):
        return f"{value * 100:.12g}%"
    if re.fullmatch(r"0+(\.0+)?", code):
        return f"{value:0{len(code)}.{len(code.partition('.')[2])}f}"
    return f"{value:.15g}"


def _moment(moment: object) -> str:
    if isinstance(moment, datetime):
        return moment.isoformat(" ", "minutes").removesuffix(" 00:00")
    return moment.isoformat("minutes") if isinstance(moment, time) else str(moment)
