"""The winners' gallery."""

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.models import Card, Review
from games.models.records import worn_by
from games.selectors.faces import face_of
from games.views.queries import id_in

PAGE_SIZE = 30
OWN_AT_A_GLANCE = 3


@require_safe
def cards(request: HttpRequest) -> HttpResponse:
    signed = Card.objects.signed().select_related("author").order_by("-written_at", "-pk")
    own = signed.filter(author=request.user.pk) if request.user.pk else signed.none()
    only_mine, before = "mine" in request.GET, id_in(request, "before")
    approved = signed.filter(status=Review.APPROVED, removed=False)
    listed: QuerySet[Card] = own if only_mine else approved
    if before:
        listed = _older(listed, before)
    page = list(listed.annotate(nickname=worn_by("author"))[: PAGE_SIZE + 1])
    glance = [] if only_mine or before else list(own[: OWN_AT_A_GLANCE + 1])
    context = {
        "only_mine": only_mine,
        "before": before,
        "cards": [(face_of(card, [request.user.pk]), card) for card in page[:PAGE_SIZE]],
        "has_samples": any(card.author and card.author.is_sample for card in page[:PAGE_SIZE]),
        "older": page[PAGE_SIZE - 1].pk if len(page) > PAGE_SIZE else None,
        "own": [(face_of(card, [request.user.pk]), card) for card in glance[:OWN_AT_A_GLANCE]],
        "more_own": len(glance) > OWN_AT_A_GLANCE,
    }
    return render(request, "pages/gallery.html", context)


def _older(cards: QuerySet[Card], than: int) -> QuerySet[Card]:
    """Starting from a card, rather than skipping pages, makes the last page as quick as any."""
    written = Card.objects.filter(pk=than).values("written_at")[:1]
    return cards.filter(written_at__lte=written).exclude(written_at=written, pk__gte=than)
