"""Custom decks, as their owners and a moderator would leave them."""

from games.decks.files.entries import Entry
from games.decks.services import add_cards, create_deck, submit_deck
from games.models import Review


def deck_of(owner, *texts, name="Sea life"):
    deck = create_deck(owner, name)
    add_cards(deck, [Entry(text) for text in texts])
    return deck


def numbered(count):
    return [f"Thing {n}" for n in range(count)]


def approved(deck):
    deck.cards.filter(status=Review.WAITING).update(status=Review.APPROVED)
    deck.status = Review.APPROVED
    deck.save()
    return deck


def shared_deck_of(owner, *texts, name="Sea life"):
    deck = deck_of(owner, *texts, name=name)
    submit_deck(deck)
    return approved(deck)


def texts_in(deck):
    return sorted(deck.cards.values_list("text", flat=True))
