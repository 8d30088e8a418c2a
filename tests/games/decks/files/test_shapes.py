"""Lists that were made for other games and programs: the right cards, a question or a refusal."""

import json

import pytest

from tests.games.decks.files.files import cards, reading, refusal

TREES = ["Oak", "Elm", "Ash", "Yew"]
A, B = TREES[:2], TREES[2:]


def content(shape):
    return shape if isinstance(shape, str) else json.dumps(shape)


@pytest.mark.parametrize(
    ("name", "shape"),
    [
        ("a.txt", "Big:\nOak\nElm\nSmall:\nAsh\nYew"),
        ("a.txt", "[big]\nOak\nElm\n[small]\nAsh\nYew"),
        ("a.txt", "== Big ==\nOak\nElm\n\n--- Small ---\nAsh\nYew"),
        ("a.txt", "Big\n===\nOak\nElm\n\nSmall\n-----\nAsh\nYew"),
        ("a.txt", "BIG\nOak\nElm\n\nSMALL\nAsh\nYew"),
        ("a.txt", "Big\n1. Oak\n2. Elm\nSmall\n1. Ash\n2. Yew"),
        ("a.txt", "##Trees\n//by Al\n'Oak',\n'Elm',\n'Ash',\n'Yew'"),
        ("a.txt", "11111\tOak\n11112\tElm\n11113\tAsh\n11114\tYew"),
        ("a.md", "## Black cards\n- Who fell?\n## White cards\n- Oak\n- Elm\n- Ash\n- Yew"),
        ("a.md", "| Tree | Height |\n|---|---|\n|Oak|1|\n|Elm|2|\n|Ash||\n|Yew|4|"),
        ("a.txt", "/* Trees\n * by Al\n */\n; big ones\nOak\nElm\nAsh\nYew"),
        ("a.json", {"white": TREES, "black": ["_?"], "packs": [{"name": "A", "white": [0, 1]}]}),
        ("a.csv", "Wort\nOak\nElm\nAsh\nYew"),
        ("a.csv", "tree,count\nOak,9\nElm,7\nAsh,4\nYew,1"),
        ("a.csv", "Type,Text\nPrompt,I hug _.\n" + "".join(f"Response,{t}\n" for t in TREES)),
        ("a.csv", "Name,Color\nOak,black\nElm,white\nAsh,black\nYew,white"),
        ("a.json", {"calls": [["I hug ", {}]], "responses": TREES}),
        ("a.json", {"questions": ["Who fell?"], "answers": ["<i>Oak</i>", "&#69;lm", *B]}),
        ("a.json", {"description": "Trees", "trees": TREES}),
        ("a.json", {"big": {"name": "Big", "words": A}, "small": {"name": "Small", "words": B}}),
        ("a.json", dict(enumerate(TREES))),
        ("a.json", dict.fromkeys(TREES, 1)),
        ("a.json", [{"Word": tree, "forbidden": ["leaf", "bark"]} for tree in TREES]),
    ],
)
def test_a_list_whose_cards_are_plain_gives_them(name, shape):
    assert cards(content(shape), name) == TREES


@pytest.mark.parametrize(
    ("name", "shape", "choice"),
    [
        ("a.txt", "Oak: big\nElm: tall\nAsh: gray\nYew: old", {"sheet": "columns", "column": "1"}),
        ("a.txt", "Oak|a\nElm|b\nAsh|c\nYew|d", {"sheet": "columns", "column": "1"}),
        ("a.txt", "Oak 90\nElm 41\nAsh 41\nYew 2", {"sheet": "columns"}),
        ("a.txt", "1111 Oak\n1112 Elm\n1113 Ash\n1114 Yew", {"sheet": "columns"}),
        ("a.csv", "Card,Tree\n1,Oak\n2,Elm\n3,Ash\n4,Yew", {"column": "2"}),
        ("a.csv", "Tree,Category\nOak,a\nElm,a\nAsh,b\nYew,b", {"column": "1"}),
        (
            "a.json",
            [{"name": "Big", "items": A}, {"name": "Small", "items": B}],
            {"sheet": "items"},
        ),
        ("a.json", [{"name": t, "hints": ["leaf"]} for t in TREES], {"sheet": "outer list"}),
        ("a.json", [{"word": t, "words": ["leaf"]} for t in TREES], {"sheet": "1", "column": "1"}),
        ("a.json", {t: {"taboo": ["leaf"]} for t in TREES}, {"sheet": "1", "column": "key"}),
        ("a.json", {"de": {"words": ["Eiche"]}, "en": {"words": TREES}}, {"sheet": "en.words"}),
        ("a.json", {"things": ["Mug"], "places": ["Rome"], "trees": TREES}, {"column": "trees"}),
        ("a.json", {"names": ["Al"], "trees": TREES}, {"column": "trees"}),
        ("a.json", {"asks": [{"text": "Who?"}], "trees": TREES}, {"sheet": "trees"}),
        ("a.json", dict.fromkeys(TREES, "A tree"), {"column": "key"}),
    ],
)
def test_a_list_that_could_be_read_two_ways_waits_for_a_choice(name, shape, choice):
    asked = reading(content(shape), name)

    assert asked.needs_column or asked.sheet_question
    assert asked.entries == []
    assert cards(content(shape), name, **choice) == TREES


@pytest.mark.parametrize(
    "things",
    [
        ["Paris, France", "Rome, Italy", "Oslo, Norway"],
        ["Oak", '"Hello."', "#blessed", "Lock, stock, barrel", "Elm"],
        ["BMW", "Oak", "NASA"],
    ],
)
def test_punctuation_and_capitals_that_belong_to_cards_stay(things):
    assert cards("\n".join(things)) == things


def test_a_hash_with_no_space_that_opens_a_section_is_a_bad_row():
    (bad,) = reading("#trees\nOak\nElm").bad

    assert (bad.row, "may be a comment" in bad.why) == (1, True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("- word: Oak\n  level: 1\n- word: Elm\n  level: 2", "YAML"),
        ("import x\n\nexport const trees: string[] = [\n  'Oak',\n];", "source code"),
        ("<words>\n<word>Oak</word>\n</words>", "XML"),
    ],
)
def test_a_format_that_is_not_read_is_named_and_not_taken_for_lines(text, cause):
    assert cause in refusal(text)
