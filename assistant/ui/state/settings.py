"""This PC's preferences."""

from typing import NamedTuple, TypedDict, Unpack

from PySide6.QtCore import QObject, Signal

from assistant.games import Game
from assistant.i18n import system_language
from assistant.storage import settings
from assistant.ui.state.data_folder import DataFolder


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
        self._file = folder.kept("settings.json", settings.load, settings.save, settings.DEFAULTS)
        self.take_stored(language)

    def take_stored(self, language: str | None = None) -> None:
        """Otherwise a window keeps its own language and game, whatever another one picks."""
        self.now = Values(**{**self._file.value, "game": Game(self._file.value["game"])})
        self.language: str = language or self.now.language or system_language()

    def change(self, **changes: Unpack[_Changes]) -> None:
        self.now = self.now._replace(**changes)
        self._file.change(self._file.value | changes)
        self.language = changes.get("language", self.language)
        if "club_rules" in changes:
            self.rules_switched.emit()
        if changes.keys() & {"language", "theme", "text_size", "game"}:
            self.restyled.emit()
