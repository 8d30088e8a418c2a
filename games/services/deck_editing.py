"""Making and changing decks, for their owners."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce

from accounts.models import User
from accounts.text import fold, tidy
from games.deckfiles.entries import Entry
from games.models import Card, Deck, Night, Report, Review
from games.models.decks import CARDS_IN_A_DECK, DECK_NAME_LIMIT, DECKS_AN_ACCOUNT
from games.rules.basics import Refused
from games.rules.words import typed
from games.services.card_text import tags_for, text_and_emoji
from games.services.moderation.deeds import unquote
from games.services.versions import touch


@transaction.atomic
def create_deck(owner: User | None, name: str) -> Deck:
    """A deck with no owner is the site's, and needs no review."""
    if owner:
        # The lock keeps two requests from both making the last deck that is allowed.
        decks = User.objects.select_for_update(no_key=True).get(pk=owner.pk).decks
        if decks.filter(kind=Deck.Kind.CUSTOM, removed=False).count() >= DECKS_AN_ACCOUNT:
            raise Refused(f"You have {DECKS_AN_ACCOUNT} decks already, so delete one first.")
    status = Review.PRIVATE if owner else Review.APPROVED
    deck = Deck.objects.create(kind=Deck.Kind.CUSTOM, name=_name(name), owner=owner, status=status)
    show_in_lobbies(deck)
    return deck


@transaction.atomic
def rename_deck(deck: Deck, name: str) -> None:
    """A shared deck's name is public text, so a new one takes the deck back to review."""
    name = _name(name)
    _lock(deck)
    if name != deck.name and deck.owner_id and deck.status == Review.APPROVED:
        deck.status = Review.WAITING
    deck.name = name
    deck.save(update_fields=["name", "status"])
    show_in_lobbies(deck)


@transaction.atomic
def copy_deck(deck: Deck, owner: User) -> Deck:
    """A private, unsigned copy of the cards that `owner` can see.

    A copy outlives its author's account, so it takes another winner's words only once approved.
    """
    suffix = " (copy)"
    copy = create_deck(owner, deck.name[: DECK_NAME_LIMIT - len(suffix)] + suffix)
    cards = Card.objects.in_decks([deck], seen_by=[owner.pk]).order_by("pk")
    unshared = Card.objects.signed().exclude(status=Review.APPROVED).exclude(author=owner)
    is_unshared = Exists(unshared.filter(pk=Coalesce(OuterRef("original"), OuterRef("pk"))))
    distinct = {card.folded: card for card in cards.exclude(is_unshared)}
    _refuse_overflow(len(distinct))
    Card.objects.bulk_create(
        Card(
            deck=copy,
            emoji=card.emoji,
            tags=tags_for(owner.pk, deck, card.tags),
            status=Review.PRIVATE,
            author=owner,
            original_id=card.original_id or card.pk,
        ).spell(card.text)
        for card in distinct.values()
    )
    return copy


@transaction.atomic
def delete_deck(deck: Deck) -> None:
    if deck.kind != Deck.Kind.CUSTOM:
        raise Refused("This deck can't be deleted.")
    discard_deck(deck)


@transaction.atomic
def discard_deck(deck: Deck) -> None:
    if not Deck.objects.select_for_update().filter(pk=deck.pk).exists():
        return
    show_in_lobbies(deck)
    _take_out(deck.cards.all())
    unquote(Deck.objects.filter(pk=deck.pk), Report.objects.filter(deck=deck))
    deck.delete()


@transaction.atomic
def submit_deck(deck: Deck) -> None:
    _lock(deck)
    if deck.kind != Deck.Kind.CUSTOM or deck.status not in (Review.PRIVATE, Review.REJECTED):
        raise Refused("That deck can't be submitted just now.")
    if not deck.cards.playable().exists():
        raise Refused("Add a card before you share this deck.")
    deck.cards.filter(status=Review.PRIVATE).update(status=Review.WAITING)
    Deck.objects.filter(pk=deck.pk).update(status=Review.WAITING, reason="")


@transaction.atomic
def withdraw_deck(deck: Deck) -> None:
    """Make a deck private again."""
    _lock(deck)
    if deck.kind == Deck.Kind.CUSTOM:
        deck.cards.filter(status=Review.WAITING).update(status=Review.PRIVATE)
        Deck.objects.filter(pk=deck.pk).update(status=Review.PRIVATE, reason="")
        show_in_lobbies(deck)


