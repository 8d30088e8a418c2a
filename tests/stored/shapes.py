"""Every kind, field and default of the stored JSON, as lines that don't depend on class names."""

import re
from enum import Enum

import msgspec
from msgspec import inspect

from games.rules.ballot import Answer, Ballot
from games.rules.basics import Setup
from games.rules.changes import Change
from games.rules.registry import GAMES

FILE = "shapes.txt"


def of_this_release(known=None):
    """Given an earlier release's lines, this leaves out what its JSON can do without.

    That is new option keys, and new fields that have a default.
    """
    earlier = dict(line.split(":", 1) for line in known or ())

    def is_known(place, name):
        return known is None or re.search(rf"(^|,) {name}\b", earlier.get(place, ""))

    roots = {"setup": Setup, "ballot": Ballot, "answer": Answer, "change": Change}
    lines, places = [], {}
    for key, game in sorted(GAMES.items()):
        roots[f"{key} action"] = tuple[game.action_types]
        roots[f"{key} event"] = game.event_type
        roots[f"{key} state"] = game.state_type
        ways = [frozenset([option.key]) for option in game.offered(game.default_options)]
        options = {option.key for way in ways for option in game.offered(way)}
        options = sorted(each for each in options if is_known(f"{key} options", each))
        lines.append(f"{key} options: {', '.join(options)}".strip())

    def shape(info, place):
        if isinstance(info, inspect.StructType):
            if info.cls not in places:
                places[info.cls] = place = f"{place} {info.tag}" if info.tag else place
                fields = sorted(info.fields, key=lambda each: each.encode_name)
                told = [info.tag_field] if info.tag else []
                told += [
                    field(each, place)
                    for each in fields
                    if each.required or is_known(place, each.encode_name)
                ]
                lines.append(f"{place}: {', '.join(told)}")
            return f"<{places[info.cls]}>"
        if isinstance(info, inspect.UnionType):
            members = sorted(shape(each, place) for each in info.types)
            is_log = place.endswith(".log")
            return "event" if is_log else " | ".join(members)
        if isinstance(info, inspect.TupleType):
            return f"[{', '.join(shape(each, place) for each in info.item_types)}]"
        if isinstance(info, inspect.CollectionType):
            return f"[{shape(info.item_type, place)}, ...]"
        if isinstance(info, inspect.DictType):
            return f"{{{shape(info.key_type, place)}: {shape(info.value_type, place)}}}"
        if isinstance(info, inspect.EnumType | inspect.LiteralType):
            values = info.values if isinstance(info, inspect.LiteralType) else info.cls
            return " | ".join(sorted(repr(v.value if isinstance(v, Enum) else v) for v in values))
        return type(info).__name__.removesuffix("Type").lower()

    def field(info, place):
        told = f"{info.encode_name} {shape(info.type, f'{place}.{info.encode_name}')}"
        if info.required:
            return told
        default = info.default_factory() if info.default is msgspec.NODEFAULT else info.default
        return f"{told} = {msgspec.json.encode(default).decode()}"

    for name, root in roots.items():
        shape(inspect.type_info(root), name)
    return sorted(lines)
