"""Finding decks and their cards, as one reader may see them."""

import re

from django.db.models import Q

from accounts.text import fold
from games.models import Card, Deck
from games.models.decks import CARDS_IN_A_DECK, WINNERS_ON_A_PAGE, CardQuerySet, DeckQuerySet
from games.rules.words import fingerprint


def shared_decks(sought: str) -> DeckQuerySet:
    """The players' approved decks, newest first."""
    decks = Deck.objects.public().exclude(owner=None).select_related("owner").order_by("-pk")
    if not sought:
        return decks
    if sought.isascii():
        return decks.filter(name__icontains=sought)
    # SQLite's LIKE knows the capitals of English only.
    return decks.filter(name__iregex=re.escape(sought))


def cards_of(deck: Deck, reader: int | None, sought: str = "") -> CardQuerySet:
    """Newest first. A search ignores case, accents, spaces and punctuation."""
    if deck.kind == Deck.Kind.WINNERS:
        cards = Card.objects.of_winners_deck()
    else:
        cards = Card.objects.in_decks([deck], seen_by=[reader])
    if sought:
        in_text = Q(fingerprint__contains=fingerprint(sought)) | Q(folded__contains=fold(sought))
        cards = cards.filter(in_text | Q(emoji=sought))
    return cards.select_related("author").defer("tags").order_by("-written_at", "-pk")


def most_shown(deck: Deck) -> int:
    return WINNERS_ON_A_PAGE if deck.kind == Deck.Kind.WINNERS else CARDS_IN_A_DECK
