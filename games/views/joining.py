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
from games.services import guesses, nights, removals
from games.views.forms import CodeForm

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
        theirs = Night.objects.attended_by(request.user.pk or 0)
        context = {"form": form, "attended": theirs.filter(code=form.letters).last()}
        return render(request, "pages/no-night.html", context, status=404)

    return find


def try_code(request: HttpRequest, form: CodeForm) -> None:
    """Comes before the form is validated, which would show whether the code is right."""
    if form.letters:
        knock = request.session.get(KNOCK)
        visitor = guesses.Visitor(address_of(request), request.user.pk, request.COOKIES, knock)
        guesses.try_code(form.letters, visitor, times.now())


def _ask_to_wait(request: HttpRequest, code: str, refusal: TooMany) -> HttpResponse:
    form = GuestForm(request.POST) if "name" in request.POST else None
    context = {"refusal": refusal, "code": code, "form": form}
    return refusal.mark(render(request, "pages/too-many-codes.html", context))


def has_name(request: HttpRequest) -> bool:
    return request.user.is_authenticated and request.user.chose_name


def was_removed(request: HttpRequest, night: Night) -> bool:
    return removals.was_removed(night, request.user.pk, request.COOKIES)


def mark_removed(response: HttpResponse, night: Night, user: int) -> None:
    """The cookie outlasts a log-out, so that they can't just type another name."""
    name, value = removals.cookie_for(night, user)
    response.set_cookie(name, value, timedelta(weeks=1), httponly=True, samesite="Lax")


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
    # The log-in lasts a year from now. A guest who lost theirs would lose their record with it.
    request.session.modified = True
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
    if refusal == nights.REMOVED and request.user.pk:
        mark_removed(response, night, request.user.pk)
    return response
