"""A player's page: their record and matches, and, for them alone, their blanks and nickname."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import F, Prefetch
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.models import User
from games.models import Card, Match, Review, Seat
from games.models.records import worn_by
from games.rules.basics import Refused
from games.services.cards import write_card
from games.services.clock import millis
from games.services.loading import face_of
from games.services.nicknames import swap_nickname
from games.services.recaps import nights_to_recall
from games.views.forms import BlankForm

PAGE_SIZE = 20
NIGHTS_A_PAGE = 5


@require_safe
def player(request: HttpRequest, pk: int) -> HttpResponse:
    player = get_object_or_404(User, pk=pk, is_active=True)
    is_me = player == request.user
    by_place = [F("place").asc(nulls_last=True), F("number").asc()]
    tablemates = Seat.objects.annotate(nickname=worn_by("user")).order_by(*by_place)
    seats = (
        player.seats.exclude(match__status=Match.Status.LIVE)
        .select_related("match")
        .defer("match__setup", "match__state", "match__ballot")
        .prefetch_related(Prefetch("match__seats", tablemates))
        .order_by("-match")
    )
    cards = Card.objects.playable().signed().filter(author=player).select_related("author")
    if not is_me:
        cards = cards.filter(status=Review.APPROVED)
    context = {
        "player": player,
        "is_me": is_me,
        "nickname": player.nicknames.shown_to(request.user.pk).first(),
        "standings": player.standings.order_by("game"),
        "blanks": player.seats.filter(holds_blank=True).values("match", "match__started_at"),
        "cards": [(face_of(card), card) for card in cards.order_by("-written_at")],
        "page": Paginator(seats, PAGE_SIZE).get_page(request.GET.get("page")),
    }
    if is_me:
        nights = Paginator(nights_to_recall(player.pk), NIGHTS_A_PAGE)
        context["nights"] = nights.get_page(request.GET.get("nights"))
    return render(request, "pages/player.html", context)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def write_blank(request: HttpRequest, match: int) -> HttpResponse:
    assert isinstance(request.user, User)
    # Only a look-up by its own key turns a number too big for the database into a miss.
    earned_in = get_object_or_404(Match.objects.only("night"), pk=match)
    blank = get_object_or_404(request.user.seats, match=earned_in)
    if not blank.holds_blank:
        messages.error(request, "You have no blank card left from that game.")
        return redirect("player", request.user.pk)
    form = BlankForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            write_card(request.user.pk, match, now=millis(timezone.now()), **form.cleaned_data)
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(request, "Your card is in the House deck.")
            return redirect("player", request.user.pk)
    context = {"form": form, "host": earned_in.night.creator}
    return render(request, "pages/blank.html", context)


@login_required
@require_POST
def swap(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    try:
        swap_nickname(request.user.pk, practice="practice" in request.POST)
    except Refused as refusal:
        messages.error(request, str(refusal))
    return redirect("player", request.user.pk)
