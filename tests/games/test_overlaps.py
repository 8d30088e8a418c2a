"""Two writes at once. SQLite would run them one after the other, and PostgreSQL does not."""

import pytest

from accounts.models import User
from games.account_data import deletion
from games.clubs import services as clubs
from games.decks import services as deck_services
from games.decks import site_decks
from games.decks.files.entries import Entry
from games.decks.services import add_card
from games.errors import Refused
from games.models import Card, Deck, Match, Move, Review, Standing
from games.nights import opening
from games.nights import services as nights
from games.versions import Stale
from tests.support.cast import account
from tests.support.moderation import private_deck, submitted_deck
from tests.support.party import Party
from tests.support.rows import overlap

pytestmark = [pytest.mark.postgres, pytest.mark.django_db(transaction=True)]


def test_two_taps_cannot_both_open_a_hosts_last_night(host):
    for _ in range(opening.OPEN_NIGHTS_A_HOST - 1):
        opening.host_night(host)

    with pytest.raises(Refused, match="nights open already"):
        overlap(lambda: opening.host_night(host), lambda: opening.host_night(host)).result()


def test_two_hosts_who_draw_one_code_both_get_a_night(host, outsider, monkeypatch):
    for user in (host, outsider):
        clubs.make_club(user)
    letters = iter("BBBBB" + "BBBBB" + "CCCCC")
    monkeypatch.setattr(opening.secrets, "choice", lambda _: next(letters))

    later = overlap(lambda: opening.host_night(host), lambda: opening.host_night(outsider))

    assert later.result().code == "CCCCC"


def test_two_hosts_who_open_the_clubs_night_at_once_end_up_at_the_same_one(host, outsider):
    club = clubs.make_club(host)
    club.memberships.create(user=outsider)

    later = overlap(
        lambda: opening.host_for_club(host, club), lambda: opening.host_for_club(outsider, club)
    )

    assert later.result() == club.nights.get()


def test_a_double_tap_makes_one_club(host):
    later = overlap(lambda: opening.host_night(host), lambda: opening.host_night(host))

    assert later.result().club == host.clubs_made.get()


def test_a_house_deck_is_made_once(host):
    later = overlap(
        lambda: site_decks.open_house_deck(host.pk), lambda: site_decks.open_house_deck(host.pk)
    )

    assert later.result() == host.decks.get()


def test_two_taps_cannot_both_make_the_last_deck(host, monkeypatch):
    monkeypatch.setattr(deck_services, "DECKS_AN_ACCOUNT", 1)

    with pytest.raises(Refused, match="decks already"):
        overlap(lambda: private_deck(host, "A"), lambda: private_deck(host, "B")).result()


def test_making_a_deck_does_not_hold_up_its_owners_game(party, host, guest):
    ending = party.start().goes_out(host).plays_whole_hand(guest)

    def decks_once_the_game_has_ended():
        party.time_runs_out(ending)
        return host.decks.count()

    assert overlap(lambda: private_deck(host, "Attic"), decks_once_the_game_has_ended).result() == 0


def test_two_taps_cannot_both_add_the_last_card(host, monkeypatch):
    monkeypatch.setattr(deck_services, "CARDS_IN_A_DECK", 1)
    deck = private_deck(host, "Attic")

    def adds(text):
        return lambda: add_card(Deck.objects.get(pk=deck.pk), Entry(text))

    with pytest.raises(Refused, match="A deck can have"):
        overlap(adds("Old Kite"), adds("Tin Owl")).result()


def test_a_card_added_as_its_deck_is_withdrawn_is_private_too(host):
    deck = submitted_deck(host, "Attic", "Old Kite")

    overlap(
        lambda: add_card(deck, Entry("Tin Owl")),
        lambda: deck_services.withdraw_deck(deck),
    ).result()

    assert {card.status for card in deck.cards.all()} == {Review.PRIVATE}


def test_a_card_added_as_its_deck_is_deleted_goes_too(host):
    deck = private_deck(host, "Attic")

    overlap(
        lambda: add_card(deck, Entry("Tin Owl")),
        lambda: deck_services.delete_deck(deck),
    ).result()

    assert not Card.objects.filter(text="Tin Owl").exists()


def test_a_winner_is_told_that_the_host_has_just_added_the_same_card(party, host, guest):
    party.play(guest, host)
    house = site_decks.own_house_deck(host.pk)

    with pytest.raises(Refused, match="already in the deck"):
        overlap(
            lambda: add_card(house, Entry("Tin Owl")),
            lambda: party.writes(guest, "Tin Owl"),
        ).result()


@pytest.mark.parametrize("earlier_games", [0, 1])
def test_games_that_end_together_at_two_nights_both_count(host, guest, friend, earlier_games):
    one, other = Party(host, guest, friend), Party(host, account("Ann"), bo := account("Bo"))
    for _ in range(earlier_games):
        one.play(host, guest)
    one.start().goes_out(host)
    other.start().goes_out(host)
    endings = one.plays_whole_hand(guest), other.plays_whole_hand(bo)

    overlap(lambda: one.time_runs_out(endings[0]), lambda: other.time_runs_out(endings[1])).result()

    *_, first, second = host.seats.order_by("match__ended_at")
    assert Standing.objects.get(user=host).games == earlier_games + 2
    assert second.mu_before == first.mu_after


def test_losing_at_two_nights_together_gives_one_nickname(host, guest, friend):
    ann, bo = account("Ann"), account("Bo")
    one, other = Party(host, guest, friend).start(), Party(host, ann, bo).start()
    endings = one.goes_out(guest).plays_whole_hand(friend), other.goes_out(ann).plays_whole_hand(bo)

    later = overlap(lambda: one.time_runs_out(endings[0]), lambda: other.time_runs_out(endings[1]))

    with pytest.raises(Stale):
        later.result()
    other.time_runs_out(other.night)
    assert host.nicknames.count() == 1


def test_two_administrators_cannot_both_leave_the_site_to_the_other(staff):
    other = User.objects.create_superuser("Sam", name="Sam")

    with pytest.raises(Refused, match="only administrator"):
        overlap(
            lambda: deletion.delete_account(staff, 0), lambda: deletion.delete_account(other, 0)
        ).result()


def test_two_accounts_deleted_together_both_leave_no_words(party, host, guest, friend):
    party.start()
    party.time_runs_out(party.plays_whole_hand(guest, "words of Gus"))
    party.time_runs_out(party.plays_whole_hand(friend, "words of Fay"))
    now = party.now
    nights.close_night(party.id)

    overlap(
        lambda: deletion.delete_account(guest, now), lambda: deletion.delete_account(friend, now)
    ).result()

    stored = [*Match.objects.values_list("state"), *Move.objects.values_list("action", "events")]
    assert "words of" not in str(stored)
