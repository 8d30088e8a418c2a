"""Fills a new data folder with lobbies of six, and prints their paths and log-ins as JSON."""

import json
import os
import sys

import django
from django.contrib import auth
from django.db import transaction

from tests.bench.load.table import SEATS

NAMES = ("Ann", "Bo", "Cyrus", "Delia", "Emeka", "Farah")


def log_in(user):
    from django.contrib.sessions.backends.db import SessionStore

    session = SessionStore()
    session[auth.SESSION_KEY] = str(user.pk)
    session[auth.BACKEND_SESSION_KEY] = "django.contrib.auth.backends.ModelBackend"
    session[auth.HASH_SESSION_KEY] = user.get_session_auth_hash()
    session.create()
    return session.session_key


def open_night(number):
    from accounts.models import User
    from games.models import Night
    from games.nights import services as nights
    from games.rules.pace import Pace

    users = [User.objects.create_user(f"{name}{number}", name=name) for name in NAMES[:SEATS]]
    night = nights.host_night(users[0])
    # Countdowns are shown and timers are set, but none runs out while a table waits its turn.
    Night.objects.filter(pk=night.pk).update(game="thing-thing", pace=Pace.RELAXED.value)
    for user in users[1:]:
        nights.join_night(night.pk, user)
    return {"path": night.get_absolute_url(), "sessions": [log_in(user) for user in users]}


def main(count):
    os.environ["DJANGO_SETTINGS_MODULE"] = "thingsite.settings"
    django.setup()
    from accounts.models import User
    from thingsite.management.database import prepare_database

    prepare_database()
    if User.objects.exists():
        sys.exit("This data folder is in use. Run `python -m tests.bench.load` instead.")
    with transaction.atomic():
        print(json.dumps([open_night(number) for number in range(count)]))


if __name__ == "__main__":
    main(int(sys.argv[1]))
