"""The form for writing a winner's card later."""

from django import forms

from accounts.forms import LineField
from games.limits import CARD_LIMIT
from games.models.decks import EMOJI_LIMIT


class BlankForm(forms.Form):
    text = LineField(label="Your Thing", limit=CARD_LIMIT)
    emoji = LineField(label="Emoji (optional)", limit=EMOJI_LIMIT, required=False)
    just_for_us = forms.BooleanField(
        label="Just for us",
        required=False,
        help_text="It is dealt from this House deck, and nowhere else.",
    )
