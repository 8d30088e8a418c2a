"""How often a simulated beginner beats each level of computer player at Thing-a-ma-Bots.

uv run python -m tests.bench.levels
"""

from statistics import mean

from games.rules.basics import Level
from games.rules.pace import MINUTE
from tests.support.computers import BEGINNERS, play_beginner

GAMES = 300


def main():
    print(f"{GAMES} games each. A shared first place counts as its share of a win.")
    for computers, beginners in [(1, BEGINNERS), (2, ["typical"])]:
        for title in beginners:
            for level in Level:
                games = [
                    play_beginner(BEGINNERS[title], level, seed, computers) for seed in range(GAMES)
                ]
                wins, length = map(mean, zip(*games, strict=True))
                print(
                    f"{title} beginner against {computers} {level}: "
                    f"wins {wins:.0%}, {length / MINUTE:.1f} min a game",
                    flush=True,
                )


if __name__ == "__main__":
    main()
