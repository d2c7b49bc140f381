"""A battle in play. Every change is written to its own file in the data folder at once."""

import os
import time
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile

from assistant.battle.record import AnyBattle, Battle
from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.games import Game
from assistant.ui.state.history import History
from assistant.ui.state.notices import Notice, Notices

if TYPE_CHECKING:
    from assistant.storage.battles import Writer


def last_battle(folder: Path, game: Game | None = None) -> Path | None:
    try:
        return max(
            folder.glob(f"{game or '*'}-*.json"), key=lambda path: path.stat().st_mtime_ns, default=None
        )
    except OSError:
        return None


def _lock_for(path: Path) -> QLockFile:
    lock = QLockFile(f"{path}.lock")
    lock.setStaleLockTime(0)  # held for as long as its window lives; a dead process's lock is taken over
    return lock


class Desk(History[AnyBattle]):
    def __init__(self, game: Game, folder: Path, notices: Notices) -> None:
        super().__init__(Battle(game))
        self.folder, self._notices = folder, notices
        self.path: Path | None = None
        self._lock: QLockFile | None = None
        self._saved = self.value
        self.changed.connect(self._save)

    @cached_property
    def _writer(self) -> "Writer":
        from assistant.storage.battles import Writer

        return Writer()

    @property
    def unsaved(self) -> bool:
        return self._saved is not self.value

    def _save(self) -> None:
        if not self.unsaved:
            return
        if self.path is None:
            self.path = (
                self.folder / f"{self.value.game}-{time.strftime('%Y-%m-%d-%H%M')}-{os.urandom(3).hex()}.json"
            )
        key = f"saving {self.value.game}"
        try:
            self._take(self.path)
            self._writer.save(self.path, self.value)
        except InputError as error:
            text = _("{problem} Play goes on; save a copy of the battle elsewhere.", problem=error.message)
            self._notices.post(key, Notice(text, error=True))
        else:
            self._saved = self.value
            self._notices.remove(key)
            self._notices.remove("resume")

    def _take(self, path: Path) -> bool:
        """False only if another window holds the file."""
        if self._lock and self._lock.isLocked():
            return True
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
        self._lock = _lock_for(path)
        return self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError

    def next_turn(self) -> None:
        self.push(self.value.next_turn())

    def release(self) -> None:
        if self._lock:
            self._lock.unlock()
        self._lock = self.path = None

    def start(self, battle: AnyBattle, source: Path | None = None) -> None:
        """Goes on in `source` if it is one of this folder's and free; otherwise in a new file."""
        self.release()
        if source and source.resolve().parent == self.folder.resolve():
            if self._take(source):
                self.path = source
            else:
                self._notices.tell(_("This battle is open in another window. Here you are playing a copy."))
        if self.path or not source:
            self._saved = battle
        self._notices.remove(f"saving {battle.game}")
        self.reset(battle)

    def save_copy(self, path: Path) -> None:
        lock = _lock_for(path)
        ours = self.path is not None and path.resolve() == self.path.resolve()
        if not ours and not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError:
            raise InputError(_("This battle is open in another window."), str(path))
        try:
            self._writer.save(path, self.value)
        finally:
            lock.unlock()
        self._saved = self.value
