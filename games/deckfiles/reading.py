"""Reading a deck from a file of any kind: the way into this package."""

from collections import Counter
from collections.abc import Callable, Container

from msgspec import Struct

from accounts.text import fold
from games.deckfiles import kinds
from games.deckfiles.cards import ALREADY_THERE, Pile, take_cards
from games.deckfiles.columns import ALL, Layout, lay_out
from games.deckfiles.decoding import decode, guess_note
from games.deckfiles.delimited import read_text
from games.deckfiles.entries import Entry
from games.deckfiles.headers import known_header
from games.deckfiles.limits import check_size
from games.deckfiles.sheets import Sheet, Skip, excerpt
from games.deckfiles.trees import is_json, read_json
from games.deckfiles.workbooks import Workbook
from games.rules.basics import Refused

NO_CARDS = "There are no cards in this file."
NAMED_IN_A_NOTE = 8


class Choices(Struct, frozen=True):
    """What someone has said about a file. Whatever they haven't is worked out."""

    column: str = ""
    header: bool | None = None
    sheet: str = ""
    encoding: str = ""


class Reading(Struct, frozen=True):
    entries: list[Entry]
    skipped: list[Skip]
    bad: list[Skip]
    notes: list[str]
    layout: Layout
    sheet: str
    sheets: list[str]
    # "" when the file left no doubt.
    encoding: str

    @property
    def needs_column(self) -> bool:
        return not self.layout.choice


def read(
    content: bytes, name: str = "", choices: Choices | None = None, held: Container[str] = ()
) -> Reading:
    """`held` is the folded text of the cards that the deck already has. Raises `Refused`."""
    choices = choices or Choices()
    check_size(len(content))
    names, open_sheet, encoding, notes = _open(content, name.lower(), choices.encoding)
    sheet = _pick(names, open_sheet, choices.sheet)
    layout = lay_out(sheet, choices.column.strip(), choices.header)
    pile = take_cards(layout, held) if layout.choice else Pile()
    if not sheet.rows and not choices.sheet:
        raise Refused(" ".join([NO_CARDS, *notes]))
    first = layout.header.number if layout.header else 0
    titles = [
        Skip(row.number, excerpt(", ".join(row.cells.values())), "title row")
        for row in sheet.rows
        if row.number < first
    ]
    comments = [Skip(skip.row, excerpt(skip.text), skip.why) for skip in sheet.skipped]
    skipped = sorted(titles + comments + pile.skipped, key=lambda skip: skip.row)
    if others := [f"“{excerpt(other)}”" for other in names if other != sheet.name]:
        notes.append(f"Read “{excerpt(sheet.name)}”, and not {_listed(others)}.")
    notes += sheet.notes + _layout_notes(layout)
    for warning, rows in pile.doubts.items():
        notes.append(f"{warning}: row{'s' * (len(rows) > 1)} {_listed(list(map(str, rows)))}.")
    if counts := Counter(skip.why for skip in skipped):
        notes.append(f"{_listed([_counted(*count) for count in counts.most_common()])} skipped.")
    return Reading(pile.entries, skipped, pile.bad, notes, layout, sheet.name, names, encoding)


def _open(
    content: bytes, name: str, encoding: str
) -> tuple[list[str], Callable[[str], Sheet], str, list[str]]:
    """The names of its sheets, a way to open each, a doubtful encoding, and notes."""
    if kinds.is_zip(content):
        workbook = Workbook(content)
        hidden = [f"“{excerpt(each)}”" for each in workbook.hidden]
        notes = (
            [f"Hidden sheet{'s' * (len(hidden) > 1)} {_listed(hidden)} left out."] if hidden else []
        )
        return list(workbook.sheets), workbook.sheet, "", notes
    kinds.refuse_known_binaries(content)
    text, doubtful = decode(content, encoding)
    kinds.refuse_markup(text)
    if is_json(text, named_so=name.endswith((".json", ".jsonl", ".ndjson"))):
        sheets = {sheet.name: sheet for sheet in read_json(text)}
    else:
        sheets = {"": read_text(text, is_csv=name.endswith((".csv", ".tsv", ".xls", ".xlsx")))}
    notes = [guess_note(text, doubtful)] if doubtful and not encoding else []
    return list(sheets), sheets.__getitem__, doubtful, notes


def _pick(names: list[str], open_sheet: Callable[[str], Sheet], wanted: str) -> Sheet:
    """The one asked for, or the first with a column of cards, or else the longest."""
    if wanted:
        numbered = {str(n): name for n, name in enumerate(names, 1)}
        name = (numbered | {fold(name): name for name in names}).get(fold(wanted))
        if name is None:
            raise Refused(f"This file has no sheet “{excerpt(wanted)}”.")
        return open_sheet(name)
    longest = Sheet([])
    for sheet in map(open_sheet, names):
        if sheet.spare:
            continue
        if known_header([sheet.keys] if sheet.keys else sheet.rows):
            return sheet
        longest = max(longest, sheet, key=lambda each: len(each.rows))
    return longest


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
        notes.append(f"Row {numbers[0]} (“{first}”) may be a title, but was read as a card.")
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
    if count == 1:
        return f"1 {what}"
    plural = what.replace("card", "cards") if what == ALREADY_THERE else f"{what}s"
    return f"{count:,} {plural}"


def _listed(items: list[str]) -> str:
    if len(items) > NAMED_IN_A_NOTE:
        items = [*items[:NAMED_IN_A_NOTE], f"{len(items) - NAMED_IN_A_NOTE:,} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))
