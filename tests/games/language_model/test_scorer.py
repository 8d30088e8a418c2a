"""What the real model answers."""

import pytest

from games.opponents.scores import Question


def read(model, phrase):
    question = Question(frozenset([phrase]), frozenset(["Cat"]), frozenset())
    return model.score_now(question).readings[phrase]


@pytest.mark.parametrize(
    ("phrase", "sense"),
    [
        ("things at Hogwarts", "english"),
        ("soooo cute", "garbled"),
        ("things in a café", "english"),
        ("things that are dangeruos", "garbled"),
        ("asdf qwerty", "gibberish"),
        ("things that aaaaaaa", "gibberish"),
        ("", "gibberish"),
        ("красные вещи", "foreign"),
        ("cards in my hand right now", "about_the_game"),
        ("things on a birthday card", "english"),
    ],
)
def test_a_typo_is_told_from_gibberish(model, phrase, sense):
    assert read(model, phrase).sense == sense


def test_tags_are_guessed_for_a_name_that_can_be_read(model):
    names = frozenset(["Albatross Chick", "Xqzzt"])

    scores = model.score_now(Question(frozenset(), names, names))

    assert scores.guesses["Albatross Chick"]["animal"] > 0.5
    assert (scores.strange, "Xqzzt" in scores.guesses) == ({"Xqzzt"}, False)


@pytest.mark.thorough
def test_the_weights_were_trained_on_todays_examples(model_folder):
    from games.language_model.training.examples import digest
    from games.language_model.weights import Weights

    assert Weights.load().digest == digest(), "See games/language_model/training/__main__.py."
