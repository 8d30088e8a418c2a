"""Cards that nobody has approved are dealt only where their owner or winner meant them to be."""

import pytest

from games.decks.files.entries import Entry
from games.decks.services import add_card
from games.models import Card, Deck, Review
from games.nights import hosts, lobbies
from games.rules.pace import Pace
from tests.support.cast import browser_of
from tests.support.moderation import Dashboard, private_deck, submitted_deck
from tests.support.party import Party, keep_built_in_cards

UNAPPROVED = {"Late Egg", "Bad Egg"}


@pytest.fixture
def party(host, outsider):
    keep_built_in_cards(80)
    return Party(host, outsider)


@pytest.fixture
def shared(outsider, staff):
    deck = submitted_deck(outsider, "Pantry", "Pickled Hat")
    Dashboard(staff).approves(deck)
    for text in UNAPPROVED:
        add_card(deck, Entry(text))
    Card.objects.filter(text="Bad Egg").update(status=Review.REJECTED)
    return deck


def chooses(party, *decks):
    built_in = Deck.objects.get(kind=Deck.Kind.BUILT_IN)
    chosen = [deck.pk for deck in (built_in, *decks)]
    lobbies.choose_options(party.reloaded(), "thing-thing", Pace.STANDARD, chosen)


def makes_host(party, user):
    hosts.hand_over(party.night, party.night.person(user.pk).attendee)


def test_a_shared_decks_owner_who_stands_in_brings_no_unapproved_card(party, shared, outsider):
    chooses(party, shared)
    hosts.stand_in(party.night, outsider.pk)

    things = set(party.start().things)

    assert ("Pickled Hat" in things, things & UNAPPROVED) == (True, set())


@pytest.mark.thorough
def test_nor_one_who_is_made_host_until_they_choose_it_themselves(party, shared, outsider):
    chooses(party, shared)
    makes_host(party, outsider)
    chooses(party, shared)
    assert party.night.lobby.cards == 81

    chooses(party)
    chooses(party, shared)

    assert set(party.start().things) >= UNAPPROVED


def test_a_stand_in_changes_no_deck_and_is_offered_none_of_their_own(party, host, outsider):
    hosts_deck, own = (
        private_deck(host, "Diary", "Secret Sock"),
        private_deck(outsider, "Shed", "Hoe"),
    )
    chooses(party, hosts_deck)
    hosts.stand_in(party.night, outsider.pk)

    chooses(party, own)
    browser_of(outsider).post(f"/decks/{own.pk}/bring/", {"night": party.id})

    assert "Shed" not in browser_of(outsider).get(party.url).text
    assert {"Secret Sock", "Hoe"} & set(party.start().things) == {"Secret Sock"}


def test_a_host_who_leaves_takes_their_private_decks(party, host, outsider, guest):
    party.welcome(guest)
    chooses(party, private_deck(host, "Diary", "Secret Sock"))

    party.leaves(host)

    assert (party.night.host, party.night.absent_host) == (outsider.pk, None)
    assert "Diary" not in browser_of(outsider).get(party.url).text
    assert "Secret Sock" not in party.start().things


@pytest.mark.thorough
def test_a_card_that_is_just_for_us_stays_at_the_nights_where_it_was_won(
    party, host, outsider, guest
):
    party.play(outsider).writes(outsider, "Our Joke", just_for_us=True)
    party.play(outsider).writes(outsider, "Moon Jam")

    elsewhere, next_week = Party(outsider, guest).start(), Party(host, guest).start()

    assert {"Our Joke", "Moon Jam"} & set(elsewhere.things) == {"Moon Jam"}
    assert {"Our Joke", "Moon Jam"} <= set(next_week.things)


def test_so_does_one_that_a_moderator_rejected(party, outsider, guest):
    card = party.play(outsider).writes(outsider, "Rude Jam")
    Card.objects.filter(pk=card.pk).update(status=Review.REJECTED)

    assert "Rude Jam" not in Party(outsider, guest).start().things
