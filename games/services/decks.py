"""The site's own decks, and those that a night plays with."""

from collections.abc import Collection, Sequence
from importlib.resources import files

import msgspec
from django.db import transaction
from django.db.models import Count, QuerySet

from games.models import Card, Deck, Night, Review
from games.models.decks import WINNERS_ON_A_PAGE, CardQuerySet
from games.rules.basics import Refused
from games.services.prepared import prepared
from games.services.versions import touch

SHARED_DECKS_ON_OFFER = 10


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


@prepared
def chosen_at(night: int) -> QuerySet[Deck]:
    return Deck.objects.filter(pk__in=Night.objects.filter(pk=night).values("decks"))


@prepared
def house_deck(user: int) -> QuerySet[Deck]:
    return house_deck_of(user)


@prepared
def _listed_for(host: int) -> QuerySet[Deck]:
    newest = Deck.objects.public().filter(owner__is_sample=False).order_by("-pk")
    return (
        Deck.objects.public().filter(owner=None)
        | Deck.objects.owned_by(host).filter(kind=Deck.Kind.CUSTOM)
        | Deck.objects.filter(pk__in=newest.values("pk")[:SHARED_DECKS_ON_OFFER])
    )


def on_offer(night: Night) -> list[Deck]:
    """The site's decks, the host's own, those already chosen, and the newest that others share."""
    # A chosen deck may since have been withdrawn, or given a name that nobody has reviewed.
    chosen = [
        deck
        for deck in chosen_at(night.pk)
        if not deck.removed
        and (deck.status == Review.APPROVED or (deck.owner_id and deck.owner_id in night.hosts))
    ]
    return sorted(
        {*_listed_for(night.host_id or 0), *chosen},
        key=lambda d: (d.kind == d.Kind.CUSTOM, d.owner_id != night.host_id, d.kind, d.name, d.pk),
    )


def count_cards(decks: Sequence[Deck], seen_by: Collection[int | None]) -> dict[int, int]:
    """How many cards each deck has for these users, by its id."""
    winners = [deck for deck in decks if deck.kind == Deck.Kind.WINNERS]
    cards = Card.objects.in_decks([d for d in decks if d not in winners], seen_by=seen_by)
    counts = dict(cards.values_list("deck").annotate(Count("pk")))
    counts |= {deck.pk: _newest_winners().count() for deck in winners}
    return {deck.pk: counts.get(deck.pk, 0) for deck in decks}


def _newest_winners() -> CardQuerySet:
    return Card.objects.of_winners_deck()[:WINNERS_ON_A_PAGE]


def cards_for(
    night: Night, players: Sequence[int | None], *, to_count: bool = False
) -> CardQuerySet:
    """The night's chosen decks, its creator's House deck, and the cards that `players` wrote.

    `to_count` leaves out the older cards of a big Winners' deck.
    """
    decks = [*chosen_at(night.pk), *house_deck(night.creator_id or 0)]
    ordinary = [deck for deck in decks if deck.kind != Deck.Kind.WINNERS]
    theirs = Card.objects.playable().signed().filter(author__in=players)
    sources = [Card.objects.in_decks(ordinary, seen_by=night.hosts)]
    if ordinary != decks and to_count:
        sources.append(Card.objects.filter(pk__in=_newest_winners().values("pk")))
    elif ordinary != decks:
        sources.append(Card.objects.of_winners_deck().order_by())
    # Given these as one condition, SQLite reads every card on the site.
    ids = theirs.values("pk").union(*(each.values("pk") for each in sources), all=True)
    return Card.objects.filter(pk__in=ids).exclude(fingerprint__in=night.struck_cards)
