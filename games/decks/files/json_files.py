"""Reading JSON and JSON Lines, with a sheet for each list that might be the cards."""

import html
import json
import re
from collections.abc import Iterator
from typing import Any

from games.decks.files.columns import QUESTIONS, names_cards, plain, rank
from games.decks.files.limits import CELLS_LIMIT, ROWS_LIMIT, check_count
from games.decks.files.sheets import Row, Sheet, excerpt, filled
from games.errors import Refused

# "[x] Milk" and "{Curly}" are cards.
OPENING = re.compile(r"""\[\s*(?:["'{\[]|-?\d+\s*,|\]\s*$)|\{\s*(?:["']|\}\s*$)""")
# What surrounds JSON that was copied from a chat or a program.
WRAPPING = re.compile(
    r"^[ \t]*+(?://|#|```|/\*.*\*/\s?$).*|^(?:\w+ ){0,2}[\w.]++ ?= ?(?=[\[{])|(?<=[]}]);\s*\Z",
    re.MULTILINE,
)
STRING_OR_LAST_COMMA = re.compile(r'("(?:[^"\\]++|\\.)*+"?)|,(?=\s*+[]}])')
# Lists that were made for a web page say "Caf&eacute;" and "<i>Jaws</i>".
HTML = re.compile(r"&#?\w{2,8};|</?(?:i|b|u|em|strong|small|br) ?/?>")
TERMINAL_COLORS = re.compile(r"\x1b\[[\d;]*m")
NOT_SPACE = re.compile(r"\S")
LANGUAGE = re.compile(r"[a-z]{2}([-_][A-Za-z]{2})?")
CARD_KEYS = ("card", "thing", "word", "text")
REPEATED = "An object repeats a key, such as “{}”, and only the last value was read."


class Number(str):
    """As it was written: 1.10 is not 1.1."""


def is_json(text: str, name: str) -> bool:
    start = WRAPPING.sub("", text[:10_000]).lstrip()
    named_so = name.endswith((".json", ".jsonl", ".ndjson"))
    return bool(OPENING.match(start)) or (named_so and start.startswith(("[", "{", '"')))


def read_json(text: str) -> list[Sheet]:
    check_count(sum(map(text.count, ",[{")), CELLS_LIMIT)
    check_count(text.count('"'), 2 * CELLS_LIMIT)
    check_count(text.count("[") + text.count("{"), 3 * ROWS_LIMIT)
    text = STRING_OR_LAST_COMMA.sub(lambda found: found[1] or " ", WRAPPING.sub("", text))
    repeated: list[str] = []
    try:
        values = list(_values(HTML.sub(_without_html, text), repeated))
        sheets = _sheets(values[0] if len(values) == 1 else values)
    except json.JSONDecodeError as error:
        raise Refused(
            f"This JSON is broken at line {error.lineno}, column {error.colno}: "
            f"{error.msg.removesuffix(' at')}."
        ) from error
    except RecursionError as error:
        raise Refused("This JSON is nested too deeply to be a list of cards.") from error
    for sheet in sheets if repeated else ():
        sheet.notes = [REPEATED.format(excerpt(repeated[0]))]
    return sheets


def _without_html(found: re.Match[str]) -> str:
    if found[0].startswith("&"):
        return json.dumps(html.unescape(found[0]))[1:-1]
    return " " if found[0].startswith("<br") else ""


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

    decoder = json.JSONDecoder(
        parse_int=Number, parse_float=Number, strict=False, object_pairs_hook=joined
    )
    at = count = 0
    while start := NOT_SPACE.search(text, at):
        value, at = decoder.raw_decode(text, start.start())
        check_count(count := count + 1)
        yield value


def _sheets(tree: Any) -> list[Sheet]:
    lists: dict[str, list[Any]] = {}
    found = list(_lists(tree, "outer list", ""))
    # Beside other lists, a list of numbers holds indexes into them.
    for name, items in [each for each in found if {*map(type, each[1])} != {Number}] or found:
        # Lists of one name are joined, such as the "words" of each category.
        lists.setdefault(name, []).extend(items)
    if not lists and tree:
        is_mapping = isinstance(tree, dict) and not _is_card(tree)
        return [_sheet(_records(tree) if is_mapping else [tree], "")]
    check_count(len(lists))
    named = [key for key in lists if names_cards(key.rpartition(".")[2])]
    words = {k: v for k, v in lists.items() if v and all(isinstance(item, str) for item in v)}
    longest = max((len(lists[key]) for key in named), default=0)
    rivals = [k for k in words if 2 * len(words[k]) >= longest and not QUESTIONS.match(plain(k))]
    if len({*rivals} - {*named}) > 1:
        # Beside "animals" and "places", "things" is just one more category.
        named = []
    sheets = []
    if not named and len(words) > 1:
        sheets = [_side_by_side(words), _sheet(list(words), "keys")]
        lists = {key: items for key, items in lists.items() if key not in words}
        sheets[0].score = int(not lists)
    for key, items in lists.items():
        sheets.append(_sheet(items, key))
        # In {"word": "Oak", "words": [...]}, either might be the cards.
        torn = named and any(_is_card(item) and _wraps_cards(item) for item in items)
        sheets[-1].score = int(bool(key in named or torn))
    return sheets


