"""Deleting an account."""

import re

import pytest
from django.apps import apps
from django.contrib.admin.models import CHANGE, LogEntry

from accounts.models import User
from games.account_data.guests import adopt_guest
from games.clubs import services as clubs
from games.decks import services as deck_services
from games.decks.files.entries import Entry
from games.decks.services import add_card, add_cards
from games.decks.site_decks import open_house_deck
from games.models import Card, Club, Deck, Match, Nickname, Night, Report, Seat, Standing
from games.moderation import review
from games.nights import hosts, lobbies, opening, strikes
from games.nights import services as nights
from games.nights.loading import load_night
from games.rules.thingthing.actions import Adjust, Challenge
from games.standings.services import recount_standings
from tests.support.cast import PASSWORD, account, browser_of, logged_in, read
from tests.support.moderation import Dashboard, reports, submitted_deck
from tests.support.party import Party, approve, nickname_of, play_robots


def deletes(user):
    browser = browser_of(user)
    page = browser.post("/accounts/delete/", {"password": PASSWORD, "sure": "on"}, follow=True)
    assert "Your account is deleted." in read(page)
    assert logged_in(browser) is None


def traces(mark):
    """Every stored word that starts with this mark. A random token may have it in the middle."""
    rows = ((model, row) for model in apps.get_models() for row in model.objects.values_list())
    return [
        (model.__name__, found)
        for model, row in rows
        for found in re.findall(rf".{{0,30}}\b{mark}.{{0,20}}", str(row), re.IGNORECASE)
    ]


def assert_standings_add_up():
    standings = Standing.objects.order_by("user", "game").values_list("user", "games", "mu")
    stored = list(standings)
    recount_standings(User.objects.all())
    assert list(standings.all()) == stored


def test_nothing_that_they_typed_is_left_and_the_others_keep_their_games(
    decks, guest, friend, outsider, staff, monkeypatch
):
    monkeypatch.setattr("secrets.randbits", lambda _: 7)
    leaver = account("Zqx Hana")
    deck = deck_services.create_deck(leaver, "Zqx pantry")
    add_cards(deck, [Entry("Zqx jelly"), Entry("Zqx toast")])
    party = Party(leaver, guest, friend)
    party.choose_decks(Deck.Kind.BUILT_IN, Deck.Kind.CUSTOM)
    turn = party.start().plays_whole_hand(leaver, "zqx category").match.state.turn
    hearing = party.act(party.night, 1, Challenge(turn.number, 0)).match.state.turn.hearing
    party.time_runs_out(party.act(party.night, 0, Adjust(turn.number, hearing.number, "zqx again")))
    card = party.writes(leaver, "Zqx jam")
    approve(card)
    party.time_runs_out(party.plays_whole_hand(guest, "a category of Gus"))
    party.proposes(leaver, "Zqx Face")
    party.close_ballot()
    strikes.strike_card(party.night, "Zqx toast", party.now)
    party.play(guest, leaver).writes(guest, "Moon Jam")
    play_robots(party.start_robots(), 0, "Zqx")
    elsewhere = Party(outsider, guest, friend)
    elsewhere.choose_decks(Deck.Kind.BUILT_IN, Deck.Kind.WINNERS)
    elsewhere.start()
    nickname = friend.nicknames.get()
    Report.objects.create(about="nickname", nickname=nickname, quoted=nickname.text)
    Report.objects.create(about="name", player=guest, reporter=leaver, reason="zqx grumble")
    for subject in (leaver, card, deck, nickname):
        LogEntry.objects.log_actions(staff.pk, [subject], CHANGE, "Looked at")
    results = Seat.objects.exclude(place=None).order_by("pk")
    before = list(results.values_list("place", "rating_after"))
    assert {"Match", "Move", "Night", "Nickname", "LogEntry"} <= dict(traces("zqx")).keys()

    deletes(leaver)

    assert traces("zqx") == []
    assert list(results.values_list("place", "rating_after")) == before
    assert nickname_of(friend)
    assert_standings_add_up()
    assert guest.cards.get().text == "Moon Jam"
    assert "(removed)" in elsewhere.things
    assert elsewhere.goes_out(guest, friend).match.ballot
    while party.match.live:
        party.time_runs_out(party.night)
    browser = browser_of(guest)
    stories = [match.get_absolute_url() for match in Match.objects.order_by("pk")]
    for path in (party.url, "/", "/leaderboards/", "/losers/", "/cards/", f"/players/{guest.pk}/"):
        assert browser.get(path).status_code == 200, path
    for path in (f"/nights/{party.id}/", *stories[:3]):
        assert "Someone" in read(browser.get(path)), path
    assert "a category of Gus" in read(browser.get(stories[0]))


