"""Reviewing and removing shared decks, and keeping private ones private."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.decks import services as deck_services
from games.decks.files.entries import Entry
from games.decks.services import add_cards, edit_card
from games.models import Card, Deck
from tests.support.decks import shared_deck_of
from tests.support.moderation import card, open_reports, private_deck, reports, submitted_deck


@pytest.fixture
def pantry(host):
    return submitted_deck(host, "Pantry", "Moon Jam", "Moon Jams", "Sock Soup")


def shared(deck):
    cards = Card.objects.in_decks(Deck.objects.filter(pk=deck.pk))
    return set(cards.values_list("text", flat=True))


@pytest.mark.thorough
def test_a_waiting_deck_is_read_on_one_page_and_approved_with_its_cards(pantry, dashboard):
    assert "0 cards 1 deck" in dashboard.reads()
    dashboard.does("reject", card("Moon Jams"), reason="Twice")

    page = dashboard.reads(f"/admin/games/deck/{pantry.pk}/change/")
    assert "Moon Jam Looks like “ Moon Jams ” Sock Soup Moon Jams Rejected" in page
    assert "Approved 1 deck." in dashboard.does("approve", pantry)

    assert shared(pantry) == {"Moon Jam", "Sock Soup"}


@pytest.mark.sweep
@pytest.mark.parametrize(
    "change",
    [
        lambda deck: add_cards(deck, [Entry("Something Rude")]),
        lambda deck: edit_card(card("Sock Soup"), Entry("Sock Soup", "🖕")),
        lambda deck: deck_services.rename_deck(deck, "Something Rude"),
        deck_services.withdraw_deck,
    ],
)
def test_a_deck_that_changed_after_the_page_was_loaded_is_not_approved(pantry, dashboard, change):
    dashboard.reads()
    change(pantry)

    assert "Left 1 deck unchanged." in dashboard.does("approve", pantry)
    assert shared(pantry) == set()


def test_a_card_added_to_an_approved_deck_waits_on_its_own(pantry, dashboard):
    dashboard.approves(pantry)
    (late,) = add_cards(pantry, [Entry("Sock Soups")])

    assert "In Pantry , by Hana Looks like “ Sock Soup ”" in dashboard.reads()
    dashboard.does("approve", late)

    assert "Sock Soups" in shared(pantry)


def test_a_rejected_deck_is_private_again_and_has_the_reason(pantry, dashboard):
    dashboard.does("reject", pantry, reason="Too sticky")

    pantry.refresh_from_db()
    assert (pantry.status, pantry.reason) == ("rejected", "Too sticky")
    assert not Card.objects.waiting()
    assert "Moon Jam" not in dashboard.reads("/admin/games/card/")


@pytest.mark.thorough
def test_a_moderator_cannot_find_or_touch_a_private_deck(host, dashboard):
    diary = private_deck(host, "Diary", "My Password")

    for path in ("/admin/", "/admin/games/deck/", "/admin/games/card/?q=password"):
        assert not {"Diary", "Password"} & set(dashboard.reads(path).split())
    for path in (f"deck/{diary.pk}", f"card/{card('My Password').pk}"):
        assert dashboard.browser.get(f"/admin/games/{path}/change/").status_code == 404
        history = dashboard.browser.get(f"/admin/games/{path}/history/", follow=True)
        assert not {"Diary", "Password"} & set(history.text.split())
    dashboard.does("remove", diary, sure="yes")
    dashboard.does("remove", card("My Password"))
    assert not card("My Password").removed


@pytest.mark.thorough
def test_removing_a_card_removes_its_copies_and_restoring_it_restores_them(
    pantry, dashboard, outsider
):
    dashboard.approves(pantry)
    pantry.refresh_from_db()
    copy = deck_services.copy_deck(deck_services.copy_deck(pantry, outsider), outsider)

    dashboard.does("remove", card("Sock Soup", deck=pantry))
    assert [each.removed for each in Card.objects.filter(text="Sock Soup")] == [True] * 3
    assert not card("Moon Jam", deck=copy).removed

    dashboard.does("restore", card("Sock Soup", deck=pantry))
    assert not Card.objects.filter(removed=True)


@pytest.mark.thorough
def test_removing_a_deck_removes_its_cards_but_not_what_it_copied(host, dashboard, outsider):
    deck = deck_services.copy_deck(Deck.objects.get(kind="built_in"), host)
    add_cards(deck, [Entry("Something Rude")])
    deck_services.submit_deck(deck)
    dashboard.approves(deck)
    deck.refresh_from_db()
    copy = deck_services.copy_deck(deck, outsider)
    reports(outsider, "deck", deck)
    reports(outsider, "card", card("Something Rude", deck=deck))
    assert len(open_reports()) == 2

    assert "can’t be undone" in dashboard.does("remove", deck)
    assert "Removed 1 deck." in dashboard.does("remove", deck, sure="yes")

    assert not deck.cards.playable()
    assert [each.text for each in copy.cards.filter(removed=True)] == ["Something Rude"]
    assert not card("Octopus", deck__kind="built_in").removed
    assert open_reports() == []


@pytest.mark.thorough
@pytest.mark.sweep
@pytest.mark.parametrize(
    "path",
    [
        *("", "games/card/", "games/deck/", "games/deck/{deck}/change/", "games/nickname/"),
        *("games/report/", "accounts/user/", "admin/logentry/"),
    ],
)
def test_a_page_runs_as_many_queries_however_much_is_waiting(
    party, pantry, dashboard, host, guest, friend, path
):
    def queries_after(number, winner, loser):
        written = party.play(winner, host).writes(winner, f"Thing {number}")
        add_cards(pantry, [Entry(f"Jar {number}")])
        deck = submitted_deck(host, f"Deck {number}", "Moon Jam")
        dashboard.approves(deck)
        submitted_deck(host, f"Next {number}", "Moon Jam")
        for about, thing in [("card", written), ("deck", deck), ("name", loser)]:
            reports(winner, about, thing)
        reports(winner, "nickname", loser.nicknames.worn().get())
        with CaptureQueriesContext(connection) as queries:
            dashboard.reads("/admin/" + path.format(deck=pantry.pk))
        return len(queries)

    assert queries_after(1, guest, friend) == queries_after(2, friend, guest)


def test_removing_a_deck_reaches_the_copies_of_a_card_that_was_respelled(dashboard, host, outsider):
    deck = shared_deck_of(host, "Moon Jam")
    copy = deck_services.copy_deck(deck, outsider)
    edit_card(deck.cards.get(), Entry("Moon-Jam"))

    dashboard.does("remove", deck, sure="yes")

    assert copy.cards.get().removed
