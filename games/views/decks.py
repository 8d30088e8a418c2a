"""The shelf of decks, and who may open each one."""

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from accounts.models import User
from accounts.text import tidy
from accounts.views import has_account
from games.models import Deck
from games.rules.basics import Refused
from games.selectors.decks import count_cards, count_removed, shared_decks
from games.selectors.paging import newest_first
from games.services.decks.editing import create_deck
from games.services.decks.site import open_house_deck
from games.views.requests import id_in

SHARED_A_PAGE = 12
SEARCH_LIMIT = 200


def visible_deck(request: HttpRequest, pk: int) -> Deck:
    decks = Deck.objects.visible_to(request.user.pk)
    return get_object_or_404(decks.select_related("owner"), pk=pk)


def own_deck(request: HttpRequest, pk: int) -> Deck:
    return get_object_or_404(Deck.objects.owned_by(request.user.pk), pk=pk)


def sought_in(request: HttpRequest) -> str:
    return tidy(request.GET.get("q", ""))[:SEARCH_LIMIT]


@require_http_methods(["GET", "HEAD", "POST"])
def decks(request: HttpRequest) -> HttpResponse:
    name, problem = request.POST.get("name", ""), ""
    if request.method == "POST":
        if not has_account(request):
            return redirect_to_login(request.path, "signup")
        assert isinstance(request.user, User)
        try:
            return redirect(create_deck(request.user, name))
        except Refused as refusal:
            problem = str(refusal)
    context = {"name": name, "problem": problem, "has_account": has_account(request)}
    return render(request, "decks/shelf.html", context | _shelf(request))


@require_POST
def house(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return redirect_to_login(reverse("decks"), "signup")
    return redirect(open_house_deck(request.user.pk))


def _shelf(request: HttpRequest) -> dict[str, object]:
    sought, start = sought_in(request), id_in(request, "from")
    shared, older = newest_first(shared_decks(sought), start, SHARED_A_PAGE)
    mine = list(Deck.objects.owned_by(request.user.pk).order_by("-kind", "-pk"))
    site = list(Deck.objects.public().filter(owner=None).order_by("pk"))
    # The Winners' deck has no limit, so it is not counted.
    counted = [deck for deck in (*mine, *site, *shared) if deck.kind != Deck.Kind.WINNERS]
    counts = count_cards(counted, [request.user.pk])
    lost = count_removed(mine)
    shelves = {"site_decks": site, "shared": shared}
    return {
        **{name: [(deck, counts.get(deck.pk)) for deck in row] for name, row in shelves.items()},
        "mine": [(deck, counts.get(deck.pk), lost.get(deck.pk)) for deck in mine],
        "removed_decks": Deck.objects.removed_from(request.user.pk).order_by("-pk"),
        "has_house": any(deck.kind == Deck.Kind.HOUSE for deck in mine),
        "sought": sought,
        "paged": bool(start),
        "older": older,
    }
