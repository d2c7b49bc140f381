"""The battle that each game has open, in its own file. At the start, it is the one that was played last."""

import os
import time
from collections.abc import Collection
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QObject, QTimer

from assistant.battle.history import AnyHistory
from assistant.battle.play import new_history
from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.games import Game
from assistant.storage.files import sweep
from assistant.ui.state.club import Club
from assistant.ui.state.notices import Notice, Notices
from assistant.ui.state.play import LivePlay
from assistant.ui.state.shared_file import RETRY, held_elsewhere

if TYPE_CHECKING:
    from assistant.storage.battles import Writer

DRAFT_DELAY = 400  # milliseconds
_PULSE = 20_000  # how often a window shows that it still holds its battle's lock
_COPY = _("This battle is open in another window. Here you are playing a copy.")


def stored_battles(folder: Path, game: Game) -> list[Path]:
    """Newest first, without an old-format file that has been carried on in another."""
    try:
        paths = set(folder.glob(f"{game}-*.json"))
        current = (path for path in paths if paths.isdisjoint(_successors(path)))
        return sorted(current, key=lambda path: path.stat().st_mtime_ns, reverse=True)
    except OSError:
        return []


def _successors(path: Path) -> list[Path]:
    """Where each later format carries an older file on, the present one last."""
    return [path.with_name(f"{path.stem}-v{version}.json") for version in (2, 3)]


def _lock_for(path: Path) -> QLockFile:
    lock = QLockFile(f"{path}.lock")
    lock.setStaleLockTime(3 * _PULSE)  # for another PC's; a dead process's is taken over at once
    return lock


def _mark_of(path: Path) -> Path:
    """It is there from the battle's opening until it is closed with everything saved.

    It is made in advance, since when a save fails, nothing else may be written either. It may hold the place
    of a newer copy.
    """
    return path.with_suffix(".open")


class BattleFile(QObject):
    def __init__(self, play: LivePlay, folder: Path) -> None:
        super().__init__()
        self.folder, self.play, self._key = folder, play, f"saving {play.game}"
        self.path: Path | None = None
        self._lock: QLockFile | None = None
        self._behind = self._copied = False
        self._timer, self._pulse = QTimer(self, singleShot=True), QTimer(self, interval=_PULSE)
        self._timer.timeout.connect(self.save)
        self._pulse.timeout.connect(self._touch)
        play.stepped.connect(self._changed)

    def _touch(self) -> None:
        with suppress(OSError):
            os.utime(f"{self.path}.lock")

    @cached_property
    def _writer(self) -> "Writer":
        from assistant.storage.battles import Writer  # brings in the file library

        return Writer()

    def _changed(self, urgent: bool) -> None:
        self._behind, self._copied = True, False
        if urgent:
            self.save()
        elif not self._timer.isActive():
            self._timer.start(DRAFT_DELAY)

    def save(self) -> bool:
        """Whether the file is now up to date."""
        self._timer.stop()
        if not self._behind:
            return True
        name = f"{self.play.game}-{time.strftime('%Y-%m-%d-%H%M')}-{os.urandom(3).hex()}.json"
        self.path = self.path or self.folder / name
        try:
            self._take(self.path)
            self._writer.save_history(self.path, self.play.kept)
        except InputError as error:
            text = _("{problem} Play goes on; save a copy of the battle elsewhere.", problem=error.message)
            self.play.notices.post(self._key, Notice(text, error=True))
            self._timer.start(RETRY)
            return False
        self._behind = False
        self.play.notices.remove(self._key)
        return True

    @property
    def unsaved(self) -> bool:
        """Whether closing would lose something, after one more try."""
        return not self.save() and not self._copied

    def _take(self, path: Path) -> bool:
        """False only if another window holds the file."""
        if self._lock and self._lock.isLocked():
            return True
        self._lock = _lock_for(path)
        if held_elsewhere(self._lock):
            return False
        self._pulse.start()
        sweep(self.folder, path.name)
        with suppress(OSError):
            _mark_of(path).write_bytes(b"")
        return True

    def release(self) -> None:
        if self.save() and self.path:
            with suppress(OSError):
                _mark_of(self.path).unlink()
        if self._lock:
            self._lock.unlock()
        self._timer.stop()
        self._pulse.stop()
        self._lock = self.path = None
        self._behind = False

    def start(self, history: AnyHistory, source: Path | None = None) -> bool:
        """Goes on in `source` if it is one of this folder's and free; otherwise in a new file.

        A file of an older format is left as it is. False if another window has the battle.
        """
        from assistant.storage import battles

        self.save()  # which may give it its file
        idle = self.path if not self.play.history.events else None  # a form alone is no battle to keep
        self.release()
        if idle and idle != source:
            with suppress(OSError):
                idle.unlink()
        free, own = True, source and source.resolve().parent == self.folder.resolve()
        if source and own and battles.about(source).version < battles.VERSION:
            self.path = None if any(map(Path.exists, later := _successors(source))) else later[-1]
        elif source and own and (free := self._take(source)):
            self.path = source
            with suppress(OSError):
                os.utime(source)  # it is the one to go on with at the next start
        self.play.history = history
        self.play.notices.remove(self._key)
        self._behind = free and (self.path != source or not source)  # a copy needs no file until it differs
        self.save()
        self.play.changed.emit()
        return free

    def save_copy(self, path: Path) -> None:
        lock = _lock_for(path)
        ours = self.path is not None and path.resolve() == self.path.resolve()
        if not ours and held_elsewhere(lock):
            raise InputError(_("This battle is open in another window."), str(path))
        try:
            self._writer.save_history(path, self.play.kept)
        finally:
            lock.unlock()
        self._copied = True
        if not self.save() and self.path:
            with suppress(OSError):
                _mark_of(self.path).write_text(str(path.resolve()), "utf-8")


