"""Players' reports, open and settled."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.audit_log import dismiss_reports
from games.models import Report
from games.moderation.admin.lists import ModerationAdmin, moderator


@admin.register(Report)
class ReportAdmin(ModerationAdmin[Report]):
    list_display = ["quoted", "about", "reason", "reporter", "made_at", "settled_at"]
    list_display_links = None
    list_filter = ["about"]
    list_select_related = ["reporter"]
    search_fields = ["quoted", "reason", "reporter__name"]
    fields = readonly_fields = ("about", "quoted", "reason", "reporter", "made_at", "settled_at")
    actions = ["dismiss"]

    def has_change_permission(self, request: HttpRequest, obj: Report | None = None) -> bool:
        return obj is None and super().has_change_permission(request)

    @admin.action(description="Dismiss", permissions=["change"])
    def dismiss(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        dismissed = dismiss_reports(moderator(request), reports)
        self.tell(request, "Dismissed", dismissed, "Someone has already dealt with that.")
