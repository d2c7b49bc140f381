"""The club's books on this PC. None is read until a rule is opened, so they cost the start nothing."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from assistant.core.errors import InputError
from assistant.games import Game
from assistant.i18n import LANGUAGES
from assistant.rulebook.book import Book
from assistant.storage import books
from assistant.storage.books import Shelved
from assistant.ui.state.session import Session
from assistant.ui.state.shared_file import SharedFile, locked


class _Files(QObject):
    changed = Signal()  # by another copy of Volley, a restore or a late save

    def __init__(self) -> None:
        super().__init__()
        self.kept: dict[str, SharedFile[Shelved | None]] = {}


def _prune(path: Path) -> None:
    with suppress(InputError), locked(path):
        books.prune(path)


class Shelf:
    def __init__(self, session: Session) -> None:
        self._folder, self._files = session.folder, session.view(_Files)
        self.changed = self._files.changed

    def _file(self, game: Game, language: str) -> SharedFile[Shelved | None]:
        name, kept = books.name_of(game, language), self._files.kept
        if name not in kept:
            kept[name] = file = self._folder.kept(name, partial(books.load, game=game), books.save, None)
            file.changed.connect(partial(_prune, file.path))
            file.changed.connect(self.changed)
        return kept[name]

    def get(self, game: Game, language: str) -> Book | None:
        return shelved.book if (shelved := self._file(game, language).value) else None

    @property
    def books(self) -> list[Book]:
        return [book for game in Game for language in LANGUAGES if (book := self.get(game, language))]

    def _change(self, file: SharedFile[Shelved | None], value: Shelved | None) -> bool:
        if saved := file.change(value):
            _prune(file.path)
        return saved

    def add(self, book: Book, original: bytes, suffix: str) -> bool:
        """Whether it is saved. If not, a notice says why; the book is in use, and the save is tried again."""
        shelved = books.shelved(self._folder.path, book, original, suffix)
        return self._change(self._file(book.game, book.language), shelved)

    def remove(self, game: Game, language: str) -> None:
        self._change(self._file(game, language), None)
