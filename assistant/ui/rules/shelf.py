"""The club's books on this PC. None is read until a rule is opened, so they cost the start nothing."""

from functools import partial
from pathlib import Path

from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.games import Game
from assistant.i18n import LANGUAGES
from assistant.rulebook.book import Book
from assistant.storage import books
from assistant.ui.state.notices import Notice
from assistant.ui.state.session import Session


class _Loaded(dict[Path, tuple[object, Book | None]]):
    """Each book with its file's time and size: another copy of Volley may change it."""


class Shelf:
    def __init__(self, session: Session) -> None:
        self.folder, self._notices = session.folder.path / "books", session.notices
        self._loaded = session.view(_Loaded)

    def get(self, game: Game, language: str) -> Book | None:
        path = books.place(self.folder, game, language)
        try:
            stamp = (status := path.stat()).st_mtime_ns, status.st_size
        except OSError:
            return None
        if self._loaded.get(path, (None, None))[0] != stamp:
            try:
                self._loaded[path] = stamp, books.load(path, game)
                self._notices.remove(path.name)
            except InputError as error:
                self._loaded[path] = stamp, None
                offer = (_("Remove the book"), partial(self.remove, game, language))
                self._notices.post(path.name, Notice(error.message, error=True, offer=offer))
        return self._loaded[path][1]

    @property
    def books(self) -> list[Book]:
        return [book for game in Game for language in LANGUAGES if (book := self.get(game, language))]

    def remove(self, game: Game, language: str) -> None:
        with self._notices.reporting():
            books.remove(self.folder, game, language)
