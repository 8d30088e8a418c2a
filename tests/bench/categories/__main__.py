"""How well the Thing Thing computer reads and judges, and what its model costs.

uv run python -m tests.bench.categories [--ask]

It fetches the model if it must. THINGSITE_MODEL names a folder instead, or is `off`.
"""

import json
import sys
from argparse import ArgumentParser

import msgspec

from games.language_model.client import LanguageModel
from tests.bench.categories import figures
from tests.support.asking import Play
from tests.support.language_model import CACHE
from thingsite.environment import model_dir


class Asked(msgspec.Struct):
    category: str
    cards: list[str]


def answer(model):
    for number, line in enumerate(sys.stdin.buffer, 1):
        if not line.strip():
            continue
        try:
            asked = msgspec.json.decode(line, type=Asked)
        except msgspec.DecodeError as error:
            sys.exit(f'Line {number} must be like {{"category": "…", "cards": ["…"]}}: {error}')
        play = Play(model, asked.category, asked.cards)
        print(json.dumps({"fits": play.fits, "challenges": play.challenged}), flush=True)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument(
        "--ask",
        action="store_true",
        help='for each line of {"category": …, "cards": [names]} on standard input, '
        'print {"fits": [a score for each], "challenges": true or false}',
    )
    asked, folder = parser.parse_args().ask, model_dir(CACHE)
    model = LanguageModel(folder)
    model.prepare(lambda line: print(line, file=sys.stderr), may_fetch=folder == CACHE).join()
    if asked:
        answer(model)
        return
    figures.report_costs(model)
    figures.report_reading(model)
    figures.report_judging(model)
    figures.report_games(model)
    figures.report_memory(model)


if __name__ == "__main__":
    main()
