import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_moderation"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        # The table exists already, as the one that Django made for `Night.decks`.
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="NightDeck",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True,
                                primary_key=True,
                                serialize=False,
                                verbose_name="ID",
                            ),
                        ),
                    ],
                    options={
                        "db_table": "games_night_decks",
                    },
                ),
                migrations.AddField(
                    model_name="nightdeck",
                    name="deck",
                    field=models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.deck",
                    ),
                ),
                migrations.AddField(
                    model_name="nightdeck",
                    name="night",
                    field=models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="deck_choices",
                        to="games.night",
                    ),
                ),
                migrations.AlterField(
                    model_name="night",
                    name="decks",
                    field=models.ManyToManyField(
                        related_name="+", through="games.NightDeck", to="games.deck"
                    ),
                ),
                migrations.AlterUniqueTogether(
                    name="nightdeck",
                    unique_together={("night", "deck")},
                ),
            ]
        ),
        migrations.AddField(
            model_name="nightdeck",
            name="by_owner",
            field=models.BooleanField(default=False),
        ),
        migrations.CreateModel(
            name="Tv",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("token", models.CharField(max_length=32)),
                ("suspect", models.BooleanField(default=False)),
                ("seen_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.AddField(
            model_name="attendee",
            name="admitted_after",
            field=models.PositiveBigIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="attendee",
            name="connected",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="attendee",
            name="met_host",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="night",
            name="inherited",
            field=models.BooleanField(default=False),
        ),
        migrations.RemoveIndex(
            model_name="nickname",
            name="on_the_wall",
        ),
        migrations.AddField(
            model_name="attendee",
            name="member",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="attendee",
            name="returned_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="card",
            name="time_zone",
            field=models.CharField(default="UTC", editable=False, max_length=64),
        ),
        migrations.AddField(
            model_name="match",
            name="ended_by",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="nickname",
            name="generated",
            field=models.CharField(default="", max_length=30),
            preserve_default=False,
        ),
        migrations.AddField(
            model_name="nickname",
            name="public",
            field=models.BooleanField(default=False, help_text="Its wearer shows it to strangers."),
        ),
        migrations.AddField(
            model_name="nickname",
            name="since",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name="night",
            name="time_zone",
            field=models.CharField(default="UTC", max_length=64),
        ),
        migrations.AddField(
            model_name="seat",
            name="went_out_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="match",
            name="format",
            field=models.PositiveSmallIntegerField(default=2),
        ),
        migrations.AddIndex(
            model_name="nickname",
            index=models.Index(
                condition=models.Q(("ended_at", None), ("practice", False)),
                fields=["since", "id"],
                name="on_the_wall",
            ),
        ),
        migrations.AddField(
            model_name="tv",
            name="night",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="tvs", to="games.night"
            ),
        ),
        migrations.AddField(
            model_name="tv",
            name="opened_by",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddConstraint(
            model_name="tv",
            constraint=models.UniqueConstraint(fields=("night", "token"), name="one_tv_a_token"),
        ),
    ]
