"""The one way to keep a file of the data folder. Other copies of Volley may be keeping it too."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from assistant.core.errors import InputError, Undamaged
from assistant.core.messages import _
from assistant.storage import files
from assistant.ui.state.notices import Notice, Notices

T = TypeVar("T")
RETRY = 5_000  # milliseconds
_WAIT = 3_000
_MOST_MEGABYTES = 512


@contextmanager
def locked(path: Path) -> Iterator[None]:
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
    lock = QLockFile(f"{path}.lock")
    # Where no lock can be made, nothing can be written either, and the write says why.
    if not lock.tryLock(_WAIT) and lock.error() == QLockFile.LockError.LockFailedError:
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
    ) -> None:
        super().__init__()
        self.path, self._load, self._save, self._default, self._notices = path, load, save, default, notices
        self._good = path.with_name(f"{path.name}.good")
        self.value = self._base = default  # the base is what the file held when it was last read or written
        self._seen: object = None
        self._timer: QTimer | None = None
        self.sync()

    @property
    def saved(self) -> bool:
        return self.value is self._base or self.value == self._base

    def change(self, value: T) -> bool:
        """Whether it is now in the file. If not, a notice says why, and it is tried again."""
        self.value = value
        return self.sync()

    def _stamp(self) -> object:
        try:
            found = self.path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError:
            return object()
        return found.st_mtime_ns, found.st_size, found.st_ino

    def _recover(self, damage: InputError) -> T:
        text = _(
            "{problem} It is kept as {name}.", problem=damage.message, name=files.set_aside(self.path).name
        )
        value = self._base
        with suppress(InputError):
            value = self._load(self._good)
            files.write_bytes(self.path, files.read_bytes(self._good, _MOST_MEGABYTES))
            text = _("{problem} Its last good version is restored.", problem=text)
        self._notices.post(f"damaged {self.path.name}", Notice(text, error=True))
        return value

    def _catch_up(self) -> None:
        if (stamp := self._stamp()) == self._seen:
            return
        try:
            stored = self._default if stamp is None else self._load(self.path)
        except Undamaged:
            raise
        except InputError as damage:
            stored, stamp = self._recover(damage), self._stamp()
        if self.saved:
            self.value = stored
        else:
            from assistant.storage.three_way_merge import merge

            self.value = merge(self._base, self.value, stored)
        self._base, self._seen = stored, stamp

    def _write(self) -> None:
        """Only what reads back takes the file's place."""
        trial = self.path.with_name(f".{self.path.name}.{os.getpid()}.new.tmp")
        files.sweep(self.path.parent, self.path.name)
        try:
            if self.value is None:
                files.remove(self.path)
                files.remove(self._good)
            else:
                self._save(trial, self.value)
                self._load(trial)
                files.write_bytes(self.path, files.read_bytes(trial, _MOST_MEGABYTES))
                with suppress(OSError):
                    files.replace(trial, self._good)
        except InputError as error:
            raise InputError(error.problem, str(self.path), *error.where[1:]) from None
        finally:
            with suppress(OSError):
                trial.unlink(missing_ok=True)
        self._base, self._seen = self.value, self._stamp()

    def sync(self) -> bool:
        """Takes in another copy's changes and writes this one's. Whether the file is now up to date."""
        key, before, late = (
            f"keeping {self.path.name}",
            self.value,
            bool(self._timer and self._timer.isActive()),
        )
        try:
            if self.saved:
                self._catch_up()
            else:
                with locked(self.path):
                    self._catch_up()
                    self._write()
        except InputError as error:
            text = _("{problem} The file is left as it is.", problem=error.message)
            if not self.saved:
                text = _(
                    "{problem} Your change is not saved yet; Volley will keep trying.", problem=error.message
                )
            if not (late and self.saved) and self._notices.shown.get(key) != (
                notice := Notice(text, error=True)
            ):
                self._notices.post(key, notice)
            if not self._timer:
                self._timer = QTimer(self, interval=RETRY)
                self._timer.timeout.connect(self.sync)
            self._timer.start()
            return False
        self.rest()
        self._notices.remove(key)
        if late or self.value is not before:
            self.changed.emit()
        return True

    def rest(self) -> None:
        if self._timer:
            self._timer.stop()
