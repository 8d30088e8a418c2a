"""What a player has done from the audience: their laughs, and their votes as a watcher."""

from collections import defaultdict
from collections.abc import Iterator

from django.db.models import Exists, OuterRef, Q, QuerySet
from msgspec.structs import replace

from accounts.models import User
from games.models import Attendee, Card, Laugh, Match, Move
from games.models.storage import check_format, encode, read_action, read_events, read_setup
from games.rules.changes import AudienceVote
from games.rules.registry import GAMES
from games.standings.best_lines import PRIZE


def votes_of(attendees: QuerySet[Attendee]) -> Iterator[tuple[Move, AudienceVote]]:
    voters = set(attendees.values_list("pk", flat=True))
    moves = Move.objects.filter(match__night__in=attendees.values("night"), seat=None)
    fields = ("action", "made_at", "match__game", "match__format")
    for move in moves.select_related("match").only(*fields).order_by("pk").iterator():
        check_format(move.match.format)
        vote = read_action(GAMES[move.match.game], move.action)
        if isinstance(vote, AudienceVote) and vote.voter in voters:
            yield move, vote


def move_talk(guest: Attendee, own: Attendee) -> None:
    """Both were at one night, and only `own` may be kept."""
    guest.talk_lines.update(attendee=own)
    given = own.laughs.filter(match=OuterRef("match"), line=OuterRef("line"))
    guest.laughs.filter(Exists(given)).delete()
    guest.laughs.update(attendee=own)
    for move, vote in list(votes_of(Attendee.objects.filter(pk=guest.pk))):
        Move.objects.filter(pk=move.pk).update(action=encode(replace(vote, voter=own.pk)))
    if guest.silenced:
        own.silenced = True
        own.save(update_fields=["silenced"])


def drop_laughs_at_own_lines(guest: User, account: User) -> None:
    """Once the two are one, either's laugh at the other would be a laugh at themselves."""
    since = Q(match__ended_at=None) | Q(match__ended_at__gte=guest.date_joined)
    laughs = Laugh.objects.filter(since, attendee__user=account)
    laughed_at = defaultdict[int, set[str]](set)
    for pk, line in laughs.values_list("match", "line"):
        laughed_at[pk].add(line)
    for match in Match.objects.filter(pk__in=laughed_at).only("game", "format", "setup"):
        if own := laughed_at[match.pk].intersection(_lines_of([guest, account], match)):
            laughs.filter(match=match, line__in=own).delete()


def _lines_of(users: list[User], match: Match) -> Iterator[str]:
    game, things = GAMES[match.game], read_setup(match).cards
    seats = set(match.seats.filter(user__in=users).values_list("number", flat=True))
    cards = dict(Card.objects.filter(author__in=users).values_list("pk", "match"))
    if match.pk in cards.values():
        yield PRIZE
    told = Move.objects.filter(match=match).values_list("events", flat=True)
    for line in game.lines([event for each in told for event in read_events(game, each)]):
        if things[line.cards[0]].id in cards if line.seat is None else line.seat in seats:
            yield line.key
