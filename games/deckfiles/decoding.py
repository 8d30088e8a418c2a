"""Turning bytes into text, and owning up when the encoding is a guess."""

import codecs
import re
from contextlib import suppress

from charset_normalizer import from_bytes

from games.deckfiles.kinds import unreadable
from games.deckfiles.sheets import excerpt
from games.rules.basics import Refused

# UTF-32's mark starts with UTF-16's, so it comes first.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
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
ENCODINGS = LATIN | OTHER_SCRIPTS | {"utf-16-le": "UTF-16 LE", "utf-16-be": "UTF-16 BE"}
SAMPLE = 8000
CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1b]")
TERMINAL_COLORS = re.compile(r"\x1b\[[\d;]*m")
ORDINARY_MARKS = "‘’“”„«»–—…•·€£°©®™´\xa0"


def decode(content: bytes, encoding: str = "") -> tuple[str, str]:
    """The text, and its encoding unless the bytes left no doubt about it."""
    marked = next((name for mark, name in MARKS.items() if content.startswith(mark)), "")
    doubtful = "" if marked else encoding or _guess(content)
    text = _decoded(content, marked or doubtful or "utf-8").lstrip("\ufeff").removesuffix("\x00")
    text = TERMINAL_COLORS.sub("", text)
    if len(CONTROLS.findall(text[:SAMPLE])) > 1 + len(text[:SAMPLE]) // 50:
        raise unreadable("something other than text")
    if (at := text.find("\x00")) >= 0:
        row = text.count("\n", 0, at) + 1
        raise Refused(f"Row {row} has a NUL character, which isn't text. Retype that row.")
    return text, doubtful


def guess_note(text: str, encoding: str) -> str:
    unusual = re.search(r"[^\s,;\"]{0,20}[^\x00-\x7f][^\s,;\"]{0,20}", text[: 10 * SAMPLE])
    check = f" Check that “{excerpt(unusual[0])}” looks right." if unusual else ""
    return f"The file doesn't name its encoding, so {ENCODINGS[encoding]} is a guess.{check}"


def _decoded(content: bytes, encoding: str) -> str:
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        row = content[: error.start].decode(encoding, "replace").count("\n") + 1
        name = ENCODINGS.get(encoding, encoding.upper())
        raise Refused(
            f"Row {row} has a character that isn't {name}. Retype it, or save the file as UTF-8."
        ) from error
    except (LookupError, ValueError) as error:
        raise Refused(f"There is no encoding called “{excerpt(encoding)}”.") from error


def _guess(content: bytes) -> str:
    """The likeliest encoding, or "" for UTF-8."""
    # In UTF-16, every line end has a zero byte beside it, whatever the language.
    if content.count(0) > content.count(b"\n") / 2:
        return _byte_order(content)
    loose = content.decode("utf-8", "ignore")
    stray = len(content) - len(loose.encode())
    # One stray byte in UTF-8 is a fault to report, and no reason to garble the rest.
    if not stray or len(loose) - len(loose.encode("ascii", "ignore")) >= 2 * stray:
        return ""
    lines = [line for line in content.splitlines() if not line.isascii()]
    sample = b"\n".join(lines[:SAMPLE])
    sample = sample[:SAMPLE].rpartition(b"\n")[0] if b"\n" in sample[SAMPLE // 2 :] else sample
    oddities = {name: _oddities(sample[:SAMPLE].decode(name, "replace")) for name in LATIN}
    latin = min(oddities, key=oddities.__getitem__)
    if 5 * oddities[latin] <= sum(byte > 127 for byte in sample[:SAMPLE]):
        return latin
    best = from_bytes(sample, cp_isolation=list(OTHER_SCRIPTS)).best()
    return best.encoding if best and best.encoding in OTHER_SCRIPTS else latin


def _byte_order(content: bytes) -> str:
    """Line ends and commas are ASCII in any language, so the right order finds more ASCII."""
    found = {}
    for name in ("utf-16-le", "utf-16-be"):
        with suppress(UnicodeDecodeError):
            found[name] = len(content.decode(name).encode("ascii", "ignore"))
    if not found:
        raise unreadable("something other than text")
    return max(found, key=found.__getitem__)


def _oddities(text: str) -> int:
    """How many characters would be out of place in a language written in Latin letters."""
    count = sum(map(len, re.findall(r"[^\x00-\x7f]{4,}", text)))
    for before, character, after in zip(" " + text, text, text[1:] + " ", strict=False):
        if character.isascii():
            continue
        if character.isalpha():
            count += character in "ƒˆªºµ" or (character.isupper() and before.islower())
        elif before.isalpha() and after.isalpha():
            count += character not in "’´–—·\xa0"
        else:
            count += character not in ORDINARY_MARKS and not (character in "¡¿" and before < "A")
    return count
