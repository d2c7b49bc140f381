"""The battle that each game has open. At the start, it is the one that was played last."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from assistant.battle.history import AnyHistory
from assistant.battle.play import new_history
from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.games import Game
from assistant.ui.state.battle_file import BattleFile, mark_of, stored_battles
from assistant.ui.state.club import Club
from assistant.ui.state.notices import LAST_ACTION, Notice, Notices
from assistant.ui.state.play import LivePlay

_COPY = _("This battle is open in another window. Here you are playing a copy.")


class Battles:
    def __init__(self, folder: Path, club: Club, notices: Notices) -> None:
        self.folder, self._club, self._notices = folder, club, notices
        self._open: dict[Game, tuple[LivePlay, BattleFile]] = {}
        club.changed.connect(self._adopt)

    def _adopt(self) -> None:
        for play, _file in self._open.values():
            play.adopt(self._club.in_force)

    def _of(self, game: Game, resume: bool = True) -> tuple[LivePlay, BattleFile]:
        if game not in self._open:
            play = LivePlay(new_history(game, self._club.in_force), self._club.in_force, self._notices)
            self._open[game] = play, BattleFile(play, self.folder)
            for path in stored_battles(self.folder, game)[:resume]:
                self._resume(game, path)
        return self._open[game]

    def play(self, game: Game) -> LivePlay:
        return self._of(game)[0]

    def file(self, game: Game) -> BattleFile:
        return self._of(game)[1]

    def read(self, path: Path) -> AnyHistory:
        from assistant.storage import battles  # brings in the file library

        return battles.load_history(path, self._club.in_force, own=path.parent == self.folder)

    def _resume(self, game: Game, path: Path) -> None:
        left = None
        with suppress(OSError, ValueError):
            left = mark_of(path).read_text("utf-8")
        try:
            history = self.read(path)
        except InputError as error:
            self._notices.post("resume", Notice(error.message, error=True))
            return
        if history.game is not game or not self.start(history, path):
            return
        notice = Notice(_("Volley is where you left it."))
        if left:
            text = _(
                "This battle’s last changes could not be saved here. They are in the copy {file}", file=left
            )
            notice = Notice(text, True, (_("Open the copy"), lambda: self._open_copy(Path(left))))
        elif left is not None and history.battle.units:
            notice = Notice(
                _("Volley was not closed with everything saved. Check the log’s last entries."), True
            )
        self._notices.post("resume" if notice.error else LAST_ACTION, notice)

    def _open_copy(self, path: Path) -> None:
        with self._notices.reporting():
            self.start(self.read(path), path)

    def start(self, history: AnyHistory, source: Path | None = None) -> bool:
        """False if another window has this battle."""
        self._notices.remove("resume")
        if not (free := self._of(history.game, resume=False)[1].start(history, source)):
            self._notices.tell(_COPY)
        return free

    @property
    def unsaved(self) -> bool:
        return any([file.unsaved for _play, file in self._open.values()])  # noqa: C419  (each tries to save)

    def reopen(self, restored: Collection[Path] = ()) -> None:
        """After `close`, when these files have been replaced. The newest of them is the one to go on with."""
        for game, (play, _file) in list(self._open.items()):
            play.history = new_history(game, self._club.in_force)
            for path in sorted(stored_battles(self.folder, game), key=lambda path: path not in restored)[:1]:
                self._resume(game, path)

    def close(self) -> None:
        for _play, file in self._open.values():
            file.release()
