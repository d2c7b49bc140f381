"""Everything in the data folder as one file (docs/formats.md), and putting it back."""

import io
import json
import os
import re
import time
import zipfile
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.core.values import excerpt
from assistant.storage import files, profiles, progress, settings

VERSION = 1
FORMAT = "volley-backup"
MEGABYTES = 500
MOST_FILES = 20_000
_LABEL = "backup.json"
_FOLDERS = ("armies", "battles", "books", "drafts")
_SINGLES: dict[str, Callable[[Path], object]] = {
    "settings.json": settings.load,
    "profile.toml": partial(profiles.load, own=True),
    "progress.json": progress.load,
}
_NAME = re.compile(
    rf"({'|'.join(_FOLDERS)})/(?!(con|prn|aux|nul|com\d|lpt\d)\.)[^./\\:*?\"<>|\0-\x1f][^/\\:*?\"<>|\0-\x1f]{{0,150}}\.\w{{2,5}}",
    re.I,
)
_PASSING = (".lock", ".open", ".good", ".tmp")


class Member(NamedTuple):
    data: bytes
    changed: float  # the newest battle is the one that opens


def _belongs(name: str) -> bool:
    return name in _SINGLES or bool(_NAME.fullmatch(name) and not name.lower().endswith(_PASSING))


def _check_size(size: int, count: int) -> None:
    if size > MEGABYTES * files.MEGABYTE or count > MOST_FILES:
        raise InputError(
            _("A backup holds at most {size} MB and {count} files.", size=MEGABYTES, count=MOST_FILES)
        )


def save(folder: Path, path: Path) -> int:
    """Returns how many files it holds."""
    found = [
        *map(folder.joinpath, _SINGLES),
        *(each for name in _FOLDERS for each in sorted(folder.glob(f"{name}/*"))),
    ]
    named = {each.relative_to(folder).as_posix(): each for each in found if each.is_file()}
    named = {name: each for name, each in named.items() if _belongs(name)}
    _check_size(sum(each.stat().st_size for each in named.values()), len(named))
    changed = {name: each.stat().st_mtime for name, each in named.items()}
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_LABEL, json.dumps({"format": FORMAT, "version": VERSION, "changed": changed}))
        for name, each in named.items():
            with within(str(each)):
                archive.writestr(name, files.read_bytes(each, MEGABYTES))
    files.write_bytes(path, packed.getvalue())
    return len(named)


def _unpack(archive: zipfile.ZipFile) -> dict[str, Member]:
    held = [each for each in archive.infolist() if each.filename not in (f"{name}/" for name in _FOLDERS)]
    _check_size(sum(each.file_size for each in held), len(held))
    label = json.loads(archive.read(_LABEL)) if _LABEL in archive.namelist() else None
    if not isinstance(label, dict) or label.get("format") != FORMAT:
        raise InputError(_("This is not a Volley backup."))
    changed = files.without_version(label, VERSION)["changed"]
    names = [each.orig_filename for each in held if each.orig_filename != _LABEL]
    for name in names:
        if not _belongs(name):
            raise InputError(
                _("The backup has a file that is no part of Volley’s data: {name}", name=excerpt(name))
            )
    if sorted(names) != sorted(changed) or len({name.casefold() for name in names}) < len(names):
        raise zipfile.BadZipFile
    return {
        name: Member(archive.read(name), min(max(float(changed[name]), 0), time.time())) for name in names
    }


def load(path: Path) -> dict[str, Member]:
    """All of it is read and checked before anything is changed."""
    with within(str(path)):
        try:
            members = _unpack(zipfile.ZipFile(io.BytesIO(files.read_bytes(path, MEGABYTES))))
        except (
            zipfile.BadZipFile,
            zlib.error,
            ValueError,
            KeyError,
            TypeError,
            EOFError,
            RuntimeError,
            OSError,
        ):
            raise InputError(_("The backup is damaged, or is not one of Volley’s.")) from None
        with TemporaryDirectory() as scratch:
            for name in members.keys() & _SINGLES.keys():
                files.write_bytes(trial := Path(scratch, name), members[name].data)
                try:
                    _SINGLES[name](trial)
                except InputError as error:
                    raise InputError(error.problem, name, *error.where[1:]) from None
    return members


def differing(folder: Path, members: Mapping[str, Member]) -> dict[str, bytes | None]:
    """The files that a restore would write, each with what it holds now; None if it is new."""
    found: dict[str, bytes | None] = {}
    for name, member in members.items():
        with within(str(path := folder / name)):
            if (now := files.read_bytes(path, MEGABYTES) if path.exists() else None) != member.data:
                found[name] = now
    return found


def restore(folder: Path, members: Mapping[str, Member]) -> None:
    """All or nothing. Files that the backup lacks stay."""
    before, done = differing(folder, members), []
    try:
        for name in before:
            files.write_bytes(folder / name, members[name].data)
            done.append(name)
    except InputError:
        for name in done:
            with suppress(InputError):
                if (old := before[name]) is None:
                    files.remove(folder / name)
                else:
                    files.write_bytes(folder / name, old)
        raise
    for name in done:
        with suppress(OSError):
            os.utime(folder / name, (members[name].changed,) * 2)
            (folder / f"{name}.good").unlink()
