"""Reading text in which a line is a card, with or without bullets and numbers."""

import re
from collections.abc import Iterator
from itertools import islice

from games.deckfiles.limits import ROWS_LIMIT, check_count
from games.deckfiles.sheets import Row, Sheet, Skip

Line = tuple[int, str]

# "#1 fan" is a card. Markdown's rules and code fences are as good as comments.
COMMENT = re.compile(r"\s*(?:(?:#+|//)(?:\s|$)|(?:-{3,}|={3,}|\*{3,}|_{3,}|```\w*)\s*$)")
BULLET = re.compile(r"\s*(?:[-*+–—·]\s+|[•◦▪●○■‣☐☑☒\uf0b7]\s*|(?=\[[ xX]\]\s))(?:\[[ xX]?\]\s+)?")
NUMBER = re.compile(r"\s*\(?\d{1,5}(?:[.)]\s+|[.)](?=[^\W\d])|[、．]\s*)")
COUNTER = re.compile(r"\s*(\d{1,5})(?:\s*[-–:])?\s+(?=\S)")
EMPHASIS = re.compile(r"\*\*([^*]+)\*\*|`([^`]+)`|\[([^]]+)\]\(\S+\)")
QUOTED = re.compile(r'"(.*)"')


def lines_of(text: str, padding: str = "") -> Iterator[Line]:
    """The lines that hold more than spaces and `padding`, with their numbers."""
    padding += " \t\xa0"
    lines = text.replace("\r\r\n", "\n").replace("\r\n", "\n")
    lines = lines.replace("\r", "\n").replace("\u2028", "\n")
    return (
        (n, line) for n, line in enumerate(lines.split("\n"), 1) if line and line.strip(padding)
    )


def all_lines(text: str, padding: str = "") -> list[Line]:
    lines = list(islice(lines_of(text, padding), ROWS_LIMIT + 1))
    check_count(len(lines))
    return lines


def unmarked(line: str) -> str:
    mark = BULLET.match(line) or NUMBER.match(line)
    return line[mark.end() :] if mark else line


def read_list(lines: list[Line]) -> Sheet:
    skipped = [Skip(number, line, "comment") for number, line in lines if COMMENT.match(line)]
    lines = [(number, line) for number, line in lines if not COMMENT.match(line)]
    written = [line.strip() for _, line in lines]
    texts = _without_marks(written)
    notes = _what_came_off(written, texts)
    if (bare := _without_punctuation(texts)) != texts:
        notes.append("The quotation marks or commas around every line were taken off.")
    rows = []
    for (number, line), text in zip(lines, bare, strict=True):
        if texts != written and text == line.strip() and text.endswith(":"):
            skipped.append(Skip(number, text, "title row"))
        else:
            rows.append(Row(number, {0: text}))
    return Sheet(rows, is_list=True, skipped=skipped, notes=notes)


def _without_marks(lines: list[str]) -> list[str]:
    """One "1. FC Köln" among plain lines is a card, and not a numbered list."""
    counters = [COUNTER.match(line) for line in lines]
    if len(lines) > 2 and all(c and int(c[1]) == n for n, c in enumerate(counters, 1)):
        return [COUNTER.sub("", line, count=1) for line in lines]
    marked = sum(unmarked(line) != line for line in lines)
    if marked > 1 and 2 * marked >= len(lines):
        return [_without_emphasis(unmarked(line + " ").strip()) for line in lines]
    counted = _counting_up(lines)
    return [
        unmarked(line) if place in counted or BULLET.match(line) else line
        for place, line in enumerate(lines, 1)
    ]


def _counting_up(lines: list[str]) -> set[int]:
    """The places of lines numbered 1, 2 and on, whether or not the count skips those between."""
    places, last = set[int](), 0
    for place, line in enumerate(lines, 1):
        if mark := NUMBER.match(line):
            number = int("".join(filter(str.isdecimal, mark[0])))
            if number == last + 1 or (places and number == place):
                places.add(place)
                last = number
    return places if len(places) > 1 else set()


def _what_came_off(written: list[str], texts: list[str]) -> list[str]:
    changed = [line + " " for line, text in zip(written, texts, strict=True) if line != text]
    notes = ["Bullets were taken off."] if any(map(BULLET.match, changed)) else []
    if any(NUMBER.match(line) or COUNTER.match(line) for line in changed):
        notes.append("Numbering was taken off.")
    return notes


def _without_emphasis(text: str) -> str:
    whole = EMPHASIS.fullmatch(text)
    return "".join(whole.groups("")) if whole else text


def _without_punctuation(lines: list[str]) -> list[str]:
    """Undo a list copied out of a program: `"Apple",` on every line."""
    if len(lines) > 2 and all(line.endswith((",", ";")) for line in lines[:-1]):
        lines = [line.rstrip(",;") for line in lines]
    if len(lines) > 1 and all(map(QUOTED.fullmatch, lines)):
        return [line[1:-1].replace('""', '"') for line in lines]
    return lines
