"""Messages, arguments and laughs at a `Party`, and whole turns with something to laugh at."""

from games.models import Move, TalkLine
from games.nights import laughs, talk
from games.rules.thingthing.actions import Add, Challenge, ItFits, Plead


def says(party, user, text):
    night = party.night
    talk.store(night, [talk.new_line(night, user.pk, text, party.now, [])], [])
    return TalkLine.objects.latest("pk")


def declares(party, user):
    """They play their whole hand. Return the key of the category."""
    night, seat = party.plays_whole_hand(user), party.match.seat_of(user.pk)
    return next(line.key for line in night.match.game.on_show(party.state) if line.seat == seat)


def laughs_at(party, key, *users):
    night = party.night
    return talk.store(night, [], [laughs.new_laugh(night, user.pk, key) for user in users])


def laugh(party, kind, *users):
    """At the line on show whose key begins with this word."""
    [key] = [key for key in laughs.on_show(party.match) if key.startswith(kind)]
    return laughs_at(party, key, *users)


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


def plays_and_defends(party, owner, challenger, reason="Rude reason", plea="Rude plea"):
    """Return the moves that had the reason and the plea."""
    declares(party, owner)
    argues(party, challenger, reason, owner, plea)
    return list(Move.objects.filter(match=party.match.id))[-2:]
