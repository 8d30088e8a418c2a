"""Reading text as a table of cells, or as a list with a card on each line."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from games.decks.files.columns import known_header, ranks
from games.decks.files.decoding import unreadable
from games.decks.files.formulas import unguarded
from games.decks.files.limits import CELLS_LIMIT, ROWS_LIMIT, check_count
from games.decks.files.lists import COMMENT, read_list, unmarked
from games.decks.files.sheets import Row, Sheet, Skip, filled

Line = tuple[int, str]

DELIMITERS = "\t;,|"
SEPARATORS = DELIMITERS + "，、；،"
NAMES = {"\t": "tab", ",": "comma", ";": "semicolon", " ": "space"}
SEP_LINE = re.compile(r'"?sep=([^\r\n"])"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
OPENING_COMMENT = re.compile(r"\A/\*.*?\*/", re.DOTALL)
EMPTY_ROW = re.compile(r"\s*|[, ]*|[; ]*")
MARKDOWN_RULE = re.compile(r"(?=.*---)[-|: ]+")
NOT_A_BREAK = re.compile(r'"[^"]*"|(?<![\d,])\d{1,3}(?:,\d{3})+(?![\d,])')
# Read a line at a time, these would give cards of their syntax.
NOT_LISTS = {
    r"(?i)\A\s*<(\?xml|!doctype|html|table|svg|meta|ul|ol|div|(\w+)>\s*<)": "a web page or XML",
    r"\A---\s+[\w-]+:|^ *- \w+: .*\n +\w+:|^[a-z_]+: \S.*\s+[a-z_]+:\s+- ": "YAML",
    r"^[\w$][^=\n]{0,80}= *(\[\s*[\"'{\[]|\{\s*\S+:|\(\s*[\"'])": "a program's source code",
}
EXPORTED = re.compile("Card.Emoji.Tags\n")
SAMPLE_LINES = 100
LINES_IN_A_ROW = 50


def read_text(text: str, name: str) -> list[Sheet]:
    """One sheet, or one for each way to read it. The name settles only what the contents don't."""
    text = re.sub("\r{1,2}\n|[\r\u2028]", "\n", text)
    text = OPENING_COMMENT.sub(lambda block: re.sub("(?m)^", "// ", block[0]), text)
    for pattern, kind in NOT_LISTS.items():
        if re.search(pattern, text[:5000], re.MULTILINE) and not EXPORTED.match(text):
            raise unreadable(kind)
    if name.endswith((".yaml", ".yml")) and re.search(r":\s", text):
        raise unreadable("YAML")
    is_csv = name.endswith((".csv", ".tsv", ".xls", ".xlsx"))
    if declared := SEP_LINE.match(text):
        text, is_csv = text[declared.end() :], True
    numbered = enumerate(text.split("\n"), 1)
    filled_lines = (each for each in numbered if each[1] and not EMPTY_ROW.fullmatch(each[1]))
    lines = list(islice(filled_lines, ROWS_LIMIT + 1))
    check_count(len(lines))
    content = [line for line in lines if not COMMENT.match(line[1])]
    if len(content) == 1 and (sheet := _one_line(lines, content[0], is_csv=is_csv)):
        return [sheet]
    # A few lines of endless cells are no sample.
    sample = [(number, line[:5000]) for number, line in content[:SAMPLE_LINES]]
    if delimiter := declared[1] if declared else _delimiter(sample, is_csv=is_csv):
        return [_table(lines, delimiter)]
    sheet = _one_column(lines, is_csv=is_csv)
    return [sheet, *_other_readings(sheet)]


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
    return NAMES.get(separator, f"“{separator.strip()}”")


def _delimiter(sample: list[Line], *, is_csv: bool) -> str:
    """The one that reveals a header, or else that splits most lines alike. "" for none.

    csv.Sniffer can't answer "none", and splits a list of words at a letter.
    """
    fits = {}
    for delimiter in DELIMITERS:
        rows = [row for row in _rows(sample, delimiter) if row.cells]
        header, split = known_header(rows), [row for row in rows if row.width > 1]
        if header and header.width > 1:
            below = [row.width == header.width for row in rows if row.number > header.number]
            if is_csv or delimiter == "\t" or sum(below) > 0.8 * len(below):
                fits[delimiter] = (2, -header.number)
                continue
        if delimiter == "\t":
            # Tabs also indent lines, and follow the bullets that a word processor makes.
            is_table = 2 * sum("\t" in unmarked(s).strip() for _, s in sample) >= len(sample)
        else:
            ruled = delimiter == "|" and any(MARKDOWN_RULE.fullmatch(s) for _, s in sample)
            is_table = is_csv or ruled
        if is_table and 2 * len(split) >= len(rows) > 0 and not (header and header.width == 1):
            fits[delimiter] = (1, max(Counter(row.width for row in split).values()))
    return max(fits, key=fits.__getitem__, default="")


