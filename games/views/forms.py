"""The forms of the games' pages."""

from django import forms

from accounts.forms import LineField
from games.limits import CARD_LIMIT
from games.models import Night, times
from games.models.decks import EMOJI_LIMIT
from games.services.nights import find_night
from games.views.codes import code_in

NO_SUCH_NIGHT = "No open night has that code. Check the five letters with your host and try again."


class CodeForm(forms.Form):
    code = forms.CharField(
        label="Night code",
        error_messages={"required": "Type the five letters on your host's screen."},
        widget=forms.TextInput(
            {"autocapitalize": "characters", "autocomplete": "off", "spellcheck": "false"}
        ),
    )

    @property
    def letters(self) -> str:
        return code_in(self.data.get("code", ""))

    def clean_code(self) -> Night:
        if night := find_night(self.letters, times.now()):
            return night
        raise forms.ValidationError(NO_SUCH_NIGHT)


class KnockForm(forms.Form):
    guest = forms.IntegerField()


class BlankForm(forms.Form):
    text = LineField(label="Your Thing", limit=CARD_LIMIT)
    emoji = LineField(label="Emoji (optional)", limit=EMOJI_LIMIT, required=False)
    just_for_us = forms.BooleanField(
        label="Just for us",
        required=False,
        help_text="It is dealt at this host's nights, and nowhere else.",
    )
