"""Reporting what one can see, and nothing else."""

import pytest

from accounts.models import User
from games.decks.files.entries import Entry
from games.decks.services import edit_card
from games.models import Card, Report
from games.moderation import reports as reporting
from games.nights import lobbies
from games.rules.pace import Pace
from tests.support.cast import browser_of, read
from tests.support.moderation import Dashboard, open_reports, private_deck, reports, submitted_deck
from tests.support.party import approve


def test_a_guest_reports_a_name_once_while_it_is_open(guest, outsider, moderator):
    assert "The moderators have your report" in read(reports(guest, "name", outsider, "Rude"))
    reports(guest, "name", outsider)
    assert open_reports() == ["Olga"]
    dashboard = Dashboard(moderator)
    assert "Olga A player’s name Gus : “ Rude ”" in dashboard.reads()

    dashboard.does("dismiss", Report.objects.get())
    assert open_reports() == []

    reports(guest, "name", outsider)
    assert open_reports() == ["Olga"]


def test_a_stranger_is_asked_to_log_in(outsider):
    assert "Log in Only players can report" in read(reports(None, "name", outsider))
    assert "Only players" not in read(browser_of().get("/accounts/login/"))
    assert open_reports() == []


def test_a_report_that_is_refused_keeps_what_was_typed(guest, outsider, host, monkeypatch):
    assert f'value="{"x" * 201}"' in reports(guest, "name", outsider, "x" * 201).text
    monkeypatch.setattr(reporting, "OPEN_REPORTS_A_PLAYER", 1)
    reports(guest, "name", host)

    page = reports(guest, "name", outsider, "Very rude")

    assert "caught up" in page.text
    assert 'value="Very rude"' in page.text
    assert open_reports() == ["Hana"]


@pytest.mark.parametrize("make", [private_deck, submitted_deck])
def test_guessing_ids_finds_nothing_that_is_not_shared(host, guest, moderator, make):
    deck = make(host, "Diary", "My Secret")

    for user in (guest, moderator):
        assert reports(user, "deck", deck).status_code == 404
        assert reports(user, "card", deck.cards.get()).status_code == 404


def test_a_winners_card_can_be_reported_by_its_table_and_by_all_once_approved(
    party, host, guest, friend, outsider
):
    card = party.play(guest, host).writes(guest, "Moon Jam")
    assert reports(friend, "card", card).status_code == 200
    assert reports(outsider, "card", card).status_code == 404

    approve(card)

    assert reports(outsider, "card", card).status_code == 200


def test_a_private_card_can_be_reported_as_it_was_drawn_in_ones_own_game(
    party, host, guest, outsider, moderator
):
    diary = private_deck(host, "Diary", *(f"Secret {n}" for n in range(80)))
    lobbies.choose_options(party.night, "thing-thing", Pace.STANDARD, [diary.pk])
    match = party.start().match
    met, unseen = (
        Card.objects.get(pk=match.card_id(each))
        for each in (match.state.hands[0][0], match.state.draw_pile[40])
    )
    dealt_as = met.text
    assert reports(guest, "card", met).status_code == 404
    party.goes_out(guest, host)
    edit_card(met, Entry("A Newer Secret"))

    assert "Newer" not in reports(guest, "card", met).text
    assert reports(guest, "card", unseen).status_code == 404
    from_the_story = f"/report/card/{met.pk}/?match={match.id}"
    assert browser_of(outsider).get(from_the_story).status_code == 404
    assert browser_of(moderator).get(from_the_story).status_code == 200

    assert open_reports() == [dealt_as]
    assert "Removed 1 card." in Dashboard(moderator).does("remove", met)
    assert dealt_as not in party.things
    assert open_reports() == []


def test_a_hidden_player_can_be_reported_only_by_those_who_met_them(
    party, host, guest, friend, outsider
):
    party.play(guest, host)
    User.objects.filter(pk=friend.pk).update(hidden=True)

    for about, thing in (("name", friend), ("nickname", friend.nicknames.get())):
        assert reports(outsider, about, thing).status_code == 404
        assert reports(guest, about, thing).status_code == 200


@pytest.mark.parametrize(("came_from", "back"), [("/cards/", "/cards/"), ("//other.test/", "/")])
def test_the_way_back_stays_on_the_site(guest, outsider, came_from, back):
    page = browser_of(guest).post(f"/report/name/{outsider.pk}/", {"back": came_from}, follow=True)

    assert f'href="{back}">Go back' in page.text


def test_the_footer_counts_what_staff_can_deal_with(guest, outsider, moderator, monkeypatch):
    dashboard = Dashboard(moderator)
    assert "Moderation Settings" in dashboard.reads("/")

    reports(guest, "name", outsider)
    submitted_deck(outsider, "Attic", "Lost sock")
    User.objects.filter(pk=outsider.pk).update(is_staff=True)

    assert "Moderation 2 waiting" in dashboard.reads("/")
    assert "Moderation Settings" in Dashboard(outsider).reads("/")
    monkeypatch.setattr("games.moderation.queries.MOST_COUNTED", 1)
    assert "Moderation 1+ waiting" in dashboard.reads("/")
