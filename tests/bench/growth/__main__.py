"""The server's CPU time for a move, as the match, the deck and the database grow tenfold."""

import argparse
import json

from tests.bench.growth.comparisons import TABLES, lengths, whole_games
from tests.bench.load import run_benchmark, usage
from tests.bench.load.__main__ import between

LIMIT = 1.2
CROWDS = ("small", "big")
COMPARISONS = {
    "length": ("Move 100, move 1,000", lambda games: lengths()),
    "small_deck": ("100 cards, 1,000", lambda games: whole_games(games, (100, 1000))),
    "large_deck": ("500 cards, 5,000", lambda games: whole_games(games, (500, 5000))),
    "database": (
        "2,000 players, 20,000",
        lambda games: whole_games(games, ["built_in"] * 2, CROWDS),
    ),
    "winners_deck": (
        "The same, Winners' deck",
        lambda games: whole_games(games, ["winners"] * 2, CROWDS),
    ),
}
PARTS = {"move": (), "deal": ("start_game",), "lobby": ("play_again",)}
"""The kinds of move in each figure. The first has them all."""


def read_options():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.growth", description=__doc__)
    add = parser.add_argument
    add("--only", choices=COMPARISONS, action="append", help="one comparison, and may be repeated")
    add("--games", type=between(1, 100), default=1, help=f"at each of a side's {TABLES} tables")
    add("--json", action="store_true", help="end with the figures as a line of JSON")
    return parser.parse_args()


def figures(small, large):
    found = {"mix": {"small": dict(small.moves), "large": dict(large.moves)}}
    for part, kinds in PARTS.items():
        if (little := small.ms_each(*kinds)) and (much := large.ms_each(*kinds)):
            found[part] = {"small_ms": little, "large_ms": much, "ratio": round(much / little, 3)}
    return found


def run(options):
    usage.require_proc()
    print(f"{'CPU time for each':34}{'1×, ms':>9}{'10×, ms':>9}{'Ratio':>7}", flush=True)
    results = {}
    for key in options.only or COMPARISONS:
        title, compare = COMPARISONS[key]
        results[key] = found = figures(*compare(options.games))
        for part in filter(found.get, PARTS):
            little, much, ratio = found[part].values()
            print(f"{title:27}{part:7}{little:9.2f}{much:9.2f}{ratio:7.2f}", flush=True)
            title = ""
    worst = max(found["move"]["ratio"] for found in results.values())
    print(f"The worst ratio for a move is {worst:.2f}, and the target is {LIMIT}.")
    if options.json:
        print(json.dumps({"worst_ratio": worst, **results}))
    return worst > LIMIT


if __name__ == "__main__":
    run_benchmark(lambda: run(read_options()))
