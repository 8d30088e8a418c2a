"""A guest who has played here before says who they are, and waits for the host to agree."""

from collections import Counter

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from accounts.newcomers import let_in
from accounts.text import fold
from accounts.views import has_account
from games.errors import Refused
from games.models import Night, ReturnRequest, times
from games.models.times import millis
from games.nights import returning_guests
from games.nights.forms import ReturnRequestForm
from games.nights.loading import read_night
from games.nights.namesakes import particulars_of
from games.nights.views import RETURN_REQUEST, at_open_night, was_removed
from games.requests import from_htmx

LISTED = 100


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@at_open_night
def played_before(request: HttpRequest, night: Night) -> HttpResponse:
    if has_account(request) or was_removed(request, night):
        return redirect(night)
    if RETURN_REQUEST in request.session:
        return _wait(request, night)
    form, now = ReturnRequestForm(request.POST), millis(times.now())
    if form.is_valid():
        try:
            request.session[RETURN_REQUEST] = returning_guests.ask_to_return(
                night.pk, form.cleaned_data["guest"], now
            ).pk
        except Refused as refusal:
            messages.error(request, str(refusal))
    if request.method == "POST":
        return _go(request, request.path)
    snapshot = read_night(night.pk)
    objection = returning_guests.why_not_vouch(snapshot, now)
    sought = fold(request.GET.get("name", ""))
    known = [] if objection else returning_guests.known_guests(snapshot)
    # A hidden guest is listed only for someone who knows their name.
    guests = [g for g in known if (fold(g.name) == sought if sought else not g.hidden)][:LISTED]
    names = Counter(fold(guest.name) for guest in guests)
    particulars = particulars_of([each.pk for each in guests if names[fold(each.name)] > 1], night)
    listed = [(guest, particulars.get(guest.pk)) for guest in guests]
    context = {
        "night": night,
        "guests": listed,
        "refusal": objection,
        "sought": request.GET.get("name", ""),
    }
    return render(request, "nights/played-before.html", context)


def _wait(request: HttpRequest, night: Night) -> HttpResponse:
    return_request = (
        night.return_requests.recent().filter(pk=request.session[RETURN_REQUEST]).first()
    )
    giving_up = "give_up" in request.POST
    if return_request and request.method != "POST":
        return render(
            request,
            "nights/waiting-for-host.html",
            {"night": night, "return_request": return_request},
        )
    if return_request and return_request.confirmed is None and not giving_up:
        return HttpResponse(status=204) if from_htmx(request) else redirect(request.path)
    del request.session[RETURN_REQUEST]
    if not return_request:
        messages.error(request, "The host didn't answer in time. You can ask again.")
        return _go(request, request.path)
    if giving_up:
        returning_guests.give_up(return_request)
    elif return_request.confirmed:
        _come_in(request, return_request)
    else:
        messages.error(request, "The host didn't recognize you, so join as a new player.")
    return _go(request, night.get_absolute_url())


def _come_in(request: HttpRequest, return_request: ReturnRequest) -> None:
    now = millis(times.now())
    try:
        let_in(request, returning_guests.come_in(return_request, now))
        request.session[returning_guests.RETURN_SEEN] = now
    except Refused as refusal:
        messages.error(request, str(refusal))


def _go(request: HttpRequest, path: str) -> HttpResponse:
    return HttpResponseClientRedirect(path) if from_htmx(request) else redirect(path)
