"""A big deck is written a handful at a time, and yet comes or goes all at once."""

from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from games.account_data.housekeeping import sweep
from games.decks import services as editing
from games.decks import staging
from games.decks.files.entries import Entry
from games.decks.services import add_card, add_cards
from games.errors import Refused
from games.models import Card, Deck, Review
from tests.support.decks import deck_of, numbered

MANY = 3 * staging.BATCH_SIZE
ENTRIES = [Entry(text) for text in numbered(MANY)]


class PowerCut(Exception):
    pass


def power_cut():
    raise PowerCut


@pytest.fixture
def meanwhile(monkeypatch):
    """Have something happen once, after the next first handful."""

    def arrange(happen):
        real = staging.batches

        def interrupted(rows):
            monkeypatch.setattr(staging, "batches", real)
            for number, some in enumerate(real(rows)):
                if number == 1:
                    happen()
                yield some

        monkeypatch.setattr(staging, "batches", interrupted)

    return arrange


@pytest.mark.django_db(transaction=True)
def test_between_handfuls_the_database_is_free_and_nothing_is_half_shown(outsider, meanwhile):
    deck, seen = deck_of(outsider), []

    def look():
        shown = Card.objects.in_decks(Deck.objects.all(), seen_by=[outsider.pk])
        seen.append((connection.in_atomic_block, outsider.decks.count(), shown.count()))

    meanwhile(look)
    add_cards(deck, ENTRIES)
    meanwhile(look)
    copy = editing.copy_deck(deck, outsider)
    meanwhile(look)
    editing.delete_deck(deck)

    assert seen == [(False, 1, 0), (False, 1, MANY), (False, 1, MANY)]
    assert list(Deck.objects.all()) == [copy]
    assert [card.text for card in copy.cards.order_by("pk")] == [each.text for each in ENTRIES]


def test_an_import_that_fails_halfway_leaves_nothing(outsider, meanwhile):
    deck = deck_of(outsider, "Oak")
    meanwhile(power_cut)

    with pytest.raises(PowerCut):
        add_cards(deck, ENTRIES)

    assert (Deck.objects.get(), Card.objects.get().text) == (deck, "Oak")


def test_an_import_joins_the_deck_as_it_is_by_then(outsider, meanwhile):
    deck = deck_of(outsider)

    def add_one_and_share():
        same = Deck.objects.get(pk=deck.pk)
        add_card(same, ENTRIES[0])
        editing.submit_deck(same)

    meanwhile(add_one_and_share)

    assert len(add_cards(deck, ENTRIES)) == MANY - 1
    assert Card.objects.count() == deck.cards.filter(status=Review.WAITING).count() == MANY


def test_an_import_is_refused_if_the_deck_has_filled_up_by_then(outsider, meanwhile, monkeypatch):
    monkeypatch.setattr(editing, "CARDS_IN_A_DECK", MANY)
    deck = deck_of(outsider)
    meanwhile(lambda: add_card(deck, Entry("Oak")))

    with pytest.raises(Refused, match=f"would make {MANY + 1}"):
        add_cards(deck, ENTRIES)

    assert Card.objects.get().text == "Oak"


def test_an_import_is_refused_if_the_deck_has_gone_by_then(outsider, meanwhile):
    deck = deck_of(outsider)
    meanwhile(lambda: editing.delete_deck(deck))

    with pytest.raises(Refused, match="just gone"):
        add_cards(deck, ENTRIES)

    assert not Card.objects.exists()


def test_a_card_that_is_removed_during_a_copy_is_not_copied(outsider, meanwhile):
    deck = deck_of(outsider, *numbered(MANY))
    meanwhile(lambda: deck.cards.filter(text=ENTRIES[-1].text).update(removed=True))

    assert editing.copy_deck(deck, outsider).cards.count() == MANY - 1


def test_housekeeping_finishes_a_deletion_that_was_cut_short(outsider, meanwhile):
    deck = deck_of(outsider, *numbered(MANY))
    meanwhile(power_cut)
    with pytest.raises(PowerCut):
        editing.delete_deck(deck)

    sweep(timezone.now())
    assert Card.objects.count() == MANY - staging.BATCH_SIZE
    sweep(timezone.now() + timedelta(hours=2))
    assert not Card.objects.exists()
    assert not Deck.objects.exists()
