"""Looking matches up, and voiding them."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import pluralize
from django.template.response import TemplateResponse
from django.utils import timezone

from games.admin.lists import LONGEST_LIST, ShortPaginator, players_named, words_of
from games.models import Match, Seat
from games.services.clock import millis
from games.services.results import void_matches

VOID_AT_ONCE = 100


class SeatInline(admin.StackedInline[Seat, Match]):
    model = Seat
    fields = ["name", "computer", "place", "won", "lost", "rating_before", "rating_after"]

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return True

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Match)
class MatchAdmin(admin.ModelAdmin[Match]):
    list_display = ["__str__", "players", "status", "practice", "voided", "ended_at"]
    list_filter = ["status", "voided", "practice"]
    list_per_page = 50
    change_list_template = "admin/moderation/list.html"
    paginator = ShortPaginator
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    sortable_by = ()
    search_fields = ["seats__user__name"]
    search_help_text = "A player's name, or the number in a match's address."
    ordering = ["-pk"]
    actions = ["void"]
    fields = readonly_fields = ("title", "status", "practice", "voided", "started_at", "ended_at")
    inlines = [SeatInline]

    def get_view_on_site_url(self, obj: Match | None = None) -> str | None:
        return obj.get_absolute_url() if obj else None

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        matches = super().get_queryset(request).defer("setup", "state").prefetch_related("seats")
        sample = Seat.objects.filter(match=OuterRef("pk"), user__is_sample=True)
        return matches.annotate(is_sample=Exists(sample))

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return super().changelist_view(request, {"title": "Matches", "longest": LONGEST_LIST})

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Match], search_term: str
    ) -> tuple[QuerySet[Match], bool]:
        number = search_term.strip().removeprefix("#")
        if number.isdecimal() and len(number) < 19:
            return queryset.filter(pk=int(number)), False
        for word in words_of(search_term):
            seats = Seat.objects.filter(user__in=players_named(word))
            queryset = queryset.filter(pk__in=seats.values("match"))
        return queryset, False

    def has_view_permission(self, request: HttpRequest, obj: Match | None = None) -> bool:
        return self.has_void_permission(request) or super().has_view_permission(request, obj)

    def has_void_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.void_match")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Match | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Match | None = None) -> bool:
        return False

    @admin.display(description="Players, best first")
    def players(self, match: Match) -> str:
        seats = sorted(match.seats.all(), key=lambda seat: (seat.place is None, seat.place))
        names = ", ".join(seat.name for seat in seats)
        return f"{names} (samples)" if vars(match)["is_sample"] else names

    @admin.action(description="Void", permissions=["void"])
    def void(self, request: HttpRequest, chosen: QuerySet[Match]) -> HttpResponse | None:
        matches = list(chosen[: VOID_AT_ONCE + 1])
        if len(matches) > VOID_AT_ONCE:
            self.message_user(request, f"Choose at most {VOID_AT_ONCE} matches.", messages.ERROR)
            return None
        if "sure" not in request.POST:
            context = {
                **self.admin_site.each_context(request),
                "title": "Void these matches?",
                "matches": [(match, self.players(match)) for match in matches],
            }
            return TemplateResponse(request, "admin/void-matches.html", context)
        voided = void_matches([match.pk for match in matches], millis(timezone.now()))
        for match in voided:
            self.log_change(request, match, "Voided")
        if voided:
            self.message_user(request, f"Voided {len(voided)} match{pluralize(len(voided), 'es')}.")
        if skipped := len(matches) - len(voided):
            self.message_user(
                request,
                f"Left {skipped} unchanged. Only a finished match can be voided, and only once.",
                messages.WARNING,
            )
        return None
