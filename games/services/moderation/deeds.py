"""The record of who did what."""

from collections.abc import Sequence

from django.contrib.admin.models import CHANGE, LogEntry
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from games.models import Card, Deck, Nickname, Report

Subjects = Sequence[Card] | Sequence[Deck] | Sequence[Nickname] | Sequence[User]
REPORTED_AS: dict[type, str] = {Card: "card", Deck: "deck", Nickname: "nickname", User: "player"}


def record(by: User, subjects: Subjects, deed: str) -> None:
    """Note a deed under what its subjects said before it, and settle the reports about them."""
    _note(by, subjects, deed)
    settle(subjects)


def settle(subjects: Subjects) -> None:
    if subjects:
        about = {f"{REPORTED_AS[type(subjects[0])]}__in": subjects}
        Report.objects.filter(settled_at=None, **about).update(settled_at=timezone.now())


@transaction.atomic
def dismiss_reports(by: User, reports: QuerySet[Report]) -> list[Report]:
    dismissed = list(reports.filter(settled_at=None))
    Report.objects.filter(pk__in=[each.pk for each in dismissed]).update(settled_at=timezone.now())
    _note(by, dismissed, "Dismissed")
    return dismissed


def _note(by: User, subjects: Subjects | Sequence[Report], deed: str) -> None:
    LogEntry.objects.log_actions(by.pk, subjects, CHANGE, deed)
