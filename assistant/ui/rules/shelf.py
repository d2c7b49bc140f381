"""The club's books on this PC. None is read until a rule is opened, so they cost the start nothing."""

from contextlib import suppress
from functools import partial
from itertools import product
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from assistant.core.errors import InputError
from assistant.games import Game
from assistant.i18n import LANGUAGES
from assistant.rulebook.book.club_book import Book
from assistant.storage.books import shelf
from assistant.storage.books.shelf import Shelved
from assistant.ui.state.session import Session
from assistant.ui.state.shared_file import SharedFile, locked

_File = SharedFile[Shelved | None]


class _Files(QObject):
    changed = Signal()  # by another copy of Volley, a restore or a late save

    def __init__(self) -> None:
        super().__init__()
        self.kept: dict[str, _File] = {}


def _prune(path: Path) -> None:
    with suppress(InputError), locked(path):
        shelf.prune(path)


def _change(file: _File, value: Shelved | None) -> bool:
    if saved := file.change(value):
        _prune(file.path)
    return saved


class Shelf:
    def __init__(self, session: Session) -> None:
        self._folder, self._files = session.folder, session.view(_Files)
        self.changed = self._files.changed

    def _file(self, name: str) -> _File:
        if name not in (kept := self._files.kept):
            kept[name] = file = self._folder.kept(name, shelf.load, shelf.save, None)
            file.changed.connect(partial(_prune, file.path))
            file.changed.connect(self.changed)
        return kept[name]

    def _held(self) -> dict[Book, _File]:
        names = [shelf.name_of(*each) for each in product(Game, LANGUAGES)] + self._folder.names(shelf.OTHERS)
        return {file.value.book: file for file in map(self._file, names) if file.value}

    @property
    def books(self) -> list[Book]:
        return list(self._held())

    def replaced_by(self, book: Book) -> Book | None:
        held = self._file(shelf.name_of(book.shelf, book.language)).value
        return held.book if held and held.book.recognised == book.recognised else None

    def _put(self, book: Book, original: bytes, suffix: str) -> bool:
        shelved = shelf.shelved(self._folder.path, book, original, suffix)
        return _change(self._file(shelf.name_of(book.shelf, book.language)), shelved)

    def add(self, book: Book, original: bytes, suffix: str) -> bool:
        """Whether it is saved. If not, a notice says why; the book is in use, and the save is tried again."""
        for held, file in self._held().items():
            # An earlier version may have taken it for a game's. It moves out, so as not to be replaced.
            misplaced = not held.recognised and not file.path.match(shelf.OTHERS)
            if misplaced and not (self._put(*shelf.taken_down(held)) and _change(file, None)):
                return False
        return self._put(book, original, suffix)

    def remove(self, book: Book) -> None:
        if file := self._held().get(book):
            _change(file, None)
