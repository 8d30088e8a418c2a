"""Naming the phase that a night is in."""

from games.rules.thingamabots.state import Phase

THING_THING = ("declare", "add", "hearing", "adjusting", "proposing", "voting")
THING_A_MA_BOTS = (*(phase.value for phase in Phase), "one screen")
PHASES = (*THING_THING, *THING_A_MA_BOTS, "lobby", "paused", "deserted", "results")


def phase_of(night):
    match = night.match
    if not match:
        return "lobby"
    if not match.live:
        return match.ballot.stage.value if match.open_ballot else "results"
    state = match.state
    if state.paused:
        return "deserted" if state.deserted_at else "paused"
    if night.game == "thing-a-ma-bots":
        return "one screen" if match.game.one_screen else state.phase.value
    if hearing := state.turn.hearing:
        return "adjusting" if hearing.held_since else "hearing"
    return "add" if state.turn.wordings else "declare"
