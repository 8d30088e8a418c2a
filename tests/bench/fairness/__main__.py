"""Whether a slow connection can win a race, measured over real sockets on loopback.

uv run python -m tests.bench.fairness
"""

import argparse
import asyncio
import os
import sys
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic

from games.rules.races import LATENCY_LIMIT
from games.rules.thingamabots.calls import JINX
from tests.bench.fairness.proxy import delayed
from tests.bench.fairness.tables import Trial, play_trials
from tests.support.cluster import running

SEED = 1
FAST, SLOW = "fast", "slow"
ROUND_TRIPS = {FAST: 20, SLOW: 300}
MEAN, DEVIATION = 600, 100
LEAD = 100
LIAR_REACTION = 800
"""Slow enough that the floor on a call's time hides none of the gain."""


def draw(chance):
    return round(chance.gauss(MEAN, DEVIATION))


def even_trials(races, report):
    """Pairs of reactions, each played both ways round, until `races` are well clear of a Jinx."""
    # Uncorrected, the slow line starts behind, and the server's own delays blur the times.
    handicap, blur = (ROUND_TRIPS[SLOW] - ROUND_TRIPS[FAST], 30) if report == "none" else (0, 5)
    chance, trials, clear = Random(SEED), [], 0
    while clear < races:
        pair = draw(chance), draw(chance)
        for fast, slow in (pair, pair[::-1]):
            trials.append(Trial({FAST: fast, SLOW: slow}, report))
            clear += abs(slow + handicap - fast) > JINX + blur
    return trials


def lead_trials(races, report, quicker):
    chance = Random(SEED)
    return [
        Trial({line: base + LEAD * (line != quicker) for line in ROUND_TRIPS}, report)
        for base in (draw(chance) for _ in range(races))
    ]


def lying_trials(races):
    return [Trial(dict.fromkeys(ROUND_TRIPS, LIAR_REACTION), "zero") for _ in range(races)]


async def play(site, trials, stalling_trials, table_count, seconds, watchers):
    """One more table plays `stalling_trials`, since a line is judged by its best recent pong."""
    port = site.servers[0].port
    async with delayed(port, ROUND_TRIPS[FAST]) as fast, delayed(port, ROUND_TRIPS[SLOW]) as slow:
        lines = {FAST: fast, SLOW: slow}
        # Shuffled, so that every measurement meets the same load.
        shared = iter(Random(SEED).sample(trials, len(trials)))
        try:
            async with asyncio.timeout(seconds), asyncio.TaskGroup() as tasks:
                tasks.create_task(play_trials(site, 0, lines, iter(stalling_trials), LATENCY_LIMIT))
                for number in range(1, table_count + 1):
                    tasks.create_task(play_trials(site, number, lines, shared, watchers=watchers))
        except TimeoutError:
            print(f"Stopped after {seconds} s, with races still to play.")
        # Let the last bytes through the slow line.
        await asyncio.sleep(1)


def complete(trials):
    return [trial for trial in trials if trial.is_complete]


def share(line, trials):
    wins = sum(trial.winner == line for trial in trials)
    return f"{wins} of {len(trials)} ({wins / len(trials):.1%})" if trials else "none"


def spread(values):
    return f"median {median(values):g}, from {min(values)} to {max(values)}" if values else "none"


def gains(line, trials):
    return spread([trial.actual[line] - trial.ruled[line] for trial in complete(trials)])


def report_races(title, even, leads):
    played = complete(even)
    decided = [trial for trial in played if trial.winner]
    print(title)
    print(f"  Slow line wins {share(SLOW, decided)}, besides {len(played) - len(decided)} Jinxes")
    for line, trials in leads.items():
        print(f"  {LEAD} ms quicker on the {line} line wins {share(line, complete(trials))}")
    for line in ROUND_TRIPS:
        added = [trial.ruled[line] - trial.actual[line] for trial in played]
        print(f"  Milliseconds added to a reaction on the {line} line: {spread(added)}")


def report_lies(title, trials):
    print(f"{title}, {len(complete(trials))} races")
    for line in ROUND_TRIPS:
        print(f"  Milliseconds gained on the {line} line: {gains(line, trials)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--races", type=int, default=400, help="even races that are not Jinxes")
    parser.add_argument("--tables", type=int, default=11, help="games played at once")
    parser.add_argument("--seconds", type=int, default=480, help="when to give up")
    parser.add_argument("--watchers", type=int, default=0, help="at each table, always reacting")
    options = parser.parse_args()
    races = options.races

    reports = {"Correction on": "honest", "Correction off": "none"}
    even = {title: even_trials(races, report) for title, report in reports.items()}
    leads = {
        title: {line: lead_trials(races // 4, report, line) for line in ROUND_TRIPS}
        for title, report in reports.items()
    }
    lying, stalling = lying_trials(races // 10), lying_trials(races // 10)
    groups = [*even.values(), *(each for lead in leads.values() for each in lead.values()), lying]
    trials = [trial for group in groups for trial in group]

    started = monotonic()
    with TemporaryDirectory() as folder, running(Path(folder)) as site:
        asyncio.run(play(site, trials, stalling, options.tables, options.seconds, options.watchers))
        site.servers[0].kill()
        seconds, times = monotonic() - started, os.times()
        print(site.errors, end="", file=sys.stderr)

    load = (times.children_user + times.children_system) / seconds
    played, planned = complete(trials + stalling), len(trials + stalling)
    print(f"Seed {SEED}: {len(played)} of {planned} races in {seconds:.0f} s")
    print(f"The server used {load:.0%} of one core")
    late = [trial.actual[line] - trial.planned[line] for trial in played for line in ROUND_TRIPS]
    print(f"Milliseconds by which the clients were late: {spread(late)}")
    for title in reports:
        report_races(title, even[title], leads[title])
    report_lies("Reporting 0", lying)
    report_lies(f"Reporting 0 and holding pongs for {LATENCY_LIMIT} ms", stalling)
    return int(len(played) < planned)


if __name__ == "__main__":
    sys.exit(main())
