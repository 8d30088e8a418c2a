"""Gathering what a match's page shows: how it came out, and how it went."""

from collections.abc import Sequence

from django.db.models import Q
from msgspec import Struct

from games.models import Card, Deck, Match, Nickname, Night
from games.rules.basics import Place
from games.rules.events import Left
from games.rules.registry import GAMES
from games.selectors.cast import Face, Person
from games.selectors.faces import REMOVED, face_of
from games.selectors.rosters import Roster
from games.selectors.stories import Story, load_stories


class Finisher(Struct, frozen=True):
    person: Person
    place: Place | None
    """None for a player who was removed, or was still in when the game was abandoned."""
    lost: bool
    holds_blank: bool
    rating: int | None
    change: int | None


class Dubbing(Struct, frozen=True):
    nickname: int
    person: Person
    text: str | None
    """None if the host has struck it."""


class TypedCard(Struct, frozen=True):
    card: int | None
    """None once it has been removed, when there is nothing left to report."""
    face: Face


class Outcome(Struct, frozen=True):
    story: Story
    finishers: tuple[Finisher, ...]
    winners_card: TypedCard | None
    given: Dubbing | None
    lifted: tuple[Dubbing, ...]
    chapters: Sequence[Struct]
    typed_cards: tuple[TypedCard, ...]
    """Those that reached the table and are not built in."""

    @property
    def loser(self) -> Person | None:
        return next((each.person for each in self.finishers if each.lost), None)

    @property
    def blank_holder(self) -> Person | None:
        return next((each.person for each in self.finishers if each.holds_blank), None)


def load_outcome(match: Match) -> Outcome:
    roster = Roster(match.night)
    [story] = load_stories(match.night, roster, only=[match.pk])
    people = {person.user: person for person in story.cast.seats}
    nicknames = Nickname.objects.filter(Q(given_in=match) | Q(lifted_in=match), user__in=people)
    dubbings = {
        each: Dubbing(each.pk, people[each.user_id], roster.unless_struck(each.text))
        for each in nicknames.order_by("ended_at", "pk")
    }
    return Outcome(
        story=story,
        finishers=_finishers(story),
        winners_card=_winners_card(match, match.night, roster),
        given=next((each for row, each in dubbings.items() if row.given_in_id == match.pk), None),
        lifted=tuple(each for row, each in dubbings.items() if row.given_in_id != match.pk),
        chapters=GAMES[match.game].chapters(story.events),
        typed_cards=_typed_cards(story),
    )


def _finishers(story: Story) -> tuple[Finisher, ...]:
    left = {event.seat for event in story.events if isinstance(event, Left)}
    finishers = []
    for seat in sorted(story.seats, key=lambda seat: (seat.place is None, seat.place)):
        number = seat.number
        place = Place(number, seat.place or 0, seat.won, seat.score or 0, number in left)
        finishers.append(
            Finisher(
                person=story.cast.seats[number],
                place=place if seat.place else None,
                lost=seat.lost,
                holds_blank=seat.holds_blank,
                rating=seat.rating_after,
                change=seat.rating_change,
            )
        )
    return tuple(finishers)


def _winners_card(match: Match, night: Night, roster: Roster) -> TypedCard | None:
    if not (card := Card.objects.select_related("author").filter(match=match).first()):
        return None
    if card.removed or card.fingerprint in night.struck_cards:
        return TypedCard(None, REMOVED)
    return TypedCard(card.pk, face_of(card, roster.users))


def _typed_cards(story: Story) -> tuple[TypedCard, ...]:
    played = GAMES[story.match.game].played(story.events)
    faces = {story.card_ids[card]: story.cast.cards[card] for card in played}
    typed = Card.objects.filter(pk__in=faces).exclude(deck__kind=Deck.Kind.BUILT_IN)
    ids = typed.order_by("folded").values_list("pk", flat=True)
    return tuple(TypedCard(pk, faces[pk]) for pk in ids if faces[pk] != REMOVED)
