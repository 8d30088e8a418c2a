"""The model's process. It answers a line of JSON with a line, and ends when its input does."""

import signal
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from games.opponents.scores import Question, Scores


class Scored(msgspec.Struct, tag=True):
    scores: Scores


class CannotLoad(msgspec.Struct, tag=True):
    why: str


class CannotScore(msgspec.Struct, tag=True):
    why: str


Answer = Scored | CannotLoad | CannotScore


def answers(folder: Path, lines: Iterable[bytes]) -> Iterator[Answer]:
    try:
        # Here, so that the site's own process never imports it, and a failure is an answer.
        from games.language_model.scorer import Scorer

        scorer = Scorer(folder)
    except Exception as error:
        failure = CannotLoad(str(error).partition("\n")[0] or repr(error))
        yield from (failure for _ in lines)
        return
    for line in lines:
        try:
            yield Scored(scorer.score(msgspec.json.decode(line, type=Question)))
        except Exception as error:
            # Its message could quote what someone typed.
            yield CannotScore(type(error).__name__)


if __name__ == "__main__":
    # Ctrl+C reaches every process in the terminal, and the site ends this one itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for answer in answers(Path(sys.argv[1]), sys.stdin.buffer):
        sys.stdout.buffer.write(msgspec.json.encode(answer) + b"\n")
        sys.stdout.buffer.flush()
