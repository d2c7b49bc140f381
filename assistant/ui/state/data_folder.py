"""The files of the data folder. One that cannot be read is never overwritten."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.storage.files import set_aside
from assistant.ui.state.notices import Notice, Notices

T = TypeVar("T")


class DataFolder:
    def __init__(self, path: Path, notices: Notices) -> None:
        self.path, self._notices = path, notices
        self._untouchable: set[Path] = set()

    def read(self, name: str, load: Callable[[Path], T], default: T) -> T:
        path = self.path / name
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
            self._notices.post(f"damaged {name}", Notice(text, error=True))
            return default

    def store(self, name: str, save: Callable[[Path], None]) -> bool:
        """Whether it was saved; if not, a notice says why."""
        path = self.path / name
        with self._notices.reporting(f"storing {name}"):
            if path in self._untouchable:
                raise InputError(
                    _("The damaged file could not be moved, so this change is not saved."), str(path)
                )
            save(path)
            return True
        return False