def test_two_who_have_gone_are_two_rows_of_a_closed_night(party, host, guest, friend):
    nights.close_night(party.play(friend, host).id)

    deletes(host)
    deletes(guest)

    page = read(browser_of(friend).get(f"/nights/{party.id}/"))
    assert "hosted by Someone" in page
    names = [each.person.name for each in party.reloaded().tallies]
    assert names == ["Fay", "Someone", "Someone 2"]
    assert party.writes(friend, "Moon Jam").deck.club == Club.objects.of(friend).get()


def test_an_open_night_goes_to_whoever_has_the_controls(party, host, friend):
    hosts.stand_in(party.start().night, friend.pk)

    deletes(host)

    night = party.night
    assert (night.creator, night.host, night.absent_host) == (friend.pk, friend.pk, None)
    assert (night.match.live, night.match.state.left) == (True, (0,))


def test_a_game_of_two_ends_and_its_ballot_closes(host, guest):
    party = Party(host, guest).start()

    deletes(guest)

    assert not party.match.live
    assert not party.match.open_ballot
    assert not Nickname.objects.exists()
    assert browser_of(host).get(party.url).status_code == 200


@pytest.mark.thorough
def test_a_proposal_on_an_open_ballot_is_replaced(party, host, guest, friend):
    party.play(guest, host).proposes(guest, "Zqx Face")
    party.proposes(host, "Soggy")

    deletes(guest)

    assert traces("zqx") == []
    assert all(party.candidates)
    party.votes(host, "Soggy")
    assert nickname_of(friend) == "Soggy"


@pytest.mark.thorough
def test_a_night_on_one_screen_closes_and_loses_its_names(host):
    party = Party(host)
    party.id = opening.host_one_screen(host).pk
    for name in ("Zqx Mia", "Zqx Noor"):
        lobbies.seat_at_screen(load_night(party.id), name)
    party.start()

    deletes(host)

    assert traces("zqx") == []
    assert not Night.objects.open().exists()


@pytest.mark.thorough
def test_their_copy_of_the_built_in_deck_stays_readable_in_history(party, host, guest):
    deck_services.copy_deck(Deck.objects.get(kind=Deck.Kind.BUILT_IN), host)
    party.choose_decks(Deck.Kind.CUSTOM)
    things = party.play(guest, host).things

    deletes(host)

    assert party.things == things
    assert not Card.objects.exclude(deck__kind__in=Deck.SHIPPED).exists()


@pytest.mark.parametrize(
    ("who", "answer"),
    [("outsider", "That isn't your password."), ("guest", "Tick the box if you're sure.")],
)
def test_it_must_be_confirmed(request, who, answer):
    user = request.getfixturevalue(who)

    assert answer in read(browser_of(user).post("/accounts/delete/", {"password": "a guess"}))
    assert User.objects.filter(pk=user.pk).exists()


def test_the_only_administrator_must_appoint_another_first(staff, outsider):
    page = browser_of(staff).post("/accounts/delete/", {"password": PASSWORD})
    assert "only administrator" in read(page)

    User.objects.filter(pk=outsider.pk).update(is_superuser=True, is_staff=True)

    deletes(staff)