def _lists(tree: Any, key: str, language: str) -> Iterator[tuple[str, list[Any]]]:
    """Every list, and every object that serves as one, with the key that it is under."""
    if not isinstance(tree, list | dict) or key.lower() == "tags":
        return
    if isinstance(tree, list):
        if tree or names_cards(key):
            yield language + key, tree
        for item in tree:
            if isinstance(item, dict):
                yield from _lists_inside(item, language)
        return
    values = list(tree.values())
    if all(isinstance(value, dict) for value in values):
        alike = len(values) > 1 and set(values[0]).intersection(*values)
        is_list = bool(alike or any(map(_is_card, values)))
    else:
        flat = not any(isinstance(value, list | dict) for value in values)
        is_plural = names_cards(key) and key.endswith("s")
        # A few loose values only describe the file.
        is_list = flat and not _is_card(tree) and (len(values) > 5 or is_plural)
    if is_list:
        yield language + key, _records(tree)
    yield from _lists_inside(tree, language)


def _lists_inside(tree: dict[str, Any], language: str) -> Iterator[tuple[str, list[Any]]]:
    if not _is_card(tree) or _wraps_cards(tree):
        for key, value in tree.items():
            # Translations are kept apart: "en.words" and "de.words".
            translated = isinstance(value, dict) and len(tree) > 1 and LANGUAGE.fullmatch(key)
            yield from _lists(value, key, f"{key}." if translated else language)


def _is_card(item: Any) -> bool:
    return isinstance(item, dict) and any(
        key.lower() in CARD_KEYS and isinstance(value, str) for key, value in item.items()
    )


def _wraps_cards(item: dict[str, Any]) -> bool:
    return any(isinstance(value, list) and names_cards(key) for key, value in item.items())


def _records(tree: dict[str, Any]) -> list[dict[str, Any]]:
    return [{"key": k} | (v if isinstance(v, dict) else {"value": v}) for k, v in tree.items()]


def _side_by_side(lists: dict[str, list[str]]) -> Sheet:
    longest = max(map(len, lists.values()))
    check_count(longest)
    rows = [Row(number + 1, {}) for number in range(longest)]
    for at, items in enumerate(lists.values()):
        for place, item in filled(items).items():
            rows[place].cells[at] = str(item)
    return Sheet(rows, "lists", Row(0, filled(lists)), must_ask=True)


def _sheet(items: list[Any], name: str) -> Sheet:
    check_count(len(items))
    # Keys that differ only in case are one column.
    keys: dict[str, int] = {}
    for item in items:
        for key in item if isinstance(item, dict) else ():
            keys.setdefault(key.lower(), len(keys))
    check_count(len(keys), 1000)
    ranked = sorted((place, at) for key, at in keys.items() if (place := rank(key)) is not None)
    is_list = not any(isinstance(item, list | dict) for item in items)
    sheet = Sheet([], excerpt(name), Row(0, filled(keys)) if keys else None, is_list)
    for number, item in enumerate(items, 1):
        if isinstance(item, dict):
            values = {keys[key.lower()]: value for key, value in item.items()}
            if lost := [key for key in item if item[key] is not values[keys[key.lower()]]]:
                sheet.notes = [REPEATED.format(excerpt(lost[0]))]
        elif isinstance(item, list):
            values = dict(enumerate(item))
        else:
            values = {ranked[0][1] if ranked else 0: item}
        cells = {at: text for at, value in values.items() if (text := _text(value)).strip()}
        nested = (at for at in cells if isinstance(values[at], list | dict))
        faults = dict.fromkeys(nested, "holds a list or an object where a card should be")
        sheet.rows.append(Row(number, cells, faults))
    return sheet


def _text(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_text, value))
    if isinstance(value, dict):
        return "{…}" if value else ""
    if isinstance(value, str):
        return TERMINAL_COLORS.sub("", value)
    return "" if value is None else json.dumps(value)
