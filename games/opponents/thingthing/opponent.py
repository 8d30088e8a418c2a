"""What a computer does next in Thing Thing, and how long it takes over it."""

from games.opponents.opponent import Intent, Opponent
from games.opponents.thingthing.declaring import choose_play
from games.opponents.thingthing.hints import Hint, hint_for
from games.opponents.thingthing.meanings import ANYTHING, Fit
from games.opponents.thingthing.scene import Scene
from games.rules.pace import SECOND
from games.rules.thingthing import actions
from games.rules.thingthing.view import Actions, Hearing, View

SECONDS: dict[type[actions.TurnAction], tuple[float, float]] = {
    actions.Declare: (4, 8),
    actions.Pass: (4, 7),
    actions.Add: (2, 6),
    actions.Done: (2, 4),
    # The table is cleared six seconds after the last card.
    actions.Challenge: (2.5, 4.5),
    actions.ItFits: (2, 4),
    actions.ItDoesnt: (2, 4),
    actions.TakeBack: (1.5, 3),
    actions.Decline: (1.5, 3),
}
HURRY = 0.25
"""How much of that it takes once every person is out."""

CARDS_TO_DECLARE = (2, 2, 3, 3, 4)
CARDS_TO_ADD = (1, 1, 2)
"""The most that it will play in a turn is drawn from these."""
NOTICES_A_FIT = 0.6
TRUSTS_A_GUESS = 0.5
BACKS_A_DOUBT = 0.5


class ThingThingOpponent(Opponent[View, None]):
    def decide(self, view: View, shown: None) -> Intent | None:
        scene = Scene(self.setup, view)
        if (action := self._choose(scene)) is None:
            return None
        seconds = self.chance("delay", action).uniform(*SECONDS[type(action)])
        haste = HURRY if scene.only_computers_are_in else 1
        return Intent(action, round(seconds * haste * SECOND))

    def hint(self, view: View, shown: None) -> Hint | None:
        return hint_for(Scene(self.setup, view), self.chance("hint", view.table.turn))

    def _choose(self, scene: Scene) -> actions.Action | None:
        table, may = scene.table, scene.view.actions
        # One thing at a time: cards and challenges wait while a challenge is heard.
        if hearing := scene.view.prompt:
            return self._reply(scene, hearing)
        if may and may.may_declare:
            return self._declare(scene, may)
        if targets := scene.targets():
            return actions.Challenge(table.turn, table.wording, targets[0])
        if may and may.may_say_done:
            return self._add(scene) or actions.Done(table.turn, table.wording)
        return None

    def _declare(self, scene: Scene, may: Actions) -> actions.Declare | actions.Pass:
        hand, bold = scene.hand, scene.only_computers_are_in
        chance = self.chance("declare", may.turn)
        most = len(hand) if bold else chance.choice(CARDS_TO_DECLARE)
        play = choose_play(
            hand, scene.shares, chance, most=most, may_spell=may.may_spell, bold=bold
        )
        if play is None:
            return actions.Pass(may.turn)
        return actions.Declare(may.turn, play.cards, play.category)

    def _add(self, scene: Scene) -> actions.Add | None:
        turn, cards = scene.table.turn, scene.cards_to_add()
        if not scene.only_computers_are_in:
            most = self.chance("adds", turn).choice(CARDS_TO_ADD) if scene.meaning else 1
            if sum(each.owner == self.seat for each in scene.table.cards) >= most:
                return None
            odds = NOTICES_A_FIT if scene.meaning else TRUSTS_A_GUESS
            if scene.meaning != ANYTHING:
                cards = [each for each in cards if self.chance("add", turn, each).random() < odds]
        if not cards:
            return None
        # A card with few tags gets few chances, so it goes first.
        return actions.Add(turn, (min(cards, key=lambda card: len(scene.card(card).tags)),))

    def _reply(self, scene: Scene, hearing: Hearing) -> actions.AnyReply | None:
        turn, challenge, fit = hearing.turn, hearing.challenge, scene.challenged_fit()
        if hearing.may_take_back and fit < Fit.LIKELY:
            return actions.TakeBack(turn, challenge)
        if hearing.may_plead:
            return actions.Decline(turn, challenge)
        if not hearing.may_reject:
            return None
        generous = self.chance("judge", turn, scene.view.status.card).random() < BACKS_A_DOUBT
        if fit >= Fit.LIKELY or (
            fit is Fit.DOUBTFUL and generous and self._challenged_by_a_person(scene)
        ):
            return actions.ItFits(turn, challenge)
        return actions.ItDoesnt(turn, challenge)

    def _challenged_by_a_person(self, scene: Scene) -> bool:
        """A computer challenges a doubtful card only when it is one of too many."""
        return scene.view.status.challenger in self.setup.people
