"""Lines, arguments and laughs at a `Party`."""

from games.models import Move, TalkLine
from games.nights import laughs, talk
from games.rules.thingthing.actions import Challenge, Plead


def says(party, user, text):
    night = party.night
    talk.store(night, [talk.new_line(night, user.pk, text, party.now, [])], [])
    return TalkLine.objects.latest("pk")


def declares(party, user):
    """They play their whole hand. Return the key of the category."""
    night, seat = party.plays_whole_hand(user), party.match.seat_of(user.pk)
    return next(line.key for line in night.match.game.on_show(party.state) if line.seat == seat)


def argues(party, owner, challenger, reason="Rude reason", plea="Rude plea"):
    """Return the moves that had the reason and the plea."""
    declares(party, owner)
    turn, seat_of = party.state.turn, party.match.seat_of
    card = turn.cards_of(turn.player)[0]
    party.act(party.night, seat_of(challenger.pk), Challenge(turn.number, 0, card, reason))
    party.act(party.night, seat_of(owner.pk), Plead(turn=turn.number, challenge=0, plea=plea))
    return list(Move.objects.filter(match=party.match.id))[-2:]


def laughs_at(party, user, line):
    talk.store(party.night, [], [laughs.new_laugh(party.night, user.pk, line)])
