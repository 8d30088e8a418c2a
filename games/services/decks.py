"""The site's own decks and the House decks, and what any deck holds."""

from collections.abc import Collection, Sequence
from importlib.resources import files

import msgspec
from django.db import transaction
from django.db.models import Count, QuerySet

from games.models import Card, Deck, Night, Review
from games.models.decks import WINNERS_ON_A_PAGE, CardQuerySet
from games.rules.basics import Refused
from games.services.versions import touch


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


def house_deck_of(user: int | None) -> QuerySet[Deck]:
    return Deck.objects.filter(kind=Deck.Kind.HOUSE, owner=user)


def open_house_deck(user: int) -> Deck:
    """The user's House deck, which is made when it is first needed."""
    house, _ = Deck.objects.get_or_create(
        kind=Deck.Kind.HOUSE, owner_id=user, defaults={"name": "House deck"}
    )
    return house


@transaction.atomic
def bring_deck(deck: Deck, night: Night) -> None:
    """Mix a deck into the night's next games, even one that its lobby doesn't list."""
    if deck.kind == Deck.Kind.HOUSE:
        raise Refused("Your House deck is always in at the nights that you open.")
    touch(Night.objects.filter(pk=night.pk))
    night.decks.add(deck)


def count_cards(decks: Sequence[Deck], seen_by: Collection[int | None]) -> dict[int, int]:
    """How many cards each deck has for these users, by its id."""
    winners = [deck for deck in decks if deck.kind == Deck.Kind.WINNERS]
    cards = Card.objects.in_decks([d for d in decks if d not in winners], seen_by=seen_by)
    counts = dict(cards.values_list("deck").annotate(Count("pk")))
    counts |= {deck.pk: newest_winners().count() for deck in winners}
    return {deck.pk: counts.get(deck.pk, 0) for deck in decks}


def newest_winners() -> CardQuerySet:
    return Card.objects.of_winners_deck()[:WINNERS_ON_A_PAGE]
