"""The one way to keep a file of the data folder. Other copies of Volley may be keeping it too."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from assistant.core.errors import InputError, Undamaged
from assistant.core.messages import Msg, _
from assistant.storage import files
from assistant.storage.three_way_merge import merge
from assistant.ui.state.notices import Notice, Notices

T = TypeVar("T")
RETRY = 5_000  # milliseconds
_WAIT, _SOON = 3_000, 400
_MOST_MEGABYTES = 512


def last_good(path: Path) -> Path:
    return path.with_name(f"{path.name}.good")


def held_elsewhere(lock: QLockFile, wait: int = 0) -> bool:
    """Tries to take it. Where no lock can be made, nothing can be written either, and the write says why."""
    with suppress(OSError):
        Path(lock.fileName()).parent.mkdir(parents=True, exist_ok=True)
    return not lock.tryLock(wait) and lock.error() == QLockFile.LockError.LockFailedError


@contextmanager
def locked(path: Path) -> Iterator[None]:
    if held_elsewhere(lock := QLockFile(f"{path}.lock"), _WAIT):
        raise InputError(_("Another copy of Volley is writing this file."), str(path))
    try:
        yield
    finally:
        lock.unlock()


class SharedFile(QObject, Generic[T]):
    """`value` is what this window goes by, saved or not. A value of None has no file."""

    changed = Signal()  # by another copy, or because a late save has succeeded

    def __init__(
        self,
        path: Path,
        load: Callable[[Path], T],
        save: Callable[[Path, T], None],
        default: T,
        notices: Notices,
        title: Msg | None = None,
    ) -> None:
        """A file with a `title` is missed aloud."""
        super().__init__()
        self.path, self.load, self._save, self.default = path, load, save, default
        self._notices, self._title, self._key = notices, title, f"keeping {path.name}"
        self.value = self._base = default  # the base is what the file held when it was last read or written
        self._seen: object = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.sync)
        self.sync()

    @property
    def saved(self) -> bool:
        return self.value is self._base or self.value == self._base

    def change(self, value: T) -> bool:
        """Whether it is now in the file. If not, a notice says why, and it is tried again."""
        self.value = value
        return self.sync()

    def change_soon(self, value: T) -> None:
        """For a value that changes with every key."""
        self.value = value
        if not 0 <= self._timer.remainingTime() <= _SOON:
            self._timer.start(_SOON)

    def _stamp(self) -> object:
        try:
            found = self.path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError:
            return object()
        return found.st_mtime_ns, found.st_size, found.st_ino

    def _recover(self, damage: InputError) -> T:
        aside, value = files.set_aside(self.path), self._base
        text = _("{problem} It is kept as {name}.", problem=damage.message, name=aside.name)
        with suppress(InputError):
            value = self.load(last_good(self.path))
            files.write_bytes(self.path, files.read_bytes(last_good(self.path), _MOST_MEGABYTES))
            text = _("{problem} Its last good version is restored.", problem=text)
        self._notices.post(f"damaged {self.path.name}", Notice(text, error=True))
        return value

    @property
    def _vanished(self) -> bool:
        """Another copy of Volley removes only a file whose value may be None, and never its folder."""
        gone = self._seen is not None and self._stamp() is None
        return gone and (self.default is not None or not self.path.parent.exists())

    def _catch_up(self) -> None:
        if (stamp := self._stamp()) == self._seen or self._vanished:
            return
        try:
            stored = self.default if stamp is None else self.load(self.path)
        except Undamaged:
            raise
        except InputError as damage:
            stored, stamp = self._recover(damage), self._stamp()
        self.value = stored if self.saved else merge(self._base, self.value, stored)
        self._base, self._seen = stored, stamp

    def _write(self) -> None:
        """Only what reads back takes the file's place."""
        trial = self.path.with_name(f".{self.path.name}.{os.getpid()}.new.tmp")
        files.sweep(self.path.parent, self.path.name)
        try:
            if self.value is None:
                files.remove(self.path)
                files.remove(last_good(self.path))
            else:
                self._save(trial, self.value)
                self.load(trial)
                files.write_bytes(self.path, files.read_bytes(trial, _MOST_MEGABYTES))
                with suppress(OSError):
                    files.replace(trial, last_good(self.path))
        except InputError as error:
            raise InputError(error.problem, str(self.path), *error.where[1:]) from None
        finally:
            with suppress(OSError):
                trial.unlink(missing_ok=True)
        self._base, self._seen = self.value, self._stamp()

    def _wait_for_folder(self) -> None:
        """It may be on a stick that will come back, so nothing is written in its place unasked."""
        if self._title and not self._timer.isActive():
            text = _(
                "{title}: the data folder {folder} is gone. What Volley had read stays in use.",
                title=self._title,
                folder=str(self.path.parent),
            )
            offer = _("Save it there again"), partial(self.sync, anew=True)
            self._notices.post(self._key, Notice(text, True, offer))
        self._timer.start(RETRY)

    def _fail(self, error: InputError, late: bool) -> None:
        unsaved = _("{problem} Your change is not saved yet; Volley will keep trying.", problem=error.message)
        unread = _("{problem} The file is left as it is.", problem=error.message)
        if not (self.saved and late):
            self._notices.post(self._key, Notice(unread if self.saved else unsaved, error=True))
        self._timer.start(RETRY)

    def sync(self, anew: bool = False) -> bool:
        """Takes in another copy's changes and writes this one's. Whether the file is now up to date.

        A file that has vanished is written again; with `anew`, even if its folder has vanished too.
        """
        before, late, vanished = self.value, self._timer.isActive(), self._vanished
        if vanished and self.saved and not (anew or self.path.parent.exists()):
            self._wait_for_folder()
            return False
        try:
            if self.saved and not vanished:
                self._catch_up()
            else:
                with locked(self.path):
                    self._catch_up()
                    self._write()
        except InputError as error:
            self._fail(error, late and not anew)
            return False
        self.rest()
        self._notices.remove(self._key)
        if vanished and self._title:
            text = _("{title}: the file was missing, and is saved again as it was in use.", title=self._title)
            self._notices.post(f"restored {self.path.name}", Notice(text))
        if late or self.value is not before:
            self.changed.emit()
        return True

    def rest(self) -> None:
        self._timer.stop()