@transaction.atomic
def add_cards(deck: Deck, entries: Sequence[Entry]) -> list[Card]:
    """Add those that the deck lacks, or none if any is refused, and return what was added."""
    _lock(deck)
    held = set(deck.cards.values_list("folded", flat=True))
    new: dict[str, Card] = {}
    for entry in entries:
        card = Card(deck=deck, author_id=deck.owner_id, tags=list(entry.tags))
        _write(card, deck, entry)
        if card.folded not in held:
            new.setdefault(card.folded, card)
    _refuse_overflow(deck.cards.playable().count() + len(new))
    show_in_lobbies(deck)
    return Card.objects.bulk_create(new.values())


def add_card(deck: Deck, entry: Entry) -> Card:
    if added := add_cards(deck, [entry]):
        return added[0]
    raise _held_already(deck, entry)


@transaction.atomic
def edit_card(card: Card, entry: Entry) -> Card:
    """The card as it now is: a new one, if a winner, a match or a copy relies on the old words."""
    deck = card.deck
    assert deck
    _lock(deck)
    if not (current := deck.cards.playable().select_for_update().filter(pk=card.pk).first()):
        raise Refused("That card has just left the deck.")
    card = current
    edited = Card(deck=deck, author_id=deck.owner_id, written_at=card.written_at)
    _write(edited, deck, entry)
    if (edited.text, edited.emoji) == (card.text, card.emoji):
        return card
    if deck.cards.filter(folded=edited.folded).exclude(pk=card.pk).exists():
        raise _held_already(deck, entry)
    relied_on = card.match_id or card.dealt or card.copies.exists()
    if edited.fingerprint == card.fingerprint:
        edited.tags = card.tags
        edited.original_id = card.original_id or (card.pk if relied_on else None)
    if relied_on:
        _take_out(Card.objects.filter(pk=card.pk))
    else:
        edited.pk = card.pk
    edited.save()
    show_in_lobbies(deck)
    return edited


@transaction.atomic
def remove_card(card: Card) -> None:
    assert card.deck
    show_in_lobbies(card.deck)
    _take_out(Card.objects.filter(pk=card.pk))


def show_in_lobbies(deck: Deck) -> None:
    """Make the lobbies that have chosen this deck, or are its owner's, count their cards again."""
    concerned = Q(decks=deck) | Q(creator=deck.owner_id) | Q(host=deck.owner_id)
    touch(Night.objects.filter(concerned, match=None))


def _lock(deck: Deck) -> None:
    deck.refresh_from_db(from_queryset=Deck.objects.select_for_update(no_key=True))


def _held_already(deck: Deck, entry: Entry) -> Refused:
    if deck.cards.filter(folded=fold(entry.text), removed=True).exists():
        return Refused("A moderator removed that card from this deck, so it can't come back.")
    return Refused("That card is already in this deck.")


def _name(name: str) -> str:
    return typed(tidy(name), "deck's name", DECK_NAME_LIMIT)


def _write(card: Card, deck: Deck, entry: Entry) -> None:
    """Put new text on a card, which others then don't see until it has been reviewed."""
    text, card.emoji = text_and_emoji(entry.text, entry.emoji)
    card.spell(text)
    card.reason = ""
    if not deck.owner_id:
        card.status = Review.APPROVED
    else:
        shared = deck.status in (Review.WAITING, Review.APPROVED)
        card.status = Review.WAITING if shared else Review.PRIVATE


def _refuse_overflow(cards: int) -> None:
    if cards > CARDS_IN_A_DECK:
        raise Refused(f"A deck can have {CARDS_IN_A_DECK:,} cards, and that would make {cards:,}.")


def _take_out(cards: QuerySet[Card]) -> None:
    """One that has been in a match is kept, so that a moderator can take it from history."""
    unneeded = cards.filter(match=None, dealt=False, removed=False, copies=None)
    unquote(unneeded, Report.objects.filter(card__in=unneeded))
    unneeded.delete()
    cards.filter(match=None, status=Review.WAITING).update(status=Review.PRIVATE)
    cards.update(deck=None)
