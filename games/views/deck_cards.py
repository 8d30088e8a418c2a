"""A deck's page, where its owner adds, edits and removes cards in place."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from accounts.text import tidy
from accounts.views import has_account
from games.deckfiles.entries import Entry
from games.limits import CARD_LIMIT
from games.models import Card, Deck, Night
from games.rules.basics import Refused
from games.selectors.decks import cards_of, count_removed, most_shown
from games.selectors.faces import face_of
from games.services.decks.contents import add_card, edit_card, remove_card
from games.views.decks import own_deck, sought_in, visible_deck
from games.views.requests import from_htmx

CARDS_A_PAGE = 60
TAGS_A_CARD = 200
REFUSED = 422
"""Tells the page's script to give back what was typed."""


@require_http_methods(["GET", "HEAD", "POST"])
def deck(request: HttpRequest, pk: int) -> HttpResponse:
    if request.method != "POST":
        if removed := Deck.objects.removed_from(request.user.pk).filter(pk=pk).first():
            return render(request, "decks/removed.html", {"deck": removed}, status=404)
        return _page(request, visible_deck(request, pk))
    deck, entry = own_deck(request, pk), _entry(request)
    try:
        card = add_card(deck, entry)
    except Refused as refusal:
        if not from_htmx(request):
            return _page(request, deck, entry=entry, problem=str(refusal))
        context = {"entry": entry, "problem": str(refusal)}
        return render(request, "decks/refused.html", context, status=REFUSED)
    if not from_htmx(request):
        return redirect(deck)
    return _changed(request, deck, card, "Added", focus="put_back" in request.POST)


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, pk: int, card: int) -> HttpResponse:
    deck, found = _own_card(request, pk, card)
    entry, problem = Entry(found.text, found.emoji), ""
    if request.method == "POST":
        entry = _entry(request)
        try:
            found = edit_card(found, entry)
        except Refused as refusal:
            problem = str(refusal)
        else:
            if from_htmx(request):
                return _changed(request, deck, found, "Saved", focus=True)
            return redirect(f"{_place(request, deck)}#card-{found.pk}")
    elif "cancel" in request.GET and from_htmx(request):
        return _changed(request, deck, found, "Kept", focus=True)
    context = {"deck": deck, "card": found, "entry": entry, "problem": problem}
    template = "decks/editing.html" if from_htmx(request) else "decks/card.html"
    return render(request, template, context | {"place": _place(request, deck)})


@require_POST
def remove(request: HttpRequest, pk: int, card: int) -> HttpResponse:
    deck, found = _own_card(request, pk, card)
    remove_card(found)
    if from_htmx(request):
        return _changed(request, deck, found, "Took out", gone=True)
    messages.success(request, "That card is out of the deck.")
    return redirect(_place(request, deck))


def _page(request: HttpRequest, deck: Deck, **typed: object) -> HttpResponse:
    reader, sought = request.user.pk, sought_in(request)
    # With the ids in hand, a search is not run once to count and again to list.
    found = list(cards_of(deck, reader, sought).values_list("pk", flat=True)[: most_shown(deck)])
    page = Paginator(found, CARDS_A_PAGE).get_page(request.GET.get("page"))
    cards = Card.objects.select_related("author").defer("tags").in_bulk(page.object_list)
    nights = Night.objects.none()
    if reader and deck.kind != Deck.Kind.HOUSE:
        nights = Night.objects.open().hosted_by(reader).order_by("pk")
    chosen = Night.decks.through.objects.filter(deck=deck, night=OuterRef("pk"))
    mine = bool(reader) and deck.owner_id == reader
    context = {
        "deck": deck,
        "mine": mine,
        "removed_cards": count_removed([deck]).get(deck.pk) if mine else None,
        "bare": mine and not found and not sought,
        "has_account": has_account(request),
        "sought": sought,
        "page": page,
        "count": page.paginator.count,
        "cut_short": deck.kind == Deck.Kind.WINNERS and len(found) == most_shown(deck),
        "cards": [(cards[pk], face_of(cards[pk], [reader])) for pk in page if pk in cards],
        "nights": nights.annotate(has_deck=Exists(chosen)).values("pk", "code", "has_deck"),
    }
    return render(request, "decks/deck.html", context | typed)


def _changed(request: HttpRequest, deck: Deck, card: Card, done: str, **how: bool) -> HttpResponse:
    context = {
        "deck": deck,
        "mine": True,
        "card": card,
        "face": face_of(card, [request.user.pk]),
        "done": done,
        "count": deck.cards.playable().count(),
    }
    return render(request, "decks/changed.html", context | how)


def _own_card(request: HttpRequest, pk: int, card: int) -> tuple[Deck, Card]:
    deck = own_deck(request, pk)
    return deck, get_object_or_404(deck.cards.playable(), pk=card)


def _entry(request: HttpRequest) -> Entry:
    """Tags are not typed: they come with a card that is put back."""
    tags = tuple(tidy(tag)[:CARD_LIMIT] for tag in request.POST.getlist("tag")[:TAGS_A_CARD])
    return Entry(request.POST.get("text", ""), request.POST.get("emoji", ""), tags)


def _place(request: HttpRequest, deck: Deck) -> str:
    """The page and search that a browser without scripts came from."""
    return reverse("deck", args=[deck.pk], query=request.GET)