class Battles:
    def __init__(self, folder: Path, club: Club, notices: Notices) -> None:
        self.folder, self._club, self._notices = folder, club, notices
        self._open: dict[Game, BattleFile] = {}
        club.changed.connect(self._adopt)

    def _adopt(self) -> None:
        for file in self._open.values():
            file.play.adopt(self._club.in_force)

    def file(self, game: Game, resume: bool = True) -> BattleFile:
        if game not in self._open:
            play = LivePlay(new_history(game, self._club.in_force), self._club.in_force, self._notices)
            self._open[game] = BattleFile(play, self.folder)
            for path in stored_battles(self.folder, game)[:resume]:
                self._resume(game, path)
        return self._open[game]

    def play(self, game: Game) -> LivePlay:
        return self.file(game).play

    def read(self, path: Path) -> AnyHistory:
        from assistant.storage import battles  # brings in the file library

        return battles.load_history(path, self._club.in_force, own=path.parent == self.folder)

    def _resume(self, game: Game, path: Path) -> None:
        left = None
        with suppress(OSError, ValueError):
            left = _mark_of(path).read_text("utf-8")
        try:
            history = self.read(path)
        except InputError as error:
            self._notices.post("resume", Notice(error.message, error=True))
            return
        if history.game is not game or not self.start(history, path):
            return
        if left:
            text = _(
                "This battle’s last changes could not be saved here. They are in the copy {file}", file=left
            )
            offer = _("Open the copy"), lambda: self._open_copy(Path(left))
            self._notices.post("resume", Notice(text, True, offer))
        elif left is not None and history.battle.units:
            text = _("Volley was not closed with everything saved. Check the log’s last entries.")
            self._notices.post("resume", Notice(text, error=True))
        else:
            self._notices.tell(_("Volley is where you left it."))

    def _open_copy(self, path: Path) -> None:
        self.start(self.read(path), path)

    def start(self, history: AnyHistory, source: Path | None = None) -> bool:
        """False if another window has this battle."""
        self._notices.remove("resume")
        if not (free := self.file(history.game, resume=False).start(history, source)):
            self._notices.tell(_COPY)
        return free

    @property
    def unsaved(self) -> bool:
        return sum(file.unsaved for file in self._open.values()) > 0  # each tries to save

    def reopen(self, restored: Collection[Path] = ()) -> None:
        """After `close`, when these files have been replaced. The newest of them is the one to go on with."""
        for game, file in list(self._open.items()):
            file.play.history = new_history(game, self._club.in_force)
            for path in sorted(stored_battles(self.folder, game), key=lambda path: path not in restored)[:1]:
                self._resume(game, path)

    def close(self) -> None:
        for file in self._open.values():
            file.release()
