"""Nothing in static/ or templates/ outlives its last use."""

import re
from pathlib import Path

import pytest

from games.live.filters import TYPE_SIZES
from games.rules.registry import GAMES

ROOT = Path(__file__).parent.parent
TEMPLATES = ("templates", "accounts/templates", "games/templates")
STATIC = ROOT / "static"
SHEETS = sorted(STATIC.glob("css/*.css"))

CLASSES_FROM_PYTHON = {
    *GAMES,
    *(size for size, *_ in TYPE_SIZES),
    *("tiny", "a4", "letter", "refusal", "on-hold", "all-clear"),
    *("waiting", "approved", "rejected", "won", "oops", "survived", "success"),
}
DJANGOS_OWN = {
    *("actions", "question", "paginator", "field-deed", "field-when"),
    *(
        "content",
        "site-name",
        "result_list",
        "changelist",
        "changelist-filter",
        "changelist-search",
    ),
    *("--header-bg", "--header-branding-color", "--breadcrumbs-bg", "--breadcrumbs-fg"),
    *("400.html", "403.html", "403_csrf.html", "404.html", "500.html", "admin/index.html"),
}


def text_of(*patterns):
    paths = [path for pattern in patterns for path in ROOT.glob(pattern)]
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


MARKUP, SCRIPTS = text_of(*(f"{folder}/**/*.*" for folder in TEMPLATES)), text_of("static/js/*")
STYLES = text_of("static/css/*")
PYTHON = text_of("accounts/**/*.py", "games/**/*.py", "thingsite/**/*.py")


def selected(sign, sheet):
    rules = re.sub(r"/\*.*?\*/", "", sheet.read_text(encoding="utf-8"), flags=re.DOTALL)
    selectors = " ".join(before.split(";")[-1] for before in rules.split("{")[:-1])
    return set(re.findall(rf"{re.escape(sign)}([a-z][\w-]*)", selectors))


def classes_given():
    """A name that ends in a hyphen is followed by a number."""
    in_markup = re.findall(r'class="((?:{%.*?%}|{{.*?}}|[^"])*)"', MARKUP)
    in_blocks = re.findall(r"block (?:page_class|bodyclass) %}(.*?){% endblock", MARKUP)
    in_scripts = re.findall(r"class(?:Name|List).*", SCRIPTS)
    return set(re.findall(r"[\w-]+", " ".join(in_markup + in_blocks + in_scripts)))


def test_every_class_and_id_that_is_styled_is_on_some_page():
    classes = classes_given() | CLASSES_FROM_PYTHON | DJANGOS_OWN
    ids = set(re.findall(r' id="([\w-]+)"', MARKUP)) | DJANGOS_OWN
    unused = [
        f"{sheet.name}: {sign}{name}"
        for sheet in SHEETS
        for sign, given in [(".", classes), ("#", ids)]
        for name in selected(sign, sheet) - given
        if re.sub(r"\d+$", "", name) not in given
    ]

    assert unused == []


@pytest.mark.parametrize(
    ("defined", "used"),
    [
        (r"(--[\w-]+):", r"var\((--[\w-]+)"),
        (r"@keyframes ([\w-]+)", r"animation: ([\w-]+)"),
    ],
)
def test_every_custom_property_and_animation_is_used(defined, used):
    assert set(re.findall(defined, STYLES)) - set(re.findall(used, STYLES)) <= DJANGOS_OWN


def test_every_static_file_is_linked():
    links = MARKUP + STYLES + text_of("static/manifest.json")
    for_the_tv = {f"{game}-tv.css" for game in GAMES}
    names = {path.name for path in STATIC.rglob("*.*")} - for_the_tv

    assert [name for name in names if not re.search(rf"['\"/]{name}['\"]", links)] == []


def test_every_template_is_named_somewhere():
    """But for those of a game, which are found by its key and the fields of its view."""
    folders = [ROOT / folder for folder in TEMPLATES]
    names = {path.relative_to(each).as_posix() for each in folders for path in each.rglob("*.*")}
    names -= DJANGOS_OWN | {"decks/import/start.html", "decks/import/preview.html"}
    unnamed = {name for name in names if f'"{name}"' not in MARKUP + PYTHON}

    assert [name for name in unnamed if name.partition("/")[0] not in GAMES] == []


def test_whatever_people_typed_is_marked_so_that_browsers_do_not_translate_it():
    """It is always in a <bdi>. Translated, a robot's name could not be typed back."""
    files = [
        *(path for folder in TEMPLATES for path in ROOT.glob(f"{folder}/**/*.*")),
        *ROOT.glob("games/**/*.py"),
        *ROOT.glob("accounts/*.py"),
    ]

    unmarked = [f.name for f in files if re.search('<bdi(?! translate="no")', f.read_text())]

    assert unmarked == []
