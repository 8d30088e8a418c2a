"""The record of who did what, which nobody can change."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.http import HttpRequest, HttpResponse

from games.admin.lists import ModerationAdmin


@admin.register(LogEntry)
class RecordAdmin(ModerationAdmin[LogEntry]):
    list_display = ["action_time", "who", "did", "kind", "to"]
    list_display_links = None
    list_select_related = ["user", "content_type"]
    search_fields = ["user__name", "object_repr", "change_message"]
    fields = ["action_time", "who", "did", "kind", "to"]

    def has_change_permission(self, request: HttpRequest, obj: LogEntry | None = None) -> bool:
        return False

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return super().changelist_view(request, {"title": "Who did what"})

    def who(self, entry: LogEntry) -> str:
        return str(entry.user)

    def did(self, entry: LogEntry) -> str:
        return entry.get_change_message() or entry.get_action_flag_display()

    def kind(self, entry: LogEntry) -> str:
        return entry.content_type.name if entry.content_type else ""

    def to(self, entry: LogEntry) -> str:
        return entry.object_repr
