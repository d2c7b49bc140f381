"""This PC's preferences."""

from typing import NamedTuple, TypedDict, Unpack

from PySide6.QtCore import QObject, Signal

from assistant.games import Game
from assistant.i18n import system_language
from assistant.storage import settings
from assistant.ui.state.data_folder import DataFolder

_FILE = "settings.json"


class Values(NamedTuple):
    language: str
    theme: str
    text_size: int
    game: Game
    club_rules: bool
    welcomed: bool
    learner: str


class _Changes(TypedDict, total=False):
    language: str
    theme: str
    text_size: int
    game: Game
    club_rules: bool
    welcomed: bool
    learner: str


class Settings(QObject):
    restyled = Signal()  # the language, theme, text size or game has changed: every page is rebuilt
    rules_switched = Signal()

    def __init__(self, folder: DataFolder, language: str | None = None) -> None:
        """`language` holds for this run alone."""
        super().__init__()
        self._folder = folder
        stored = folder.read(_FILE, settings.load, settings.DEFAULTS)
        self.now = Values(**{**stored, "game": Game(stored["game"])})
        self.language: str = language or self.now.language or system_language()

    def change(self, **changes: Unpack[_Changes]) -> None:
        self.now = self.now._replace(**changes)
        self._folder.store(_FILE, lambda path: settings.save(path, self.now._asdict()))
        self.language = changes.get("language", self.language)
        if "club_rules" in changes:
            self.rules_switched.emit()
        if changes.keys() & {"language", "theme", "text_size", "game"}:
            self.restyled.emit()
