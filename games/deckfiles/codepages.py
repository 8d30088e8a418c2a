"""Guessing which code page a file that isn't Unicode was saved in."""

import re
from collections import Counter

from charset_normalizer import from_bytes

LATIN = {
    "cp1252": "Western European (Windows-1252)",
    "cp1250": "Central European (Windows-1250)",
    "mac_roman": "Western European (Mac Roman)",
    "cp850": "Western European (DOS 850)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1257": "Baltic (Windows-1257)",
}
OTHER_SCRIPTS = {
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp874": "Thai (Windows-874)",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Simplified Chinese (GB 18030)",
    "cp950": "Traditional Chinese (Big5)",
    "cp949": "Korean (Windows-949)",
}
# The letters that go together in one list. The first is English, which borrows from many.
WESTERN = ("áàâäãåæçéèêëíîïñóôöøœúûüßšž", "àèéìòù", "áàâãçéêíóôõúºª", "áæðéíóöúýþ", "äõöüšž")
ALPHABETS = dict.fromkeys(LATIN, WESTERN) | {
    "cp1250": ("áäčďéěíĺľňóôŕřšťúůýž", "ąćęłńóśźż", "áéíóöőúüű", "čćđšž", "ăâîşţ"),
    "cp1254": ("âçğıîöşûü",),
    "cp1257": ("ąčęėįšųūž", "āčēģīķļņšūž"),
}
ORDINARY_MARKS = "‘’“”„«»–—…•·€£¥°©®™´½¼¾²×\xa0"
SAMPLE = 8000


def likeliest_page(content: bytes) -> str:
    """charset_normalizer tells scripts apart, but a word list has too few accents for it."""
    lines = b"\n".join([line for line in content.splitlines() if not line.isascii()][:SAMPLE])
    sample = lines if len(lines) <= SAMPLE else lines[:SAMPLE].rsplit(b"\n", 1)[0]
    unusual = sum(byte > 127 for byte in sample)
    oddities = {page: _oddities(sample.decode(page, "replace"), page) for page in LATIN}
    # Windows-1252 is by far the commonest, so another page has to be clearly better.
    latin = min(LATIN, key=lambda page: oddities[page] + (page != "cp1252") * (1 + unusual / 30))
    if 3 * oddities[latin] <= unusual or unusual < 4:
        return latin
    best = from_bytes(sample, cp_isolation=list(OTHER_SCRIPTS)).best()
    return best.encoding if best and best.encoding in OTHER_SCRIPTS else latin


def _oddities(text: str, page: str) -> int:
    """How much of `text` would be out of place in a language that uses this page."""
    runs = re.findall(r"[^\x00-\x7f]{5,}|(?<!\S)[^\x00-\x7f]{2,}(?!\S)", text)
    count, letters = sum(map(len, runs)), Counter[str]()
    for before, character, after in zip(" " + text, text, text[1:] + " ", strict=False):
        if character.isascii():
            continue
        if character.isalpha():
            letters[character.lower()] += 1
            count += 2 * (character.isupper() and before.islower())
        elif character == "\ufffd" or (before.isalpha() and after.isalpha()):
            count += 2 * (character not in "’´–—·\xa0")
        elif character not in ORDINARY_MARKS:
            count += 2 * (character not in "¡¿" or before.isalpha())
    return count + min(
        sum(times for letter, times in letters.items() if letter not in alphabet)
        for alphabet in ALPHABETS[page]
    )
