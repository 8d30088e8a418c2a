"""Arguing, laughing and talking, whose forms a page shows only once something has been tapped.

They are made from the night as it was last written, so they can be ahead of the sender's page.
"""

from games.nights import laughs, talk
from games.rules.thingthing.challenges import why_not_challenge
from games.rules.thingthing.options import SAID_ALOUD
from tests.support.pages import Button

ARGUMENTS = {
    "challenge": 0.7,
    "begin_reason": 0.1,
    "begin_plea": 2,
    "plead": 3,
    "decline": 3,
    "vote_as_watcher": 3,
}
ASIDES = {"laugh_at": 3, "say": 1, "react": 1}
TEXTS = ("", "Surely not", '<b>It</b> & "this"', "שרה!")


def arguments(tab, chance):
    """What this tab's person could do in a game of Thing Thing, as if each had a button."""
    night = tab.party.night
    match = night.match
    if not match or match.game.key != "thing-thing" or not match.live or match.state.paused:
        return []
    return [Button(form, [], 0) for form in _forms(match, tab.user.pk, chance)]


def _forms(match, user, chance):
    state, turn = match.state, match.state.turn
    seat = min(match.actor(user) - state.gone, default=None)
    if seat is None:
        if poll := match.game.poll(state):
            aye = chance.choice(["true", "true", "false"])
            yield {"kind": "vote_as_watcher", "wait": poll.wait, "aye": aye}
        return
    aloud = SAID_ALOUD in match.game.setup.options
    for card in (None, *(each.card for each in turn.table)):
        if not why_not_challenge(state, seat, card):
            form = {"kind": "challenge", "turn": turn.number, "wording": turn.wording}
            form |= {} if card is None else {"card": card}
            if aloud:
                yield form
                continue
            yield form | {"kind": "begin_reason"}
            yield form | {"reason": chance.choice(TEXTS)}
    dispute = None if aloud else turn.hearing
    if dispute and dispute.answered_at is None and turn.owner_of(dispute.card) == seat:
        form = {"turn": turn.number, "challenge": dispute.number}
        yield form | {"kind": "begin_plea"}
        yield form | {"kind": "decline"}
        yield form | {"kind": "plead", "plea": chance.choice(TEXTS)}


def aside(night, chance):
    """A laugh, a line or a reaction, which may well be refused."""
    [kind] = chance.choices(list(ASIDES), list(ASIDES.values()))
    if kind == "laugh_at" and night.match and (lines := list(laughs.on_show(night.match))):
        return {"kind": kind, "line": chance.choice(lines)}
    if kind == "say":
        return {"kind": kind, "text": chance.choice(TEXTS)}
    return {"kind": "react", "emoji": chance.choice(list(talk.REACTIONS))}
