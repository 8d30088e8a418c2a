"""Turning bytes into text, and owning up when the encoding is a guess."""

import codecs
import re
from contextlib import suppress

from games.deckfiles.codepages import LATIN, OTHER_SCRIPTS, likeliest_page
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
ENCODINGS = LATIN | OTHER_SCRIPTS | {"utf-16-le": "UTF-16 LE", "utf-16-be": "UTF-16 BE"}
SAMPLE = 8000
CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1b]")
TERMINAL_COLORS = re.compile(r"\x1b\[[\d;]*m")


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
    return likeliest_page(content)


def _byte_order(content: bytes) -> str:
    """Line ends and commas are ASCII in any language, so the right order finds more ASCII."""
    found = {}
    for name in ("utf-16-le", "utf-16-be"):
        with suppress(UnicodeDecodeError):
            found[name] = len(content.decode(name).encode("ascii", "ignore"))
    if not found:
        raise unreadable("something other than text")
    return max(found, key=found.__getitem__)
