"""Reading a player's history, at a cost that does not grow with its length."""

from django.contrib.auth.models import AnonymousUser
from django.db.models import Case, Count, Exists, F, OuterRef, Prefetch, Q, QuerySet, Subquery, When
from msgspec import Struct

from accounts.models import User
from games.models import Attendee, Card, Club, Match, Membership, Review, Seat
from games.models.nights import known_to
from games.models.reach import within_reach
from games.models.records import worn_by
from games.standings.club_filter import has_company

CHARTED_GAMES = 1000
"""Over all games, so that one seldom played does not mean reading the whole history."""
RECENT_GAMES = 200
"""How far back the search for someone's usual rivals goes."""
RIVALS = 6


class Rivalry(Struct, frozen=True):
    """How often a player has finished above, below and level with another."""

    rival: User
    games: int
    ahead: int
    behind: int

    @property
    def level(self) -> int:
        return self.games - self.ahead - self.behind


def is_known(user: int, reader: User | AnonymousUser) -> bool:
    """Whether the reader may see whom they played, and when."""
    return User.objects.filter(known_to(reader, "pk"), pk=user).exists()


def ratings_of(user: int) -> dict[str, list[int]]:
    """For each game, the rating before the earliest match charted, and then after each."""
    rated = _counted(user).filter(rating_after__isnull=False)
    rows = rated.values_list("match__game", "rating_before", "rating_after")[:CHARTED_GAMES]
    ratings: dict[str, list[int]] = {}
    for game, before, after in reversed(list(rows)):
        if before is not None and after is not None:
            ratings.setdefault(game, [before]).append(after)
    return ratings


def rivalries_of(user: int, reader: User) -> list[Rivalry]:
    """With the people whom they have lately met most."""
    counted = _counted(user).filter(within_reach(reader, "match__night"))
    recent = Seat.objects.filter(pk__in=counted.values("pk")[:RECENT_GAMES])
    meetings = recent.annotate(rival=F("match__seats__user"), theirs=F("match__seats__place"))
    ranked = meetings.filter(~Q(rival=user), rival__isnull=False, theirs__isnull=False)
    scores = ranked.values_list("rival").annotate(**_scores())
    rows = list(scores.order_by(F("games").desc(), "rival")[:RIVALS])
    rivals = _tablemates_of(user, reader).in_bulk([row[0] for row in rows])
    return [Rivalry(rivals[rival], *score) for rival, *score in rows]


def rivalry_between(reader: User, rival: User) -> Rivalry:
    """Over every game that they have both finished."""
    theirs = Seat.objects.filter(match=OuterRef("match"), user=rival).order_by().values("place")
    own = _counted(reader.pk).filter(within_reach(reader, "match__night"))
    meetings = own.annotate(theirs=Subquery(theirs)).filter(theirs__isnull=False)
    return Rivalry(rival, **meetings.aggregate(**_scores()))


def history_of(user: int, reader: User) -> QuerySet[Seat]:
    """Their seats in matches that are over. `readable` says that the reader may read the story."""
    by_place = [F("place").asc(nulls_last=True), F("number").asc()]
    readable = Match.objects.readable_by(reader).filter(pk=OuterRef("match"))
    return (
        Seat.objects.filter(within_reach(reader, "match__night"), user=user)
        .exclude(match__status=Match.Status.LIVE)
        .annotate(
            readable=Exists(readable),
            time_zone=F("match__night__time_zone"),
            change=F("rating_after") - F("rating_before"),
        )
        .filter(Q(match__children=False) | Q(readable=True))
        .select_related("match")
        .defer("match__setup", "match__state", "match__ballot")
        .prefetch_related(
            Prefetch("match__seats", Seat.objects.order_by(*by_place)),
            Prefetch("match__seats__user", _tablemates_of(user, reader)),
        )
    )


def nights_of(user: User) -> QuerySet[Attendee]:
    """Their attendances at nights that have a recap to read."""
    over = Match.objects.filter(night=OuterRef("night")).readable_by(user)
    games = over.values("night").annotate(games=Count("pk")).values("games")
    attendances = Attendee.objects.admissions_of(user).filter(Exists(over))
    return attendances.annotate(games=Subquery(games)).select_related("night__creator")


def clubs_shared(user: int, reader: User | AnonymousUser) -> list[Club]:
    """Nobody learns of a club that they are not in."""
    theirs = Membership.objects.active().filter(user=user).values("club")
    clubs = Club.objects.of(reader).filter(has_company(reader), pk__in=theirs)
    return list(clubs.select_related("maker").order_by("pk"))


def cards_of(user: int, reader: User | AnonymousUser) -> QuerySet[Card]:
    cards = Card.objects.playable().signed().filter(author=user).select_related("author")
    if reader.pk != user:
        return cards.filter(status=Review.APPROVED)
    reached = within_reach(reader, "match__night")
    return cards.filter(reached | Q(status=Review.APPROVED)) if reached else cards


def _tablemates_of(user: int, reader: User) -> QuerySet[User]:
    """Knowing one player is no reason to learn when their other friends played."""
    known = Case(When(known_to(reader, "pk"), then=True), default=user == reader.pk)
    return User.objects.annotate(nickname=worn_by("pk", reader), known=known)


def _counted(user: int) -> QuerySet[Seat]:
    return Seat.objects.on_boards().filter(user=user).order_by("-match_id")


def _scores() -> dict[str, Count]:
    return {
        "games": Count("pk"),
        "ahead": Count("pk", filter=Q(place__lt=F("theirs"))),
        "behind": Count("pk", filter=Q(place__gt=F("theirs"))),
    }
