"""A player's report, and what the moderators' actions ask for."""

from django import forms

from accounts.forms import LineField
from accounts.models import NAME_LIMIT
from games.limits import CARD_LIMIT
from games.models.clubs import CLUB_NAME_LIMIT
from games.models.decks import EMOJI_LIMIT, REASON_LIMIT


class ReportForm(forms.Form):
    reason = LineField(label="What’s wrong with it? (optional)", limit=REASON_LIMIT, required=False)


class ReasonForm(forms.Form):
    reason = LineField(
        limit=REASON_LIMIT,
        help_text="Its author reads this.",
        error_messages={"required": "Say why, so that its author knows."},
        widget=forms.TextInput({"autofocus": True}),
    )


class RemovalForm(forms.Form):
    reason = LineField(
        label="Reason (optional)",
        limit=REASON_LIMIT,
        required=False,
        help_text="Its owner reads this.",
        widget=forms.TextInput({"autofocus": True, "dir": "auto"}),
    )


class CardForm(forms.Form):
    text = LineField(limit=CARD_LIMIT, widget=forms.TextInput({"dir": "auto"}))
    emoji = LineField(limit=EMOJI_LIMIT, required=False)


class RenameForm(forms.Form):
    name = LineField(
        label="New name",
        limit=NAME_LIMIT,
        widget=forms.TextInput({"autofocus": True, "dir": "auto"}),
    )


class BrowserForm(forms.Form):
    code = LineField(
        label="The code that their browser shows",
        limit=20,
        widget=forms.TextInput({"autofocus": True, "autocomplete": "off"}),
    )
    alone = forms.BooleanField(
        label="Log out the other browsers that were let in as them", required=False
    )


class ClubNameForm(forms.Form):
    name = LineField(
        label="New name",
        limit=CLUB_NAME_LIMIT,
        widget=forms.TextInput({"autofocus": True, "dir": "auto"}),
    )
