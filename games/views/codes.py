"""Finding a night's code in whatever a chat app or a keyboard hands over."""

import re
import unicodedata

from games.models.nights import CODE_LENGTH, CODE_LETTERS

LONGEST = 500
CYRILLIC_TWINS = str.maketrans("ВСНКМРТХ", "BCHKMPTX")
IN_A_LINK = re.compile(r"/NIGHT/([A-Z]+)")
AS_A_WORD = re.compile(rf"(?<![A-Z])[{CODE_LETTERS}]{{{CODE_LENGTH}}}(?![A-Z]|://)")


def code_in(text: str) -> str:
    """The code in a link or a sentence, or else all of the letters and digits."""
    text = unicodedata.normalize("NFKC", text[:LONGEST]).upper().translate(CYRILLIC_TWINS)
    if link := IN_A_LINK.search(text):
        return link[1]
    if len(words := set(AS_A_WORD.findall(text.replace("-", "")))) == 1:
        return str(words.pop())
    return "".join(filter(str.isalnum, text))
