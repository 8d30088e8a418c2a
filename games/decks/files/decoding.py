"""Turning bytes into text, or asking how to."""

import re

import chardet

from games.decks.files.tables import excerpt
from games.errors import Refused

# What the preview offers.
ENCODINGS = {
    "utf-8": "UTF-8",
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
WITH_A_BOM = ("utf-8-sig", "utf-16", "utf-32")
# By a part of the media type that chardet gives.
NOT_TEXT = {
    "pdf": "a PDF",
    "image": "a picture",
    "octet-stream": "an old Office file (.xls or .doc), or something other than text",
}
# Rare in Windows-1252, and where the Mac and DOS keep é and ä, and Turkish its own letters.
UNUSUAL = re.compile(rb"[\x81-\x83\x86-\x8f\xd0\xdd\xde\xf0\xfd\xfe]")


def unreadable(kind: str) -> Refused:
    return Refused(
        f"This is {kind}, which can't be imported. "
        "Save the cards as text, CSV, JSON or .xlsx, or copy and paste them."
    )


def decode(content: bytes, chosen: str) -> tuple[str, str, bool]:
    """The text, its encoding unless the bytes leave no doubt, and whether to ask about that."""
    guess = chardet.detect(
        content,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        max_bytes=len(content) + 1,
        include_encodings=["ascii", *WITH_A_BOM, *ENCODINGS],
        compat_names=False,
    )
    encoding = guess["encoding"] if guess["encoding"] in WITH_A_BOM else chosen or guess["encoding"]
    if not encoding:
        kinds = (kind for mime, kind in NOT_TEXT.items() if mime in str(guess["mime_type"]))
        raise unreadable(next(kinds, "an archive, or something other than text"))
    try:
        text = content.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        row = content[: error.start].decode(encoding, "replace").count("\n") + 1
        name = ENCODINGS.get(error.encoding, ENCODINGS.get(encoding, encoding))
        raise Refused(
            f"Row {row} has a character that isn't {name}. Retype it, or save the file as UTF-8."
        ) from error
    except (LookupError, ValueError) as error:
        raise Refused(f"There is no encoding called “{excerpt(encoding)}”.") from error
    if encoding == chosen or encoding in ("ascii", "utf-8", *WITH_A_BOM):
        return text, chosen if encoding == chosen else "", False
    # chardet is unsure of nearly every short list, and most of those are Windows-1252.
    usual = text == content.decode("cp1252", "replace") and not UNUSUAL.search(content)
    # UTF-8 with a stray byte passes for a code page. In these languages, bytes pair up by chance.
    by_chance = guess["language"] in ("zh", "ja", "ko")
    has_utf8 = not by_chance and not content.decode("utf-8", "ignore").isascii()
    return (
        text,
        encoding,
        has_utf8 or not (usual or guess["confidence"] > chardet.MINIMUM_THRESHOLD),
    )


def guess_note(text: str, encoding: str) -> str:
    unusual = re.search(r"[^\s,;\"]{0,20}[^\x00-\x7f][^\s,;\"]{0,20}", text[:80_000])
    check = f" Check that “{excerpt(unusual[0])}” looks right." if unusual else ""
    return f"The file doesn't name its encoding, so {ENCODINGS[encoding]} is a guess.{check}"
