"""Reading a night from the database into a snapshot."""

from collections.abc import Sequence
from typing import Any

import msgspec
from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q
from msgspec.structs import replace

from games.clubs.known_guests import particulars_of
from games.clubs.queries import latest_losses
from games.decks.faces import REMOVED, face_of
from games.models import Card, Club, Match, Night, ReturnRequest, Seat, times
from games.models.clubs import MEMBERS_A_CLUB
from games.models.decks import WINNERS_ON_A_PAGE
from games.models.nights import RETURN_REQUEST_LASTS
from games.models.storage import check_format, read_ballot, read_setup, read_state
from games.nights.cast import Cast, Person
from games.nights.dealing import NightDecks
from games.nights.faces import faces_in_play, faces_of, signed_at
from games.nights.last_time import load_last_time
from games.nights.roster import Roster
from games.nights.snapshots import (
    Claimant,
    ClubSign,
    DeckChoice,
    Lobby,
    MatchSnapshot,
    NightSnapshot,
    RatingChange,
    take_seats,
)
from games.rules.pace import Pace
from games.rules.registry import GAMES

_NIGHTS = Night.objects.annotate(
    has_past=Exists(Night.objects.filter(club=OuterRef("club"), pk__lt=OuterRef("pk")))
)
"""So that a club's first night spends no query on looking for the one before."""


@transaction.atomic(savepoint=False)
def load_night(night_id: int) -> NightSnapshot:
    """The night as it is now. Inside a transaction, it stays so until that ends."""
    return _snapshot(_NIGHTS.select_for_update(no_key=True).get(pk=night_id))


def read_night(night_id: int) -> NightSnapshot:
    """For a page, which takes no lock that a move would wait for, unless the night is changing."""
    night = _NIGHTS.get(pk=night_id)
    snapshot = _snapshot(night)
    steady = Night.objects.filter(pk=night_id, reload_version=night.reload_version).exists()
    return snapshot if steady else load_night(night_id)


def catch_up_night(night: NightSnapshot) -> NightSnapshot:
    """The same as loading it again, but quick if there have been only moves since, or nothing."""
    columns = "version", "reload_version", "match__format", "match__state"
    rows = Night.objects.values_list(*columns)
    version, reload_version, stored_format, stored = rows.get(pk=night.id)
    if version == night.version:
        return night
    if reload_version > night.version or not (match := night.match):
        return load_night(night.id)
    check_format(stored_format)
    state = msgspec.json.decode(stored, type=match.game.state_type)
    return replace(night, version=version, match=replace(match, state=state))


def _snapshot(night: Night) -> NightSnapshot:
    roster = Roster(night)
    signed = signed_at(night)
    unanswered = ReturnRequest.objects.filter(
        night=night, confirmed=None, asked_at__gt=times.estimated_now() - RETURN_REQUEST_LASTS
    )
    return_requests = unanswered.annotate(name=F("guest__name")).order_by("pk")
    particulars = particulars_of([each.guest_id for each in return_requests], night)
    return NightSnapshot(
        id=night.pk,
        version=night.version,
        reload_version=night.reload_version,
        creator=night.creator_id,
        club=night.club_id,
        club_sign=_club_sign(night),
        host=night.host_id or 0,
        absent_host=night.absent_host_id,
        code=night.code,
        locked=night.locked,
        closed=night.closed_at is not None,
        game=night.game,
        people=roster.people,
        removed=roster.removed,
        claimants=tuple(
            Claimant(k.pk, k.number, k.guest_id, k.name, particulars.get(k.guest_id))
            for k in return_requests
        ),
        seen=roster.seen,
        admitted_after=roster.admitted_after,
        met_host=roster.met_host,
        members=roster.members,
        club_hosts=roster.club_hosts,
        tvs=frozenset(night.tvs.values_list("pk", flat=True)),
        written=faces_in_play(signed, night, roster),
        strikes=len(night.struck_cards),
        lobby=None if night.match else _lobby(night, take_seats(roster.people)),
        match=_match(night.match, night, roster, signed) if night.match else None,
        blanks=roster.blanks(),
        tallies=roster.tallies(night.game),
    )


