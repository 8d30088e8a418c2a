"""Reading a night from the database into a snapshot."""

from collections.abc import Sequence

import msgspec
from django.db import transaction
from django.db.models import Count, F, Q

from games.models import Attendee, Card, Deck, Match, Nickname, Night, Seat
from games.models.records import worn_by
from games.rules.ballot import Ballot
from games.rules.basics import MAX_SEATS, Setup
from games.rules.pace import Pace
from games.rules.registry import GAMES
from games.services import decks
from games.services.snapshots import (
    Cast,
    DeckChoice,
    Face,
    Lobby,
    MatchSnapshot,
    NightSnapshot,
    Person,
    Tally,
)

REMOVED = Face("(removed)")


@transaction.atomic(savepoint=False)
def load_night(night_id: int) -> NightSnapshot:
    """The night as it is now. Inside a transaction, it stays so until that ends."""
    night = Night.objects.select_for_update().get(pk=night_id)
    attendees = Attendee.objects.filter(night=night).annotate(
        nickname=worn_by("user"), guest=F("user__is_guest")
    )
    everyone = {
        each.user_id: Person(each.user_id, each.name, each.nickname, color % MAX_SEATS, each.guest)
        for color, each in enumerate(sorted(attendees, key=lambda each: each.pk))
    }
    people = tuple(everyone[each.user_id] for each in attendees if not each.left)
    blanks = Seat.objects.filter(match__night=night, holds_blank=True).order_by("match")
    return NightSnapshot(
        id=night.pk,
        version=night.version,
        creator=night.creator_id,
        host=night.host_id,
        closed=night.closed_at is not None,
        game=night.game,
        people=people,
        lobby=None if night.match else _lobby(night, people[:MAX_SEATS]),
        match=_match(night.match, night.host_id, everyone) if night.match else None,
        blanks=tuple(blanks.values_list("user", "match")),
        tallies=_tallies(night, everyone),
    )


def face_of(card: Card) -> Face:
    if card.removed:
        return REMOVED
    author = card.author.name if card.author else "a winner"
    return Face(card.text, card.emoji, author, card.written_at.date())


def _lobby(night: Night, players: Sequence[Person]) -> Lobby:
    users = [person.user for person in players]
    chosen = set(night.decks.all())
    cards = decks.cards_for(night.pk, users)
    losses = Seat.objects.filter(user__in=users, lost=True, match__game=night.game)
    typed_in = tuple(Person(None, name, None, n) for n, name in enumerate(night.screen_names))
    return Lobby(
        pace=Pace(night.pace),
        options=frozenset(night.options),
        screen_players=typed_in if GAMES[night.game].one_screen_option in night.options else None,
        decks=tuple(
            DeckChoice(deck.pk, deck.name, Card.objects.in_decks([deck]).count(), deck in chosen)
            for deck in Deck.objects.filter(owner=None).order_by("kind")
        ),
        house_cards=Card.objects.in_decks(decks.house_deck_of(night.creator_id)).count(),
        cards=cards.values("fingerprint").distinct().count(),
        star=losses.order_by("-match__ended_at").values_list("user", flat=True).first(),
    )


def _match(match: Match, host: int, everyone: dict[int, Person]) -> MatchSnapshot:
    setup = msgspec.json.decode(match.setup, type=Setup)
    game = GAMES[match.game](setup)
    state = msgspec.json.decode(match.state, type=game.state_type)
    seats = list(match.seats.all())
    people = tuple(
        everyone[seat.user_id] if seat.user_id else Person(None, seat.name, None, seat.number)
        for seat in seats
    )
    signed = Card.objects.select_related("author").filter(
        Q(pk__in=[thing.id for thing in setup.cards if thing.signed]) | Q(match=match)
    )
    faces = {card.pk: face_of(card) for card in signed}
    cards = tuple(
        faces.get(thing.id, REMOVED) if thing.signed else Face(thing.text, thing.emoji)
        for thing in setup.cards
    )
    written = next((card for card in signed if card.match_id == match.pk), None)
    holder = next((seat.user_id for seat in seats if seat.holds_blank), None)
    losers = [seat.user_id for seat in seats if seat.lost]
    return MatchSnapshot(
        id=match.pk,
        game=game,
        state=state,
        ballot=msgspec.json.decode(match.ballot, type=Ballot) if match.ballot else None,
        cast=Cast(people, cards),
        operator=host if game.one_screen else None,
        winners_card=faces[written.pk] if written else None,
        winner=written.author_id if written else holder,
        may_swap=Nickname.objects.worn().filter(user__in=losers, gentle=False).exists(),
    )


def _tallies(night: Night, everyone: dict[int, Person]) -> tuple[Tally, ...]:
    rows = (
        Seat.objects.filter(match__night=night, match__game=night.game)
        .filter(place__isnull=False)
        .values("user", "name")
        .annotate(
            games=Count("pk"),
            firsts=Count("pk", filter=Q(won=True, place=1)),
            wins=Count("pk", filter=Q(won=True)),
            losses=Count("pk", filter=Q(lost=True)),
        )
        .order_by("-firsts", "-wins", "losses", "user", "name")
    )

    def person(user: int | None, name: str) -> Person:
        typed_in = night.screen_names
        color = typed_in.index(name) if name in typed_in else 0
        return everyone[user] if user else Person(None, name, None, color)

    return tuple(
        Tally(
            person(row["user"], row["name"]),
            row["games"],
            row["firsts"],
            row["wins"],
            row["losses"],
        )
        for row in rows
    )
