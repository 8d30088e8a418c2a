"""The site's own decks, and the cards that a game is dealt from."""

import secrets
from collections.abc import Collection, Sequence
from importlib.resources import files

import msgspec
from django.db import transaction
from django.db.models import Case, Count, F, Q, QuerySet, When
from django.db.models.expressions import CombinedExpression
from msgspec.structs import replace

from games.models import Card, Deck, Night, Review
from games.models.decks import WINNERS_ON_A_PAGE, CardQuerySet
from games.rules.basics import Refused, Thing
from games.services.snapshots import MatchSnapshot, Person
from games.services.versions import touch

CARDS_IN_A_MATCH = 400
SHARED_DECKS_ON_OFFER = 10
PRIME = 2**31 - 1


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


def on_offer(night: Night) -> list[Deck]:
    """The site's decks, the host's own, those already chosen, and the newest that others share."""
    newest = Deck.objects.public().filter(owner__is_sample=False).order_by("-pk")
    shared = newest[:SHARED_DECKS_ON_OFFER]
    # A chosen deck may since have been withdrawn, or given a name that nobody has reviewed.
    open_to_hosts = Q(status=Review.APPROVED) | Q(owner__in=night.hosts - {None})
    decks = (
        Deck.objects.public().filter(owner=None)
        | Deck.objects.owned_by(night.host_id).filter(kind=Deck.Kind.CUSTOM)
        | Deck.objects.filter(open_to_hosts, removed=False, pk__in=night.decks.values("pk"))
        | Deck.objects.filter(pk__in=list(shared.values_list("pk", flat=True)))
    )
    return sorted(
        decks,
        key=lambda d: (d.kind == Deck.Kind.CUSTOM, d.owner_id != night.host_id, d.kind, d.name),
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
    decks = [*night.decks.all(), *house_deck_of(night.creator_id)]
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


def copy_cards(night: Night, players: Sequence[Person]) -> tuple[Thing, ...]:
    """A match's own copy of its cards, one of each.

    When there are too many, this table's winners' cards come first, then other winners' cards,
    and those drawn earlier tonight come last.
    """
    authors = [person.user for person in players if person.user]
    tagged = any(person.level or person.sample for person in players)
    house = list(house_deck_of(night.creator_id).values_list("pk", flat=True))
    ours = Q(deck__in=house) | Q(author__in=authors, match__isnull=False)
    fields = ["deck", "author", "match", "played", "text", "folded", "emoji"]
    found = cards_for(night, authors).only(*fields, *(["tags"] if tagged else []))
    found = found.order_by(_first(ours), _first(Q(match__isnull=False)), "played", _shuffled())

    def is_ours(card: Card) -> bool:
        return card.deck_id in house or bool(card.match_id and card.author_id in authors)

    def seen(card: Card) -> int:
        return 0 if card.match_id else night.drawn.get(str(card.pk), 0)

    cards, unseen = [], set()
    for card in found.iterator(CARDS_IN_A_MATCH):
        cards.append(card)
        if not seen(card):
            unseen.add(card.folded)
        if len(unseen) == CARDS_IN_A_MATCH:
            # The rest of a big deck would lose to these, so it is never read.
            break
    cards.sort(key=lambda card: (not is_ours(card), not card.match_id, card.played, seen(card)))
    chosen: dict[str, Thing] = {}
    for card in cards:
        tags = frozenset(card.tags if tagged else ())
        thing = replace(as_thing(card, ours=is_ours(card)), seen=seen(card), tags=tags)
        chosen.setdefault(card.folded, thing)
    things = tuple(chosen.values())[:CARDS_IN_A_MATCH]
    typed = Card.objects.filter(dealt=False).exclude(deck__kind=Deck.Kind.BUILT_IN)
    typed.filter(pk__in=[thing.id for thing in things]).update(dealt=True)
    return things


def _first(these: Q) -> Case:
    return Case(When(these, then=0), default=1)


def _shuffled() -> CombinedExpression:
    """A new order each time. On SQLite, `order_by("?")` calls back into Python for every row."""
    return (F("pk") * secrets.randbits(31) + secrets.randbits(31)) % PRIME


def note_drawn(night_id: int, match: MatchSnapshot) -> None:
    """Remember the cards that a finished match showed, so that tonight's next deals others."""
    if drawn := {str(match.card_id(card)): match.id for card in match.game.drawn(match.state)}:
        night = Night.objects.filter(pk=night_id)
        night.update(drawn=night.get().drawn | drawn)


def as_thing(card: Card, *, ours: bool) -> Thing:
    signed = card.match_id is not None
    return Thing(card.pk, card.text, card.emoji, signed, fresh=signed and ours and not card.played)
