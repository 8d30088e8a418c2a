"""The leaderboard and the losers' wall."""

from django.core.paginator import Paginator
from django.db.models import F, Window
from django.db.models.functions import Rank
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.models import Nickname, Standing
from games.models.records import worn_by
from games.rules.registry import DEFAULT_GAME, GAMES

PAGE_SIZE = 50


@require_safe
def leaderboards(request: HttpRequest) -> HttpResponse:
    game = GAMES.get(request.GET.get("game", DEFAULT_GAME))
    if not game:
        raise Http404
    order = [F("firsts").desc(), F("wins").desc(), F("losses").asc()]
    standings = (
        Standing.objects.filter(game=game.key, user__is_active=True)
        .select_related("user")
        .annotate(rank=Window(Rank(), order_by=order), nickname=worn_by("user"))
        .order_by(*order, "pk")
    )
    page = Paginator(standings, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"page": page, "game": game.key, "title": game.title, "record": game.record}
    return render(request, "pages/leaderboards.html", context)


@require_safe
def losers(request: HttpRequest) -> HttpResponse:
    worn = Nickname.objects.shown_to(request.user.pk).filter(user__is_active=True)
    worn = worn.select_related("user").order_by("-given_at")
    page = Paginator(worn, PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "pages/losers.html", {"page": page})
