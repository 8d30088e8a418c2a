"""The browsers that were let in as a guest, and on whose word."""

from datetime import timedelta
from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.models import times

BROWSER_CODE_LENGTH = 8
BROWSER_CODE_LASTS = timedelta(days=3)
DEVICE_LINK_LASTS = timedelta(minutes=5)


class GuestBrowserQuerySet(models.QuerySet["GuestBrowser"]):
    def waiting(self) -> Self:
        """Those that have a code for an administrator, and are nobody yet."""
        return self.filter(session_key="", link="", created_at__gt=times.now() - BROWSER_CODE_LASTS)

    def after(self, browser: "GuestBrowser | None") -> Self:
        """Those that this one is senior to. None is the browser in which the guest began."""
        if not browser:
            return self
        younger_sibling = Q(family=browser.family, pk__gt=browser.pk)
        return self.filter(Q(family__gt=browser.family) | younger_sibling)


class GuestBrowser(models.Model):
    """One that is, or is about to be, logged in as a guest who began in another."""

    class Way(models.TextChoices):
        HOST = "host"
        ORGANIZER = "organizer"
        ADMINISTRATOR = "administrator"
        LINK = "link"

    # None until an administrator has said who it is.
    guest = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="browsers"
    )
    # Its own id, unless it is a second device, which has the family of the browser that linked
    # it. The browser in which the guest began has no row, and is of family 0.
    family = models.PositiveBigIntegerField(default=0)
    # Until then it reaches only what its confirmations name.
    whole = models.BooleanField(default=False)
    # Blank until it has logged in.
    session_key = models.CharField(max_length=40, blank=True)
    # It shows this to whoever is to confirm it. Knowing it lets nobody in.
    code = models.CharField(max_length=BROWSER_CODE_LENGTH, unique=True)
    # The hash of a second device's token, until that is used.
    link = models.CharField(max_length=64, blank=True, db_index=True)
    created_at = models.DateTimeField(default=timezone.now)
    # The last time that it was given more, of which the guest's older browsers are told.
    confirmed_at = models.DateTimeField(null=True, blank=True)
    way = models.CharField(max_length=15, choices=Way, blank=True)
    night = models.ForeignKey("Night", models.SET_NULL, null=True, blank=True, related_name="+")

    objects = GuestBrowserQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.code[:4]}-{self.code[4:]}"


class Confirmation(models.Model):
    """A club within a browser's reach, or a night, which may have no club or may lose it."""

    browser = models.ForeignKey(GuestBrowser, models.CASCADE, related_name="confirmations")
    club = models.ForeignKey("Club", models.SET_NULL, null=True, blank=True, related_name="+")
    night = models.ForeignKey("Night", models.SET_NULL, null=True, blank=True, related_name="+")
    # None if the browser let itself in, where the guest had never been.
    given_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="+"
    )
    by_organizer = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.browser} at {self.club or self.night}"
