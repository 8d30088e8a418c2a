"""Finding a night by its code, and joining it."""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.addresses import address_of
from accounts.forms import GuestForm
from accounts.newcomers import let_in, new_guest
from accounts.rates import TooMany
from accounts.services import rename
from games.models import Night, times
from games.rules.basics import Refused
from games.services import guesses, nights
from games.services.tickets import TV_COOKIE
from games.views.forms import CodeForm

REMOVED_COOKIE = "removed"
"""Outlasts a log-out, so that someone who was removed can't just type another name."""
KNOCK = "knock"
"""The session's key for the knock that this browser is waiting on."""


def at_open_night(
    view: Callable[[HttpRequest, Night], HttpResponse],
) -> Callable[[HttpRequest, str], HttpResponse]:
    """Give a view the night whose code is in its address, or say that there is none."""

    @wraps(view)
    def find(request: HttpRequest, code: str) -> HttpResponse:
        form = CodeForm({"code": code})
        try:
            try_code(request, form)
        except TooMany as refusal:
            return _ask_to_wait(request, code, refusal)
        if form.is_valid():
            return view(request, form.cleaned_data["code"])
        context = {"form": form, "attended": nights.last_attended(code, request.user.pk)}
        return render(request, "pages/no-night.html", context, status=404)

    return find


def try_code(request: HttpRequest, form: CodeForm) -> None:
    """Comes before the form is validated, which would show whether the code is right."""
    if form.letters:
        stub, knock = request.COOKIES.get(TV_COOKIE, ""), request.session.get(KNOCK)
        visitor = guesses.Visitor(address_of(request), request.user.pk, stub, knock)
        guesses.try_code(form.letters, visitor, times.now())


def _ask_to_wait(request: HttpRequest, code: str, refusal: TooMany) -> HttpResponse:
    form = GuestForm(request.POST) if "name" in request.POST else None
    context = {"refusal": refusal, "code": code, "form": form}
    return refusal.mark(render(request, "pages/too-many-codes.html", context))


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
            user = known or new_guest(request, form.cleaned_data["name"])
            if not user.chose_name:
                rename(user, form.cleaned_data["name"])
            nights.join_night(night.pk, user)
    except Refused as refusal:
        return ask_to_join(request, night, form, str(refusal))
    except TooMany as refusal:
        return refusal.mark(ask_to_join(request, night, form, str(refusal)))
    if not known:
        let_in(request, user)
    return redirect(night)


def ask_to_join(
    request: HttpRequest, night: Night, form: GuestForm | None = None, refusal: str | None = None
) -> HttpResponse:
    refusal = refusal or nights.why_not_join(night, request.user.pk)
    removed = refusal == nights.REMOVED or was_removed(request, night)
    if refusal and not removed:
        messages.error(request, refusal)
    context = {"night": night, "form": form or GuestForm(), "has_name": has_name(request)}
    response = render(request, "pages/removed.html" if removed else "pages/join.html", context)
    if refusal == nights.REMOVED:
        user, week = str(request.user.pk), timedelta(weeks=1)
        response.set_cookie(REMOVED_COOKIE, user, week, httponly=True, samesite="Lax")
    return response
