import django.db.models.deletion
import django.db.models.expressions
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Match",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=30)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("live", "Live"),
                            ("finished", "Finished"),
                            ("abandoned", "Abandoned"),
                        ],
                        default="live",
                        max_length=10,
                    ),
                ),
                ("practice", models.BooleanField(default=False)),
                ("voided", models.BooleanField(default=False)),
                ("format", models.PositiveSmallIntegerField(default=1)),
                ("setup", models.TextField()),
                ("state", models.TextField()),
                ("ballot", models.TextField(blank=True)),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("ended_at", models.DateTimeField(blank=True, null=True)),
            ],
            options={
                "verbose_name_plural": "matches",
                "permissions": [("void_match", "Can void match")],
            },
        ),
        migrations.CreateModel(
            name="Attendee",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("level", models.CharField(blank=True, max_length=10)),
                ("name", models.CharField(max_length=24)),
                ("nickname", models.CharField(blank=True, max_length=30)),
                ("color", models.PositiveSmallIntegerField(default=0)),
                ("position", models.PositiveIntegerField(default=0)),
                ("watching", models.BooleanField(default=False)),
                ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("seen_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("held_by", models.PositiveIntegerField(editable=False, null=True)),
                ("left", models.BooleanField(default=False)),
                ("removed", models.BooleanField(default=False)),
                (
                    "user",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attendances",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["position", "pk"],
            },
        ),
        migrations.CreateModel(
            name="Deck",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("built_in", "Built In"),
                            ("winners", "Winners"),
                            ("house", "House"),
                            ("custom", "Custom"),
                        ],
                        max_length=10,
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("private", "Private"),
                            ("waiting", "Waiting for review"),
                            ("approved", "Approved"),
                            ("rejected", "Rejected"),
                        ],
                        db_index=True,
                        default="private",
                        max_length=10,
                    ),
                ),
                (
                    "reason",
                    models.CharField(blank=True, help_text="For a rejection.", max_length=200),
                ),
                (
                    "removed",
                    models.BooleanField(default=False, help_text="Gone from every page and game."),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "owner",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="decks",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Card",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.CharField(max_length=60)),
                ("folded", models.TextField(editable=False)),
                ("fingerprint", models.TextField(db_index=True, editable=False)),
                ("emoji", models.CharField(blank=True, max_length=16)),
                ("tags", models.JSONField(blank=True, default=list)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("private", "Private"),
                            ("waiting", "Waiting for review"),
                            ("approved", "Approved"),
                            ("rejected", "Rejected"),
                        ],
                        db_index=True,
                        max_length=10,
                    ),
                ),
                (
                    "reason",
                    models.CharField(blank=True, help_text="For a rejection.", max_length=200),
                ),
                (
                    "removed",
                    models.BooleanField(default=False, help_text="Gone from every deck and page."),
                ),
                ("written_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "dealt",
                    models.BooleanField(
                        default=False, help_text="A custom card has been in a match."
                    ),
                ),
                (
                    "played",
                    models.BooleanField(
                        default=False, help_text="A signed card has reached the table."
                    ),
                ),
                (
                    "author",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="cards",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "original",
                    models.ForeignKey(
                        blank=True,
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="copies",
                        to="games.card",
                    ),
                ),
                (
                    "deck",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="cards",
                        to="games.deck",
                    ),
                ),
                (
                    "match",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="winners_card",
                        to="games.match",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("version", models.PositiveBigIntegerField()),
                ("seat", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("action", models.TextField()),
                ("events", models.TextField()),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="games.match",
                    ),
                ),
            ],
            options={
                "ordering": ["version"],
            },
        ),
        migrations.CreateModel(
            name="Nickname",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.CharField(max_length=30)),
                (
                    "gentle",
                    models.BooleanField(
                        default=False, help_text="Its wearer swapped the table's choice."
                    ),
                ),
                (
                    "practice",
                    models.BooleanField(default=False, help_text="It is on no public page."),
                ),
                ("given_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("ended_at", models.DateTimeField(blank=True, null=True)),
                (
                    "given_in",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="nickname",
                        to="games.match",
                    ),
                ),
                (
                    "lifted_in",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.match",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="nicknames",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Night",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("code", models.CharField(max_length=5)),
                ("locked", models.BooleanField(default=False)),
                ("tryout", models.BooleanField(default=False)),
                ("version", models.PositiveBigIntegerField(default=0)),
                ("reload_version", models.PositiveBigIntegerField(default=0)),
                ("game", models.CharField(max_length=30)),
                ("pace", models.CharField(default="standard", max_length=10)),
                ("options", models.JSONField(blank=True, default=list)),
                ("screen_names", models.JSONField(blank=True, default=list)),
                ("drawn", models.JSONField(blank=True, default=dict)),
                ("struck_cards", models.JSONField(blank=True, default=list)),
                ("struck_nicknames", models.JSONField(blank=True, default=list)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("closed_at", models.DateTimeField(blank=True, null=True)),
                (
                    "absent_host",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "creator",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="nights",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("decks", models.ManyToManyField(related_name="+", to="games.deck")),
                (
                    "host",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "match",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.match",
                    ),
                ),
                (
                    "star",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.attendee",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="match",
            name="night",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="matches",
                to="games.night",
            ),
        ),
        migrations.CreateModel(
            name="Knock",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("knocked_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("confirmed", models.BooleanField(blank=True, null=True)),
                (
                    "guest",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "night",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="knocks",
                        to="games.night",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="attendee",
            name="night",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="attendees",
                to="games.night",
            ),
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "about",
                    models.CharField(
                        choices=[
                            ("card", "Card"),
                            ("deck", "Deck"),
                            ("nickname", "Nickname"),
                            ("name", "Name"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "quoted",
                    models.CharField(help_text="What it said when it was reported.", max_length=60),
                ),
                ("reason", models.CharField(blank=True, max_length=200)),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("settled_at", models.DateTimeField(blank=True, db_index=True, null=True)),
                (
                    "card",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports",
                        to="games.card",
                    ),
                ),
                (
                    "deck",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports",
                        to="games.deck",
                    ),
                ),
                (
                    "nickname",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports",
                        to="games.nickname",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "reporter",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("name", models.CharField(max_length=24)),
                ("computer", models.BooleanField(default=False)),
                ("place", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("score", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("won", models.BooleanField(default=False)),
                ("lost", models.BooleanField(default=False)),
                ("rating_before", models.IntegerField(blank=True, null=True)),
                ("rating_after", models.IntegerField(blank=True, null=True)),
                ("mu_before", models.FloatField(blank=True, null=True)),
                ("sigma_before", models.FloatField(blank=True, null=True)),
                ("mu_after", models.FloatField(blank=True, null=True)),
                ("sigma_after", models.FloatField(blank=True, null=True)),
                ("holds_blank", models.BooleanField(default=False)),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="games.match",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Standing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=30)),
                ("games", models.PositiveIntegerField(default=0)),
                ("firsts", models.PositiveIntegerField(default=0)),
                ("wins", models.PositiveIntegerField(default=0)),
                ("losses", models.PositiveIntegerField(default=0)),
                ("streak", models.PositiveIntegerField(default=0, help_text="Wins in a row.")),
                ("best_streak", models.PositiveIntegerField(default=0)),
                ("rated_games", models.PositiveIntegerField(default=0)),
                ("rating", models.IntegerField(blank=True, null=True)),
                ("mu", models.FloatField(blank=True, null=True)),
                ("sigma", models.FloatField(blank=True, null=True)),
                (
                    "rating_order",
                    models.GeneratedField(
                        db_persist=True,
                        expression=models.Case(
                            models.When(rating=None, then=0),
                            models.When(
                                rated_games__lt=5,
                                then=django.db.models.expressions.CombinedExpression(
                                    models.F("rating"), "+", models.Value(1000000)
                                ),
                            ),
                            default=django.db.models.expressions.CombinedExpression(
                                models.F("rating"), "+", models.Value(2000000)
                            ),
                        ),
                        output_field=models.IntegerField(),
                    ),
                ),
                ("played_at", models.DateTimeField(blank=True, null=True)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="standings",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="deck",
            index=models.Index(fields=["owner", "status"], name="decks_of_an_owner"),
        ),
        migrations.AddConstraint(
            model_name="deck",
            constraint=models.UniqueConstraint(
                condition=models.Q(("kind__in", ["built_in", "winners"])),
                fields=("kind",),
                name="one_site_deck_of_each_kind",
            ),
        ),
        migrations.AddConstraint(
            model_name="deck",
            constraint=models.UniqueConstraint(
                condition=models.Q(("kind", "house")),
                fields=("owner",),
                name="one_house_deck_a_host",
            ),
        ),
        migrations.AddIndex(
            model_name="card",
            index=models.Index(fields=["deck", "status"], name="cards_in_a_deck"),
        ),
        migrations.AddIndex(
            model_name="card",
            index=models.Index(
                condition=models.Q(("removed", True)), fields=["id"], name="removed_cards"
            ),
        ),
        migrations.AddIndex(
            model_name="card",
            index=models.Index(
                condition=models.Q(("match__isnull", False)),
                fields=["status", "written_at"],
                name="gallery",
            ),
        ),
        migrations.AddIndex(
            model_name="card",
            index=models.Index(
                condition=models.Q(("match__isnull", False)),
                fields=["author", "written_at"],
                name="signed_by",
            ),
        ),
        migrations.AddConstraint(
            model_name="card",
            constraint=models.UniqueConstraint(
                fields=("deck", "folded"), name="no_card_twice_in_a_deck"
            ),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.UniqueConstraint(
                fields=("match", "version"), name="one_move_a_version"
            ),
        ),
        migrations.AddIndex(
            model_name="nickname",
            index=models.Index(
                condition=models.Q(("ended_at", None), ("practice", False)),
                fields=["given_at", "id"],
                name="on_the_wall",
            ),
        ),
        migrations.AddIndex(
            model_name="nickname",
            index=models.Index(
                condition=models.Q(("lifted_in__isnull", False), ("practice", False)),
                fields=["ended_at", "id"],
                name="set_free",
            ),
        ),
        migrations.AddConstraint(
            model_name="nickname",
            constraint=models.UniqueConstraint(
                condition=models.Q(("ended_at", None)),
                fields=("user", "practice"),
                name="one_nickname_at_a_time",
            ),
        ),
        migrations.AddConstraint(
            model_name="night",
            constraint=models.UniqueConstraint(
                condition=models.Q(("closed_at", None)),
                fields=("code",),
                name="one_open_night_a_code",
            ),
        ),
        migrations.AddConstraint(
            model_name="night",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("closed_at__isnull", False),
                    models.Q(("creator__isnull", False), ("host__isnull", False)),
                    _connector="OR",
                ),
                name="an_open_night_has_a_host",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(fields=["ended_at", "id"], name="order_of_results"),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("voided", True)), fields=["id"], name="voided_matches"
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.UniqueConstraint(
                condition=models.Q(("status", "live")),
                fields=("night",),
                name="one_live_match_a_night",
            ),
        ),
        migrations.AddConstraint(
            model_name="attendee",
            constraint=models.UniqueConstraint(fields=("night", "user"), name="attend_once"),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["user", "-match"], name="history_order"),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("holds_blank", True)), fields=["user", "-match"], name="blanks"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                fields=("match", "number"), name="one_player_a_seat"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("match", "user"), name="one_seat_a_player"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                condition=models.Q(("lost", True)), fields=("match",), name="one_loser_a_match"
            ),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(
                fields=["game", "-rating_order", "user"], name="board_by_rating_order"
            ),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(fields=["game", "-games", "user"], name="board_by_games"),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(fields=["game", "-firsts", "user"], name="board_by_firsts"),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(fields=["game", "-wins", "user"], name="board_by_wins"),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(fields=["game", "-losses", "user"], name="board_by_losses"),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(fields=["game", "-streak", "user"], name="board_by_streak"),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(
                fields=["game", "-best_streak", "user"], name="board_by_best_streak"
            ),
        ),
        migrations.AddConstraint(
            model_name="standing",
            constraint=models.UniqueConstraint(fields=("user", "game"), name="one_standing_a_game"),
        ),
    ]
