"""The record of who did what, which nobody can change."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import date
from django.utils.html import format_html

from games.moderation.admin.lists import ModerationAdmin


@admin.register(LogEntry)
class RecordAdmin(ModerationAdmin[LogEntry]):
    list_display = ["when", "deed"]
    list_display_links = None
    list_select_related = ["user", "content_type"]
    search_fields = ["user__name", "object_repr", "change_message"]
    fields = ["when", "deed"]

    def has_change_permission(self, request: HttpRequest, obj: LogEntry | None = None) -> bool:
        return False

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return super().changelist_view(request, {"title": "Who did what"})

    def when(self, entry: LogEntry) -> str:
        return date(entry.action_time, "j M Y, H:i")

    def deed(self, entry: LogEntry) -> str:
        return format_html(
            '<b><bdi translate="no">{}</bdi></b>, on the {} '
            '<b><bdi translate="no">{}</bdi></b><br>{}',
            entry.user,
            entry.content_type.name if entry.content_type else "",
            entry.object_repr,
            entry.get_change_message() or entry.get_action_flag_display(),
        )
