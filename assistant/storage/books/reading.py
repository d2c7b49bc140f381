"""Reads the file that a club brings as its book. What it is is told from its bytes, whatever its name."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.core.values import one_line
from assistant.rulebook.book.club_book import Book
from assistant.rulebook.book.lines import Line
from assistant.storage import files
from assistant.storage.books import markup, plain, problems

SUFFIXES = "pdf docx html htm mht txt mhtml md"
MEGABYTES, TEXT_MEGABYTES, PAGES, CHARACTERS = 100, 20, 500, 3_000_000
Progress = Callable[[int, int], object]  # so much done, of so much; it may raise to stop the reading
_OFFICE_97 = b"\xd0\xcf\x11\xe0"  # also the wrapping of a Word file that has a password
_PICTURES = (b"\xff\xd8\xff", b"\x89PNG", b"II*\0", b"MM\0*", b"AT&TFORM")


class Brought(NamedTuple):
    book: Book
    original: bytes
    suffix: str


def _lines(path: Path, data: bytes, progress: Progress) -> tuple[list[Line], str]:
    if b"%PDF-" in data[:1024] or (path.suffix.lower() == ".pdf" and data.strip()):
        from assistant.storage.books import pdf

        return pdf.read(data, PAGES, CHARACTERS, progress), ".pdf"
    if data.startswith(_OFFICE_97) and "EncryptedPackage".encode("utf-16-le") in data:
        raise InputError(problems.LOCKED)
    if data.startswith((_OFFICE_97, b"{\\rtf")):
        raise InputError(_("Volley cannot read this kind of document. Save it as DOCX or PDF, and add that."))
    if data.startswith(_PICTURES):
        raise InputError(problems.SCAN)
    if data.startswith(b"PK\x03\x04") or path.suffix.lower() == ".docx":
        return markup.from_word(data, MEGABYTES, TEXT_MEGABYTES, progress), ".docx"
    if re.search(rb"(?im)^content-type:\s*multipart/related", data[:4096]):
        return markup.from_archive(data, progress), ".mht"
    text = files.read_brought(path, TEXT_MEGABYTES) if data else ""
    if path.suffix.lower() in (".html", ".htm", ".xhtml") or re.match(
        r"(?is)\s*<(!doctype|html|\?xml)", text
    ):
        return markup.from_html(text, progress), ".html"
    _check_length(len(text))
    return plain.read(text), ".txt"


def _check_length(characters: int) -> None:
    if characters > CHARACTERS:
        raise InputError(problems.TOO_LONG)


def read(path: Path, progress: Progress = lambda done, total: None) -> Brought:
    with within(str(path)):
        data = files.read_bytes(path, MEGABYTES)
        lines, suffix = _lines(path, data, progress)
        _check_length(sum(len(line.text) for line in lines))
        if not lines:
            raise InputError(_("There is no text in this file."))
        book = Book(one_line(path.name), lines)
        if not book.numbered:
            raise InputError(
                _(
                    "No numbered paragraphs, such as 10.1.1 or 14.2, were found in it. If this is a rulebook "
                    "that Word numbers by itself, save it as PDF and add that."
                )
            )
        return Brought(book, data, suffix)
