"""The form for a night's code."""

import re
import unicodedata

from django import forms

from games.models import Night, times
from games.models.nights import CODE_LENGTH, CODE_LETTERS
from games.nights.services import find_night

NO_SUCH_NIGHT = "No open night has that code. Check the five letters with your host and try again."
LONGEST = 500
CYRILLIC_TWINS = str.maketrans("ВСНКМРТХ", "BCHKMPTX")
IN_A_LINK = re.compile(r"/NIGHT/([A-Z]+)")
AS_A_WORD = re.compile(rf"(?<![A-Z])[{CODE_LETTERS}]{{{CODE_LENGTH}}}(?![A-Z]|://)")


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


def code_in(text: str) -> str:
    """The code in a link or a sentence, or else all of the letters and digits."""
    text = unicodedata.normalize("NFKC", text[:LONGEST]).upper().translate(CYRILLIC_TWINS)
    if link := IN_A_LINK.search(text):
        return link[1]
    if len(words := set(AS_A_WORD.findall(text.replace("-", "")))) == 1:
        return str(words.pop())
    return "".join(filter(str.isalnum, text))
