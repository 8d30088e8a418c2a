"""What can be done to a whole deck: rename, copy, delete, share it, or bring it to a night."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST

from accounts.models import User
from accounts.rates import TooMany
from accounts.views import has_account
from games.models import Deck, Night
from games.rules.basics import Refused
from games.services import rates
from games.services.decks import editing
from games.services.decks.site import bring_deck
from games.views.decks import own_deck, visible_deck


@require_http_methods(["GET", "HEAD", "POST"])
def rename(request: HttpRequest, pk: int) -> HttpResponse:
    deck, problem = own_deck(request, pk), ""
    name = request.POST.get("name", deck.name)
    if request.method == "POST":
        try:
            editing.rename_deck(deck, name)
        except Refused as refusal:
            problem = str(refusal)
        else:
            return redirect(deck)
    return render(request, "decks/rename.html", {"deck": deck, "name": name, "problem": problem})


@require_POST
def copy(request: HttpRequest, pk: int) -> HttpResponse:
    deck = visible_deck(request, pk)
    if not has_account(request):
        return redirect_to_login(deck.get_absolute_url(), "signup")
    assert isinstance(request.user, User)
    with _telling(request, "This copy is yours to change."):
        rates.COPIES.spend(str(request.user.pk), timezone.now())
        deck = editing.copy_deck(deck, request.user)
    return redirect(deck)


@require_http_methods(["GET", "HEAD", "POST"])
def delete(request: HttpRequest, pk: int) -> HttpResponse:
    deck = own_deck(request, pk)
    if request.method == "POST":
        with _telling(request, "The deck is deleted."):
            editing.delete_deck(deck)
        return redirect("decks")
    if deck.kind != Deck.Kind.CUSTOM:
        return redirect(deck)
    context = {"deck": deck, "count": deck.cards.playable().count()}
    return render(request, "decks/delete.html", context)


@require_POST
def submit(request: HttpRequest, pk: int) -> HttpResponse:
    deck = own_deck(request, pk)
    with _telling(request, "Sent to the moderators."):
        editing.submit_deck(deck)
    return redirect(deck)


@require_POST
def withdraw(request: HttpRequest, pk: int) -> HttpResponse:
    deck = own_deck(request, pk)
    with _telling(request, "This deck is private."):
        editing.withdraw_deck(deck)
    return redirect(deck)


@require_POST
def bring(request: HttpRequest, pk: int) -> HttpResponse:
    deck, asked = visible_deck(request, pk), request.POST.get("night")
    hosted = Night.objects.open().hosted_by(request.user.pk)
    with _telling(request, "This deck is in from the next game on."):
        if not (night := next((each for each in hosted if str(each.pk) == asked), None)):
            raise Refused("That night has closed, or you aren't its host.")
        bring_deck(deck, night)
    return redirect(deck)


@contextmanager
def _telling(request: HttpRequest, success: str) -> Iterator[None]:
    try:
        yield
    except (Refused, TooMany) as refusal:
        messages.error(request, str(refusal))
    else:
        messages.success(request, success)
