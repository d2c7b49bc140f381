"""Brings back a file that is missing, or that was set aside though it is whole, as an older Volley does."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from assistant.core.errors import InputError
from assistant.core.messages import Msg, _, pgettext
from assistant.storage import files
from assistant.ui.state.notices import Notice, Notices
from assistant.ui.state.shared_file import SharedFile, last_good

T = TypeVar("T")


def copies_of(path: Path) -> list[Path]:
    """Those that were set aside and, if the file itself is missing, its last good version."""
    aside = [each for each in path.parent.glob(f"{path.name}.damaged-*") if "seen" not in each.suffix]
    return [*aside, good] if not path.exists() and (good := last_good(path)).exists() else aside


def _whole(file: SharedFile[T]) -> list[tuple[Path, T]]:
    """Newest first."""
    found = []
    for path in copies_of(file.path):
        with suppress(InputError, OSError):
            found.append((path.stat().st_mtime_ns, path, file.load(path)))
    return [(path, value) for _time, path, value in sorted(found, key=lambda each: -each[0])]


def _retire(path: Path) -> None:
    """It stays in the folder, and is not offered again."""
    with suppress(InputError):
        files.set_aside(path, "seen")


def _take_in(file: SharedFile[T], value: T, notices: Notices) -> None:
    from assistant.storage.three_way_merge import merge

    if file.change(merge(file.default, value, file.value)):
        notices.tell(_("Restored. What was added since is kept too."))
    file.changed.emit()


def bring_back(file: SharedFile[T], title: Msg, notices: Notices) -> None:
    """With no file, the newest whole copy takes its place. Another that differs is offered."""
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
