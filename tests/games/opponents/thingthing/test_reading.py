"""Reading categories from their words."""

import json
from random import Random

import pytest

from games.opponents.thingthing.declaring import both
from games.opponents.thingthing.meanings import Every, Fit, Tag, fits, meant_by
from games.opponents.thingthing.misfits import EXCUSES
from games.opponents.thingthing.reading import know, read
from games.opponents.thingthing.vocabulary import EXACT, KINDS, ROUGH
from games.opponents.thingthing.wordings import CATCH_ALLS, WORDINGS
from games.rules.basics import Thing
from games.rules.thingthing.categories import CATEGORY_LIMIT, is_about_spelling
from tests.support.computers import DATA, DECK, THINGS

TAGS = {
    tag for group in json.loads((DATA / "tags.json").read_text("utf-8")).values() for tag in group
}


@pytest.mark.parametrize(
    ("category", "fitting", "other"),
    [
        ("Things you can EAT!", "Pizza", "Hammer"),
        ("stuff you can't eat", "Hammer", "Pizza"),
        ("things you can't see", "Echo", "Hammer"),
        ("things people wear", "Crown", "Napoleon"),
        ("flying animals", "Owl", "Helicopter"),
        ("animals that don't fly", "Cow", "Owl"),
        ("red or yellow food", "Banana", "Ambulance"),
        ("food that is neither red nor yellow", "Broccoli", "Banana"),
        ("things that are not red or not edible", "Ambulance", "Strawberry"),
        ("fruits and vegetables", "Broccoli", "Pizza"),
        ("big but not alive", "Castle", "Elephant"),
        ("made of wood", "Violin", "Owl"),
        ("found in the woods", "Owl", "Violin"),
        ("things I wouldn't want to find in my bed", "Spider", "Teddy Bear"),
        ("things that start with the letter M", "The Moon", "Cat"),
        ("three-letter words", "Cat", "Frog"),
        ("two words", "Blue Whale", "Frog"),
    ],
)
def test_a_category_is_read_from_its_words(category, fitting, other):
    reading = read(category)

    assert reading.whole
    assert fits(reading.meaning, know(THINGS[fitting]))
    assert not fits(reading.meaning, know(THINGS[other]))


@pytest.mark.parametrize("category", ["red things my uncle collects", "at the zoo", "red or"])
def test_strange_words_and_rough_phrases_give_only_the_gist(category):
    assert not read(category).whole


@pytest.mark.parametrize(
    "category", ["things", "not", "or and", "🐙", "赤いもの", "?!", "things that rhyme with red"]
)
def test_some_categories_cannot_be_read(category):
    assert read(category) is None


def test_the_lists_use_only_real_tags():
    keys = "|".join([*EXACT, *ROUGH]).replace("&", "|").replace("!", "").split("|")

    assert {*keys, *EXCUSES}.union(*EXCUSES.values()) <= TAGS


def test_every_tag_but_the_leftover_kind_has_several_wordings():
    assert {tag for tag in WORDINGS if len(WORDINGS[tag]) >= 3} == TAGS - {"object"}


def test_every_wording_is_read_back_as_its_tag():
    for tag, wordings in WORDINGS.items():
        for category in (f"things {wording}" for wording in wordings):
            assert (read(category).meaning, read(category).whole) == (Tag(tag), True), category
            assert not is_about_spelling(category)


@pytest.mark.thorough
def test_a_pair_of_tags_is_read_back_as_both():
    seconds = [tag for tag in WORDINGS if tag not in KINDS]
    chance = Random(1)
    for first in WORDINGS:
        for second in chance.sample(seconds, 15):
            category = f"things {both(first, second)}"
            reading = read(category)
            assert reading.meaning == Every((Tag(first), Tag(second))), category
            assert reading.whole, category
            assert len(category) <= CATEGORY_LIMIT
            assert not is_about_spelling(category)


def test_anything_fits_a_catch_all():
    for category in CATCH_ALLS:
        assert all(fits(read(category).meaning, know(thing)) for thing in (*DECK, Thing(0, "Zog")))


def test_an_untagged_card_is_known_by_its_name_and_otherwise_unknown():
    bus = know(Thing(0, "Red Bus"))

    assert read("red things").meaning.fit(bus) is Fit.LIKELY
    assert read("vehicles").meaning.fit(bus) is Fit.UNKNOWN
    assert read("not vehicles").meaning.fit(bus) is Fit.UNKNOWN


def test_no_phrase_is_hidden_by_another():
    for key, phrases in EXACT.items():
        for phrase in phrases:
            assert read(phrase).meaning == meant_by(key), phrase
