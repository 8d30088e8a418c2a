"""The winners' gallery."""

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.decks.faces import face_of
from games.models import Card, Review
from games.models.records import worn_by
from games.pagination import newest_by_date
from games.requests import id_in

PAGE_SIZE = 30
OWN_AT_A_GLANCE = 3


@require_safe
def cards(request: HttpRequest) -> HttpResponse:
    reader, only_mine, start = request.user.pk, "mine" in request.GET, id_in(request, "from")
    signed = Card.objects.signed().select_related("author")
    own = signed.filter(author=reader) if reader else signed.none()
    listed = own if only_mine else signed.playable().filter(status=Review.APPROVED)
    named: QuerySet[Card] = listed.annotate(nickname=worn_by("author", request.user))
    page = newest_by_date(named, start, PAGE_SIZE, "written_at")
    beside = own.none() if only_mine or start else own
    glance = newest_by_date(beside, None, OWN_AT_A_GLANCE, "written_at")
    context = {
        "only_mine": only_mine,
        "cards": [(face_of(card, [reader]), card) for card in page.rows],
        "has_samples": any(card.author and card.author.is_sample for card in page.rows),
        "paged": bool(start),
        "older": page.next,
        "own": [(face_of(card, [reader]), card) for card in glance.rows],
        "more_own": bool(glance.next),
    }
    return render(request, "decks/gallery.html", context)
