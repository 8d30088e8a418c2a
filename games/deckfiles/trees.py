"""Reading JSON and JSON Lines, wherever in them the cards are."""

import json
import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from msgspec.structs import replace

from games.deckfiles.decoding import TERMINAL_COLORS
from games.deckfiles.headers import WEAK, plain, rank
from games.deckfiles.limits import CELLS_LIMIT, ROWS_LIMIT, check_count
from games.deckfiles.sheets import Row, Sheet, excerpt, filled
from games.rules.basics import Refused

# "[x] Milk" and "{Curly}" are cards.
OPENING = re.compile(r"""\s*(?:\[\s*(?:["'{\[]|-?\d+\s*,|\]\s*$)|\{\s*(?:["']|\}\s*$))""")
# What surrounds JSON that was copied from a chat or a program.
WRAPPING = re.compile(
    r"^[ \t]*+(?://|#|```|/\*.*\*/\s?$).*|^(?:\w+ ){0,2}[\w.]++ ?= ?(?=[\[{])|(?<=[]}]);\s*\Z",
    re.MULTILINE,
)
STRING_OR_LAST_COMMA = re.compile(r'("(?:[^"\\]++|\\.)*+"?)|,(?=\s*+[]}])')
SPACE = re.compile(r"\s*")
NOT_TEXT = "holds a list or an object where a card should be"
REPEATED = "An object repeats a key, such as “{}”, and only the last value was read."


def is_json(text: str, *, named_so: bool) -> bool:
    start = WRAPPING.sub("", text[:10_000]).lstrip()
    return bool(OPENING.match(start)) or (named_so and start.startswith(("[", "{", '"')))


def read_json(text: str) -> list[Sheet]:
    """A sheet for each list that might be the cards."""
    check_count(sum(map(text.count, ",[{")), CELLS_LIMIT)
    check_count(text.count('"'), 2 * CELLS_LIMIT)
    check_count(text.count("[") + text.count("{"), 3 * ROWS_LIMIT)
    text = STRING_OR_LAST_COMMA.sub(lambda found: found[1] or " ", WRAPPING.sub("", text))
    repeated: list[str] = []
    try:
        values = list(_values(text, repeated))
        sheets = _sheets(values[0] if len(values) == 1 else values)
    except json.JSONDecodeError as error:
        raise Refused(
            f"This JSON is broken at line {error.lineno}, column {error.colno}: "
            f"{error.msg.removesuffix(' at')}."
        ) from error
    except RecursionError as error:
        raise Refused("This JSON is nested too deeply to be a list of cards.") from error
    for sheet in sheets if repeated else ():
        sheet.notes.append(REPEATED.format(excerpt(repeated[0])))
    return sheets


