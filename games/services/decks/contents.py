"""Adding, editing and removing the cards of a deck."""

from collections.abc import Sequence

from django.db import transaction

from accounts.text import fold
from games.deckfiles.entries import Entry
from games.models import Card, Deck, Review
from games.rules.basics import Refused
from games.services.decks import trays
from games.services.decks.editing import lock_deck, refuse_overflow, show_in_lobbies
from games.services.decks.text import text_and_emoji


def add_cards(deck: Deck, entries: Sequence[Entry]) -> list[Card]:
    """Add those that the deck lacks, or none if any is refused, and return what was added."""
    held = set(deck.cards.values_list("folded", flat=True))
    new: dict[str, Card] = {}
    for card in (_new_card(deck, entry) for entry in entries):
        if card.folded not in held:
            new.setdefault(card.folded, card)
    refuse_overflow(deck.cards.playable().count() + len(new))
    with trays.new_tray() as tray:
        for card in new.values():
            card.deck = tray
        for some in trays.handfuls(list(new.values())):
            Card.objects.bulk_create(some)
        _pour(tray, deck)
    return list(deck.cards.filter(pk__in=[card.pk for card in new.values()]).order_by("pk"))


@transaction.atomic
def add_card(deck: Deck, entry: Entry) -> Card:
    lock_deck(deck)
    card = _new_card(deck, entry)
    if deck.cards.filter(folded=card.folded).exists():
        raise _held_already(deck, entry)
    refuse_overflow(deck.cards.playable().count() + 1)
    show_in_lobbies(deck)
    card.save()
    return card


@transaction.atomic
def edit_card(card: Card, entry: Entry) -> Card:
    """The card as it now is: a new one, if a winner, a match or a copy relies on the old words."""
    deck = card.deck
    assert deck
    lock_deck(deck)
    if not (current := deck.cards.playable().select_for_update().filter(pk=card.pk).first()):
        raise Refused("That card has just left the deck.")
    card = current
    edited = _new_card(deck, entry)
    edited.tags, edited.written_at = [], card.written_at
    if (edited.text, edited.emoji) == (card.text, card.emoji):
        return card
    if deck.cards.filter(folded=edited.folded).exclude(pk=card.pk).exists():
        raise _held_already(deck, entry)
    relied_on = card.match_id or card.dealt or card.copies.exists()
    if edited.fingerprint == card.fingerprint:
        edited.tags = card.tags
        edited.original_id = card.original_id or (card.pk if relied_on else None)
    if relied_on:
        trays.take_out(Card.objects.filter(pk=card.pk))
    else:
        edited.pk = card.pk
    edited.save()
    show_in_lobbies(deck)
    return edited


@transaction.atomic
def remove_card(card: Card) -> None:
    assert card.deck
    show_in_lobbies(card.deck)
    trays.take_out(Card.objects.filter(pk=card.pk))


def _held_already(deck: Deck, entry: Entry) -> Refused:
    if deck.cards.filter(folded=fold(entry.text), removed=True).exists():
        return Refused("A moderator removed that card from this deck, so it can't come back.")
    return Refused("That card is already in this deck.")


def _new_card(deck: Deck, entry: Entry) -> Card:
    text, emoji = text_and_emoji(entry.text, entry.emoji)
    card = Card(deck=deck, author_id=deck.owner_id, emoji=emoji, tags=list(entry.tags))
    card.status = _status_of_new_text(deck)
    return card.spell(text)


def _status_of_new_text(deck: Deck) -> Review:
    """Others don't see it until it has been reviewed."""
    if not deck.owner_id:
        return Review.APPROVED
    return Review.WAITING if deck.status in (Review.WAITING, Review.APPROVED) else Review.PRIVATE


@transaction.atomic
def _pour(tray: Deck, deck: Deck) -> None:
    """The deck may have changed while the tray was being filled."""
    lock_deck(deck)
    lacking = tray.cards.exclude(folded__in=deck.cards.values("folded"))
    lacking.update(deck=deck, status=_status_of_new_text(deck))
    refuse_overflow(deck.cards.playable().count())
    show_in_lobbies(deck)
