"""Turning bytes into text, and refusing files that are no kind of list."""

import re

import chardet

from games.decks.files.sheets import excerpt
from games.errors import Refused

# What a guess is made among, and what the preview offers.
ENCODINGS = {
    "cp1252": "Western European (Windows-1252)",
    "cp1250": "Central European (Windows-1250)",
    "mac-roman": "Western European (Mac Roman)",
    "cp850": "Western European (DOS 850)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1257": "Baltic (Windows-1257)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp874": "Thai (Windows-874)",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Simplified Chinese (GB 18030)",
    "big5hkscs": "Traditional Chinese (Big5)",
    "cp949": "Korean (Windows-949)",
    "utf-16-le": "UTF-16 LE",
    "utf-16-be": "UTF-16 BE",
}
OFTEN_LIKE_UTF8 = {"cp874", "cp932", "gb18030", "big5hkscs", "cp949", "utf-16-le", "utf-16-be"}
"""Their bytes pair up by chance, so it takes more to show that a file is damaged UTF-8."""
WITH_A_BOM = ("utf-8-sig", "utf-16", "utf-32")
TERMINAL_COLORS = re.compile(rb"\x1b\[[\d;]*m")
OTHER_FORMATS = {
    rb"\xd0\xcf\x11\xe0": "an old Office file (.xls or .doc), or one with a password",
    rb"%PDF-": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\x00|MM\x00\*|BM....\x00{4}": "a picture",
    rb"\x00...ftyp": "a photo or a video",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY": "a compressed archive",
    rb"\{\\rtf": "a rich text document (.rtf)",
}


def unreadable(kind: str) -> Refused:
    return Refused(
        f"This is {kind}, which can't be imported. "
        "Save the cards as text, CSV, JSON or .xlsx, or copy and paste them."
    )


def decode(content: bytes, chosen: str = "") -> tuple[str, str]:
    """The text, and its encoding unless the bytes left no doubt about it."""
    for signature, kind in OTHER_FORMATS.items():
        if re.match(signature, content, re.DOTALL):
            raise unreadable(kind)
    content = TERMINAL_COLORS.sub(b"", content)
    detected = chardet.detect(
        content,
        include_encodings=["ascii", "utf-8", *WITH_A_BOM, *ENCODINGS],
        max_bytes=len(content) + 1,
        compat_names=False,
    )["encoding"]
    encoding = detected if detected in WITH_A_BOM else chosen or detected
    if not encoding:
        raise unreadable("something other than text")
    try:
        if not chosen and encoding in ENCODINGS:
            _refuse_damaged_utf8(content, encoding)
        text = content.decode(encoding).lstrip("\ufeff").removesuffix("\x00")
    except UnicodeDecodeError as error:
        row = content[: error.start].decode(encoding, "replace").count("\n") + 1
        name = "UTF-8" if error.encoding == "utf-8" else ENCODINGS.get(encoding, encoding.upper())
        raise Refused(
            f"Row {row} has a character that isn't {name}. Retype it, or save the file as UTF-8."
        ) from error
    except (LookupError, ValueError) as error:
        raise Refused(f"There is no encoding called “{excerpt(encoding)}”.") from error
    if "\x00" in text:
        row = text.count("\n", 0, text.index("\x00")) + 1
        raise Refused(f"Row {row} has a NUL character, which isn't text. Retype that row.")
    return text, encoding if encoding in (chosen, *ENCODINGS) else ""


def _refuse_damaged_utf8(content: bytes, guess: str) -> None:
    """UTF-8 with a stray byte passes for a code page, which would garble every accent in it."""
    sound = content.decode("utf-8", "ignore")
    accents, strays = re.sub(r"[\x00-\x7f]+", "", sound), len(content) - len(sound.encode())
    if len(accents if guess in OFTEN_LIKE_UTF8 else accents.encode()) >= 2 * strays:
        content.decode("utf-8")


def guess_note(text: str, encoding: str) -> str:
    unusual = re.search(r"[^\s,;\"]{0,20}[^\x00-\x7f][^\s,;\"]{0,20}", text[:80_000])
    check = f" Check that “{excerpt(unusual[0])}” looks right." if unusual else ""
    return f"The file doesn't name its encoding, so {ENCODINGS[encoding]} is a guess.{check}"
