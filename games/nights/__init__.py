"""A night's snapshot, and its writes: joining, the lobby, dealing, moves, results and ballots."""
