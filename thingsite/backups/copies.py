"""Working on a SQLite copy of a site, while the site's own database is left alone."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.contrib.contenttypes.models import ContentType
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.utils import ConnectionHandler
from django.template.defaultfilters import pluralize

from accounts.models import User
from games.models import Deck, Match, Night


@contextmanager
def standing_in(copy: Path) -> Iterator[BaseDatabaseWrapper]:
    """Make the copy this thread's database, so that no migration or signal can reach the site's."""
    # A copy that a crash interrupts is thrown away.
    pragmas = "PRAGMA journal_mode=MEMORY; PRAGMA synchronous=OFF; PRAGMA secure_delete=ON"
    config = {"ENGINE": "thingsite.sqlite", "NAME": copy, "OPTIONS": {"init_command": pragmas}}
    stand_in = ConnectionHandler({DEFAULT_DB_ALIAS: config})[DEFAULT_DB_ALIAS]
    with using(stand_in):
        try:
            yield stand_in
        finally:
            stand_in.close()


@contextmanager
def using(database: BaseDatabaseWrapper) -> Iterator[None]:
    before, connections[DEFAULT_DB_ALIAS] = connections[DEFAULT_DB_ALIAS], database
    ContentType.objects.clear_cache()
    try:
        yield
    finally:
        connections[DEFAULT_DB_ALIAS] = before
        ContentType.objects.clear_cache()


def is_set_up() -> bool:
    tables = connection.introspection.table_names()
    return all(model._meta.db_table in tables for model in (User, Deck, Match, Night))


def contents() -> str | None:
    """What people have put into the site, if anything. It needs no particular migration."""
    if not is_set_up():
        return None
    players, matches = User.objects.count(), Match.objects.count()
    decks = Deck.objects.filter(kind__in=[Deck.Kind.CUSTOM, Deck.Kind.HOUSE]).count()
    if not (players or matches or decks):
        return None
    return (
        f"{players:,} player{pluralize(players)}, {decks:,} deck{pluralize(decks)} "
        f"and {matches:,} match{pluralize(matches, 'es')}"
    )
