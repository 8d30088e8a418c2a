"""The home page, hosting a night from it, and the rules."""

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from accounts.models import User
from accounts.views import has_account
from games.models import Night
from games.rules.basics import Refused
from games.rules.registry import GAMES
from games.services import nights
from games.views.forms import CodeForm
from games.views.nights import enter


@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HttpRequest) -> HttpResponse:
    form = CodeForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        night = form.cleaned_data["code"]
        return enter(request, night) if request.user.is_authenticated else redirect(night)
    open_nights = Night.objects.none()
    if request.user.is_authenticated:
        attended = Night.objects.filter(attendees__user=request.user, attendees__left=False)
        open_nights = attended.open().select_related("host").order_by("-created_at")
    return render(request, "pages/home.html", {"form": form, "open_nights": open_nights})


@require_http_methods(["GET", "POST"])
def host(request: HttpRequest) -> HttpResponse:
    """Open a night. A GET does so only to finish a POST that had to wait for a sign-up."""
    if request.method == "GET" and not request.session.pop("hosting", False):
        return redirect("home")
    if not has_account(request):
        request.session["hosting"] = True
        return redirect_to_login(request.path, "signup")
    assert isinstance(request.user, User)
    nights.close_idle_nights(timezone.now())
    try:
        return redirect(nights.host_night(request.user))
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect("home")


@require_safe
def rules(request: HttpRequest, game: str) -> HttpResponse:
    if game not in GAMES:
        raise Http404
    context = {"title": GAMES[game].title, "rules": f"{game}/rules.html"}
    return render(request, "pages/rules.html", context)
