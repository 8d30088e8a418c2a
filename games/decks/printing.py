"""A deck as sheets of cards to cut out."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.decks.faces import Face, face_of
from games.decks.queries import cards_of, most_shown
from games.decks.views import visible_deck
from games.models import Deck

CARDS_A_SHEET = 9
MOST_BLANKS = 90
USUAL: dict[str, Any] = {"paper": "a4", "blanks": 3}


class SheetsForm(forms.Form):
    paper = forms.ChoiceField(choices=[("a4", "A4"), ("letter", "Letter")])
    blanks = forms.IntegerField(label="Blanks, at least", min_value=0, max_value=MOST_BLANKS)


@require_safe
def sheets(request: HttpRequest, pk: int) -> HttpResponse:
    deck, reader = visible_deck(request, pk), request.user.pk
    form = SheetsForm(USUAL | request.GET.dict())
    form.full_clean()
    chosen = USUAL | form.cleaned_data
    cards = list(cards_of(deck, reader)[: most_shown(deck)])
    # Two winners at different nights can write the same card.
    distinct = {card.folded: card for card in reversed(cards)}
    faces: list[Face | None] = [face_of(card, [reader]) for card in distinct.values()]
    blanks = chosen["blanks"] + -(len(faces) + chosen["blanks"]) % CARDS_A_SHEET
    faces += [None] * blanks
    context = {
        "deck": deck,
        "form": form,
        "paper": chosen["paper"],
        "count": len(distinct),
        "cut_short": deck.kind == Deck.Kind.WINNERS and len(cards) == most_shown(deck),
        "blanks": blanks,
        "sheets": [faces[n : n + CARDS_A_SHEET] for n in range(0, len(faces), CARDS_A_SHEET)],
    }
    return render(request, "decks/print.html", context)
