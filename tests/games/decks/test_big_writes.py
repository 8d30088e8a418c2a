"""An import, a copy and a deletion each happen all at once, to the deck as it is by then."""

from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.admin.models import LogEntry
from django.db import connection

from games.decks import services
from games.decks.files.entries import Entry
from games.decks.services import add_card, add_cards, copy_deck, delete_deck
from games.errors import Refused
from games.models import Card, Deck, Review
from games.moderation import review
from tests.support.decks import deck_of, numbered, shared_deck_of, texts_in

MANY = 150
"""More than SQLite takes in one INSERT."""
ENTRIES = [Entry(text) for text in numbered(MANY)]


class PowerCut(Exception):
    pass


def entries_during(happen):
    """`happen` comes while the cards are being made."""
    yield from ENTRIES
    happen()


def power_cut_at(statement, number):
    seen = []

    def wrapper(execute, sql, *rest):
        if sql.startswith(statement):
            seen.append(sql)
            if len(seen) == number:
                raise PowerCut
        return execute(sql, *rest)

    return connection.execute_wrapper(wrapper)


@pytest.mark.django_db(transaction=True)
def test_cards_are_made_while_the_database_is_free_and_keep_their_order(outsider, monkeypatch):
    deck, locked = deck_of(outsider), set()

    def look(*_):
        locked.add(connection.in_atomic_block)
        return []

    add_cards(deck, entries_during(look))
    monkeypatch.setattr(services, "tags_for", look)
    copy = copy_deck(deck, outsider)
    delete_deck(deck)

    assert locked == {False}
    assert list(Deck.objects.all()) == [copy]
    assert [card.text for card in copy.cards.order_by("pk")] == numbered(MANY)


def test_an_import_that_fails_halfway_leaves_nothing(outsider):
    deck = deck_of(outsider, "Oak")
    last_insert = 2 if connection.vendor == "sqlite" else 1

    with power_cut_at('INSERT INTO "games_card"', last_insert), pytest.raises(PowerCut):
        add_cards(deck, ENTRIES)

    assert (Deck.objects.get(), Card.objects.get().text) == (deck, "Oak")


def test_a_copy_that_fails_leaves_no_deck(outsider):
    deck = deck_of(outsider, "Oak")

    with power_cut_at('INSERT INTO "games_card"', 1), pytest.raises(PowerCut):
        copy_deck(deck, outsider)

    assert Deck.objects.get() == deck


def test_a_deletion_that_fails_halfway_leaves_the_deck_whole(outsider):
    deck = deck_of(outsider, *numbered(MANY))

    with power_cut_at('DELETE FROM "games_deck"', 1), pytest.raises(PowerCut):
        delete_deck(deck)

    assert Deck.objects.get().cards.count() == MANY


def test_a_deletion_makes_no_query_for_each_card(outsider, django_assert_max_num_queries):
    deck = deck_of(outsider, *numbered(MANY))

    with django_assert_max_num_queries(MANY // 3):
        delete_deck(deck)


def test_an_import_joins_the_deck_as_it_is_by_then(outsider):
    deck = deck_of(outsider)

    def add_one_and_share():
        same = Deck.objects.get(pk=deck.pk)
        add_card(same, ENTRIES[0])
        services.submit_deck(same)

    assert len(add_cards(deck, entries_during(add_one_and_share))) == MANY - 1
    assert Card.objects.count() == deck.cards.filter(status=Review.WAITING).count() == MANY


def test_an_import_is_refused_if_the_deck_has_filled_up_by_then(outsider, monkeypatch):
    monkeypatch.setattr(services, "CARDS_IN_A_DECK", MANY)
    deck = deck_of(outsider)

    with pytest.raises(Refused, match=f"would make {MANY + 1}"):
        add_cards(deck, entries_during(lambda: add_card(deck, Entry("Oak"))))

    assert Card.objects.get().text == "Oak"


def test_an_import_is_refused_if_the_deck_has_gone_by_then(outsider):
    deck = deck_of(outsider)

    with pytest.raises(Refused, match="just gone"):
        add_cards(deck, entries_during(lambda: delete_deck(deck)))

    assert not Card.objects.exists()


@pytest.mark.parametrize("change", [{"removed": True}, {"text": "Kind Words"}])
def test_words_that_a_moderator_takes_away_during_a_copy_are_not_copied(
    outsider, monkeypatch, change
):
    deck = deck_of(outsider, "Oak", "Rude Word")

    def moderate(*_):
        deck.cards.filter(text="Rude Word").update(**change)
        return []

    monkeypatch.setattr(services, "tags_for", moderate)

    assert texts_in(copy_deck(deck, outsider)) == ["Oak"]


def test_the_upgrade_clears_a_hidden_deck_that_0_1_0_left_behind(outsider, staff):
    kept, left = deck_of(outsider, "Oak"), shared_deck_of(outsider, "Rude Word", "Dealt")
    left.cards.filter(text="Dealt").update(dealt=True, status=Review.WAITING)
    rude = left.cards.get(text="Rude Word")
    review.edit_and_approve(staff, rude.pk, "Kind Words", "", review.seal_of(rude))
    Deck.objects.filter(pk=left.pk).update(name="", owner=None, status="private", removed=True)

    import_module("games.migrations.0004_format_2").clear_staging_decks(apps, None)

    assert Deck.objects.get() == kept
    assert set(Card.objects.values_list("text", "deck", "status")) == {
        ("Oak", kept.pk, Review.PRIVATE),
        ("Dealt", None, Review.PRIVATE),
    }
    entry = LogEntry.objects.get()
    assert (entry.object_repr, entry.change_message) == ("(deleted)", "Changed and approved")
