"""What one window holds, and which page it shows."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from assistant.games import AnySituation, Game
from assistant.games.profile import Profile
from assistant.ui.state.battles import Battles
from assistant.ui.state.club import Club
from assistant.ui.state.data_folder import DataFolder
from assistant.ui.state.notices import LAST_ACTION, Notices
from assistant.ui.state.play import LivePlay
from assistant.ui.state.settings import Settings

T = TypeVar("T")


class Reading:
    """What the Rules page has open; with no rule, the game at a glance."""

    query = ""
    rule = ""
    both_languages = False


class Session(QObject):
    page_changed = Signal()
    edited = Signal()  # what Undo would do outside a battle may have changed
    restored = Signal()  # a backup has replaced files of the data folder
    replayed = Signal()  # `play` is another object: every page is rebuilt

    def __init__(self, folder: Path, language: str | None = None) -> None:
        super().__init__()
        self.notices = Notices()
        self.folder = DataFolder(folder, self.notices)
        self.settings = Settings(self.folder, language)
        self.club = Club(self.folder, self.settings, self.notices)
        self.battles = Battles(folder / "battles", self.club, self.notices)
        self._practice: LivePlay | None = None
        self.page = "battle" if self.play.battle.units else "shot"
        self._views: dict[type, object] = {}
        self.club.changed.connect(self.edited)

    @property
    def game(self) -> Game:
        return self.settings.now.game

    @property
    def profile(self) -> Profile:
        return self.club.in_force

    @property
    def play(self) -> LivePlay:
        return self._practice if self._practice and self.practising else self.battles.play(self.game)

    @property
    def practising(self) -> bool:
        return self._practice is not None and self._practice.game is self.game

    def practise(self, play: LivePlay) -> None:
        """Shows this battle, which has no file, in place of the club's."""
        self._practice, self.page = play, "battle"
        self.replayed.emit()

    def stop_practising(self) -> None:
        if self._practice:
            self._practice = None
            self.replayed.emit()

    def view(self, kind: type[T], make: Callable[[], T] | None = None) -> T:
        """A page's own state, which outlives the page."""
        if not isinstance(state := self._views.get(kind), kind):
            state = self._views[kind] = (make or kind)()
        return state

    def go(self, page: str, game: Game | None = None) -> None:
        self.page = page
        if game or page in ("learn", "club"):  # a game is named when something real is opened
            self.stop_practising()
        if (notice := self.notices.shown.get(LAST_ACTION)) and notice.error:
            self.notices.remove(LAST_ACTION)  # it was about the page that is being left
        if game and game is not self.game:
            self.settings.change(game=game)
        else:
            self.page_changed.emit()

    def read(self, rule: str) -> None:
        """Opens an article on the Rules page."""
        reading = self.view(Reading)
        reading.query, reading.rule = "", rule
        self.go("rules")

    def edit_tests(self) -> None:
        """Opens the club's tests on the Club page."""
        self.club.open_part = "tests"
        self.go("club")

    def show_shot(self, situation: AnySituation, govern: bool = False) -> None:
        """Opens a situation of either game; with `govern`, under the club's rulings and not its own."""
        game = situation.game
        self.battles.play(game).load(self.profile.govern(situation) if govern else situation)
        self.go("shot", game)

    @property
    def unsaved(self) -> bool:
        """Whether anything would be lost by closing, after one more try at saving it."""
        return any([self.battles.unsaved, not self.folder.sync()])

    def close(self) -> None:
        self.battles.close()
        self.folder.close()
