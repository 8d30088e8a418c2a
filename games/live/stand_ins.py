"""What a stand-in may do: keep a night moving while its host is away, and no more."""

from games.errors import Refused
from games.live.host_commands import (
    AddComputer,
    ChooseOptions,
    ClearPlace,
    DealIn,
    HostCommand,
    LockNight,
    PauseGame,
    PlayAgain,
    SeatAtScreen,
    SetLevel,
    StartGame,
    UnseatAtScreen,
)
from games.nights.snapshots import NightSnapshot

StandInCommand = (
    ChooseOptions
    | SeatAtScreen
    | UnseatAtScreen
    | AddComputer
    | SetLevel
    | ClearPlace
    | StartGame
    | PlayAgain
    | PauseGame
    | LockNight
    | DealIn
)


def check_allowed(night: NightSnapshot, command: HostCommand) -> None:
    if night.absent_host and not isinstance(command, StandInCommand):
        raise Refused("You're only standing in, so that has to wait for the host.")
