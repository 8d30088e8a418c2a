"""Striking nicknames."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.models import Nickname
from games.moderation.admin.lists import ModerationAdmin, moderator
from games.moderation.sanctions import strike_nicknames


@admin.register(Nickname)
class NicknameAdmin(ModerationAdmin[Nickname]):
    list_display = ["text", "user", "worn_now", "given_at"]
    list_display_links = None
    list_select_related = ["user"]
    search_fields = ["text", "user__name"]
    fields = readonly_fields = ("text", "user", "given_at", "ended_at")
    actions = ["strike"]

    def has_change_permission(self, request: HttpRequest, obj: Nickname | None = None) -> bool:
        return obj is None and super().has_change_permission(request)

    @admin.display(boolean=True)
    def worn_now(self, nickname: Nickname) -> bool:
        return nickname.ended_at is None

    @admin.action(description="Strike: a generated one replaces it", permissions=["change"])
    def strike(self, request: HttpRequest, nicknames: QuerySet[Nickname]) -> None:
        struck = strike_nicknames(moderator(request), nicknames)
        self.tell(request, "Struck", struck, "Its wearer has gone.")
