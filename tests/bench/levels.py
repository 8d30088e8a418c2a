"""How each level of computer player fares against simulated beginners at Thing-a-ma-Bots.

uv run python -m tests.bench.levels [--games 300] [--levels easy normal sharp]
"""

from argparse import ArgumentParser
from statistics import mean, median

from games.rules.basics import Level
from games.rules.pace import MINUTE
from tests.support.computers import BEGINNERS, play_beginner, share_of_cards


def summary(matches):
    names = [each.names for each in matches]
    return (
        f"wins {mean(each.win for each in matches):.0%}; "
        f"the computer wins a median of {median(names):g} names, "
        f"none in {names.count(0) / len(names):.1%} of games, "
        f"and {share_of_cards(matches):.0%} of the cards; "
        f"{mean(each.length for each in matches) / MINUTE:.1f} min a game"
    )


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--levels", type=Level, nargs="+", default=list(Level))
    args = parser.parse_args()

    print(f"{args.games} games each. A shared first place counts as its share of a win.")
    for level in args.levels:
        for title, computers in [*((title, 1) for title in BEGINNERS), ("typical", 2)]:
            matches = [
                play_beginner(BEGINNERS[title], level, seed, computers)
                for seed in range(args.games)
            ]
            print(f"{title} beginner against {computers} {level}: {summary(matches)}", flush=True)


if __name__ == "__main__":
    main()
