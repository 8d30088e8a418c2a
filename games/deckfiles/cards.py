"""Taking the cards from a sheet's rows, and accounting for every one that is left."""

import re
from collections.abc import Container
from functools import lru_cache

from emoji import is_emoji
from msgspec import Struct

from accounts.text import fold, tidy
from games.deckfiles.columns import ALL, Layout
from games.deckfiles.entries import Entry
from games.deckfiles.limits import TAGS_LIMIT, check_count
from games.deckfiles.sheets import Row, Skip, excerpt
from games.limits import CARD_LIMIT, CARDS_IN_A_DECK

HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")
# A lost character, or UTF-8 that some earlier program read as Windows-1252.
GARBLED = re.compile("\ufffd|[ÂÃ][\xa1-\xbf]|â€")
ALREADY_THERE = "card already in the deck"
# A deck uses the same few tags over and over.
_tidy_tag = lru_cache(maxsize=500)(tidy)


class Pile(Struct):
    entries: list[Entry] = []
    skipped: list[Skip] = []
    # Rows that hold up the import until they are mended, or someone says to skip them.
    bad: list[Skip] = []
    # The rows that each warning is about.
    doubts: dict[str, list[int]] = {}

    def doubt(self, row: Row, warning: str) -> None:
        self.doubts.setdefault(warning, []).append(row.number)


def take_cards(layout: Layout, held: Container[str]) -> Pile:
    pile, seen = Pile(), set[str]()
    if layout.choice == ALL:
        check_count(sum(len(row.cells) for row in layout.body))
    for row in layout.body:
        if layout.header and len(row.cells) > 1 and row.cells == layout.header.cells:
            pile.skipped.append(Skip(row.number, ", ".join(row.cells.values()), "repeated header"))
            continue
        for at in row.cells if layout.choice == ALL else [int(layout.choice) - 1]:
            cell = row.cells.get(at, "")
            text, tags = tidy(cell), _cell(row, layout.tags)
            if fault := row.fault or row.faults.get(at) or _fault(cell, text, tags):
                pile.bad.append(Skip(row.number, cell, fault))
            elif not text:
                pile.skipped.append(Skip(row.number, ", ".join(row.cells.values()), "blank card"))
            elif (folded := fold(text)) in seen:
                pile.skipped.append(Skip(row.number, text, "duplicate"))
            else:
                seen.add(folded)
                check_count(len(seen), CARDS_IN_A_DECK)
                if folded in held:
                    pile.skipped.append(Skip(row.number, text, ALREADY_THERE))
                    continue
                if "\n" in cell.strip():
                    pile.doubt(row, "A card of several lines was put on one")
                if GARBLED.search(text):
                    pile.doubt(row, "Some letters look garbled in the file itself")
                pile.entries.append(Entry(text, _emoji(pile, row, layout.emoji), _tags(tags)))
    for skips in (pile.skipped, pile.bad):
        skips[:] = [Skip(skip.row, excerpt(skip.text), skip.why) for skip in skips]
    return pile


def _cell(row: Row, at: int | None) -> str:
    return "" if at is None else row.cells.get(at, "").strip()


def _fault(cell: str, text: str, tags: str) -> str:
    if len(text) > CARD_LIMIT:
        return f"is longer than {CARD_LIMIT} characters (it has {len(text):,})"
    if len(tags) > TAGS_LIMIT:
        return f"has more than {TAGS_LIMIT:,} characters of tags"
    return "has a broken character" if HALF_A_CHARACTER.search(cell + tags) else ""


def _emoji(pile: Pile, row: Row, at: int | None) -> str:
    emoji = _cell(row, at)
    if not emoji or is_emoji(emoji):
        return emoji
    pile.doubt(row, "A picture that isn't one emoji was left off its card")
    return ""


def _tags(cell: str) -> tuple[str, ...]:
    return (
        tuple(dict.fromkeys(filter(None, map(_tidy_tag, re.split("[,;|]", cell))))) if cell else ()
    )
