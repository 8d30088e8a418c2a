"""A guest who logs in keeps their seat and their record."""

import pytest

from accounts.models import User
from accounts.services import hide
from games.models import Card, Deck, Night
from games.nights import hosts, lobbies
from games.rules.basics import Level
from tests.support.cast import PASSWORD, browser_of, logged_in, read
from tests.support.party import Party, nickname_of


def logs_in(guest, account, **extra):
    browser = browser_of(guest)
    browser.post("/accounts/login/", {"username": account.username, "password": PASSWORD, **extra})
    return browser


def test_a_guest_who_logs_in_during_a_game_keeps_their_seat_and_hand(party, guest, outsider):
    hand = party.start().match.state.hands[1]

    page = read(logs_in(guest, outsider).get(party.url))

    assert (party.match.seat_of(outsider.pk), party.match.state.gone) == (1, frozenset())
    assert all(party.things[card] in page for card in hand)
    assert party.night.person(guest.pk) is None


def test_their_games_cards_and_nickname_come_with_them(party, host, guest, friend, outsider):
    Party(host, outsider).play(outsider)
    party.play(guest, host).writes(guest, "Moon Jam")
    party.play(host, friend).close_ballot()
    nickname = nickname_of(guest)

    logs_in(guest, outsider)

    standing = outsider.standings.get()
    assert (standing.games, standing.firsts, standing.losses, standing.streak) == (3, 2, 1, 0)
    assert (nickname_of(outsider), nickname_of(guest)) == (nickname, None)
    assert Card.objects.signed().get().author == outsider
    assert not guest.standings.exists()


@pytest.mark.thorough
def test_of_two_nicknames_the_newer_stays_and_its_time_runs_from_the_first_loss(
    party, host, guest, friend, outsider
):
    Party(host, outsider).play(host).close_ballot()
    party.play(host, friend).close_ballot()
    first, newer = outsider.nicknames.get(), nickname_of(guest)

    logs_in(guest, outsider)

    worn = outsider.nicknames.worn().get()
    assert (worn.text, worn.since) == (newer, first.since)


def test_a_win_as_a_guest_takes_the_account_off_the_wall(party, host, guest, outsider):
    Party(host, outsider).play(host).close_ballot()
    party.play(guest, host)

    logs_in(guest, outsider)

    assert nickname_of(outsider) is None
    assert outsider.nicknames.get().lifted_in_id == party.match.id


@pytest.mark.thorough
def test_so_does_going_out_in_a_game_that_is_still_being_played(party, host, guest, outsider):
    Party(host, outsider).play(host).close_ballot()
    party.start().goes_out(guest)

    logs_in(guest, outsider)

    assert nickname_of(outsider) is None


@pytest.mark.thorough
def test_a_guests_older_loss_does_not_put_an_account_that_has_since_won_on_the_wall(
    party, host, guest, friend, outsider
):
    party.play(host, friend).close_ballot()
    Party(host, outsider).play(outsider)

    logs_in(guest, outsider)

    assert nickname_of(outsider) is None


@pytest.mark.thorough
def test_a_guests_win_between_two_losses_frees_nobody(party, host, guest, outsider):
    own = Party(host, outsider).play(host)
    own.close_ballot()
    party.play(guest, host)
    own.play(host).close_ballot()
    nickname = nickname_of(outsider)

    logs_in(guest, outsider)

    assert nickname_of(outsider) == nickname


def test_a_hidden_guest_stays_hidden_as_the_account(party, host, guest, outsider):
    party.play(guest, host)
    hide(guest, True)

    browser = logs_in(guest, outsider)

    assert "Olga" not in read(browser_of().get("/leaderboards/"))
    assert "this account now is too" in read(browser.get("/"))


def test_the_guests_own_profile_goes(party, host, guest, outsider, staff):
    party.play(guest, host)

    logs_in(guest, outsider)

    pages = [browser_of(each).get(f"/players/{guest.pk}/") for each in (None, staff)]
    assert [page.status_code for page in pages] == [404, 404]


