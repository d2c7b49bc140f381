"""The club's books in the data folder: for each, the file as it was given and its text."""

import json
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.games import Game
from assistant.rulebook.book.club_book import Book
from assistant.rulebook.book.lines import Join, Line
from assistant.storage import files

FORMAT, VERSION = "volley-book", 1
OTHERS = "books/other-*.json"  # the books that are no game's
_MEGABYTES = 100


class Shelved(NamedTuple):
    book: Book
    original: bytes | None = None  # of a book that has just been brought


def name_of(game: Game | str, language: str) -> str:
    return f"books/{game}-{language}.json"


def shelved(folder: Path, book: Book, original: bytes, suffix: str) -> Shelved:
    """The copy is named after its contents, so it never overwrites the earlier book's."""
    path = folder / name_of(book.shelf, book.language)
    book.file = path.with_name(f"{path.stem}-{zlib.crc32(original):08x}{suffix}")
    return Shelved(book, original)


def taken_down(book: Book) -> tuple[Book, bytes, str]:
    """A kept book as it was brought, to be shelved elsewhere. Its text outlives a lost copy."""
    assert book.file
    original = files.read_bytes(book.file, _MEGABYTES) if book.file.exists() else b""
    return Book(book.name, book.lines), original, book.file.suffix


def save(path: Path, kept: Shelved | None) -> None:
    """The text goes last and names its own copy, so a failure half way leaves the earlier book whole."""
    assert kept and kept.book.file
    book, copy = kept.book, kept.book.file
    if kept.original is not None:
        files.write_bytes(copy, kept.original)
    about = {"format": FORMAT, "version": VERSION, "name": book.name, "file": copy.name}
    head, lines = (
        json.dumps(part, ensure_ascii=False, separators=(",", ":")) for part in (about, book.lines)
    )
    files.write_text(path, f'{head[:-1]},\n"lines":{lines}}}')  # the first line alone says what it is


def prune(path: Path) -> None:
    """Removes the copies of books that were replaced or removed. The caller holds the file's lock."""
    copies = list(path.parent.glob(f"{path.stem}-*"))
    with suppress(InputError):  # they go with the next change
        if len(copies) > path.exists():
            used = files.read_json(path, _MEGABYTES, own=True).get("file") if path.exists() else None
            for copy in copies:
                if copy.name != used:
                    files.remove(copy)


def _line(text: str, join: str, page: int | None, box: list[float] | None) -> Line:
    if not isinstance(text, str) or not (page is None or type(page) is int):
        raise TypeError
    if box is None:
        return Line(text, Join(join), page)
    left, top, right, bottom = map(float, box)
    return Line(text, Join(join), page, (left, top, right, bottom))


def load(path: Path, game: Game | None = None) -> Shelved:
    """Its text says whose book it is, whichever game it was once added for."""
    with within(str(path)):
        data = files.without_version(files.read_json(path, _MEGABYTES, own=True), VERSION)
        try:
            book = Book(str(data["name"]), (_line(*line) for line in data["lines"]), game)
            book.file = path.with_name(data["file"])
        except (KeyError, TypeError, ValueError):
            raise InputError(_("The file is damaged, or is not one of Volley’s.")) from None
        return Shelved(book)
