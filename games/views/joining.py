"""Finding a night by its code, and joining it."""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps

from django.contrib import messages
from django.contrib.auth import login
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.forms import GuestForm
from accounts.services import create_guest, rename
from games.models import Night
from games.models.nights import CODE_LENGTH
from games.rules.basics import Refused
from games.services import nights
from games.services.loading import load_night
from games.views.forms import CodeForm

REMOVED_COOKIE = "removed"
"""Outlasts a log-out, so that someone who was removed can't just type another name."""


def at_open_night(
    view: Callable[[HttpRequest, Night], HttpResponse],
) -> Callable[[HttpRequest, str], HttpResponse]:
    """Give a view the night whose code is in its address, or say that there is none."""

    @wraps(view)
    def find(request: HttpRequest, code: str) -> HttpResponse:
        form = CodeForm({"code": code})
        if form.is_valid():
            return view(request, form.cleaned_data["code"])
        attended = None
        if request.user.is_authenticated and code.isalpha() and len(code) == CODE_LENGTH:
            attended = Night.objects.filter(code=code.upper(), attendees__user=request.user).last()
        context = {"form": form, "attended": attended}
        return render(request, "pages/no-night.html", context, status=404)

    return find


def has_name(request: HttpRequest) -> bool:
    return request.user.is_authenticated and request.user.chose_name


def was_removed(request: HttpRequest, night: Night) -> bool:
    removed = night.attendees.filter(removed=True).values_list("user", flat=True)
    return any(str(user) == request.COOKIES.get(REMOVED_COOKIE) for user in removed)


def enter(request: HttpRequest, night: Night) -> HttpResponse:
    """Join `night`, as a new guest unless the visitor is already someone."""
    form = GuestForm(request.POST)
    if was_removed(request, night):
        return ask_to_join(request, night)
    if not has_name(request) and not form.is_valid():
        return ask_to_join(request, night, form)
    known = request.user if request.user.is_authenticated else None
    try:
        with transaction.atomic():
            user = known or create_guest(form.cleaned_data["name"])
            if not user.chose_name:
                rename(user, form.cleaned_data["name"])
            nights.join_night(night.pk, user)
    except Refused as refusal:
        return ask_to_join(request, night, form, str(refusal))
    if not known:
        login(request, user)
    return redirect(night)


def ask_to_join(
    request: HttpRequest, night: Night, form: GuestForm | None = None, refusal: str | None = None
) -> HttpResponse:
    refusal = refusal or nights.why_not_join(load_night(night.pk), request.user.pk)
    removed = refusal == nights.REMOVED or was_removed(request, night)
    if refusal and not removed:
        messages.error(request, refusal)
    context = {"night": night, "form": form or GuestForm(), "has_name": has_name(request)}
    response = render(request, "pages/removed.html" if removed else "pages/join.html", context)
    if refusal == nights.REMOVED:
        user, week = str(request.user.pk), timedelta(weeks=1)
        response.set_cookie(REMOVED_COOKIE, user, week, httponly=True, samesite="Lax")
    return response
