"""Reading the sheets of an .xlsx workbook, with each cell as the spreadsheet shows it."""

import re
import warnings
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from games.decks.files.columns import known_header, names_cards
from games.decks.files.decoding import unreadable
from games.decks.files.limits import MEGABYTE, UNPACKED_LIMIT, XML_ELEMENTS_LIMIT, check_count
from games.decks.files.sheets import Row, Sheet
from games.errors import Refused

OTHER_ZIPS = {
    "word/document.xml": "a Word document (.docx)",
    "ppt/presentation.xml": "a PowerPoint presentation",
    "content.xml": "an OpenDocument file (.ods or .odt)",
    "Index/Document.iwa": "a Numbers or Pages document",
    "xl/workbook.bin": "a binary workbook (.xlsb)",
}
# Formatting a whole column leaves a million of these.
EMPTY_CELLS = re.compile(rb'<c r="[^<>]*+(?<=/)>')
EMPTY_ROWS = re.compile(rb'<row r="[^<>]*+(?:(?<=/)>|></row>)')
# openpyxl would read a formula that was never worked out as an empty cell.
NO_RESULT = re.compile(
    rb'<(\w+:|)c((?: [rs]="\w+"| t="n"){0,3}) ?><\1f[^<>]*+>([^<]*+)</\1f>'
    rb"(?:<\1v ?/>|<\1v></\1v>)?</"
)
FORMAT_TOKEN = re.compile(r'"([^"]*)"|\\(.)|\[\$([^]-]*)[^]]*\]|\[[A-Za-z]+\]|[_*].|([^\w.,#?/@[])')
DIGITS = re.compile(r"(#[#,]*|)(0[0,]*|)(?<!,)(?:\.(0*)(#*))?")
FRACTION = re.compile(r"# (\?{1,3})/\?+")
LAST_ROW = 2**20
DATES = (
    "Dates are written year first. A spreadsheet turns text such as 3/4 into one, so check them."
)

# It warns of the styles and extensions that it leaves out, and cards need neither.
warnings.filterwarnings("ignore", module="openpyxl")


class MeteredFile(BytesIO):
    """A workbook can list one big sheet a thousand times, and openpyxl would parse each."""

    served = 0

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        self.served += len(data)
        check_count(self.served, 4 * self.getbuffer().nbytes)
        return data


def read_workbook(content: bytes) -> tuple[list[Sheet], list[str]]:
    """Its visible sheets, and the names of the hidden ones."""
    try:
        book = load_workbook(_unpacked(content), read_only=True, data_only=True, keep_links=False)
        visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        return _sheets(visible), [sheet.title for sheet in book.worksheets if sheet not in visible]
    except Refused:
        raise
    except Exception as error:
        # openpyxl has no error of its own for a damaged file, and raises a dozen kinds.
        raise Refused("This workbook is damaged. Open it and save it again.") from error


def _unpacked(content: bytes) -> MeteredFile:
    """A copy without its empty cells, checked against the limits before any of it is parsed."""
    copy, elements = MeteredFile(), 0
    with ZipFile(BytesIO(content)) as source, ZipFile(copy, "w") as target:
        names = dict.fromkeys(source.namelist())
        if "xl/workbook.xml" not in names:
            raise unreadable(
                next((OTHER_ZIPS[n] for n in names if n in OTHER_ZIPS), "a zip archive")
            )
        if sum(part.file_size for part in source.infolist()) > UNPACKED_LIMIT:
            raise Refused(
                f"This workbook is too big: the limit is {UNPACKED_LIMIT // MEGABYTE} MB unpacked. "
                "Copy the cards into a new one."
            )
        for part in map(source.getinfo, names):
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise ValueError("Other methods unpack without a bound.")
            # Reading stops at the size that the part claims, and its checksum fails if that lied.
            with source.open(part) as file:
                xml = EMPTY_ROWS.sub(b"", EMPTY_CELLS.sub(b"", file.read(part.file_size + 1)))
            elements += xml.count(b"<") - xml.count(b"</")
            check_count(elements, XML_ELEMENTS_LIMIT)
            check_count(xml.count(b'="'), 10 * XML_ELEMENTS_LIMIT)
            target.writestr(part.filename, NO_RESULT.sub(_as_error, xml))
    return copy


