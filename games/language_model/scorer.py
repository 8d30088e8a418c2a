"""Scoring cards against phrases.

A score adds up how alike the two are, what our own network makes of the pair, and how often
the card was an answer to examples like the phrase.
"""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from games.language_model.encoder import Array, Encoder, unit
from games.language_model.lexicon import Lexicon
from games.language_model.weights import Weights, answer_key, features, sigmoid
from games.opponents.scores import Question, Reading, Scores
from games.rules.words import fingerprint

LIKENESS = 12
RECALL = 2
"""The weights of the first and last parts of a score."""
TEMPERATURE = 0.09
"""The lower, the more that only the nearest examples count."""
PRIOR = 0.5
"""An answer that few examples have is pulled towards the average by this much weight."""
SAME_TAG, FAMILIAR = 0.8, 0.9
"""How like a tag, or one of the examples, a phrase must be."""
RELATED_TAGS = 8
LEAST_GUESS = 0.1
ABOUT_THE_GAME = 0.65


class Scorer:
    def __init__(self, folder: Path) -> None:
        self._encoder, self._weights = encoder, weights = Encoder(folder), Weights.load()
        self._lexicon = Lexicon(
            weights.words.tolist(),
            encoder.tokenizer.get_vocab(),
            lambda word: encoder.tokenizer.tokenize(word, add_special_tokens=False, padding=None),
        )
        self._answers = {name: index for index, name in enumerate(weights.answers.tolist())}
        self._labels = dict(zip(weights.tagged.tolist(), weights.labels, strict=True))
        self._tags: list[str] = weights.tags.tolist()
        self._tag_vectors = unit(encoder.encode(self._tags) - weights.phrase_mean)
        self._examples = unit(weights.examples.astype(np.float32))
        self._example_weights = np.bincount(weights.links[0]) ** -0.5
        self._answer_weights = self._by_answer(self._example_weights)
        self._things = lru_cache(24)(self._place)
        self._deck, self._everyday = tuple(weights.deck.tolist()), tuple(weights.everyday.tolist())
        self._deck_labels = np.array([self._labels[answer_key(name)] for name in self._deck])

    def score(self, question: Question) -> Scores:
        cards, untagged = tuple(sorted(question.cards)), sorted(question.untagged)
        strange = frozenset(name for name in {*cards, *untagged} if self._is_strange(name))
        readings = {phrase: self._read(phrase, cards) for phrase in question.phrases}
        guesses = {name: self._guess(name) for name in untagged if name not in strange}
        return Scores(readings, guesses, strange)

    def _is_strange(self, name: str) -> bool:
        if answer_key(name) in self._answers:
            return False
        read = self._lexicon.proofread(name)
        # "Papercut" is garbled only by lacking a space.
        is_compound = read.sense == "garbled" and fingerprint(read.text) == fingerprint(name)
        return read.sense != "english" and not is_compound

    def _read(self, phrase: str, cards: tuple[str, ...]) -> Reading:
        weights, read = self._weights, self._lexicon.proofread(phrase)
        if read.sense == "foreign":
            return Reading(read.sense)
        # A "typo" may be a rare word, so the phrase counts as it was typed too.
        vector = unit(self._encoder.encode([phrase, read.text, read.text]).sum(axis=0))
        seen = features(vector[None], weights.phrase_mean, weights.phrase_hidden)
        about_the_game = sigmoid(seen @ weights.about_the_game).item() > ABOUT_THE_GAME
        vector = unit(vector - weights.phrase_mean)
        deck, everyday, scores = self._raw_scores(vector, self._deck, self._everyday, cards)
        # Raw scores can't be compared between phrases.
        fits = ((scores - deck.mean()) / deck.std()).astype(float).round(3)
        alike = self._tag_vectors @ vector
        labels = self._deck_labels
        related = np.argsort(-(deck - deck.mean()) @ labels / np.sqrt(labels.sum(axis=0) + 1))
        return Reading(
            sense="about_the_game" if about_the_game and read.sense != "gibberish" else read.sense,
            fits=dict(zip(cards, fits.tolist(), strict=True)),
            everyday=float((everyday.mean() - deck.mean()) / deck.std()),
            familiar=bool(self._likeness_to_examples(vector).max() >= FAMILIAR),
            tag=self._tags[alike.argmax()] if alike.max() >= SAME_TAG else None,
            related=tuple(self._tags[index] for index in related[:RELATED_TAGS]),
            vector=tuple(vector.astype(float).round(4).tolist()),
        )

    def _likeness_to_examples(self, phrase: Array) -> Array:
        return self._examples @ unit(phrase @ self._weights.axes)

    def _raw_scores(self, phrase: Array, *groups: tuple[str, ...]) -> list[Array]:
        weights = self._weights
        hidden = np.maximum(phrase @ weights.phrase_hidden, 0)
        query = np.hstack([LIKENESS * phrase, hidden @ weights.phrase_out])
        near = np.exp(self._likeness_to_examples(phrase) / TEMPERATURE)
        near *= self._example_weights / np.average(near, weights=self._example_weights)
        lift = np.log((self._by_answer(near) + PRIOR) / (self._answer_weights + PRIOR))
        # A name that no example has is one past the end.
        lift = np.append(lift, 0)
        return [things @ query + RECALL * lift[rows] for things, rows in map(self._things, groups)]

    def _by_answer(self, by_example: Array) -> Array:
        examples, answers = self._weights.links
        return np.bincount(answers, by_example[examples]).astype(np.float32)

    def _place(self, names: Sequence[str]) -> tuple[Array, list[int]]:
        """Each thing's vector, and its row among the answers."""
        weights = self._weights
        vectors = unit(self._encoder.encode(list(names)) - weights.thing_mean)
        learned = np.maximum(vectors @ weights.thing_hidden, 0) @ weights.thing_out
        rows = [self._answers.get(answer_key(name), len(self._answers)) for name in names]
        return np.hstack([vectors, learned]), rows

    def _guess(self, name: str) -> dict[str, float]:
        weights, chances = self._weights, self._labels.get(answer_key(name))
        if chances is None:
            seen = features(self._encoder.encode([name]), weights.thing_mean, weights.thing_hidden)
            [chances] = sigmoid(seen @ weights.tagger)
        likely = np.flatnonzero(chances >= LEAST_GUESS)
        return {self._tags[index]: round(float(chances[index]), 2) for index in likely}
