"""What a move costs here and in boardgame.io: `python -m tests.bench.load`."""

import signal
import sys


class Failed(Exception):
    """The run can't give honest figures, for the reason given."""


def run_benchmark(main):
    """Exit with what `main` returns, or with the reason for which it failed."""
    # Being terminated must stop the servers too, as Ctrl+C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        sys.exit(main())
    except (Failed, ExceptionGroup) as error:
        while isinstance(error, ExceptionGroup):
            error = error.exceptions[0]
        if not isinstance(error, Failed):
            raise
        sys.exit(str(error))
