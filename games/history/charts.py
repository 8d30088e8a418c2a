"""Laying out a rating chart, in percentages, so that its text keeps its size at any width."""

from collections.abc import Sequence
from itertools import count

from msgspec import Struct

MOST_GAPS = 3
MOST_DOTS = 25


class Chart(Struct, frozen=True):
    ratings: Sequence[int]
    points: tuple[tuple[float, float], ...]
    rules: tuple[tuple[int, float], ...]
    """Round ratings, each with its distance from the top."""

    @property
    def games(self) -> int:
        return len(self.ratings) - 1

    @property
    def line(self) -> str:
        return " ".join(f"{x},{y}" for x, y in self.points)

    @property
    def dots(self) -> tuple[tuple[float, float], ...]:
        return self.points if len(self.points) <= MOST_DOTS else self.points[-1:]

    @property
    def best(self) -> int:
        return max(self.ratings)

    @property
    def worst(self) -> int:
        return min(self.ratings)


def chart_of(ratings: Sequence[int]) -> Chart | None:
    if len(ratings) < 2:
        return None
    low, high = min(ratings), max(ratings)
    if low == high:
        low, high = low - 1, high + 1
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step: int = next(step for step in steps if high - low <= MOST_GAPS * step)
    bottom, top = low - low % step, high + -high % step

    def depth(rating: int) -> float:
        return round(100 * (top - rating) / (top - bottom), 2)

    games = len(ratings) - 1
    return Chart(
        ratings,
        points=tuple((round(100 * n / games, 2), depth(each)) for n, each in enumerate(ratings)),
        rules=tuple((rating, depth(rating)) for rating in range(bottom, top + 1, step)),
    )