def _club_sign(night: Night) -> ClubSign | None:
    clubs = Club.objects.select_related("maker").only("name", "token", "maker__name")
    if not night.club_id or not (club := clubs.filter(pk=night.club_id).first()):
        return None
    # Only the lobby says so.
    is_full = not night.match_id and club.memberships.active().count() >= MEMBERS_A_CLUB
    return ClubSign(str(club), club.get_absolute_url(), is_full)


def _lobby(night: Any, players: Sequence[Person]) -> Lobby:
    decks = NightDecks(night)
    chosen, offered = decks.chosen, decks.on_offer()
    counts = decks.count([*offered, *decks.house])
    cards = decks.cards([person.user for person in players], to_count=True)
    cut_short = [
        d for d in offered if d.kind == d.Kind.WINNERS and counts[d.pk] == WINNERS_ON_A_PAGE
    ]
    typed_in = tuple(Person(None, name, None, n) for n, name in enumerate(night.screen_names))
    return Lobby(
        pace=Pace(night.pace),
        options=GAMES[night.game].with_defaults(frozenset(night.options)),
        screen_players=typed_in if GAMES[night.game].one_screen_option in night.options else None,
        decks=tuple(
            DeckChoice(deck.pk, deck.name, counts[deck.pk], deck in chosen, deck in cut_short)
            for deck in offered
        ),
        house_cards=sum(counts[deck.pk] for deck in decks.house),
        cards=cards.values("folded").distinct().count(),
        star=star_holder(night, players),
        last_time=load_last_time(night) if night.has_past else None,
    )


def star_holder(night: Night, players: Sequence[Person]) -> int | None:
    """Whoever was handed it, or else lost last in this club. Practice counts at its own night."""
    if not GAMES[night.game].has_star:
        return None
    if any(person.attendee == night.star_id for person in players):
        return night.star_id
    people = {person.user: person.attendee for person in players if person.user}
    computers = {person.name: person.attendee for person in players if person.level}
    tonight = Q(match__night=night) & (Q(user__in=people) | Q(computer=True, name__in=computers))
    if not (loser := latest_losses(night.game, night.club_id, people, also=tonight).first()):
        return None
    return people[loser.user_id] if loser.user_id else computers[loser.name]


def _match(match: Match, night: Night, roster: Roster, signed: list[Card]) -> MatchSnapshot:
    setup = read_setup(match)
    game = GAMES[match.game](setup)
    seats = [seat for seat in roster.seats if seat.match_id == match.pk]
    written = next((card for card in signed if card.match_id == match.pk), None)
    face = face_of(written, roster.users) if written else None
    if written and written.fingerprint in night.struck_cards:
        face = REMOVED
    holder = next((seat.user_id for seat in seats if seat.holds_blank), None)
    loser = next((seat.user_id for seat in seats if seat.lost), None)
    nickname = roster.worn_by(loser, practice=match.practice)
    return MatchSnapshot(
        id=match.pk,
        game=game,
        state=read_state(match),
        ballot=read_ballot(match),
        cast=Cast(
            tuple(map(roster.sitter, seats)),
            faces_of(setup.cards, night, roster),
            roster.person(match.ended_by_id),
        ),
        operator=night.host_id if game.one_screen else None,
        winners_card=face,
        winner=written.author_id if written else holder,
        may_swap=bool(nickname and not nickname.gentle),
        among_friends=nickname.text if nickname and nickname.among_friends else None,
        coached=match.practice and not _has_finished_one(seats, match.game),
        ratings=tuple(
            None
            if seat.rating_after is None or seat.rating_change is None
            else RatingChange(seat.rating_after, seat.rating_change)
            for seat in seats
        ),
        voided=match.voided,
    )


def _has_finished_one(seats: Sequence[Seat], game: str) -> bool:
    users = [seat.user_id for seat in seats]
    return Seat.objects.filter(user__in=users, match__game=game, place__isnull=False).exists()