def _values(text: str, repeated: list[str]) -> Iterator[Any]:
    def joined(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        tree: dict[str, Any] = {}
        for key, value in pairs:
            if isinstance(value, list) and isinstance(tree.get(key), list):
                tree[key] += value
                continue
            if tree.get(key, value) != value:
                repeated.append(key)
            tree[key] = value
        return tree

    # Numbers stay as they were written: 1.10 is not 1.1.
    decoder = json.JSONDecoder(
        parse_int=str, parse_float=str, parse_constant=str, strict=False, object_pairs_hook=joined
    )
    at = count = 0
    while (space := SPACE.match(text, at)) and space.end() < len(text):
        value, at = decoder.raw_decode(text, space.end())
        check_count(count := count + 1)
        yield value


def _sheets(tree: Any) -> list[Sheet]:
    lists: dict[str, list[Any]] = {}
    _gather(tree, "", lists)
    if named := [key for key in lists if _holds_cards(key)]:
        others: dict[str, list[Any]] = {}
        _gather_others(tree, "outer list", others)
        spares = [replace(_sheet(items, key), spare=True) for key, items in others.items()]
        return [_sheet(lists[key], key) for key in named] + spares
    if isinstance(tree, list):
        return [_sheet(tree)]
    if not isinstance(tree, dict) or _is_card(tree):
        return [_sheet([tree])]
    lists = {key: items for key, items in _outermost(tree).items() if plain(key) != "tag"}
    if len(lists) > 1 and all(isinstance(items[0], str) for items in lists.values()):
        check_count(len(lists) * max(map(len, lists.values())), CELLS_LIMIT)
        sheet = _sheet([list(cells) for cells in zip_longest(*lists.values())])
        sheet.keys = Row(0, filled(lists))
        return [sheet]
    return [_sheet(items, key) for key, items in lists.items()] or [_mapping(tree)]


def _holds_cards(key: str) -> bool:
    place = rank(key)
    return place is not None and place < WEAK


def _is_card(item: dict[str, Any]) -> bool:
    return any(isinstance(item.get(key), str) for key in ("card", "thing", "word", "text"))


def _gather(tree: Any, key: str, lists: dict[str, list[Any]]) -> None:
    """Join up the lists that share a key, such as the "words" of each category."""
    if isinstance(tree, dict) and not _is_card(tree):
        for name, value in tree.items():
            if isinstance(value, list | dict):
                _gather(value, name, lists)
    elif isinstance(tree, list) and tree:
        check_count(len(tree))
        lists.setdefault(key, []).extend(tree)
        for item in tree:
            if isinstance(item, dict):
                _gather(item, "", lists)


def _gather_others(tree: Any, key: str, others: dict[str, list[Any]]) -> bool:
    """Collect the lists that do more than wrap lists of cards, and say whether `tree` has cards."""
    if isinstance(tree, dict) and not _is_card(tree):
        return sum(_gather_others(value, name, others) for name, value in tree.items()) > 0
    if not isinstance(tree, list) or plain(key) == "tag":
        return False
    if _holds_cards(key):
        return True
    wrappers = [isinstance(item, dict) and _gather_others(item, "", others) for item in tree]
    if not all(wrappers):
        others.setdefault(key, []).extend(tree)
    return any(wrappers)


def _outermost(tree: dict[str, Any], path: str = "") -> dict[str, list[Any]]:
    lists = {}
    for key, value in tree.items():
        if isinstance(value, list) and value:
            lists[path + key] = value
        elif isinstance(value, dict) and not _is_card(value):
            lists |= _outermost(value, f"{path}{key}.")
    return {key: items for key, items in lists.items() if not key.endswith(".tags")}


def _mapping(tree: dict[str, Any]) -> Sheet:
    """An object with no list in it, whose cards may be its keys or its values."""
    for key, value in tree.items():
        if _holds_cards(key) and isinstance(value, list):
            return Sheet([])
        if (
            isinstance(value, dict)
            and (_holds_cards(key) or len(tree) == 1)
            and not _is_card(value)
        ):
            return _mapping(value)
    return _sheet(
        [
            {"key": key} | (value if isinstance(value, dict) else {"value": value})
            for key, value in tree.items()
        ]
    )


def _sheet(items: list[Any], name: str = "") -> Sheet:
    check_count(len(items))
    # Keys that differ only in case are one column.
    keys: dict[str, int] = {}
    for item in items:
        for key in item if isinstance(item, dict) else ():
            keys.setdefault(key.lower(), len(keys))
    check_count(len(keys), 1000)
    ranked = sorted((place, at) for key, at in keys.items() if (place := rank(key)) is not None)
    rows = []
    overwritten: list[str] = []
    for number, item in enumerate(items, 1):
        if isinstance(item, dict):
            values = {keys[key.lower()]: value for key, value in item.items()}
            overwritten += [key for key in item if item[key] is not values[keys[key.lower()]]]
        elif isinstance(item, list):
            values = dict(enumerate(item))
        else:
            values = {ranked[0][1] if ranked else 0: item}
        cells = {at: text for at, value in values.items() if (text := _text(value)).strip()}
        faults = {at: NOT_TEXT for at in cells if isinstance(values[at], list | dict)}
        rows.append(Row(number, cells, faults))
    is_list = not any(isinstance(item, list | dict) for item in items)
    sheet = Sheet(rows, excerpt(name), Row(0, filled(keys)) if keys else None, is_list)
    sheet.notes.extend(REPEATED.format(excerpt(key)) for key in overwritten[:1])
    return sheet


def _text(value: Any) -> str:
    if isinstance(value, str):
        return TERMINAL_COLORS.sub("", value)
    if isinstance(value, list):
        return ", ".join(map(_text, value))
    return "" if value is None else json.dumps(value, ensure_ascii=False)
