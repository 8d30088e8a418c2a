"""The site's own decks and the House decks."""

from collections.abc import Sequence
from importlib.resources import files

import msgspec
from django.db import transaction

from games.decks.files.entries import Entry
from games.decks.queries import decks_named
from games.decks.services import add_cards, create_deck
from games.errors import Refused
from games.models import Card, Club, Deck, Night, Review
from games.models.decks import HOUSE_DECK, DeckQuerySet
from games.versions import refresh_nights


class BuiltInCard(msgspec.Struct):
    text: str
    emoji: str
    tags: list[str]


def built_in_cards() -> list[BuiltInCard]:
    content = files("games").joinpath("data/things.json").read_bytes()
    return msgspec.json.decode(content, type=list[BuiltInCard])


@transaction.atomic
def load_site_decks() -> None:
    """Make the site's two decks, and bring the built-in one into line with its file."""
    for kind, name in ((Deck.Kind.WINNERS, "Winners' deck"), (Deck.Kind.BUILT_IN, "Built-in deck")):
        deck, _ = Deck.objects.get_or_create(kind=kind, name=name, status=Review.APPROVED)
    cards = [
        Card(deck=deck, emoji=card.emoji, tags=card.tags, status=Review.APPROVED).spell(card.text)
        for card in built_in_cards()
    ]
    Card.objects.bulk_create(
        cards,
        update_conflicts=True,
        unique_fields=["deck", "folded"],
        update_fields=["text", "fingerprint", "emoji", "tags"],
    )
    # A removed card is kept, because that is what keeps its text out of history.
    deck.cards.playable().exclude(folded__in=[card.folded for card in cards]).delete()


def house_deck_at(night: Night) -> DeckQuerySet:
    """Its club's. A try against the computer borrows that of its player's own club."""
    club = night.club_id
    if night.tryout and night.creator_id:
        club = Club.objects.made_by(night.creator_id).values_list("pk", flat=True).first()
    return Deck.objects.filter(club=club) if club else Deck.objects.house_of(night.creator_id)


def own_house_deck(user: int) -> Deck | None:
    """That of the user's own club, or else their personal one."""
    of_a_club = Deck.objects.filter(club__in=Club.objects.made_by(user)).order_by("club")
    return of_a_club.first() or Deck.objects.house_of(user).first()


def open_house_deck(user: int) -> Deck:
    """The one for the user's nights outside any club, which is made when it is first needed."""
    house, _ = Deck.objects.get_or_create(
        kind=Deck.Kind.HOUSE, owner_id=user, defaults={"name": HOUSE_DECK}
    )
    return house


@transaction.atomic
def bring_deck(deck: Deck, night: Night) -> None:
    """Mix a deck into the night's next games, even one that its lobby doesn't list."""
    if deck.kind == Deck.Kind.HOUSE:
        raise Refused("A House deck is always in at its own nights, and at no others.")
    refresh_nights(Night.objects.filter(pk=night.pk))
    by_owner = deck.owner_id is not None and deck.owner_id == night.real_host_id
    night.deck_choices.update_or_create(deck=deck, defaults={"by_owner": by_owner})


@transaction.atomic
def add_to_site_deck(name: str, entries: Sequence[Entry]) -> tuple[Deck, list[Card]]:
    """Make the deck if the site has none of that name, and return it and the cards it gained."""
    found = decks_named(Deck.objects.of_the_site(), name)
    deck = found[0] if found else create_deck(None, name)
    if deck.kind != Deck.Kind.CUSTOM:
        raise Refused(f"The site fills “{deck.name}” itself, so pick another name.")
    return deck, add_cards(deck, entries)
