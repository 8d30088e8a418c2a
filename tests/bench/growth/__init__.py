"""Whether a move costs more as things grow: `python -m tests.bench.growth`."""
