"""Challenging, judging and being challenged."""

from tests.games.opponents.thingthing.seats import SEEDS, deal, intent, moves
from tests.support.thingthing import CATEGORY

ODDMENTS = ["Hammer", "Jealousy", "Banana", "Volcano"]


def declared(category, *cards, **options):
    table = deal(**{"ann": [*cards, "Key"], "bo": ["Nap"], "cy": ["Itch"]} | options)
    table.ann.declares(category, *cards)
    return table


def test_a_clear_misfit_is_challenged_before_the_table_is_cleared():
    table = declared("animals", "Cat", "Hammer")

    assert moves(table.bo) == {("challenge", "Hammer")}
    assert all(intent(table.bo, seed).delay < 6000 for seed in SEEDS)


def test_a_stretch_and_an_untagged_card_are_let_through():
    assert moves(declared("animals", "Cat", "Dragon", "Zog").bo) == {("done",)}


def test_a_third_stretch_is_one_too_many():
    table = declared("cute things", "Hammer", "Volcano", "Prison")

    assert moves(table.bo) == {("challenge", "Prison")}


def test_the_gist_is_no_ground_for_a_challenge():
    assert moves(declared("things that worry animals", "Hammer", "Chainsaw").bo) == {("done",)}


def test_four_cards_that_share_nothing_need_a_readable_category():
    assert moves(declared("my uncle's obsessions", *ODDMENTS).bo) == {("challenge",)}
    assert moves(declared("my uncle's obsessions", *ODDMENTS[:3]).bo) == {("done",)}


def test_four_cards_that_share_something_or_have_no_tags_are_trusted():
    assert moves(declared("my uncle's obsessions", "Cat", "Cow", "Pig", "Owl").bo) == {("done",)}
    assert moves(declared("my uncle's obsessions", "Zog", "Zib", "Quux", "Ug").bo) == {("done",)}


def test_a_judge_backs_a_card_that_fits_and_not_one_that_doesnt():
    for card, verdict in [("Cat", "it_fits"), ("Hammer", "it_doesnt"), ("Zog", "it_doesnt")]:
        table = declared("animals", "Cat", "Hammer", "Zog")
        table.bo.challenges(card)

        assert moves(table.cy) == {(verdict,)}


def test_a_judge_never_backs_what_it_cannot_read():
    for target in ("Violin", CATEGORY):
        table = declared("Mozart's favourites", "Violin", "Trumpet", "Piano")
        table.bo.challenges(target)

        assert moves(table.cy) == {("it_doesnt",)}


def test_a_judge_gives_its_verdict_once():
    table = declared("animals", "Cat", "Hammer")
    table.bo.challenges("Hammer")

    table.cy.says_it_doesnt()

    assert moves(table.cy) == set()


def test_a_challenged_guess_is_taken_back_and_a_fit_is_not():
    for category, reply in [("Mozart's favourites", "take_back"), ("instruments", "decline")]:
        table = declared(category, "Violin", "Trumpet", bo=["Piano", "Nap"])
        table.bo.adds("Piano")
        table.ann.challenges("Piano")

        assert moves(table.bo) == {(reply,)}


def test_a_computer_that_keeps_its_card_declines_once_so_that_nobody_waits_for_a_plea():
    table = declared("instruments", "Violin", "Trumpet", bo=["Piano", "Nap"])
    table.bo.adds("Piano")
    table.ann.challenges("Piano")
    assert all(1500 <= intent(table.bo, seed).delay <= 3000 for seed in SEEDS)

    table.bo.declines()
    assert moves(table.bo) == set()
    table.cy.says_it_doesnt()

    assert "Piano" in table.bo.hand


def test_an_added_card_need_fit_only_a_wording_shown_since_it_was_added():
    table = declared("animals", "Owl", "Parrot", bo=["Cow", "Pig", "Nap"])
    table.bo.adds("Cow")
    table.ann.challenges("Cow")
    table.ann.adjusts("birds")
    assert moves(table.cy) == {("done",)}

    table.bo.adds("Pig")
    assert moves(table.cy) == {("challenge", "Pig")}

    table.ann.challenges("Cow")
    assert moves(table.cy) == {("it_fits",)}
