"""What a stand-in may do: keep a night moving while its host is away, and no more."""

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
    if not isinstance(command, StandInCommand):
        night.require_real_host()
