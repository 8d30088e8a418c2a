"""A night's page: joining it, its first render, and closing it."""

from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts.forms import GuestForm
from accounts.services import create_guest
from games.live.rendering import Renderer
from games.models import Night
from games.rules.basics import Refused
from games.rules.registry import GAMES
from games.services import nights, presence
from games.services.clock import millis
from games.services.loading import load_night
from games.views.forms import CodeForm
from games.views.invitations import invitation_to


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def night(request: HttpRequest, code: str) -> HttpResponse:
    nights.close_idle_nights(timezone.now())
    code_form = CodeForm({"code": code})
    if not code_form.is_valid():
        return render(request, "pages/no-night.html", {"form": code_form}, status=404)
    night: Night = code_form.cleaned_data["code"]
    if request.method == "POST":
        return enter(request, night)

    user = request.user.pk
    if not user or not night.attendees.filter(user=user, left=False).exists():
        return _ask_to_join(request, night, GuestForm())
    now = millis(timezone.now())
    present = presence.pulses([night.pk], now)[night.pk].present | {user}
    context = {
        "night": night,
        "now": now,
        "regions": Renderer().render(load_night(night.pk), user, present),
        "invitation": invitation_to(night, request),
        "games": list(GAMES),
    }
    return render(request, "night/page.html", context)


def enter(request: HttpRequest, night: Night) -> HttpResponse:
    """Join `night`, as a new guest unless the visitor is already someone."""
    form = GuestForm(request.POST)
    if not request.user.is_authenticated and not form.is_valid():
        return _ask_to_join(request, night, form)
    try:
        with transaction.atomic():
            known = request.user if request.user.is_authenticated else None
            user = known or create_guest(form.cleaned_data["name"])
            nights.join_night(night.pk, user)
    except Refused as refusal:
        messages.error(request, str(refusal))
        return _ask_to_join(request, night, form)
    if not known:
        login(request, user)
    return redirect(night)


@login_required
@require_POST
def close(request: HttpRequest, code: str) -> HttpResponse:
    night = get_object_or_404(Night.objects.with_code(code), host=request.user)
    nights.close_night(night.pk)
    messages.success(request, f"Night {night.code} is closed. Its results are kept.")
    return redirect("home")


def _ask_to_join(request: HttpRequest, night: Night, form: GuestForm) -> HttpResponse:
    return render(request, "pages/join.html", {"night": night, "form": form})