def test_a_blank_from_a_night_whose_creator_and_club_have_gone_makes_no_house_deck(
    party, host, guest
):
    party.play(guest, host)
    nights.close_night(party.id)
    clubs.delete_club(host.clubs_made.get())
    deletes(host)

    page = browser_of(guest).post(f"/blanks/{party.match.id}/", {"text": "Moon Jam"}, follow=True)

    assert not Deck.objects.filter(kind=Deck.Kind.HOUSE)
    assert Card.objects.get(text="Moon Jam", author=guest).deck is None
    assert "Your card is written" in read(page)


def test_the_record_does_not_quote_what_they_had_deleted_earlier(host, staff):
    deck, dashboard = submitted_deck(host, "Zqx pantry", "Zqx jam"), Dashboard(staff)
    dashboard.approves(deck)
    card = deck.cards.get()
    review.edit_and_approve(staff, card.pk, "Zqx jelly", "", review.seal_of(card))
    for about, thing in (("card", card), ("deck", deck)):
        reports(staff, about, thing)
    dashboard.does("dismiss", *Report.objects.all())
    deck_services.delete_deck(deck)

    deletes(host)

    assert traces("zqx") == []
    assert LogEntry.objects.filter(object_repr="(deleted)").count() == 4


@pytest.mark.sweep
@pytest.mark.parametrize("has_house", [False, True])
def test_what_they_typed_into_a_house_deck_as_a_guest_goes_too(guest, outsider, has_house):
    house = open_house_deck(guest.pk)
    deck_services.rename_deck(house, "Zqx house")
    add_cards(house, [Entry("Zqx jam"), Entry("Zqx toast")])
    if has_house:
        add_card(open_house_deck(outsider.pk), Entry("Zqx toast"))
    adopt_guest(guest, outsider, 0)

    deletes(outsider)

    assert traces("zqx") == []


@pytest.mark.thorough
def test_their_club_carries_on_without_anything_that_they_typed(decks, guest, outsider, staff):
    leaver, dashboard = account("Zqx Hana"), Dashboard(staff)
    party = Party(leaver, outsider, guest).play(guest, outsider)
    party.writes(guest, "Moon Jam")
    club = leaver.clubs_made.get()
    for name in ("Zqx first", "Zqx second", "Zqx third"):
        browser_of(guest).post(f"/report/club/{club.token}/")
        dashboard.does("dismiss", *Report.objects.open())
        dashboard.does("rename", club, name="Plain")
        clubs.rename_club(club, name, leaver)
    browser, at = browser_of(leaver), club.house_deck.get_absolute_url()
    browser.post(at, {"text": "Zqx toast"})
    browser.post(f"{at}rename/", {"name": "Zqx house"})
    assert "Zqx toast" in party.start().things
    assert "You leave your clubs" in read(browser.get("/accounts/delete/"))
    assert {"Club", "Deck", "Report", "BlockedClubName", "LogEntry"} <= dict(traces("zqx")).keys()

    deletes(leaver)

    assert traces("zqx") == []
    club = Club.objects.hosted_by(outsider).get()
    assert str(club) == f"{outsider.name}’s game night"
    assert club.memberships.organizers().get().user == outsider
    assert [card.text for card in club.house_deck.cards.all()] == ["Moon Jam"]
    assert (party.night.club, party.closed) == (club.pk, False)


@pytest.mark.thorough
def test_a_name_goes_with_whoever_typed_it_even_from_a_club_that_they_left(host, outsider, guest):
    club = clubs.make_club(outsider, "Zqx club")
    clubs.admit_members(club.pk, [host.pk, guest.pk], club.created_at)
    clubs.leave_club(club, outsider.pk)

    deletes(guest)
    assert Club.objects.get().name == "Zqx club"
    deletes(outsider)
    assert traces("zqx") == []


def test_a_club_goes_with_its_last_member(host):
    clubs.make_club(host, "Zqx club")

    deletes(host)

    assert not Club.objects.exists()
    assert not Deck.objects.filter(kind=Deck.Kind.HOUSE).exists()
