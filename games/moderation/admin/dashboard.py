"""The admin's front page: everything that is waiting, oldest first."""

from collections import defaultdict
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from msgspec import Struct

from games.models import Card, Deck, Report
from games.moderation.admin.base import moderator
from games.moderation.admin.cards import cards_under_review
from games.moderation.admin.decks import decks_under_review
from games.moderation.lookalikes import lookalikes

CARDS, DECKS, REPORTS = 25, 10, 50
MOST_COUNTED = 1000


class ReportGroup(Struct, frozen=True):
    """The open reports about one thing."""

    about: str
    subject: Any
    reports: list[Report]


def front_page(request: HttpRequest) -> HttpResponse:
    may, context = moderator(request).has_perm, dict[str, object]()
    if may("games.change_report"):
        context |= {
            "report_groups": _report_groups(),
            "reports_waiting": _count(Report.objects.open()),
        }
    if may("games.change_card"):
        waiting = Card.objects.waiting()
        cards = list(waiting.select_related("author", "deck").order_by("pk")[:CARDS])
        context |= {
            "cards": cards_under_review(cards, lookalikes(cards)),
            "cards_waiting": _count(waiting),
        }
    if may("games.change_deck"):
        offered = Deck.objects.waiting()
        decks = list(offered.select_related("owner").order_by("pk")[:DECKS])
        context |= {"decks": decks_under_review(decks), "decks_waiting": _count(offered)}
    return admin.site.index(request, {**context, "longest": MOST_COUNTED, "at_a_time": REPORTS})


def switched_off(request: HttpRequest, **_: str) -> HttpResponse:
    """For routes of Django's that no page here needs. One would tell staff any night's code."""
    raise Http404


def _report_groups() -> list[ReportGroup]:
    reports = Report.objects.open().select_related(
        *("card__author", "card__deck", "deck__owner", "nickname__user", "player", "reporter"),
        *("club__maker", "club__named_by", "named_by"),
    )
    grouped = defaultdict[tuple[str, object, object], list[Report]](list)
    for report in reports.order_by("pk")[:REPORTS]:
        subject = report.card or report.deck or report.nickname or report.player or report.club
        author = None if subject else report.named_by
        grouped[report.about, subject or report.quoted, author].append(report)
    return [ReportGroup(about, subject, each) for (about, subject, _), each in grouped.items()]


def _count(waiting: QuerySet[Any]) -> int:
    return waiting.values("pk")[:MOST_COUNTED].count()
