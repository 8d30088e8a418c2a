"""The rules that keep the tests easy to extend."""

import ast
import re
from collections import defaultdict
from pathlib import Path

TESTS = Path(__file__).parent
SOURCES = {file: file.read_text("utf-8") for file in TESTS.rglob("*.py")}
IMPORT = re.compile(r"(?m)^ *(?:from (?:tests\b|\.)\S* import (?:\([^)]*\)|.*)|import tests\b.*)")


def imported_by(file):
    """The files under tests/ that it imports. A package is its folder."""
    for statement in IMPORT.findall(SOURCES[file]):
        [node] = ast.parse(statement.strip()).body
        for name in node.names:
            start = file.parents[node.level - 1] if getattr(node, "level", 0) else TESTS.parent
            parts = f"{getattr(node, 'module', None) or ''}.{name.name}".split(".")
            path = start.joinpath(*parts)
            yield next(
                found
                for each in (path, path.parent)
                for found in (each.with_suffix(".py"), each / "__init__.py")
                if found in SOURCES
            )


def may_import(file, module):
    if module.name.startswith(("test_", "check_")) or module.name == "conftest.py":
        return False
    if module.is_relative_to(TESTS / "support") or module.parent in file.parents:
        return True
    return file.parent != TESTS and module.is_relative_to(file.parent)


def test_a_folder_imports_only_from_support_and_from_its_own_helpers():
    pairs = [(file, module) for file in SOURCES for module in imported_by(file)]

    assert len(pairs) > 100
    assert [(str(a), str(b)) for a, b in pairs if not may_import(a, b)] == []


def test_a_class_name_means_one_thing():
    files = defaultdict(list)
    for file, source in SOURCES.items():
        for name in re.findall(r"(?m)^class (\w+)", source):
            files[name].append(str(file))

    assert {name: found for name, found in files.items() if len(found) > 1} == {}
