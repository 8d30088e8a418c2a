"""The home page, hosting a night from it, and the rules."""

from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.addresses import address_of
from accounts.models import User
from accounts.newcomers import let_in, new_guest
from accounts.rates import TooMany
from accounts.views import has_account
from games.models import Night, times
from games.models.times import millis
from games.rules.basics import Refused
from games.rules.registry import GAMES
from games.services import nights, rates
from games.services.lobbies import host_one_screen
from games.services.tryouts import try_game
from games.views.forms import CodeForm
from games.views.joining import enter, has_name, try_code

HOSTING = f"hosting-{settings.SITE_SUFFIX}"
"""A cookie of its own, because a guest who logs in to an account starts an empty session."""


@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HttpRequest) -> HttpResponse:
    return _take_code(request, _home_page)


@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest) -> HttpResponse:
    """The form for a code by itself, because a private site's home page takes an account."""
    return _take_code(request, _code_page)


def _take_code(
    request: HttpRequest, page: Callable[[HttpRequest, CodeForm], HttpResponse]
) -> HttpResponse:
    form = CodeForm(request.POST if request.method == "POST" else None)
    try:
        try_code(request, form)
    except TooMany as refusal:
        messages.error(request, str(refusal))
        return refusal.mark(page(request, CodeForm(initial={"code": form.letters})))
    if form.is_valid():
        night = form.cleaned_data["code"]
        return enter(request, night) if has_name(request) else redirect(night)
    return page(request, form)


@require_http_methods(["GET", "POST"])
def host(request: HttpRequest) -> HttpResponse:
    """Open a night. A GET does so only to finish a POST that had to wait for a sign-up."""
    if request.method == "GET" and not request.COOKIES.get(HOSTING):
        return redirect("home")
    if not has_account(request):
        to_sign_up = redirect_to_login(request.path, "signup")
        to_sign_up.set_cookie(HOSTING, "1", timedelta(hours=1), httponly=True, samesite="Lax")
        return to_sign_up
    assert isinstance(request.user, User)
    try:
        response = redirect(nights.host_night(request.user))
    except Refused as refusal:
        messages.error(request, str(refusal))
        response = redirect("home")
    response.delete_cookie(HOSTING)
    return response


@require_POST
def one_device(request: HttpRequest) -> HttpResponse:
    """Open a night for one screen, which needs no account."""
    try:
        return redirect(host_one_screen(_anyone(request, "Game leader")))
    except TooMany as refusal:
        messages.error(request, str(refusal))
        return refusal.mark(_home_page(request, CodeForm()))
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect("home")


@require_http_methods(["GET", "HEAD", "POST"])
def tryout(request: HttpRequest) -> HttpResponse:
    """Choose a game, and play it against the computer, which needs no account."""
    if game := GAMES.get(request.POST.get("game", "")):
        try:
            rates.TRIES.spend(address_of(request), times.now())
            return redirect(try_game(_anyone(request, "Newcomer"), game, millis(times.now())))
        except TooMany as refusal:
            messages.error(request, str(refusal))
            return refusal.mark(_tryout_page(request))
        except Refused as refusal:
            messages.error(request, str(refusal))
            return redirect("home")
    return _tryout_page(request)


@require_safe
def rules(request: HttpRequest, game: str) -> HttpResponse:
    if game not in GAMES:
        raise Http404
    context = {"game": GAMES[game].key, "title": GAMES[game].title}
    return render(request, "pages/rules.html", context)


def _home_page(request: HttpRequest, form: CodeForm) -> HttpResponse:
    open_nights = Night.objects.none()
    if request.user.is_authenticated:
        theirs = Q(left=False) | Q(night__creator=request.user) | Q(night__host=request.user)
        attended = Night.objects.filter(
            pk__in=request.user.attendances.filter(theirs).values("night")
        )
        open_nights = attended.lively(times.now()).select_related("creator", "host")
    context = {"form": form, "open_nights": open_nights.order_by("-created_at")}
    return render(request, "pages/home.html", context)


def _code_page(request: HttpRequest, form: CodeForm) -> HttpResponse:
    return render(request, "pages/code.html", {"form": form})


def _tryout_page(request: HttpRequest) -> HttpResponse:
    games = [(game.key, game.title, game.blurb) for game in GAMES.values()]
    return render(request, "pages/tryout.html", {"games": games})


def _anyone(request: HttpRequest, name: str) -> User:
    """The visitor, who is made a guest with this stand-in name if they are nobody yet."""
    if not request.user.is_authenticated:
        let_in(request, new_guest(request, name, chose_name=False))
    assert isinstance(request.user, User)
    return request.user
