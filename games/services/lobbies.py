"""Choosing a night's next game, its options and, on one screen, its players."""

from collections.abc import Collection

from django.db import transaction

from accounts.models import NAME_LIMIT, User
from games.models import Night, times
from games.rules.basics import MAX_SEATS, Refused
from games.rules.pace import Pace
from games.rules.registry import GAMES
from games.rules.words import typed
from games.selectors.snapshots import NightSnapshot
from games.services.nights import distinct_name, host_night, update_night


@transaction.atomic
def choose_options(
    night: NightSnapshot,
    game: str,
    pace: Pace,
    decks: Collection[int],
    ticked: Collection[str] = (),
) -> NightSnapshot:
    """Save the lobby's form, which shows the options of the game that was chosen until now."""
    lobby, shown = night.require_lobby(), GAMES[night.game]
    if game not in GAMES:
        raise Refused("This site doesn't have that game.")
    options = GAMES[game].default_options
    if game == night.game:
        options = shown.choose(lobby.options, frozenset(ticked))
    if shown.uses_things and not night.absent_host:
        stored, chosen = Night.objects.get(pk=night.id), [d for d in lobby.decks if d.id in decks]
        stored.decks.set(deck.id for deck in chosen)
        new = stored.deck_choices.filter(deck__in=[deck.id for deck in chosen if not deck.chosen])
        new.filter(deck__owner=night.host).update(by_owner=True)
    return update_night(night, game=game, pace=pace.value, options=sorted(options))


def seat_at_screen(night: NightSnapshot, name: str) -> NightSnapshot:
    names = _screen_names(night)
    if len(names) >= MAX_SEATS:
        raise Refused(f"All {MAX_SEATS} seats are taken.")
    name = distinct_name(typed(name, "name", NAME_LIMIT), names)
    return update_night(night, screen_names=[*names, name])


def unseat_at_screen(night: NightSnapshot, name: str) -> NightSnapshot:
    names = _screen_names(night)
    if name not in names:
        raise Refused("Nobody of that name is playing.")
    return update_night(night, screen_names=[each for each in names if each != name])


def return_to_lobby(night: NightSnapshot) -> NightSnapshot:
    match = night.require_match()
    if match.live or match.open_ballot:
        raise Refused("This game isn't over yet.")
    return update_night(night, match=None)


@transaction.atomic
def host_one_screen(user: User) -> Night:
    """The user's open night that is set up for one screen, or else a new one."""
    game = next(game for game in GAMES.values() if game.one_screen_option)
    assert game.one_screen_option
    theirs = Night.objects.lively(times.now()).hosted_by(user.pk)
    for night in theirs.filter(game=game.key):
        if game.one_screen_option in night.options:
            return night
    night = host_night(user)
    ways = {option.key for option in game.offered(game.default_options) if option.is_way}
    night.game = game.key
    night.options = sorted(game.default_options - ways | {game.one_screen_option})
    night.save()
    return night


def _screen_names(night: NightSnapshot) -> list[str]:
    players = night.require_lobby().screen_players
    if players is None:
        raise Refused("In this game, everyone joins on a phone of their own.")
    return [person.name for person in players]
