"""Whether pages hold up live moves: `python -m tests.bench.neighbours`."""
