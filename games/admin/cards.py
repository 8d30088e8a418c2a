"""Reviewing the cards that winners write."""

from django.contrib import admin, messages
from django.db.models import Case, QuerySet, When
from django.http import HttpRequest
from django.template.defaultfilters import pluralize

from games.models import Card, Review
from games.services.cards import remove_cards, restore_cards, review_cards


@admin.register(Card)
class CardAdmin(admin.ModelAdmin[Card]):
    list_display = ["text", "emoji", "status", "in_play", "author", "written_at"]
    list_filter = ["status", "removed"]
    list_select_related = ["author"]
    search_fields = ["text", "author__name"]
    ordering = [Case(When(status=Review.WAITING, removed=False, then=0), default=1), "-pk"]
    actions = ["approve", "reject", "remove", "restore"]
    fields = readonly_fields = ("text", "emoji", "status", "removed", "author", "written_at")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Card]:
        return super().get_queryset(request) & Card.objects.signed()

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Card | None = None) -> bool:
        return False

    @admin.display(boolean=True, ordering="-removed")
    def in_play(self, card: Card) -> bool:
        return not card.removed

    @admin.action(description="Approve for the Winners' deck", permissions=["change"])
    def approve(self, request: HttpRequest, cards: QuerySet[Card]) -> None:
        self._report(request, "Approved", cards.count(), review_cards(cards, Review.APPROVED))

    @admin.action(description="Reject (it stays in its House deck)", permissions=["change"])
    def reject(self, request: HttpRequest, cards: QuerySet[Card]) -> None:
        self._report(request, "Rejected", cards.count(), review_cards(cards, Review.REJECTED))

    @admin.action(description="Remove from every deck and page", permissions=["change"])
    def remove(self, request: HttpRequest, cards: QuerySet[Card]) -> None:
        self._report(request, "Removed", cards.count(), remove_cards(cards))

    @admin.action(description="Restore after removal", permissions=["change"])
    def restore(self, request: HttpRequest, cards: QuerySet[Card]) -> None:
        self._report(request, "Restored", cards.count(), restore_cards(cards))

    def _report(self, request: HttpRequest, did: str, chosen: int, changed: list[Card]) -> None:
        for card in changed:
            self.log_change(request, card, did)
        if changed:
            self.message_user(request, f"{did} {len(changed)} card{pluralize(len(changed))}.")
        if skipped := chosen - len(changed):
            self.message_user(
                request,
                f"Left {skipped} card{pluralize(skipped)} unchanged. Nothing is done twice, and "
                "a card that is removed or “Just for us” can't be approved or rejected.",
                messages.WARNING,
            )
