"""The club's books in the data folder: for each game and language, the file as it was given and its text."""

import json
import zlib
from contextlib import suppress
from pathlib import Path

from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.games import Game
from assistant.rulebook.book import Book
from assistant.rulebook.book.lines import Join, Line
from assistant.storage import files

FORMAT, VERSION = "volley-book", 1
_MEGABYTES = 100


def place(folder: Path, game: Game, language: str) -> Path:
    return folder / f"{game}-{language}.json"


def _copies(path: Path) -> list[Path]:
    return list(path.parent.glob(f"{path.stem}-*"))


def keep(folder: Path, book: Book, original: bytes, suffix: str) -> None:
    """The text goes last and names its own copy, so a failure half way leaves the earlier book whole."""
    path = place(folder, book.game, book.language)
    copy = path.with_name(f"{path.stem}-{zlib.crc32(original):08x}{suffix}")
    files.write_bytes(copy, original)
    data = {"format": FORMAT, "version": VERSION, "name": book.name, "file": copy.name, "lines": book.lines}
    files.write_text(path, json.dumps(data, ensure_ascii=False, separators=(",", ":")))
    book.file = copy
    for old in {*_copies(path)} - {copy}:
        with suppress(InputError):  # it goes with the next change
            files.remove(old)


def remove(folder: Path, game: Game, language: str) -> None:
    path = place(folder, game, language)
    for each in (path, *_copies(path)):
        files.remove(each)


def _line(text: str, join: str, page: int | None, box: list[float] | None) -> Line:
    if not isinstance(text, str) or not (page is None or type(page) is int):
        raise TypeError
    if box is None:
        return Line(text, Join(join), page)
    left, top, right, bottom = map(float, box)
    return Line(text, Join(join), page, (left, top, right, bottom))


def load(path: Path, game: Game) -> Book:
    with within(str(path)):
        data = files.without_version(files.read_json(path, _MEGABYTES), VERSION)
        try:
            book = Book(str(data["name"]), (_line(*line) for line in data["lines"]), game)
            book.file = path.with_name(data["file"])
        except (KeyError, TypeError, ValueError):
            raise InputError(_("The file is damaged, or is not one of Volley’s.")) from None
        return book
