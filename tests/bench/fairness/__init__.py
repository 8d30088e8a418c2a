"""Whether a slow connection can win a race: `python -m tests.bench.fairness`."""
