"""The data folder, and the files of it that this window keeps."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from assistant.core.errors import InputError
from assistant.core.messages import Msg, _, pgettext
from assistant.storage import files
from assistant.storage.three_way_merge import merge
from assistant.ui.state.notices import Notice, Notices
from assistant.ui.state.shared_file import SharedFile, last_good

if TYPE_CHECKING:
    from assistant.learn.progress import Progress

T = TypeVar("T")
_PROGRESS = "progress.json"
_ABANDONED = 60  # seconds


def _copies_of(path: Path) -> list[Path]:
    """Those that were set aside and, if the file itself is missing, its last good version."""
    aside = [each for each in path.parent.glob(f"{path.name}.damaged-*") if "seen" not in each.suffix]
    return [*aside, good] if not path.exists() and (good := last_good(path)).exists() else aside


def _whole(file: SharedFile[T]) -> list[tuple[Path, T]]:
    """Newest first."""
    found = []
    for path in _copies_of(file.path):
        with suppress(InputError, OSError):
            found.append((path.stat().st_mtime_ns, path, file.load(path)))
    return [(path, value) for _time, path, value in sorted(found, key=lambda each: -each[0])]


def _retire(path: Path) -> None:
    """It stays in the folder, and is not offered again."""
    with suppress(InputError):
        files.set_aside(path, "seen")


def _take_in(file: SharedFile[T], value: T, notices: Notices) -> None:
    if file.change(merge(file.default, value, file.value)):
        notices.tell(_("Restored. What was added since is kept too."))
    file.changed.emit()


def _bring_back(file: SharedFile[T], title: Msg, notices: Notices) -> None:
    """With no file, the newest whole copy takes its place. Another that differs is offered.

    An older Volley sets aside a newer one's file, though it is whole.
    """
    missing = not file.path.exists()
    for path, value in _whole(file):
        if missing:
            missing = False
            file.change(value)
            text = _(
                "{title}: the file was missing, and is restored from {copy}.", title=title, copy=path.name
            )
            notices.post(f"restored {path.name}", Notice(text))
        if path == last_good(file.path):
            continue
        if value != file.value:
            text = _(
                "{title}: {copy} was set aside, but is whole. It is not in use.", title=title, copy=path.name
            )
            offer = pgettext("data", "Restore"), partial(_take_in, file, value, notices)
            notices.post(f"aside {path.name}", Notice(text, True, offer, partial(_retire, path)))
        elif file.saved:
            _retire(path)


class DataFolder:
    def __init__(self, path: Path, notices: Notices) -> None:
        self.path, self._notices = path, notices
        self._kept: dict[str, SharedFile[Any]] = {}
        if _copies_of(path / _PROGRESS):  # otherwise it is not read until a lesson needs it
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
                _bring_back(file, title, self._notices)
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
            files.sweep(folder, older_than=_ABANDONED)
