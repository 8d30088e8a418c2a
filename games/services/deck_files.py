"""Getting a deck's cards for a file, and putting a file's cards in one of the site's decks."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import QuerySet

from accounts.text import fold
from games.deckfiles.entries import Entry
from games.models import Card, Deck
from games.rules.basics import Refused
from games.services.card_text import tags_for
from games.services.deck_editing import add_cards, create_deck


def entries_of(deck: Deck, seen_by: int | None) -> list[Entry]:
    cards = Card.objects.in_decks([deck], seen_by=[seen_by]).order_by("pk")
    rows = cards.values_list("text", "emoji", "tags")
    return [Entry(text, emoji, tuple(tags_for(seen_by, deck, tags))) for text, emoji, tags in rows]


def deck_named(name: str) -> Deck:
    """The site's own deck of that name, or else the only player's."""
    decks = Deck.objects.filter(removed=False)
    ours = decks.filter(owner=None)
    found = _named(ours, name) or _named(decks, name)
    if not found:
        names = ", ".join(f"“{deck.name}”" for deck in ours.order_by("pk"))
        raise Refused(f"There is no deck called “{name}”. The site's decks are {names}.")
    if len(found) > 1:
        raise Refused(
            f"{len(found)} decks are called “{name}”. Export the right one from its page."
        )
    return found[0]


@transaction.atomic
def add_to_site_deck(name: str, entries: Sequence[Entry]) -> tuple[Deck, list[Card]]:
    """Make the deck if the site has none of that name, and return it and the cards it gained."""
    found = _named(Deck.objects.filter(owner=None, removed=False), name)
    deck = found[0] if found else create_deck(None, name)
    if deck.kind != Deck.Kind.CUSTOM:
        raise Refused(f"The site fills “{deck.name}” itself, so pick another name.")
    return deck, add_cards(deck, entries)


def _named(decks: QuerySet[Deck], name: str) -> list[Deck]:
    # SQLite ignores case only in ASCII.
    return [deck for deck in decks.order_by("pk") if fold(deck.name) == fold(name)]
