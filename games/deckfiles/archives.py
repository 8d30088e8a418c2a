"""Streaming the XML in a zip file, within limits that don't rest on what the file claims."""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import cast
from xml.etree.ElementTree import Element, XMLPullParser
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from games.deckfiles.limits import MEGABYTE, UNPACKED_LIMIT, XML_ELEMENTS_LIMIT, check_count
from games.rules.basics import Refused

CHUNK = 2**16
# Formatting a whole column leaves a million of these, and a pattern outruns the parser.
EMPTY_CELLS = re.compile(rb'<c r="[^>]*+(?<=/)>')
EMPTY_ROWS = re.compile(rb'(?:<row r="[^>]*+(?:(?<=/)>|></row>))++')


class Archive:
    def __init__(self, content: bytes) -> None:
        self.zip = ZipFile(BytesIO(content))
        self.names = self.zip.namelist()
        self.unpacked = self.elements = 0

    def check_claimed_size(self) -> None:
        _check_unpacked(sum(part.file_size for part in self.zip.infolist()))

    def find(self, name: str, *tags: str) -> Iterator[Element]:
        """Each element with one of these tags, stripped of namespaces, and emptied after use."""
        # A first pass keeps nothing, and finds a false size or too many cells much sooner.
        ends = sum(chunk.count(b"</") - chunk.count(b"</row>") for chunk in self._chunks(name))
        check_count(self.elements + ends, XML_ELEMENTS_LIMIT)
        self.unpacked += self.zip.getinfo(name).file_size
        _check_unpacked(self.unpacked)
        parser: XMLPullParser[Element] = XMLPullParser(["end"])
        for chunk in self._chunks(name):
            chunk = EMPTY_ROWS.sub(b"", EMPTY_CELLS.sub(b"", chunk))
            self.elements += chunk.count(b"<") - chunk.count(b"</")
            check_count(self.elements, XML_ELEMENTS_LIMIT)
            parser.feed(chunk)
            for _, element in cast(Iterator[tuple[str, Element]], parser.read_events()):
                element.tag = element.tag.rpartition("}")[2]
                if element.tag in tags:
                    yield element
                    element.clear()
        parser.close()

    def _chunks(self, name: str) -> Iterator[bytes]:
        """zipfile stops at the size that a part claims, and fails its checksum if that is a lie."""
        if self.zip.getinfo(name).compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ValueError("Other methods unpack without a bound.")
        with self.zip.open(name) as part:
            tail = b""
            while chunk := part.read(CHUNK):
                if b"<!DOCTYPE" in tail + chunk or b"\x00" in chunk:
                    raise ValueError("No spreadsheet defines entities, which can grow without end.")
                tail = chunk[-10:]
                yield chunk


def _check_unpacked(size: int) -> None:
    if size > UNPACKED_LIMIT:
        raise Refused(
            f"This workbook is too big: the limit is {UNPACKED_LIMIT // MEGABYTE} MB unpacked. "
            "Copy the cards into a new one."
        )
