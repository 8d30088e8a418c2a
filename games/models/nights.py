"""A game night, and the people at it."""

from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from accounts.models import NAME_LIMIT
from games.models.decks import Deck
from games.rules.pace import Pace

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""No vowels, so that no code spells a word."""
CODE_LENGTH = 5


class NightQuerySet(models.QuerySet["Night"]):
    def open(self) -> Self:
        return self.filter(closed_at=None)

    def with_code(self, code: str) -> Self:
        return self.open().filter(code=code.upper())


class Night(models.Model):
    code = models.CharField(max_length=CODE_LENGTH)
    creator = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="nights")
    host = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    # Every write to the night or to its match raises this by one.
    version = models.PositiveBigIntegerField(default=0)
    # The match on everyone's screen, being played or showing its results. None is the lobby.
    match = models.OneToOneField("Match", models.SET_NULL, null=True, blank=True, related_name="+")
    game = models.CharField(max_length=30)
    pace = models.CharField(max_length=10, default=Pace.STANDARD.value)
    # The keys of the game's own options, and who is playing if it is on one screen.
    options = models.JSONField(default=list, blank=True)
    screen_names = models.JSONField(default=list, blank=True)
    decks = models.ManyToManyField(Deck, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True, blank=True)

    objects = NightQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["code"], condition=Q(closed_at=None), name="one_open_night_a_code"
            )
        ]

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("night", args=[self.code])


class Attendee(models.Model):
    night = models.ForeignKey(Night, models.CASCADE, related_name="attendees")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="attendances")
    # The user's name, made distinct from the others at this night.
    name = models.CharField(max_length=NAME_LIMIT)
    joined_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now)
    left = models.BooleanField(default=False)

    class Meta:
        ordering = ["joined_at", "pk"]
        constraints = [models.UniqueConstraint(fields=["night", "user"], name="attend_once")]

    def __str__(self) -> str:
        return self.name