def _as_error(found: re.Match[bytes]) -> bytes:
    return found.expand(rb'<\1c\2 t="e"><\1v>=\3</\1v></').replace(b' t="n"', b"")


def _sheets(worksheets: list[Any]) -> list[Sheet]:
    sheets, size = [], 0
    for worksheet in worksheets:
        sheet = Sheet([], worksheet.title)
        # Some programs write the wrong size, which would cut the sheet short.
        worksheet.reset_dimensions()
        for number, cells in enumerate(worksheet.iter_rows(max_row=LAST_ROW), 1):
            row = Row(number, {})
            for at, cell in enumerate(cells):
                if cell.value is None:
                    continue
                text, fault = _shown(cell)
                if text.strip():
                    row.cells[at] = text
                if fault:
                    row.faults[at] = fault
                if isinstance(cell.value, date | time | timedelta):
                    sheet.notes = [DATES]
            # Every row can be 16,000 cells wide, and every cell can point at one long string.
            size += 1 + len(cells) + sum(map(len, row.cells.values()))
            check_count(size, 5 * MEGABYTE)
            if row.cells:
                sheet.rows.append(row)
                check_count(len(sheet.rows))
        if sheet.rows:
            sheet.score = 1 + 2 * bool(known_header(sheet.rows)) + names_cards(sheet.name)
        sheets.append(sheet)
    return sheets


def _shown(cell: Any) -> tuple[str, str]:
    """A cell's text, and what is wrong with it."""
    match value := cell.value:
        case str() if cell.data_type == "e" and value.startswith("="):
            return value, "is a formula with no saved result: open and save the file"
        case str():
            return unescape(value), "holds a spreadsheet error" if cell.data_type == "e" else ""
        case bool():
            return str(value).upper(), ""
        case int() | float():
            text = _number(value, cell.number_format[:100])
            fault = "" if text else "is a number in a format that isn't read: type it as text"
            return text or str(value), fault
        case datetime():
            return value.isoformat(" ", "minutes").removesuffix(" 00:00"), ""
        case time():
            return value.isoformat("minutes"), ""
    return str(value), ""


def _number(value: float, code: str) -> str:
    """As a format such as `"$"#,##0.00` or `# ?/?` shows it, or "" for one that isn't read."""
    sections = code.split(";")
    at = 1 if value < 0 else 2 if value == 0 else 0
    sign, code = ("", sections[at]) if at < len(sections) else ("-" * (value < 0), sections[0])
    tokens = list(FORMAT_TOKEN.finditer(code))
    core = re.search(r"General|@|# \?+/\?+|[#0][#0,.]*", FORMAT_TOKEN.sub(_masked, code))
    if not core or abs(value) >= 1e15:
        return ""
    sides = code[: core.start()], code[core.end() :]
    if any(FORMAT_TOKEN.sub("", side) for side in sides):
        return ""
    amount = Decimal(f"{abs(value):.15g}") * (100 if any(t[0] == "%" for t in tokens) else 1)
    if core[0] in ("General", "@"):
        text = f"{amount:f}"
    elif fraction := FRACTION.fullmatch(core[0]):
        whole, part = divmod(Fraction(amount).limit_denominator(10 ** len(fraction[1]) - 1), 1)
        text = " ".join(str(each) for each in (whole, part) if each) or "0"
    elif digits := DIGITS.fullmatch(core[0]):
        _, zeros, places, optional = digits.groups("")
        rounded = amount.quantize(Decimal(10) ** -len(places + optional), ROUND_HALF_UP)
        before, _, after = format(rounded, ",f" if "," in core[0] else "f").partition(".")
        after = after.rstrip("0").ljust(len(places), "0")
        text = f"{before.zfill(len(zeros))}.{after}".removesuffix(".")
    else:
        return ""
    prefix, suffix = (FORMAT_TOKEN.sub(r"\1\2\3\4", side) for side in sides)
    return sign + prefix + text + suffix


def _masked(token: re.Match[str]) -> str:
    """Blanks of the same length, so that the 0 in a format's own text isn't taken for a digit."""
    return " " * len(token[0])
