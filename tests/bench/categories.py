"""How many typed categories the computer understands, and how long its own games last.

uv run python -m tests.bench.categories

The categories are model-written and model-labelled, apart from the phrase list. Never tune on them.
"""

import json
from collections import Counter
from pathlib import Path
from statistics import median

from games.opponents.thingthing.meanings import Fit, fits
from games.opponents.thingthing.reading import know, read
from games.rules.pace import MINUTE
from tests.support.computers import DECK, THINGS, UNTAGGED_DECK, play_thing_thing

GAMES = 100


def report_reading():
    rows = json.loads(Path(__file__).with_suffix(".json").read_text("utf-8"))
    counts = {"whole": Counter(), "gist": Counter()}
    challenged = Counter()
    for row in rows:
        if not (reading := read(row["category"])):
            continue
        verdicts = []
        for label in ("fits", "misfits"):
            for card in (know(THINGS[name]) for name in row[label]):
                verdicts.append(fits(reading.meaning, card) == (label == "fits"))
                if reading.whole:
                    challenged[label, reading.meaning.fit(card) is Fit.CLEAR_MISFIT] += 1
        wrong = verdicts.count(False)
        counts["whole" if reading.whole else "gist"].update(
            read=1, right=wrong == 0, one_off=wrong == 1, wrong=wrong > 1
        )
    print(f"{len(rows)} categories   read  all examples right  one wrong  more wrong")
    for how, count in counts.items():
        print(
            f"{how:16}{count['read']:5}{count['right']:20}{count['one_off']:11}{count['wrong']:12}"
        )
    print(f"{'not read':16}{len(rows) - sum(count['read'] for count in counts.values()):5}")
    for label in ("fits", "misfits"):
        total = challenged[label, True] + challenged[label, False]
        print(f"Read whole, it would challenge {challenged[label, True]} of {total} {label}.")


def report_games():
    for name, deck in (("built-in", DECK), ("untagged", UNTAGGED_DECK)):
        # With every seat passing for a person, nobody hurries.
        games = [play_thing_thing(seed, seats=3, deck=deck, people=3) for seed in range(GAMES)]
        turns = [state.turn.number for state, _, _ in games]
        print(
            f"Three seats, {name} deck: {sum(len(state.out) >= 2 for state, _, _ in games)} of "
            f"{GAMES} end by going out, in a median of {median(turns):.0f} turns (at most "
            f"{max(turns)}) and {median(now for _, _, now in games) / MINUTE:.1f} minutes."
        )


if __name__ == "__main__":
    report_reading()
    report_games()
