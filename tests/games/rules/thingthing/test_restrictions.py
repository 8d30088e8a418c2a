"""Categories that name a card, and those that rely on spelling."""

import pytest

from tests.support.thingthing import deal_usual, old_stories

from ..refusals import refused

ONLY_ONE = "You've already had your one spelling or syllable category this game."


@pytest.mark.parametrize(
    ("card", "category"),
    [
        ("Apple", "things like apples"),
        ("Apple", "APPLE and friends"),
        ("Apple", "an apple's enemies"),
        ("Apple", "apple-shaped things"),
        ("Apple", "things near an “apple”!"),
        ("Crème Brûlée", "things like creme brulee"),
        ("Pinata", "things in a piñata"),
        ("Scissors", "things that do a scissor kick"),
        ("Giant Crab", "things that giant crabs fear"),
        ("T. Rex", "things a T-rex would eat"),
        ("The Moon", "things seen under a full moon"),
        ("Octopus", "things that octopuses like"),
        ("Potatoes", "things like a potato"),
        ("Strawberry", "things that go with strawberries"),
        ("Key", "things like keys"),
        ("Moses", "Moses's things"),
        ("Straße", "things in a STRASSE"),
        ("寿司", "寿司が好きなもの"),
        ("🍕", "things like🍕"),
    ],
)
def test_a_category_that_contains_the_name_of_a_played_card_is_refused(card, category):
    table = deal_usual(ann=["DVD", card])

    with refused(f"Your category can't use the name of a card that you play: “{card}”."):
        table.ann.declares(category, "DVD", card)


@pytest.mark.parametrize(
    ("card", "category"),
    [
        ("Apple", "things in a pineapple field"),
        ("Apple", "things in applesauce"),
        ("Cat", "things in this category"),
        ("Giant Crab", "giant things"),
        ("Giant Crab", "things that a crab finds giant"),
        ("The Moon", "things in the sky"),
        ("Plan", "things on planes"),
        ("Toes", "things to wiggle"),
        ("Princess", "things that princes rescue"),
        ("???", "things that puzzle me???"),
    ],
)
def test_only_the_whole_name_in_whole_words_counts(card, category):
    table = deal_usual(ann=["DVD", card])

    table.ann.declares(category, "DVD", card)

    assert table.view.table.category == category


def test_a_category_may_name_a_card_that_stays_in_the_hand():
    table = deal_usual()

    table.ann.declares("people who never saw a DVD", "Moses", "Napoleon")

    assert table.cards == ["Moses", "Napoleon"]


def test_an_adjusted_wording_cannot_name_the_current_players_card_either():
    table = old_stories()
    table.bo.challenges("Apple")

    with refused("Your category can't use the name of a card that you play: “Apple”."):
        table.ann.adjusts("things in old stories, and apples")


def test_an_adjusted_wording_may_name_an_added_card():
    table = old_stories()
    table.bo.adds("Dragon")
    table.bo.challenges("Apple")

    table.ann.adjusts("things a dragon would eat")

    assert table.view.table.category == "things a dragon would eat"


@pytest.mark.parametrize(
    "category",
    [
        "things that start with B",
        "Things starting with 'b'",
        "things beginning with the letter M",
        "starts with an S",
        "things that start with A",
        "things that start with A or M",
        "things that start with A that you can eat",
        "things that start with the letter A somehow",
        "things that start with B you'd find at home",
        "things that start with sh",
        "things that begin with a vowel",
        "things that end in Y",
        "things that end in -ing",
        "things that end in -er",
        "B words",
        "things whose first letter is B",
        "things with the same first letter",
        "things with a double letter",
        "things with an E in their name",
        "things that contain a Q",
        "things without an E",
        "things with no letter A in them",
        "two syllables",
        "3-syllable things",
        "monosyllabic things",
        "five letters",
        "4-letter words",
        "things with six or more letters",
        "things with an odd number of letters",
        "things that rhyme with cat",
        "things that rhyme",
        "things spelled with a K",
        "things that are hard to spell",
        "things in the first half of the alphabet",
        "alliterative things",
        "palindromes",
    ],
)
def test_a_plain_spelling_category_counts_without_the_tick(category):
    table = deal_usual()

    table.ann.declares(category, "Apple", "Moses")

    assert table.ann.shown.spelled


@pytest.mark.parametrize(
    "category",
    [
        "things that start with a key",
        "things that start with a bang",
        "things that start with an e-mail",
        "things that begin with an X-ray",
        "things that start with I love you",
        "things that start in a garage",
        "things that end in tears",
        "things that end in a U-turn",
        "things that end in the ER",
        "things that end with T-shirts",
        "things you'd put in a letter",
        "things in a letter I wrote",
        "things that fit through one letter box",
        "things in love letters",
        "things with a V8 engine",
        "things with a T-bone",
        "things with an X-factor",
        "things that have a U bend",
        "things that end in A&E",
        "things with vitamin C in them",
        "things that have a lid",
        "things in nursery rhymes with animals",
        "things under a spell",
        "things made of spelt flour",
        "things on a syllabus",
        "things in alphabet soup",
        "things with two legs",
    ],
)
def test_a_category_that_only_sounds_like_spelling_does_not_count(category):
    table = deal_usual()

    table.ann.declares(category, "Apple", "Moses")

    assert not table.ann.shown.spelled


@pytest.mark.parametrize(("category", "tick"), [("five letters", False), ("long names", True)])
def test_a_second_spelling_category_is_refused(category, tick):
    table = deal_usual(2)
    table.ann.declares("short names", "Apple", "Moses", spelling=True)
    table.finish_turn()
    table.bo.passes()

    with refused(ONLY_ONE):
        table.ann.declares(category, "Napoleon", "Scissors", spelling=tick)


def test_each_player_has_a_spelling_category_of_their_own():
    table = deal_usual()
    table.ann.declares("five letters", "Apple", "Moses")
    table.finish_turn()

    table.bo.declares("two syllables", "Dragon", "Boredom")

    assert [each.spelled for each in table.view.players] == [True, True, False]


def test_rewording_a_spelling_category_is_not_a_second_one():
    table = deal_usual()
    table.ann.declares("four letters", "Apple", "Moses")
    table.bo.challenges("Apple")

    table.ann.adjusts("five letters")

    assert table.view.table.category == "five letters"


def test_adjusting_to_a_spelling_category_uses_it_up():
    table = old_stories()
    table.bo.challenges("Apple")

    table.ann.adjusts("short names", spelling=True)

    assert table.ann.shown.spelled


def test_adjusting_is_no_way_to_a_second_spelling_category():
    table = deal_usual(2)
    table.ann.declares("five letters", "Apple", "Moses")
    table.finish_turn()
    table.bo.passes()
    table.ann.declares("things in a museum", "Napoleon", "Scissors")
    table.bo.challenges("Scissors")

    with refused(ONLY_ONE):
        table.ann.adjusts("nine letters")
