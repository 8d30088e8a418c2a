"""A game night, and the people at it."""

from datetime import datetime, timedelta
from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.urls import reverse
from django.utils import timezone

from accounts.models import NAME_LIMIT, User
from games.models.decks import Deck
from games.rules.basics import MAX_SEATS
from games.rules.nicknames import NICKNAME_LIMIT
from games.rules.pace import Pace

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""No vowels, so that no code spells a word."""
CODE_LENGTH = 5
KNOCK_LASTS = timedelta(minutes=10)
IDLE_AFTER = timedelta(days=1)


class NightQuerySet(models.QuerySet["Night"]):
    def open(self) -> Self:
        return self.filter(closed_at=None)

    def with_code(self, code: str) -> Self:
        # PostgreSQL refuses to look for a NUL.
        return self.open().filter(code=code.upper()) if code.isalpha() else self.none()

    def attended_by(self, user: int) -> Self:
        """Leaving a night keeps its history open to someone. Being removed from it does not."""
        return self.filter(attendees__user=user, attendees__removed=False)

    def history_open_to(self, reader: User) -> Self:
        return self if reader.is_staff else self.attended_by(reader.pk)

    def idle(self, now: datetime) -> Self:
        """Open, but due to be closed."""
        return self.open().filter(~_visited(now))

    def lively(self, now: datetime) -> Self:
        return self.open().filter(_visited(now))


def _visited(now: datetime) -> Exists:
    return Exists(Attendee.objects.filter(night=OuterRef("pk"), seen_at__gt=now - IDLE_AFTER))


class Night(models.Model):
    code = models.CharField(max_length=CODE_LENGTH)
    # Only a closed night can be without these two, once they have deleted their accounts.
    creator = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="nights"
    )
    host = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    # The host for whom `host` is standing in, who gets the controls back on returning.
    absent_host = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    locked = models.BooleanField(default=False)
    # Opened by "Try it against the computer", and closed by the next try.
    tryout = models.BooleanField(default=False)
    # Every write to the night or to its match raises this by one.
    version = models.PositiveBigIntegerField(default=0)
    # The last version that changed more than the match's state, and so calls for a full load.
    reload_version = models.PositiveBigIntegerField(default=0)
    # The match on everyone's screen, being played or showing its results. None is the lobby.
    match = models.OneToOneField("Match", models.SET_NULL, null=True, blank=True, related_name="+")
    game = models.CharField(max_length=30)
    pace = models.CharField(max_length=10, default=Pace.STANDARD.value)
    # The keys of the game's own options, and who is playing if it is on one screen.
    options = models.JSONField(default=list, blank=True)
    screen_names = models.JSONField(default=list, blank=True)
    decks = models.ManyToManyField(Deck, related_name="+")
    # Whom the host has handed the star for the next game.
    star = models.ForeignKey("Attendee", models.SET_NULL, null=True, blank=True, related_name="+")
    # The id of each card drawn tonight, with that of the last match in which it was.
    drawn = models.JSONField(default=dict, blank=True)
    # The fingerprints of what the host has struck.
    struck_cards = models.JSONField(default=list, blank=True)
    struck_nicknames = models.JSONField(default=list, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True, blank=True)

    objects = NightQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["code"], condition=Q(closed_at=None), name="one_open_night_a_code"
            ),
            models.CheckConstraint(
                condition=Q(closed_at__isnull=False) | Q(creator__isnull=False, host__isnull=False),
                name="an_open_night_has_a_host",
            ),
        ]

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("night", args=[self.code])

    @property
    def hosts(self) -> set[int | None]:
        """Those whose private decks can be dealt here."""
        return {self.creator_id, self.host_id, self.absent_host_id}


def own_color(user: int) -> int:
    """A player's color on every page, and at a night unless someone there already has it."""
    return user % MAX_SEATS


class Attendee(models.Model):
    """A person at a night, or a computer player, which has a level and no user."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="attendees")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="attendances"
    )
    level = models.CharField(max_length=10, blank=True)
    # The user's name, made distinct from the others at this night.
    name = models.CharField(max_length=NAME_LIMIT)
    # A computer player's, which lasts the night.
    nickname = models.CharField(max_length=NICKNAME_LIMIT, blank=True)
    color = models.PositiveSmallIntegerField(default=0)
    position = models.PositiveIntegerField(default=0)
    # Has chosen not to take a seat.
    watching = models.BooleanField(default=False)
    joined_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now)
    # On PostgreSQL, the session of the process that has their socket, which ends if that dies.
    held_by = models.PositiveIntegerField(null=True, editable=False)
    left = models.BooleanField(default=False)
    # Was made to leave, and can't come back until the host allows it.
    removed = models.BooleanField(default=False)

    class Meta:
        ordering = ["position", "pk"]
        constraints = [models.UniqueConstraint(fields=["night", "user"], name="attend_once")]

    def __str__(self) -> str:
        return self.name


class KnockQuerySet(models.QuerySet["Knock"]):
    def recent(self) -> Self:
        return self.filter(knocked_at__gt=timezone.now() - KNOCK_LASTS)


class Knock(models.Model):
    """A visitor says that they are a guest who has played before, and waits for the host."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="knocks")
    guest = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    # On both screens, so that the host can tell two visitors apart.
    number = models.PositiveSmallIntegerField()
    knocked_at = models.DateTimeField(default=timezone.now)
    confirmed = models.BooleanField(null=True, blank=True)

    objects = KnockQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.guest} at {self.night}"
