"""What one seat makes of the cards and the category on the table."""

from games.opponents.thingthing import guessing
from games.opponents.thingthing.meanings import Fit, KnownCard, Meaning, fits
from games.opponents.thingthing.reading import know, read
from games.rules.basics import CardId, Setup
from games.rules.thingthing.events import Added, Adjusted
from games.rules.thingthing.view import View

STRETCHES = 2
"""How many doubtful cards one player gets away with in a turn."""


def understand(category: str | None) -> Meaning | None:
    """What a category means, if every word of it can be read."""
    reading = read(category) if category else None
    return reading.meaning if reading and reading.whole else None


class Scene:
    def __init__(self, setup: Setup, view: View) -> None:
        self.setup, self.view, self.table = setup, view, view.table
        self.category = view.table.category or ""
        self.meaning = understand(self.category)

    def card(self, card: CardId) -> KnownCard:
        return know(self.setup.cards[card])

    @property
    def hand(self) -> dict[CardId, KnownCard]:
        return {card: self.card(card) for card in self.view.hand.cards} if self.view.hand else {}

    @property
    def shares(self) -> guessing.Shares:
        return guessing.tag_shares(self.setup.cards)

    @property
    def declared(self) -> list[KnownCard]:
        return [self.card(each.card) for each in self.table.cards if not each.added]

    @property
    def only_computers_are_in(self) -> bool:
        people = self.setup.people
        return all(each.place or each.gone for each in self.view.players if each.seat in people)

    def cards_to_add(self) -> list[CardId]:
        meaning = self.meaning or guessing.guess(self.category, self.declared, self.shares)
        return [card for card, known in self.hand.items() if meaning and fits(meaning, known)]

    def targets(self) -> list[CardId | None]:
        """What deserves a challenge that this seat may make. None is the category."""
        if self.meaning:
            return list(self._misfits(self.meaning))
        suspicious = self.table.may_challenge_category and guessing.share_nothing(
            self.category, self.declared, self.shares
        )
        return [None] if suspicious else []

    def challenged_fit(self) -> Fit:
        """The best case for what is being challenged, from wordings that can be read."""
        card = self.view.status.card
        if card is None:
            return Fit.LIKELY if self.meaning else Fit.UNKNOWN
        meanings = map(understand, (*self.table.earlier_wordings, self.category))
        return max(each.fit(self.card(card)) if each else Fit.UNKNOWN for each in meanings)

    def _misfits(self, meaning: Meaning) -> list[CardId]:
        clear, stretched, doubted = [], [], []
        excused = self._added_under_earlier_wordings()
        for each in self.table.cards:
            fit = Fit.UNKNOWN if each.card in excused else meaning.fit(self.card(each.card))
            if fit is Fit.DOUBTFUL:
                doubted.append(each.owner)
            if fit is Fit.CLEAR_MISFIT and each.may_challenge:
                clear.append(each.card)
            elif fit is Fit.DOUBTFUL and each.may_challenge:
                stretched += [each.card] if doubted.count(each.owner) > STRETCHES else []
        return clear + stretched

    def _added_under_earlier_wordings(self) -> set[CardId]:
        """The log is short, so a card that it no longer shows gets the benefit of the doubt."""
        if self.table.wording == 0:
            return set()
        earlier = {each.card for each in self.table.cards if each.added}
        for _, event in reversed(self.view.log.entries):
            if isinstance(event, Adjusted):
                break
            if isinstance(event, Added):
                earlier.discard(event.card)
        return earlier
