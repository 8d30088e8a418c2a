"""Ideas for Thing-a-ma-Body."""

from collections.abc import Iterable
from random import Random

GESTURES = (
    "Flap like a chicken",
    "Honk your nose",
    "Wiggle your ears",
    "Do a tiny drum roll",
    "Puff out your cheeks",
    "Moo very sadly",
    "Salute and say “beep”",
    "Shiver all over",
    "Yawn enormously",
    "Row a boat",
    "Make glasses with your hands",
    "Hiss like a kettle",
    "Wave an elephant's trunk",
    "Juggle nothing",
    "Gasp in horror",
    "Buzz like a fly",
    "Show off your muscles",
    "Climb a ladder",
    "Blow out a candle",
    "Snore",
)


def generated_gesture(chance: Random, others: Iterable[str]) -> str:
    return chance.choice(sorted(set(GESTURES) - set(others)))
