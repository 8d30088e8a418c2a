"""Players' reports, and the log of who did what, which nobody can change."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import date
from django.utils.html import format_html

from games.audit_log import dismiss_reports
from games.models import Report
from games.moderation.admin.base import ModerationAdmin, moderator
from games.moderation.remarks import remove_reported


@admin.register(Report)
class ReportAdmin(ModerationAdmin[Report]):
    list_display = ["quoted", "about", "reason", "reporter", "made_at", "settled_at"]
    list_display_links = None
    list_filter = ["about"]
    list_select_related = ["reporter"]
    search_fields = ["quoted", "reason", "reporter__name"]
    fields = readonly_fields = ("about", "quoted", "reason", "reporter", "made_at", "settled_at")
    actions = ["dismiss", "remove_words"]

    def has_change_permission(self, request: HttpRequest, obj: Report | None = None) -> bool:
        return obj is None and super().has_change_permission(request)

    @admin.action(description="Dismiss", permissions=["change"])
    def dismiss(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        dismissed = dismiss_reports(moderator(request), reports)
        self.announce(request, "Dismissed", dismissed, "Someone has already dealt with that.")

    @admin.action(description="Remove the reported words", permissions=["change"])
    def remove_words(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        removed = remove_reported(moderator(request), reports)
        why_not = "It must be an open report of a message, category, reason or plea."
        self.announce(request, "Removed the words of", removed, why_not)


@admin.register(LogEntry)
class LogEntryAdmin(ModerationAdmin[LogEntry]):
    list_display = ["when", "what"]
    list_display_links = None
    list_select_related = ["user", "content_type"]
    search_fields = ["user__name", "object_repr", "change_message"]
    fields = ["when", "what"]

    def has_change_permission(self, request: HttpRequest, obj: LogEntry | None = None) -> bool:
        return False

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return super().changelist_view(request, {"title": "Who did what"})

    def when(self, entry: LogEntry) -> str:
        return date(entry.action_time, "j M Y, H:i")

    def what(self, entry: LogEntry) -> str:
        return format_html(
            '<b><bdi translate="no">{}</bdi></b>, on the {} '
            '<b><bdi translate="no">{}</bdi></b><br>{}',
            entry.user,
            entry.content_type.name if entry.content_type else "",
            entry.object_repr,
            entry.get_change_message() or entry.get_action_flag_display(),
        )
