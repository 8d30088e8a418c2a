"""Turns with something to laugh at, played through the services."""

from games.nights import laughs, talk
from games.rules.thingthing.actions import Add, Challenge, ItFits, Plead


def laugh(party, kind, *users):
    """At the line on show whose key begins with this word."""
    night = party.night
    [key] = [key for key in laughs.on_show(night.match) if key.startswith(kind)]
    return talk.store(night, [], [laughs.new_laugh(night, user.pk, key) for user in users])


def does(party, user, action, *fields):
    seat, turn = party.match.seat_of(user.pk), party.state.turn
    party.act(party.night, seat, action(turn.number, *fields))


def finish_turn(party):
    turn = party.state.turn.number
    while party.match.live and party.state.turn.number == turn:
        party.time_runs_out(party.night)


def jokes(party, player, category, *amused):
    """The player goes out with this category."""
    party.plays_whole_hand(player, category)
    if amused:
        laugh(party, "category", *amused)
    finish_turn(party)


def adds(party, user):
    """Their first card, whose name is returned."""
    card = party.state.hands[party.match.seat_of(user.pk)][0]
    does(party, user, Add, (card,))
    return party.things[card]


def argues(party, challenger, reason, owner, plea, judge=None):
    """Over the owner's first card on the table, whose name is returned."""
    card = party.state.turn.cards_of(party.match.seat_of(owner.pk))[0]
    does(party, challenger, Challenge, party.state.turn.wording, card, reason)
    number = party.state.turn.hearing.number
    does(party, owner, Plead, number, plea)
    if judge:
        does(party, judge, ItFits, number)
    return party.things[card]
