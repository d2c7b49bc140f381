"""The data folder, and the files of it that this window keeps."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from assistant.core.messages import Msg, _
from assistant.storage.files import sweep
from assistant.ui.state.notices import Notices
from assistant.ui.state.set_aside import bring_back, copies_of
from assistant.ui.state.shared_file import SharedFile

if TYPE_CHECKING:
    from assistant.learn.progress import Progress

T = TypeVar("T")
_PROGRESS = "progress.json"
_ABANDONED = 60  # seconds


class DataFolder:
    def __init__(self, path: Path, notices: Notices) -> None:
        self.path, self._notices = path, notices
        self._kept: dict[str, SharedFile[Any]] = {}
        if copies_of(path / _PROGRESS):  # otherwise it is not read until a lesson needs it
            self.progress()

    def kept(
        self,
        name: str,
        load: Callable[[Path], T],
        save: Callable[[Path, T], None],
        default: T,
        title: Msg | None = None,
    ) -> SharedFile[T]:
        """The window never does quietly without a file that has a `title`."""
        if name not in self._kept:
            file = self._kept[name] = SharedFile(self.path / name, load, save, default, self._notices, title)
            if title:
                bring_back(file, title, self._notices)
        return self._kept[name]

    def progress(self) -> "SharedFile[Progress]":
        from assistant.learn.progress import Progress
        from assistant.storage import progress  # brings in the file library

        title = _("The learners’ progress")
        return self.kept(_PROGRESS, progress.load, progress.save, Progress(), title)

    def names(self, pattern: str) -> list[str]:
        """Of the files that match, those that wait to be saved included."""
        stored = (path.relative_to(self.path).as_posix() for path in self.path.glob(pattern))
        return sorted({*stored, *(name for name in self._kept if Path(name).match(pattern))})

    def sync(self) -> bool:
        """Whether everything is saved."""
        for each in list(self._kept.values()):
            each.sync()
        return all(each.saved for each in self._kept.values())

    def close(self) -> None:
        for each in self._kept.values():
            if not each.saved:
                each.sync()
            each.rest()
        for folder in (self.path, *self.path.glob("*/")):
            sweep(folder, older_than=_ABANDONED)
