"""Telling a list's cards from its comments, headings, bullets and numbering."""

import re

from games.decks.files.columns import QUESTIONS, names_cards, plain
from games.decks.files.sheets import Row, Sheet, Skip, filled

# "#1 fan" is a card. Markdown's rules and code fences are as good as comments.
COMMENT = re.compile(r"\s*(?:#(?:[\s#!]|$)|//|;\s|(?:-{3,}|={3,}|\*{3,}|_{3,}|```\w*)\s*$)")
HEADING = re.compile(r".*\w[:：]|([-=*~])\1.*\1\1|\[[^]]+\]")
BULLET = re.compile(r"\s*(?:[-*+–—·]\s+|[•◦▪●○■‣・☐☑☒\uf0b7]\s*|(?=\[[ xX]\]\s))(?:\[[ xX]?\]\s+)?")
NUMBER = re.compile(r"\s*\(?\d{1,5}(?:[.)]\s+|[.)](?=[^\W\d])|[、．]\s*)")
COUNTER = re.compile(r"(\d{1,5})(?:\s*[-–:])?\s+(?=\S)")
EMPHASIS = re.compile(r"\*\*([^*]+)\*\*|`([^`]+)`|\[([^]]+)\]\(\S+\)|\"([^\"]+)\"")
MAYBE_A_COMMENT = "may be a comment or a card: put a space after the #, or move it among the cards"


def unmarked(line: str) -> str:
    mark = BULLET.match(line) or NUMBER.match(line)
    return line[mark.end() :] if mark else line


def read_list(rows: list[Row]) -> Sheet:
    lines = {row.number: row.cells[0].strip() for row in rows}
    skipped = _not_cards(lines)
    rows = [row for row in rows if row.number not in skipped]
    written = [lines[row.number] for row in rows]
    texts = _without_marks(written)
    changed = [line + " " for line, text in zip(written, texts, strict=True) if line != text]
    notes = ["Bullets were taken off."] if any(map(BULLET.match, changed)) else []
    if any(NUMBER.match(line) or COUNTER.match(line) for line in changed):
        notes.append("Numbering was taken off.")
    if len(texts) > 1 and all(re.fullmatch("'.+'", text) for text in texts):
        texts = [text[1:-1] for text in texts]
    few_hashes = 2 * sum(text.startswith("#") for text in texts) < len(texts)
    for row, text in zip(rows, texts, strict=True):
        row.cells = filled([text])
        if few_hashes and re.match(r"#[^\W\d]", lines[row.number]) and row.number - 1 not in lines:
            row.fault = MAYBE_A_COMMENT
    return Sheet(rows, skipped=[Skip(n, lines[n], why) for n, why in skipped.items()], notes=notes)


def _not_cards(lines: dict[int, str]) -> dict[int, str]:
    """Why each line that isn't a card is skipped, by its number."""
    comments = {n for n, line in lines.items() if COMMENT.match(line)}
    rest = {n: line for n, line in lines.items() if n not in comments}
    bare = [n for n, line in rest.items() if unmarked(line + " ") == line + " "]
    openers = {n for n in bare if n - 1 not in rest}
    titles = {n for n in bare if HEADING.fullmatch(rest[n])}
    if 2 * len(titles) > len(rest) or [rest[n][0] for n in titles] == ["["]:
        # One "[citation needed]" is a card.
        titles = set()
    titles |= {n for n in openers if re.fullmatch("-{3,}|={3,}", lines.get(n + 1, ""))}
    if 2 * len(bare) < len(rest):
        # Among bullets, the plain lines are headings if the list starts with one.
        titles |= set(bare) if min(rest) in bare else openers
    capitals = {n for n, line in rest.items() if line.isupper()}
    if len(capitals) > 1 and capitals == {n for n in openers if n + 1 in rest}:
        titles |= capitals
    skipped = dict.fromkeys(comments, "comment") | dict.fromkeys(titles, "title row")
    headings = {n: name for n in skipped if (name := plain(lines[n].lstrip("#/")))}
    if any(map(names_cards, headings.values())):
        section = ""
        for n in lines:
            section = headings.get(n, section)
            if QUESTIONS.fullmatch(section):
                skipped.setdefault(n, "question card")
    return skipped


def _without_marks(lines: list[str]) -> list[str]:
    """One "1. FC Köln" among plain lines is a card, and not a numbered list."""
    counters = [COUNTER.match(line) for line in lines]
    if len(lines) > 2 and all(c and int(c[1]) == n for n, c in enumerate(counters, 1)):
        return [COUNTER.sub("", line, count=1) for line in lines]
    marked = sum(unmarked(line) != line for line in lines)
    if marked > 1 and 2 * marked >= len(lines):
        bare = [unmarked(line + " ").strip() for line in lines]
        return ["".join(m.groups("")) if (m := EMPHASIS.fullmatch(s)) else s for s in bare]
    # Numbers come off where they count 1, 2 and on, whether or not they skip the lines between.
    counted, last = set[int](), 0
    for place, line in enumerate(lines, 1):
        if mark := NUMBER.match(line):
            number = int("".join(filter(str.isdecimal, mark[0])))
            if number == last + 1 or (counted and number == place):
                counted.add(place)
                last = number
    return [
        unmarked(line) if (place in counted and len(counted) > 1) or BULLET.match(line) else line
        for place, line in enumerate(lines, 1)
    ]
