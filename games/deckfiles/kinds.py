"""Turning away files that aren't word lists, by their contents and not their names."""

import re

from games.rules.basics import Refused

INSTEAD = "Save the cards as text, CSV, JSON or .xlsx, or copy and paste them."
SIGNATURES = {
    rb"\xd0\xcf\x11\xe0": "an old Office file (.xls or .doc), or one with a password",
    rb"%PDF-": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\x00|MM\x00\*|BM....\x00{4}": "a picture",
    rb"\x00...ftyp": "a photo or a video",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY": "a compressed archive",
    rb"\{\\rtf": "a rich text document (.rtf)",
}
MARKUP = re.compile(r"\s*<(\?xml|!doctype|html|table|svg|meta)\b", re.IGNORECASE)
ZIPPED = {
    "word/": "a Word document (.docx)",
    "ppt/": "a PowerPoint presentation",
    "content.xml": "an OpenDocument file (.ods or .odt)",
    "Index/": "a Numbers or Pages document",
    "xl/workbook.bin": "a binary workbook (.xlsb)",
}


def unreadable(kind: str) -> Refused:
    return Refused(f"This is {kind}, which can't be imported. {INSTEAD}")


def is_zip(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def refuse_known_binaries(content: bytes) -> None:
    for signature, kind in SIGNATURES.items():
        if re.match(signature, content, re.DOTALL):
            raise unreadable(kind)


def refuse_markup(text: str) -> None:
    if MARKUP.match(text):
        raise unreadable("a web page or an XML file")


def kind_of_zip(names: list[str]) -> str:
    kinds = (kind for start, kind in ZIPPED.items() if any(n.startswith(start) for n in names))
    return next(kinds, "a zip archive")
