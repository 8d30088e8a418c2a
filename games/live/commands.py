"""What people ask of a night, as opposed to what they do in its game."""

from typing import assert_never

from games.rules import ballot, changes
from games.rules.basics import Refused, Tagged
from games.rules.pace import Millis, Pace
from games.services import ballots, cards, lobbies, matches, nicknames, nights
from games.services.loading import load_night
from games.services.snapshots import NightSnapshot


class ChooseOptions(Tagged, frozen=True):
    game: str
    pace: Pace
    decks: tuple[int, ...] = ()
    options: tuple[str, ...] = ()


class SeatAtScreen(Tagged, frozen=True):
    name: str = ""


class UnseatAtScreen(Tagged, frozen=True):
    name: str


class StartGame(Tagged, frozen=True):
    pass


class PlayAgain(Tagged, frozen=True):
    pass


class PauseGame(Tagged, frozen=True):
    pass


class ResumeGame(Tagged, frozen=True):
    pass


class SkipWait(Tagged, frozen=True):
    wait: str


class EndGame(Tagged, frozen=True):
    pass


class ComeBack(Tagged, frozen=True):
    pass


class LeaveNight(Tagged, frozen=True):
    pass


class ClearPlace(Tagged, frozen=True):
    """The host takes someone who has gone home off the lobby's list."""

    user: int


class WriteCard(Tagged, frozen=True):
    match: int
    text: str = ""
    emoji: str = ""
    just_for_us: bool = False


class SwapNickname(Tagged, frozen=True):
    pass


HostCommand = (
    ChooseOptions
    | SeatAtScreen
    | UnseatAtScreen
    | StartGame
    | PlayAgain
    | PauseGame
    | EndGame
    | ClearPlace
)
Command = (
    HostCommand
    | ResumeGame
    | SkipWait
    | ComeBack
    | LeaveNight
    | WriteCard
    | SwapNickname
    | ballot.Answer
)


def carry_out(night: NightSnapshot, user: int, command: Command, now: Millis) -> NightSnapshot:
    if isinstance(command, HostCommand):
        night.require_host(user)
    match command:
        case ChooseOptions(game, pace, decks, options):
            return lobbies.choose_options(night, game, pace, decks, options)
        case SeatAtScreen(name):
            return lobbies.seat_at_screen(night, name)
        case UnseatAtScreen(name):
            return lobbies.unseat_at_screen(night, name)
        case StartGame():
            return matches.start_match(night, now)
        case PlayAgain():
            return lobbies.return_to_lobby(night)
        case PauseGame():
            return matches.change_game(night, changes.Pause(), now)
        case ResumeGame():
            return matches.change_game(night, changes.Resume(user == night.host), now)
        case SkipWait(wait):
            skip = changes.Skip(wait, user == night.host)
            if night.require_match().live:
                return matches.change_game(night, skip, now)
            return ballots.skip_ballot(night, skip, now)
        case EndGame():
            return matches.change_game(night, changes.Abandon(), now)
        case ComeBack():
            seat = night.require_match().away_seat_of(user)
            if seat is None:
                raise Refused("You aren't away.")
            return matches.change_game(night, changes.Connected(seat), now)
        case LeaveNight():
            return nights.leave_night(night, user, now)
        case ClearPlace(absentee):
            night.require_lobby()
            return nights.leave_night(night, absentee, now)
        case WriteCard(match, text, emoji, just_for_us):
            cards.write_card(user, match, text, emoji, just_for_us, now)
            return load_night(night.id)
        case SwapNickname():
            nicknames.swap_nickname(user)
            return load_night(night.id)
        case ballot.Propose() | ballot.NoIdea() | ballot.Vote():
            return ballots.answer_ballot(night, user, command, now)
        case _:
            assert_never(command)
