"""What a computer does next in Thing Thing."""

from games.opponents.opponent import Intent, Opponent
from games.rules.thingthing import actions
from games.rules.thingthing.view import View


class ThingThingOpponent(Opponent[View, None]):
    def decide(self, view: View, shown: None) -> Intent | None:
        hearing, may, turn = view.prompt, view.actions, view.table.turn
        if hearing and hearing.may_reject:
            return Intent(actions.ItDoesnt(turn, hearing.challenge), 2000)
        if may and view.hand and may.may_declare:
            return Intent(actions.Declare(turn, view.hand.cards[:2], "things with names"), 4000)
        if may and may.may_say_done:
            return Intent(actions.Done(turn, may.wording), 2000)
        return None

    def hint(self, view: View, shown: None) -> None:
        return None
