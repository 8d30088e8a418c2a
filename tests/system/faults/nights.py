"""Setting nights up, and looking at their moves. The clerk runs these."""

import json
from uuid import uuid4

from django.db import transaction

from accounts.models import User
from games.models import Match, Move, Night
from games.nights import lobbies
from games.nights import services as nights
from games.nights.loading import load_night
from games.rules.basics import Level
from games.rules.registry import GAMES
from tests.bench.load.nights import NAMES, log_in


@transaction.atomic
def open_night(game, people, computers, pace):
    """A lobby of new users, in which the host sits first and the computers last."""
    users = [User.objects.create_user(uuid4().hex[:20], name=name) for name in NAMES[:people]]
    night = nights.host_night(users[0])
    options = sorted(GAMES[game].default_options)
    Night.objects.filter(pk=night.pk).update(game=game, pace=pace, options=options)
    for user in users[1:]:
        nights.join_night(night.pk, user)
    for _ in range(computers):
        lobbies.add_computer(load_night(night.pk), Level.NORMAL)
    return {
        "id": night.pk,
        "game": game,
        "path": night.get_absolute_url(),
        "sessions": [log_in(user) for user in users],
        "attendees": list(night.attendees.values_list("pk", flat=True)),
        "computers": computers,
    }


def stored_moves(night):
    """Each move's seat, action and events, as plain JSON."""
    moves = Move.objects.filter(match__night=night).values_list("seat", "action", "events")
    return [(seat, json.loads(action), json.loads(events)) for seat, action, events in moves]


def totals():
    finished = Match.objects.filter(status=Match.Status.FINISHED)
    return {"moves": Move.objects.count(), "finished games": finished.count()}
