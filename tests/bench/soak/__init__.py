"""Whether a server stays the same size as tables come and go: `python -m tests.bench.soak`."""
