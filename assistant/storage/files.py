"""Reading and writing whole files, with errors that a player can act on."""

import errno
import io
import json
import os
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from decimal import Decimal
from itertools import count
from pathlib import Path
from typing import Any

from assistant.core.errors import InputError, Undamaged, within
from assistant.core.messages import Msg, _
from assistant.core.values import Whole, excerpt

Parsed = dict[str, Any]  # a file's contents, before its reader has checked them
MEGABYTE = 1024 * 1024
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251", "cp1252")
_END = "# end"
_PROMISE = f"# ... {_END}"
_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4)  # seconds
_NO_BREAK = re.compile("[\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}]")


def _reason(error: OSError) -> Msg:
    return {
        errno.ENOENT: _("There is no such file or folder."),
        errno.ENOTDIR: _("There is no such file or folder."),
        errno.EISDIR: _("This is a folder, not a file."),
        errno.EACCES: _("Access is denied: it is read-only, or open in another program."),
        errno.EPERM: _("Access is denied: it is read-only, or open in another program."),
        errno.EROFS: _("The disk is read-only."),
        errno.ENOSPC: _("The disk is full."),
    }.get(
        error.errno or 0,
        _("The system reports error {code}.", code=errno.errorcode.get(error.errno or 0, "?")),
    )


def read_bytes(path: Path, megabytes: int = 1) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(megabytes * MEGABYTE + 1)
    except OSError as error:
        raise Undamaged(_reason(error)) from None
    if len(data) > megabytes * MEGABYTE:
        raise InputError(_("The file is larger than the limit of {size} MB.", size=megabytes))
    return data


def read_text(path: Path, megabytes: int = 1) -> str:
    """One of Volley's own files."""
    try:
        return read_bytes(path, megabytes).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(
            _("The file is not UTF-8 text. Save it again as UTF-8 (in a spreadsheet: “CSV UTF-8”).")
        ) from None


def read_brought(path: Path, megabytes: int = 1) -> str:
    """A text file as Notepad or Excel saves it, in Russia or in Western Europe."""
    return decode_brought(read_bytes(path, megabytes))


def decode_brought(data: bytes) -> str:
    import chardet  # slow to load

    try:
        return data.decode(
            chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"] or ""
        )
    except (LookupError, UnicodeDecodeError):
        raise InputError(_("This is not a text file.")) from None


def check_unpacked(data: bytes, megabytes: int) -> None:
    """A workbook or a Word file is an archive, which may be far larger inside."""
    import zipfile

    with suppress(zipfile.BadZipFile), zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > megabytes * MEGABYTE:
            raise InputError(_("The file is larger than the limit of {size} MB.", size=megabytes))


def read_toml(path: Path, megabytes: int = 1, own: bool = False) -> Parsed:
    """`own` is for a file of the data folder, which is plain UTF-8."""
    import tomllib  # a start with no club profile reads no TOML

    text = (read_text if own else read_brought)(path, megabytes)
    if _PROMISE in text.partition("\n")[0] and not re.search(rf"(?m)^{_END}\s*$", text):
        raise InputError(_("The file is cut short: its last line, “{line}”, is missing.", line=_END))
    try:
        return tomllib.loads(text, parse_float=Decimal)
    except (ValueError, RecursionError, ArithmeticError) as error:
        found = re.search(r"line (\d+)", str(error))
        lines = text.rstrip().split("\n")
        number = min(int(found[1]), len(lines)) if found else len(lines)
        if _NO_BREAK.search(re.sub('".*?"', "", lines[number - 1])):
            raise InputError(
                _(
                    "Line {number} has a no-break space, as text copied from the web may. Type it again.",
                    number=number,
                )
            ) from None
        raise InputError(
            _(
                "Line {number} is not valid TOML: {line}. Give each key once, and put words and numbers "
                "with a comma in straight quotes.",
                number=number,
                line=excerpt(lines[number - 1]),
            )
        ) from None


def write_toml(path: Path, text: str) -> None:
    """TOML that is cut at a line's end is still TOML, so the first line promises a last one."""
    first, _break, rest = text.partition("\n")
    write_text(path, f"{first}  {_PROMISE}\n{rest}\n{_END}\n")


def read_json(path: Path, megabytes: int = 1, own: bool = False) -> Parsed:
    text = (read_text if own else read_brought)(path, megabytes)
    try:
        data = json.loads(text, parse_float=Decimal)
    except json.JSONDecodeError as error:
        raise InputError(
            _("The file is damaged at line {number}, or is not one of Volley’s.", number=error.lineno)
        ) from None
    except (ValueError, RecursionError, ArithmeticError):
        data = None
    if not isinstance(data, dict):
        raise InputError(_("The file is damaged, or is not one of Volley’s."))
    return data


def without_version(data: Mapping[str, object], newest: int) -> Parsed:
    """Checks a file's format version and returns the rest of it."""
    with within("version"):
        if Whole(1, 10**9).read(data.get("version", 1)) > newest:
            raise Undamaged(_("The file was written by a newer Volley. Update the program to open it."))
    return {key: value for key, value in data.items() if key != "version"}


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode("utf-8"))


def replace(source: Path, path: Path) -> None:
    """On Windows, a virus scanner may hold either file for a moment."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            source.replace(path)
            return
        time.sleep(pause)
    source.replace(path)


def sweep(folder: Path, name: str = "*", older_than: float = 0) -> None:
    """Removes what killed saves have left. With no age, the caller must hold the file's lock."""
    for left in folder.glob(f".{name}.*.tmp"):
        with suppress(OSError):
            if time.time() - left.stat().st_mtime >= older_than:
                left.unlink()


def write_bytes(path: Path, data: bytes) -> None:
    """Atomic and durable: after a power cut the file is either the old one or the new one, whole."""
    temporary = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with temporary.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            replace(temporary, path)
        finally:
            temporary.unlink(missing_ok=True)
        if os.name == "posix":
            folder = os.open(path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)
    except OSError as error:
        raise InputError(_("Could not save. {reason}", reason=_reason(error)), str(path)) from None


def remove(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(_reason(error), str(path)) from None


def set_aside(path: Path, mark: str = "damaged") -> Path:
    """Renames a damaged file, so that nothing overwrites it."""
    kept = next(new for n in count(1) if not (new := path.with_name(f"{path.name}.{mark}-{n}")).exists())
    try:
        return path.rename(kept)
    except OSError as error:
        raise InputError(_reason(error), str(path)) from None
