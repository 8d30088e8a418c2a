"""Gradient descent for the two small networks, and for the classifiers."""

from collections.abc import Callable, Sequence

import numpy as np

from games.language_model.encoder import Array
from games.language_model.weights import sigmoid

HIDDEN, OUT = 512, 160
STEPS, BATCH, ANSWERS_EACH = 4000, 256, 2
DROPOUT = 0.35
LIKENESS = 10
"""The networks learn only what the model's own likeness, at this weight, leaves out."""
RATES = (0.02, 0.001) * 2
DECAY = 0.001


def fit_networks(
    phrases: Array, things: Array, answers: Sequence[Sequence[int]], shares: Array
) -> list[Array]:
    """Teach each phrase to pick its own answers from those of a whole batch."""
    chance = np.random.default_rng(0)
    shapes = [((phrases.shape[1], HIDDEN), 1), ((HIDDEN, OUT), 0.3 / HIDDEN**0.5)] * 2
    layers = [chance.normal(0, spread, shape).astype(np.float32) for shape, spread in shapes]
    right = np.tile(np.eye(BATCH, dtype=np.float32), ANSWERS_EACH) / ANSWERS_EACH

    def dropped(vectors: Array) -> Array:
        kept: Array = vectors * (chance.random(vectors.shape, np.float32) > DROPOUT)
        return kept / (1 - DROPOUT)

    def gradients() -> list[Array]:
        rows = chance.choice(len(phrases), BATCH, p=shares).tolist()
        picks = [
            answers[row][int(chance.integers(len(answers[row])))] for row in rows * ANSWERS_EACH
        ]
        phrase, thing = dropped(phrases[rows]), dropped(things[picks])
        phrase_layer, thing_layer = (phrase @ layers[0]).clip(0), (thing @ layers[2]).clip(0)
        query, key = phrase_layer @ layers[1], thing_layer @ layers[3]
        scores = query @ key.T + LIKENESS * phrases[rows] @ things[picks].T
        # Numbers near zero would slow the arithmetic tenfold.
        odds = np.exp((scores - scores.max(axis=1, keepdims=True)).clip(-30))
        error = (odds / odds.sum(axis=1, keepdims=True) - right) / BATCH
        by_query, by_key = error @ key, error.T @ query
        return [
            phrase.T @ (by_query @ layers[1].T * (phrase_layer > 0)),
            phrase_layer.T @ by_query,
            thing.T @ (by_key @ layers[3].T * (thing_layer > 0)),
            thing_layer.T @ by_key,
        ]

    _adam(layers, gradients, RATES, STEPS, DECAY)
    return layers


def fit_classifier(seen: Array, labels: Array, weights: Array, penalty: float) -> Array:
    """Logistic regression, for each column of `labels`. The last feature is a constant."""
    fitted = np.zeros((seen.shape[1], labels.shape[1]), np.float32)
    penalties = np.append(np.full(len(fitted) - 1, penalty, np.float32), np.float32(0))[:, None]

    def gradients() -> list[Array]:
        return [
            seen.T @ (weights[:, None] * (sigmoid(seen @ fitted) - labels)) + penalties * fitted
        ]

    _adam([fitted], gradients, [0.1], steps=400, decay=0)
    return fitted


def _adam(
    layers: list[Array],
    gradients: Callable[[], list[Array]],
    rates: Sequence[float],
    steps: int,
    decay: float,
) -> None:
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    for step in range(steps):
        left = 1 - step / steps
        for layer, slope, mean, square, rate in zip(
            layers, gradients(), means, squares, rates, strict=True
        ):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            layer *= 1 - decay * left
            layer -= rate * left * mean / (np.sqrt(square / (1 - 0.99 ** (step + 1))) + 1e-8)
