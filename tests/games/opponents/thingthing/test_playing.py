"""Declaring, adding and playing whole games."""

import pytest

from games.rules.thingthing import events
from tests.games.opponents.thingthing.seats import SEEDS, deal, intent, moves
from tests.support.computers import DECK, UNTAGGED_DECK, play_thing_thing

ANIMALS = ["Cat", "Cow", "Pig", "Owl", "Frog", "Rat", "Camel"]


def test_declarations_vary_come_at_a_human_pace_and_keep_some_cards():
    table = deal(bo=ANIMALS, ann=["Key", "Egg"], cy=["Fog", "Nap"])

    intents = [intent(table.bo, seed) for seed in SEEDS]

    assert len({each.action.category for each in intents}) >= 12
    assert all(4000 <= each.delay <= 8000 and len(each.action.cards) <= 4 for each in intents)


def test_computers_hurry_once_every_person_is_out():
    table = deal(bo=ANIMALS, ann=[], cy=["Fog", "Nap"])

    assert intent(table.bo).delay <= 2000
    assert len(intent(table.bo).action.cards) > 4


def test_a_category_never_names_its_own_card():
    table = deal(bo=["Red", "Red Bus"], ann=["Key", "Egg"], cy=["Fog", "Nap"])

    categories = {intent(table.bo, seed).action.category for seed in SEEDS}

    assert categories == {"things that would match a fire engine"}


def test_untagged_cards_get_one_spelling_category_and_no_second():
    table = deal(bo=["Zog", "Zib", "Quux", "Quib"], ann=["Key", "Egg"], cy=["Fog", "Nap"])
    assert intent(table.bo).action.category == "things that start with Z"
    table.bo.declares("things that start with Z", "Zog", "Zib")
    table.finish_turn()
    table.everyone_passes(2)

    said = {getattr(intent(table.bo, seed).action, "category", "") for seed in SEEDS}

    assert len(said) > 1
    assert not any("start with" in category for category in said)


def test_a_computer_adds_only_what_fits():
    table = deal(ann=["Pizza", "Soup", "Key"], bo=["Hammer", "Sushi", "Zog"], cy=["Fog"])
    table.ann.declares("stuff you can eat", "Pizza", "Soup")

    assert moves(table.bo) == {("add", "Sushi"), ("done",)}
    assert moves(table.cy) == {("done",)}


def test_an_unreadable_category_is_guessed_from_rare_tags():
    table = deal(ann=["Violin", "Trumpet", "Key"], bo=["Hammer", "Piano"], cy=["Fog"])
    table.ann.declares("Mozart's favourites", "Violin", "Trumpet")

    assert moves(table.bo) == {("add", "Piano"), ("done",)}


def test_another_players_card_does_not_change_a_computers_mind():
    table = deal(ann=["Cat", "Cow", "Key"], bo=["Pig", "Owl", "Rat"], cy=["Frog", "Fog"])
    table.ann.declares("animals", "Cat", "Cow")
    before = [intent(table.bo, seed) for seed in SEEDS]

    table.cy.adds("Frog")

    assert [intent(table.bo, seed) for seed in SEEDS] == before


def test_nobody_moves_while_the_game_is_paused():
    table = deal(ann=["Cat", "Hammer", "Key"], bo=["Pig", "Owl"], cy=["Fog"])
    table.ann.declares("animals", "Cat", "Hammer")

    table.pause()

    assert moves(table.bo) == set()


@pytest.mark.sweep
@pytest.mark.parametrize("deck", [DECK, UNTAGGED_DECK, DECK[::2] + UNTAGGED_DECK[1::2]])
@pytest.mark.parametrize(("seats", "people"), [(2, 1), (3, 0), (3, 1), (6, 2), (10, 1)])
def test_whole_games_end_by_going_out_with_nothing_refused(deck, seats, people):
    for seed in range(2):
        state, told, _ = play_thing_thing(seed, seats, deck, people)

        assert len(state.out) >= seats - 1
        assert not any(isinstance(event, events.Challenged | events.Died) for event in told)
