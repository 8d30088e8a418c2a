"""What a move costs here and in boardgame.io: `python -m tests.bench.load`."""


class Failed(Exception):
    """The run can't give honest figures, for the reason given."""