@pytest.mark.thorough
def test_only_the_games_that_both_sat_in_stay_behind_and_that_is_said_first(
    party, host, guest, friend, outsider
):
    party.welcome(outsider)
    shared = party.play(guest, host, friend).match.id
    party.leaves(outsider)
    party.play(guest, host).start()
    hand, browser = party.match.state.hands[1], browser_of(guest)
    form = {"username": "Olga", "password": PASSWORD}

    warning = browser.post("/accounts/login/", form)
    assert "both had a seat in 1 game" in read(warning)
    assert (logged_in(browser), outsider.seats.count()) == (guest, 1)
    browser.post("/accounts/login/", form | {"warned": ""})

    assert list(guest.seats.values_list("match", flat=True)) == [shared]
    assert (party.match.seat_of(outsider.pk), party.match.state.hands[1]) == (1, hand)
    assert party.names == ["Hana", "Olga", "Fay"]
    assert (outsider.standings.get().games, outsider.seats.filter(holds_blank=True).count()) == (
        2,
        2,
    )


@pytest.mark.thorough
def test_what_stayed_behind_is_downloaded_and_deleted_with_the_account(
    party, host, guest, friend, outsider
):
    party.welcome(outsider)
    party.start().time_runs_out(party.plays_whole_hand(guest, "things Gus typed"))
    story = f"/matches/{party.goes_out(host, friend).match.id}/"
    browser = logs_in(guest, outsider, warned="")
    assert "things Gus typed" in browser.get("/accounts/download/").text

    browser.post("/accounts/delete/", {"password": PASSWORD})

    assert not User.objects.filter(pk__in=[guest.pk, outsider.pk]).exists()
    assert "Gus" not in read(browser_of(host).get(story))


def test_someone_else_on_a_guests_phone_leaves_their_games_behind(party, guest, outsider):
    party.start()

    logs_in(guest, outsider, someone_else="on")

    assert party.match.seat_of(guest.pk) == 1


def test_an_account_whose_phone_died_gets_its_own_seat_back(decks, host, guest, outsider):
    party = Party(host, outsider).start()
    party.welcome(guest)
    attendee = party.night.person(outsider.pk).attendee

    logs_in(guest, outsider)

    assert party.night.person(outsider.pk).attendee == attendee
    assert party.names == [host.name, outsider.name]
    assert party.match.seat_of(outsider.pk) == 1


def test_nobody_ends_up_with_two_seats(party, guest, outsider):
    party.welcome(outsider)
    party.start()

    form = {"username": "Olga", "password": PASSWORD}
    warning = browser_of(guest).post("/accounts/login/", form)
    logs_in(guest, outsider, warned="")

    assert "You’ll leave the game that Gus is playing now" in read(warning)
    assert (party.match.seat_of(outsider.pk), party.match.state.left) == (3, (1,))


def test_a_removed_guest_who_logs_in_as_the_host_does_not_remove_the_host(party, host, guest):
    hosts.remove(party.night, party.night.person(guest.pk).attendee, party.now)

    logs_in(guest, host)

    assert party.names == ["Hana", "Fay"]


@pytest.mark.thorough
def test_logging_in_does_not_undo_a_removal(party, guest, friend, host, outsider):
    party.welcome(outsider)
    hosts.remove(party.night, party.night.person(outsider.pk).attendee, party.now)

    browser = logs_in(guest, outsider)

    assert "The host removed you" in read(browser.get(party.url))


@pytest.mark.thorough
def test_a_guests_own_night_and_house_deck_move_too(decks, host, guest, friend):
    Party(host, friend).play(friend).writes(friend, "Moon Jam")
    alone = Party(guest)
    lobbies.add_computer(alone.night, Level.EASY)
    alone.play(guest).writes(guest, "Star Soup")

    logs_in(guest, host)

    night = Night.objects.get(pk=alone.id)
    assert night.creator == night.host == host
    house = Deck.objects.get(kind=Deck.Kind.HOUSE)
    assert {card.text for card in house.cards.all()} == {"Moon Jam", "Star Soup"}
