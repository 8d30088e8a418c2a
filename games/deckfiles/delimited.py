"""Reading text as a table, once it is clear that it is one and what parts its cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from games.deckfiles.formulas import unguarded
from games.deckfiles.headers import known_header, ranks
from games.deckfiles.limits import CELLS_LIMIT, check_count
from games.deckfiles.lists import COMMENT, Line, all_lines, lines_of, read_list, unmarked
from games.deckfiles.sheets import Row, Sheet, Skip, filled

DELIMITERS = "\t;,|"
SEPARATORS = DELIMITERS + "，、；،"
SEP_LINE = re.compile(r'"?sep=([^\r\n])"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
MARKDOWN_RULE = re.compile(r"(?=.*---)[-|: ]+")
NOT_A_BREAK = re.compile(r'"[^"]*"|(?<![\d,])\d{1,3}(?:,\d{3})+(?![\d,])')
SAMPLE_LINES = 100
LINES_IN_A_ROW = 50
OPEN_QUOTE = "has a quotation mark that is never closed"


def read_text(text: str, *, is_csv: bool) -> Sheet:
    """`is_csv` is what the file's name says, which settles only what its contents don't."""
    if declared := SEP_LINE.match(text):
        text, is_csv = text[declared.end() :], True
    start = list(islice(lines_of(text), 10 * SAMPLE_LINES))
    sample = [line for line in start if not COMMENT.match(line[1])][:SAMPLE_LINES]
    alone = len(sample) == 1 and len(start) < SAMPLE_LINES
    if alone and (sheet := _one_line(start, sample[0], is_csv=is_csv)):
        return sheet
    # A few lines of endless cells are no sample.
    sample = [(number, line[:5000]) for number, line in sample]
    delimiter = declared[1] if declared else _delimiter(sample, is_csv=is_csv)
    if delimiter:
        check_count(text.count(delimiter) - text.count(2 * delimiter) * 2, CELLS_LIMIT)
        return _table(all_lines(text, delimiter), delimiter)
    return _one_column(all_lines(text, ",;")) if is_csv else read_list(all_lines(text))


def _one_line(lines: list[Line], line: Line, *, is_csv: bool) -> Sheet | None:
    outside_quotes = NOT_A_BREAK.sub("", line[1]).strip()
    separator = next((s for s in "\t;" if s in outside_quotes), None)
    separator = separator or max(SEPARATORS, key=outside_quotes.count)
    if separator not in outside_quotes or unmarked(line[1]) != line[1]:
        return None
    check_count(outside_quotes.count(separator))
    (row,) = _rows([line], separator)
    if 0 in ranks(row) and (is_csv or separator == "\t"):
        # It is a table's header.
        return None
    rows = [Row(n, {0: cell}, fault=row.fault) for n, cell in enumerate(row.cells.values(), 1)]
    comments = [Skip(*other, "comment") for other in lines if other != line]
    note = f"There is only one line, so it was split at each {_name(separator)}."
    return Sheet(rows, is_list=True, skipped=comments, notes=[note])


def _name(separator: str) -> str:
    return {"\t": "tab", ",": "comma", ";": "semicolon"}.get(separator, f"“{separator}”")


def _delimiter(sample: list[Line], *, is_csv: bool) -> str:
    """The one that reveals a header, or else that splits most lines alike. "" for none."""
    fits = {}
    for delimiter in DELIMITERS:
        rows = [row for row in _rows(sample, delimiter) if row.cells]
        header = known_header(rows)
        if header and header.width > 1:
            below = [row for row in rows if row.number > header.number]
            alike = sum(row.width == header.width for row in below)
            if is_csv or delimiter == "\t" or alike > 0.8 * len(below):
                fits[delimiter] = (2, -header.number)
                continue
        if delimiter == "\t":
            # Tabs also indent lines, and follow the bullets that a word processor makes.
            split = [row for row in rows if len(row.cells) > 1]
            if 2 * sum("\t" in unmarked(line).strip() for _, line in sample) < len(sample):
                continue
        elif is_csv or (delimiter == "|" and any(MARKDOWN_RULE.fullmatch(s) for _, s in sample)):
            split = [row for row in rows if row.width > 1]
        else:
            continue
        if split and 2 * len(split) >= len(rows) and not (header and header.width == 1):
            fits[delimiter] = (1, max(Counter(row.width for row in split).values()))
    return max(fits, key=fits.__getitem__, default="")


def _table(lines: list[Line], delimiter: str) -> Sheet:
    if delimiter == "|":
        lines = [line for line in lines if not MARKDOWN_RULE.fullmatch(line[1])]
    rows = [row for row in _rows(lines, delimiter) if row.cells]
    header = known_header(rows)
    widths = Counter(row.width for row in rows)
    width = header.width if header else max(widths, key=widths.__getitem__, default=0)
    sheet = Sheet([])
    for row in rows:
        # With all its cells, a row that starts "# " is a card.
        if COMMENT.match(row.cells.get(0, "")) and (row.width != width or width == 1):
            sheet.skipped.append(Skip(row.number, delimiter.join(row.cells.values()), "comment"))
            continue
        if header and row.number > header.number and max(row.cells) >= width and not row.fault:
            row.fault = (
                f"has more cells than the header: text with a {_name(delimiter)} in it "
                "needs quotation marks"
            )
        sheet.rows.append(row)
    return sheet


def _one_column(lines: list[Line]) -> Sheet:
    """Commas stay, as a spreadsheet that parts its cells with semicolons doesn't quote them."""
    if not any(line.lstrip().startswith('"') for _, line in lines):
        sheet = read_list([(number, unguarded(line)) for number, line in lines])
        sheet.is_list = False
        return sheet
    return _table(lines, "\x00")


def _rows(lines: list[Line], delimiter: str) -> Iterator[Row]:
    """Numbered as a spreadsheet would, where a cell of several lines is in one row."""
    at = joined = 0
    while at < len(lines):
        number, line = lines[at]
        cells, taken, fault = line.split(delimiter), 1, ""
        if '"' in line:
            ahead = (lines[n][1] for n in range(at, min(at + LINES_IN_A_ROW, len(lines))))
            reader = csv.reader(
                (each.rstrip(" ") + "\n" for each in ahead),
                delimiter=delimiter,
                skipinitialspace=delimiter != " ",
                strict=True,
            )
            try:
                cells, taken = next(reader), reader.line_num
            except csv.Error:
                # "Weird Al" Yankovic is not quite CSV, but it is clear enough.
                cells = [re.sub(r'^\s*"([^"]*)"\s*$', r"\1", cell) for cell in cells]
                if any(cell.lstrip().startswith('"') and cell.count('"') % 2 for cell in cells):
                    fault = OPEN_QUOTE
        held = {column: unguarded(cell) for column, cell in filled(cells).items()}
        yield Row(number - joined, held, fault=fault, width=len(cells))
        at += taken
        joined += lines[at - 1][0] - number