def _table(lines: list[Line], delimiter: str) -> Sheet:
    cells = sum(line.count(delimiter) - 2 * line.count(2 * delimiter) for _, line in lines)
    check_count(cells, CELLS_LIMIT)
    rules = {number for number, line in lines if delimiter == "|" and MARKDOWN_RULE.fullmatch(line)}
    rows = [
        r for r in _rows([each for each in lines if each[0] not in rules], delimiter) if r.cells
    ]
    header = known_header(rows)
    widths = Counter(row.width for row in rows)
    width = header.width if header else max(widths, key=widths.__getitem__, default=0)
    # Markdown says which row is the header: the one above the rule.
    sheet = Sheet([], keys=next((row for row in rows if row.number + 1 in rules), None))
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


def _one_column(lines: list[Line], *, is_csv: bool) -> Sheet:
    """Inner commas stay: a spreadsheet that parts cells with semicolons doesn't quote them."""
    ends = (
        ",，、;" if 2 * sum(s.rstrip().endswith(";") for _, s in lines) >= len(lines) else ",，、"
    )
    lines = [(number, line.strip().rstrip(ends + " ")) for number, line in lines]
    rows = list(_rows(lines, "\x00"))
    if not is_csv and 2 * sum(line.startswith('"') for _, line in lines) <= len(lines):
        # No spreadsheet would quote these few, so the marks belong to the cards.
        quotations = {line[1:-1]: line for _, line in lines if re.fullmatch(r'"[^",;]+"', line)}
        for row in rows:
            row.cells = {at: quotations.get(cell, cell) for at, cell in row.cells.items()}
    sheet = read_list([row for row in rows if row.cells])
    sheet.is_list = not is_csv
    return sheet


def _other_readings(sheet: Sheet) -> list[Sheet]:
    """Lines such as "Oak, Elm, Ash" or "Oak: a tree" may be one card, or three, or a table."""
    lines = [(row.number, row.cells[0]) for row in sheet.rows if row.cells]
    sample = [line[:5000] for _, line in lines[:SAMPLE_LINES]]
    marks = [*SEPARATORS, " - ", " – ", " — ", ":", "="]
    # Word lists come with dice rolls before each word, or a falling count after it.
    tallies = [int(found[1]) for s in sample if (found := re.fullmatch(r"\S+ (\d{1,15})", s))]
    falling = len(tallies) == len(sample) and tallies == sorted(tallies, reverse=True)
    if falling or all(re.fullmatch(r"[1-6]{4,5} \S+", line) for line in sample):
        marks.append(" ")
    for mark in marks:
        counts = [NOT_A_BREAK.sub("", line).count(mark) for line in sample]
        several = mark in SEPARATORS and 2 * sum(count > 1 for count in counts) >= len(sample) > 1
        # "Paris, France" is how people write, and "Paris,France" is how programs do.
        once = sum(n > 0 and ", " not in s for n, s in zip(counts, sample, strict=True))
        if several or (len(sample) > 2 and once >= 0.8 * len(sample)):
            check_count(sum(line.count(mark) for _, line in lines), CELLS_LIMIT)
            rows = list(_rows([(n, line.replace(mark, "\x00")) for n, line in lines], "\x00"))
            parts = [Row(row.number, {0: cell}) for row in rows for cell in row.cells.values()]
            sheet.name = "whole lines"
            sheet.question = f"Most lines have a {_name(mark)} in them, which may part cards."
            return [
                Sheet(parts, "every part", is_list=True, skipped=sheet.skipped),
                Sheet(rows, "columns", skipped=sheet.skipped),
            ]
    return []


def _rows(lines: list[Line], delimiter: str) -> Iterator[Row]:
    """Numbered as a spreadsheet would, where a cell of several lines is in one row."""
    at = joined = 0
    while at < len(lines):
        number, line = lines[at]
        # A reader for each row, so that one stray quotation mark can't swallow the rest.
        ahead = (lines[n][1] for n in range(at, min(at + LINES_IN_A_ROW, len(lines))))
        reader = csv.reader(
            (each.rstrip(" ") + "\n" for each in ahead),
            delimiter=delimiter,
            skipinitialspace=delimiter != " ",
            strict=True,
        )
        try:
            cells, taken, fault = next(reader), reader.line_num, ""
        except csv.Error:
            # "Weird Al" Yankovic is not quite CSV, but it is clear enough.
            cells = [re.sub(r'^\s*"([^"]*)"\s*$', r"\1", cell) for cell in line.split(delimiter)]
            unclosed = any(cell.lstrip().startswith('"') and cell.count('"') % 2 for cell in cells)
            taken, fault = 1, "has a quotation mark that is never closed" if unclosed else ""
        held = {column: unguarded(cell) for column, cell in filled(cells).items()}
        yield Row(number - joined, held, fault=fault, width=len(cells))
        at += taken
        joined += lines[at - 1][0] - number
