"""Everything that one window holds."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QObject, Signal

from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.games import Game
from assistant.games.profile import Profile
from assistant.games.rpf.examples import BLANK
from assistant.games.rpf.situation import Situation
from assistant.i18n import system_language
from assistant.storage import settings
from assistant.storage.files import set_aside
from assistant.ui.state.desk import Desk
from assistant.ui.state.notices import LAST_ACTION, Notice, Notices
from assistant.ui.state.rpf_shot import RpfShot

if TYPE_CHECKING:
    from assistant.ui.state.pike_shot import PikeShot

T = TypeVar("T")


def _load_profile(path: Path) -> Profile:
    from assistant.storage import profiles

    return profiles.load(path)


class Reading:
    """What the Rules page has open; with no rule, the game at a glance."""

    query = ""
    rule = ""
    both_languages = False


class Session(QObject):
    restyled = Signal()  # the language, theme, text size or game has changed: every page is rebuilt
    profile_changed = Signal()
    page_changed = Signal()

    def __init__(self, folder: Path, language: str | None = None) -> None:
        super().__init__()
        self.folder, self.notices, self.page = folder, Notices(), "shot"
        self._views: dict[type, Any] = {}
        self._untouchable: set[Path] = set()
        self.settings = self.read_stored("settings.json", settings.load, dict(settings.DEFAULTS))
        self.language: str = language or self.settings["language"] or system_language()
        self.club = self.read_stored("profile.toml", _load_profile, Profile())
        self.desks = {game: Desk(game, folder / "battles", self.notices) for game in Game}
        self.rpf = RpfShot(self.profile.govern(BLANK), self.profile, self.notices, self.desks[Game.RPF])
        self.profile_changed.connect(self._spread_profile)

    def read_stored(self, name: str, load: Callable[[Path], T], default: T) -> T:
        """A file of the data folder. One that cannot be read is set aside, and never overwritten."""
        path = self.folder / name
        try:
            return load(path) if path.is_file() else default
        except OSError:
            return default
        except InputError as error:
            try:
                text = _("{problem} It is kept as {name}.", problem=error.message, name=set_aside(path).name)
            except InputError:
                self._untouchable.add(path)
                text = error.message
            self.notices.post(f"damaged {name}", Notice(text, error=True))
            return default

    def store(self, name: str, save: Callable[[Path], None]) -> bool:
        """Whether it was saved; if not, a notice says why."""
        path = self.folder / name
        with self.notices.reporting(f"storing {name}"):
            if path in self._untouchable:
                raise InputError(
                    _("The damaged file could not be moved, so this change is not saved."), str(path)
                )
            save(path)
            return True
        return False

    def view(self, kind: type[T]) -> T:
        """A page's own state, which outlives the page."""
        if kind not in self._views:
            self._views[kind] = kind()
        state: T = self._views[kind]
        return state

    def prefer(self, key: str, value: object) -> None:
        self.settings[key] = value
        self.store("settings.json", lambda path: settings.save(path, self.settings))
        if key == "language":
            self.language = str(value)
        if key == "club_rules":
            self.profile_changed.emit()
        elif key in ("language", "theme", "text_size", "game"):
            self.restyled.emit()

    @property
    def game(self) -> Game:
        return Game(self.settings["game"])

    @property
    def desk(self) -> Desk:
        return self.desks[self.game]

    @cached_property
    def pike(self) -> "PikeShot":
        from assistant.games.musket_pike.examples import BLANK as PIKE_BLANK
        from assistant.ui.state.pike_shot import PikeShot

        return PikeShot(PIKE_BLANK, self.profile, self.notices, self.desks[Game.MUSKET_PIKE])

    @property
    def shot(self) -> "RpfShot | PikeShot":
        return self.rpf if self.game is Game.RPF else self.pike

    @property
    def profile(self) -> Profile:
        """The rules in force. The standard ones still use the club's fire chart."""
        return self.club if self.settings["club_rules"] else Profile(chart=self.club.chart)

    def _spread_profile(self) -> None:
        self.rpf.adopt(self.profile)
        self.pike.adopt(self.profile)

    def set_club(self, club: Profile) -> None:
        from assistant.storage import profiles

        same_rules = replace(club, chart=None) == replace(self.club, chart=None)
        self.club = club
        self.store("profile.toml", lambda path: profiles.save(path, club))
        self.prefer("club_rules", self.settings["club_rules"] or not same_rules)

    def go(self, page: str, game: Game | None = None) -> None:
        self.page = page
        if (notice := self.notices.shown.get(LAST_ACTION)) and (notice.error or notice.offer):
            self.notices.remove(LAST_ACTION)  # it was about the page that is being left
        if game and game is not self.game:
            self.prefer("game", game.value)
        else:
            self.page_changed.emit()

    def read(self, rule: str) -> None:
        """Opens an article on the Rules page."""
        reading = self.view(Reading)
        reading.query, reading.rule = "", rule
        self.go("rules")

    def show_shot(self, situation: Any, govern: bool = False) -> None:
        """Opens a situation of either game; with `govern`, under the club's rulings and not its own."""
        if isinstance(situation, Situation):
            self.rpf.load(self.profile.govern(situation) if govern else situation)
            self.go("shot", Game.RPF)
        else:
            self.pike.load(situation)
            self.go("shot", Game.MUSKET_PIKE)

    def open_situation(self, path: Path) -> None:
        from assistant.storage import situations

        self.show_shot(situations.load(path, self.profile))

    @property
    def unsaved(self) -> bool:
        """Whether a battle, or anything being edited on a page, would be lost."""
        return any(getattr(each, "unsaved", False) for each in (*self.desks.values(), *self._views.values()))

    def close(self) -> None:
        for desk in self.desks.values():
            desk.release()
