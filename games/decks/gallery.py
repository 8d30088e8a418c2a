"""The winners' gallery."""

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.decks.faces import face_of
from games.models import Card, Review
from games.models.records import worn_by

PAGE_SIZE = 30
OWN_AT_A_GLANCE = 3


@require_safe
def cards(request: HttpRequest) -> HttpResponse:
    reader, only_mine = request.user.pk, "mine" in request.GET
    signed = Card.objects.signed().select_related("author").order_by("-written_at", "-pk")
    own = signed.filter(author=reader) if reader else signed.none()
    listed = own if only_mine else signed.playable().filter(status=Review.APPROVED)
    # Paged by id alone, so that no author or nickname is looked up for the rows that are skipped.
    page = Paginator(listed.values("pk"), PAGE_SIZE).get_page(request.GET.get("page"))
    shown: QuerySet[Card] = signed.filter(pk__in=[row["pk"] for row in page]).annotate(
        nickname=worn_by("author", request.user)
    )
    glance = [] if only_mine or page.has_previous() else list(own[: OWN_AT_A_GLANCE + 1])
    context = {
        "only_mine": only_mine,
        "cards": [(face_of(card, [reader]), card) for card in shown],
        "has_samples": any(card.author and card.author.is_sample for card in shown),
        "page": page,
        "own": [(face_of(card, [reader]), card) for card in glance[:OWN_AT_A_GLANCE]],
        "more_own": len(glance) > OWN_AT_A_GLANCE,
    }
    return render(request, "decks/gallery.html", context)
