"""A guest who logs in keeps their seat and their record."""

from games.models import Card, Deck, Night
from games.rules.basics import Level
from games.services import hosts, seating
from tests.cast import PASSWORD, browser_of, read
from tests.games.party import Party, nickname_of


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


def test_an_account_keeps_the_nickname_that_it_wore(party, host, guest, friend, outsider):
    Party(host, outsider).play(host).close_ballot()
    party.play(host, friend).close_ballot()
    nickname = nickname_of(outsider)

    logs_in(guest, outsider)

    assert nickname_of(outsider) == nickname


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

    browser = logs_in(guest, outsider)

    assert (party.match.seat_of(outsider.pk), party.match.state.left) == (3, (1,))
    assert "the guest's games there stay behind" in read(browser.get("/"))


def test_a_removed_guest_who_logs_in_as_the_host_does_not_remove_the_host(party, host, guest):
    hosts.remove(party.night, party.night.person(guest.pk).attendee, party.now)

    logs_in(guest, host)

    assert party.names == ["Hana", "Fay"]


def test_logging_in_does_not_undo_a_removal(party, guest, friend, host, outsider):
    party.welcome(outsider)
    hosts.remove(party.night, party.night.person(outsider.pk).attendee, party.now)

    browser = logs_in(guest, outsider)

    assert "The host removed you" in read(browser.get(party.url))


def test_a_guests_own_night_and_house_deck_move_too(decks, host, guest, friend):
    Party(host, friend).play(friend).writes(friend, "Moon Jam")
    alone = Party(guest)
    seating.add_computer(alone.night, Level.EASY)
    alone.play(guest).writes(guest, "Star Soup")

    logs_in(guest, host)

    night = Night.objects.get(pk=alone.id)
    assert night.creator == night.host == host
    house = Deck.objects.get(owner=host)
    assert {card.text for card in house.cards.all()} == {"Moon Jam", "Star Soup"}
