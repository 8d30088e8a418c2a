"""The site's own decks, and the cards that a game is dealt from."""

import secrets
from collections.abc import Sequence
from importlib.resources import files

import msgspec
from django.db import transaction
from django.db.models import QuerySet
from msgspec.structs import replace

from games.models import Card, Deck, Night
from games.models.decks import CardQuerySet
from games.rules.basics import Thing
from games.rules.words import fingerprint
from games.services.snapshots import MatchSnapshot, Person

CARDS_IN_A_MATCH = 400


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
    Deck.objects.get_or_create(kind=Deck.Kind.WINNERS, defaults={"name": "Winners' deck"})
    deck, _ = Deck.objects.get_or_create(
        kind=Deck.Kind.BUILT_IN, defaults={"name": "Built-in deck"}
    )
    cards = [
        Card(
            deck=deck,
            fingerprint=fingerprint(card.text),
            status=Card.Status.APPROVED,
            **msgspec.structs.asdict(card),
        )
        for card in built_in_cards()
    ]
    Card.objects.bulk_create(
        cards,
        update_conflicts=True,
        unique_fields=["deck", "fingerprint"],
        update_fields=["text", "emoji", "tags"],
    )
    deck.cards.exclude(fingerprint__in=[card.fingerprint for card in cards]).delete()


def house_deck_of(user: int) -> QuerySet[Deck]:
    return Deck.objects.filter(kind=Deck.Kind.HOUSE, owner=user)


def cards_for(night_id: int, players: Sequence[int | None]) -> CardQuerySet:
    """The night's chosen decks, its creator's House deck, and the cards that `players` wrote."""
    night = Night.objects.get(pk=night_id)
    decks = [*night.decks.all(), *house_deck_of(night.creator_id)]
    cards = Card.objects.in_decks(decks) | Card.objects.playable().filter(author__in=players)
    return cards.exclude(fingerprint__in=night.struck_cards)


def copy_cards(night_id: int, players: Sequence[Person]) -> tuple[Thing, ...]:
    """A match's own copy of its cards, one of each.

    When there are too many, this table's winners' cards come first, then other winners' cards,
    and those drawn earlier tonight come last.
    """
    night = Night.objects.get(pk=night_id)
    authors = [person.user for person in players if person.user]
    tagged = any(person.level for person in players)
    house = list(house_deck_of(night.creator_id).values_list("pk", flat=True))
    found = cards_for(night_id, authors)
    cards = list(found if tagged else found.defer("tags"))
    secrets.SystemRandom().shuffle(cards)

    def is_ours(card: Card) -> bool:
        return card.deck_id in house or card.author_id in authors

    def seen(card: Card) -> int:
        return 0 if card.match_id else night.drawn.get(str(card.pk), 0)

    cards.sort(key=lambda card: (not is_ours(card), not card.match_id, card.played, seen(card)))
    chosen: dict[str, Thing] = {}
    for card in cards:
        tags = frozenset(card.tags if tagged else ())
        thing = replace(as_thing(card, ours=is_ours(card)), seen=seen(card), tags=tags)
        chosen.setdefault(card.fingerprint, thing)
    return tuple(chosen.values())[:CARDS_IN_A_MATCH]


def note_drawn(night_id: int, match: MatchSnapshot) -> None:
    """Remember the cards that a finished match showed, so that tonight's next deals others."""
    if drawn := {str(match.card_id(card)): match.id for card in match.game.drawn(match.state)}:
        night = Night.objects.filter(pk=night_id)
        night.update(drawn=night.get().drawn | drawn)


def as_thing(card: Card, *, ours: bool) -> Thing:
    signed = card.match_id is not None
    return Thing(card.pk, card.text, card.emoji, signed, fresh=signed and ours and not card.played)
