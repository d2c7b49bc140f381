"""Keeps a battle's history in its own file in the data folder."""

import os
import time
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QObject, QTimer

from assistant.battle.history import AnyHistory
from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.games import Game
from assistant.storage.files import sweep
from assistant.ui.state.notices import Notice
from assistant.ui.state.play import LivePlay
from assistant.ui.state.shared_file import RETRY

if TYPE_CHECKING:
    from assistant.storage.battles import Writer

DRAFT_DELAY = 400  # milliseconds
_PULSE = 20_000  # how often a window shows that it still holds its battle's lock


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


def lock_for(path: Path) -> QLockFile:
    lock = QLockFile(f"{path}.lock")
    lock.setStaleLockTime(
        3 * _PULSE
    )  # a dead process's lock is taken over at once, and another PC's after this
    return lock


def mark_of(path: Path) -> Path:
    """It is there from the battle's opening until it is closed with everything saved.

    It is made in advance, since when a save fails, nothing else may be written either. It may hold the place
    of a newer copy.
    """
    return path.with_suffix(".open")


class BattleFile(QObject):
    def __init__(self, play: LivePlay, folder: Path) -> None:
        super().__init__()
        self.folder, self._play, self._key = folder, play, f"saving {play.game}"
        self.path: Path | None = None
        self._lock: QLockFile | None = None
        self._behind = self._copied = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.save)
        self._pulse = QTimer(self, interval=_PULSE)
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
        name = f"{self._play.game}-{time.strftime('%Y-%m-%d-%H%M')}-{os.urandom(3).hex()}.json"
        self.path = self.path or self.folder / name
        try:
            self._take(self.path)
            self._writer.save_history(self.path, self._play.kept)
        except InputError as error:
            text = _("{problem} Play goes on; save a copy of the battle elsewhere.", problem=error.message)
            if self._play.notices.shown.get(self._key) != (notice := Notice(text, error=True)):
                self._play.notices.post(self._key, notice)
            self._timer.start(RETRY)
            return False
        self._behind = False
        self._play.notices.remove(self._key)
        return True

    @property
    def unsaved(self) -> bool:
        """Whether closing would lose something, after one more try."""
        return not self.save() and not self._copied

    def _take(self, path: Path) -> bool:
        """False only if another window holds the file."""
        if self._lock and self._lock.isLocked():
            return True
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
        self._lock = lock_for(path)
        if not self._lock.tryLock(0) and self._lock.error() == QLockFile.LockError.LockFailedError:
            return False
        self._pulse.start()
        sweep(self.folder, path.name)
        with suppress(OSError):
            mark_of(path).write_bytes(b"")
        return True

    def release(self) -> None:
        if self.save() and self.path:
            with suppress(OSError):
                mark_of(self.path).unlink()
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
        idle = self.path if not self._play.history.events else None  # a form alone is no battle to keep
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
        self._play.history = history
        self._play.notices.remove(self._key)
        self._behind = self.path != source or not source
        if free:
            self.save()
        else:
            self._behind = False  # the copy needs no file until it differs
        self._play.changed.emit()
        return free

    def save_copy(self, path: Path) -> None:
        lock = lock_for(path)
        ours = self.path is not None and path.resolve() == self.path.resolve()
        if not ours and not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError:
            raise InputError(_("This battle is open in another window."), str(path))
        try:
            self._writer.save_history(path, self._play.kept)
        finally:
            lock.unlock()
        self._copied = True
        if not self.save() and self.path:
            with suppress(OSError):
                mark_of(self.path).write_text(str(path.resolve()), "utf-8")
