"""What a move costs here and in boardgame.io, over real sockets on loopback."""

import argparse
import json
import signal
import sys

from tests.bench.load import Failed, cases, peer, report, usage
from tests.bench.load.table import SEATS

QUICK_ROUNDS, FULL_ROUNDS = 4, 15


def between(low, high):
    def count(text):
        if not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"must be from {low} to {high}")
        return int(text)

    return count


def read_options():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.load", description=__doc__)
    add = parser.add_argument
    add("--quick", action="store_true", help="fewer rounds, and no paced case")
    add("--json", action="store_true", help="end with the figures as a line of JSON")
    add("--tables", type=between(1, 200), default=20, help="tables that play flat out")
    add("--rounds", type=between(1, 300), help=f"of {cases.ROUND_SECONDS} s on each server")
    add("--paced-tables", type=between(1, 2000), default=500)
    add("--paced-seconds", type=between(cases.MOVE_EVERY, 1800), default=60)
    return parser.parse_args()


def run(options):
    usage.require_proc()
    paced_tables = 0 if options.quick else options.paced_tables
    usage.allow_sockets(SEATS * max(len(cases.SERVERS) * options.tables, paced_tables))
    peer.install()

    rounds = options.rounds or (QUICK_ROUNDS if options.quick else FULL_ROUNDS)
    flat_out = cases.flat_out(options.tables, rounds)
    report.show(f"Flat out: {options.tables} tables, {rounds} rounds", flat_out)
    summary = {
        "throughput_ratio": report.ratio(flat_out, "moves_per_cpu_second"),
        "flat_out": {"tables": options.tables, "rounds": rounds, **flat_out},
    }
    if paced_tables:
        paced = cases.paced(paced_tables, options.paced_seconds)
        report.show(f"Paced: {paced_tables} tables, each moving every {cases.MOVE_EVERY} s", paced)
        summary["paced_p99_ratio"] = report.ratio(paced, "p99_ms")
        summary["paced"] = {"tables": paced_tables, "seconds": options.paced_seconds, **paced}
    if options.json:
        print(json.dumps(summary))


if __name__ == "__main__":
    # Being terminated must stop the servers too, as Ctrl+C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        run(read_options())
    except Failed as failure:
        sys.exit(str(failure))
