"""Getting a table's scores from the language model, while its room goes on."""

import asyncio
from collections.abc import Callable

from games.language_model.client import LanguageModel
from games.opponents.scores import NO_SCORES, Question, Scores


class Scoring:
    def __init__(self, model: LanguageModel, on_answer: Callable[[], object]) -> None:
        self.scores: Scores = NO_SCORES
        """The answer to the last question, from which hints are made too."""
        self.task: asyncio.Task[None] | None = None
        self._model, self._on_answer = model, on_answer
        self._answered: Question | None = None

    @property
    def available(self) -> bool:
        return self._model.available

    def has_answered(self, question: Question) -> bool:
        """If not, it is asked, once the one before it has been answered."""
        if self._answered and self._answered.covers(question):
            return True
        if not self.task:
            self.task = asyncio.create_task(self._ask(question))
        return False

    def cancel(self) -> None:
        if self.task:
            self.task.cancel()

    async def _ask(self, question: Question) -> None:
        try:
            self.scores, self._answered = await self._model.score(question), question
        finally:
            self.task = None
        self._on_answer()
