"""A past host typed the name of the House deck that their club took over."""

from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def name_authors(apps: Any, schema_editor: Any) -> None:
    Club, Deck = (apps.get_model("games", name) for name in ("Club", "Deck"))
    maker = Subquery(Club.objects.filter(pk=OuterRef("club")).values("maker"))
    Deck.objects.filter(club__isnull=False).update(named_by=maker)


class Migration(migrations.Migration):
    dependencies = [("games", "0009_club_names")]

    operations = [migrations.RunPython(name_authors, migrations.RunPython.noop)]
