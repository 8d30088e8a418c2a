from typing import Any

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


def apply_past_moderation(apps: Any, schema_editor: Any) -> None:
    """Only the moderators' record says what they renamed, reworded and rejected before."""
    User, Card, Deck, BlockedName, Report, Attendee, Seat, LogEntry = map(
        apps.get_model,
        [
            settings.AUTH_USER_MODEL,
            "games.Card",
            "games.Deck",
            "games.BlockedName",
            "games.Report",
            "games.Attendee",
            "games.Seat",
            "admin.LogEntry",
        ],
    )

    def entries(model: str, *verbs: str) -> list[Any]:
        about = LogEntry.objects.filter(content_type__model=model).order_by("pk")
        return [entry for entry in about if entry.change_message.startswith(verbs)]

    for entry in entries("user", "Renamed to “"):
        user = User.objects.filter(pk=entry.object_id).exclude(pk=entry.user_id).first()
        if user:
            BlockedName.objects.get_or_create(user=user, name=entry.object_repr[:24])
            new = entry.change_message.removeprefix("Renamed to “").removesuffix("”")
            BlockedName.objects.filter(user=user, name=new).delete()

    for pk in {entry.object_id for entry in entries("user", "Banned")}:
        if user := User.objects.filter(pk=pk, is_active=False).first():
            reported = Report.objects.filter(player=user, quoted=user.name).exists()
            BlockedName.objects.get_or_create(
                user=user, name=user.name, defaults={"until_unbanned": not reported}
            )
            for rows in (
                User.objects.filter(pk=pk),
                Attendee.objects.filter(user=user),
                Seat.objects.filter(user=user),
            ):
                rows.update(name=f"Player {pk}")

    for entry in entries("card", "Changed to"):
        Card.objects.filter(pk=entry.object_id).update(reworded=True)
        # Django's ADDITION, which marks the entries that quote a card's new words.
        LogEntry.objects.filter(pk=entry.pk).update(action_flag=1)

    # A removed deck's reason is now shown as that of its removal.
    Deck.objects.filter(removed=True).update(reason="")
    verdicts = {
        entry.object_id: entry.change_message for entry in entries("deck", "Approved", "Rejected")
    }
    for pk, verdict in verdicts.items():
        deck = Deck.objects.filter(pk=pk, removed=False).exclude(status="approved").first()
        if deck and verdict.startswith("Rejected"):
            unread = "waiting" if deck.status == "waiting" else "private"
            Card.objects.filter(deck=deck, status="approved").update(status=unread)
            Deck.objects.filter(pk=pk).update(reason=verdict.removeprefix("Rejected: "))


class Migration(migrations.Migration):
    dependencies = [
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("games", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="card",
            name="reworded",
            field=models.BooleanField(
                default=False,
                help_text="A moderator changed it, so past games show it as it is now.",
            ),
        ),
        migrations.CreateModel(
            name="BlockedName",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=24)),
                ("until_unbanned", models.BooleanField(default=False)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="blocked_names",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("user", "name"), name="block_a_name_once")
                ],
            },
        ),
        migrations.RunPython(apply_past_moderation, migrations.RunPython.noop),
    ]
