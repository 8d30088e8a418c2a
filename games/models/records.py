"""What a player carries from night to night."""

from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import OuterRef, Q, Subquery
from django.utils import timezone

from games.rules.nicknames import NICKNAME_LIMIT
from games.rules.registry import GAMES


class NicknameQuerySet(models.QuerySet["Nickname"]):
    def worn(self) -> Self:
        return self.filter(ended_at=None)

    def shown_to(self, viewer: int | None) -> Self:
        """Those that are worn, real ones first. One from practice shows to its wearer alone."""
        return self.worn().filter(Q(practice=False) | Q(user=viewer)).order_by("practice")


class Nickname(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="nicknames")
    text = models.CharField(max_length=NICKNAME_LIMIT)
    gentle = models.BooleanField(default=False, help_text="Its wearer swapped the table's choice.")
    practice = models.BooleanField(default=False, help_text="It is on no public page.")
    given_in = models.OneToOneField("Match", models.PROTECT, related_name="nickname")
    given_at = models.DateTimeField(default=timezone.now)
    # One that has ended without being lifted was replaced by a later loss.
    lifted_in = models.ForeignKey("Match", models.PROTECT, null=True, blank=True, related_name="+")
    ended_at = models.DateTimeField(null=True, blank=True)

    objects = NicknameQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["user", "practice"],
                condition=Q(ended_at=None),
                name="one_nickname_at_a_time",
            )
        ]

    def __str__(self) -> str:
        return self.text


def worn_by(user_field: str, *, practice: bool = False) -> Subquery:
    """An annotation: the nickname that goes wherever this user's name goes."""
    worn = Nickname.objects.worn().filter(user=OuterRef(user_field), practice=practice)
    return Subquery(worn.values("text"))


class Standing(models.Model):
    """A player's totals in one game, kept as matches end so that boards never scan history."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="standings")
    game = models.CharField(max_length=30)
    games = models.PositiveIntegerField(default=0)
    firsts = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)
    losses = models.PositiveIntegerField(default=0)
    streak = models.PositiveIntegerField(default=0, help_text="Wins in a row.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "game"], name="one_standing_a_game")]
        indexes = [models.Index(fields=["game", "-firsts", "-wins", "losses"], name="board_order")]

    def __str__(self) -> str:
        return f"{self.user} at {self.title}"

    @property
    def title(self) -> str:
        return GAMES[self.game].title

    @property
    def record(self) -> tuple[tuple[str, str], ...]:
        return GAMES[self.game].record
