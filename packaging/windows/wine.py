"""A new Russian Windows 10 under Wine."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from threading import Thread

from bundling.workshop import fresh, run
from checking.verdicts import PATIENCE

PACKAGES = "wine wine64 locales gcc-mingw-w64-x86-64-win32"


class Wine:
    def __init__(self, folder: Path) -> None:
        self.drive = folder / "prefix/drive_c"
        self._environment = {
            **{name: os.environ[name] for name in ("DISPLAY", "HOME")},
            "PATH": "/usr/bin:/bin",
            "LOCPATH": str(folder),
            "LC_ALL": "ru_RU.UTF-8",
            "WINEPREFIX": str(self.drive.parent),
            "WINEDEBUG": "-all",
            # No offer to download Mono and Gecko, no crash dialog, and no entries in this machine's menus.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=",
        }

    @property
    def user(self) -> Path:
        return next(path for path in self.drive.glob("users/*") if path.name != "Public")

    def name(self, path: Path) -> str:
        """A path as Windows programs know it."""
        if path.is_relative_to(self.drive):
            return str(PureWindowsPath("C:/", path.relative_to(self.drive)))
        return str(PureWindowsPath("Z:", path))

    def _spawn(self, *command: str | Path, **variables: str) -> subprocess.Popen[bytes]:
        # Pipes, because a Windows Python dies when Wine hands it a file as its output.
        return subprocess.Popen(
            ["wine", *(self.name(part) if isinstance(part, Path) else part for part in command)],
            cwd=self.drive,
            env=self._environment | variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def start(self, *command: str | Path, **variables: str) -> subprocess.Popen[bytes]:
        process = self._spawn(*command, **variables)
        Thread(target=sys.stderr.buffer.writelines, args=[process.stdout], daemon=True).start()
        return process

    def output(self, *command: str | Path) -> str:
        process = self._spawn(*command)
        said = process.communicate(timeout=PATIENCE)[0].decode(errors="replace")
        if process.returncode:
            sys.exit(f"FAILED  {command} ended with status {process.returncode}\n{said}")
        return said

    def server(self, option: str) -> None:
        """Acts on the server of this prefix alone."""
        subprocess.run(["wineserver", option], env=self._environment, timeout=PATIENCE)

    def finish(self, *command: str | Path) -> int:
        """Runs a program and all that it starts to the end."""
        status = self.start(*command).wait(3 * PATIENCE)
        self.server("--wait")
        return status

    def has_key(self, key: str) -> bool:
        process = self._spawn("reg", "query", key)
        process.communicate(timeout=PATIENCE)
        return process.returncode == 0

    def registry(self, hive: str, key: str) -> dict[str, str]:
        """A key's strings, out of the file that Wine has written on stopping."""
        self.server("--wait")
        text = (self.drive.parent / {"HKCU": "user.reg", "HKLM": "system.reg"}[hive]).read_text("utf-8")
        section = text.partition("[{}]".format(key.replace("\\", "\\\\")))[2].partition("\n\n")[0]
        return {name: _unescaped(value) for name, value in re.findall(r'^"(\w+)"="(.*)"$', section, re.M)}


def _unescaped(value: str) -> str:
    return re.sub(r"\\x([0-9a-f]{1,4})|\\(.)", lambda match: match[2] or chr(int(match[1], 16)), value)


@contextmanager
def new_windows(folder: Path) -> Iterator[Wine]:
    wine = Wine(fresh(folder))
    wine.drive.mkdir(parents=True)
    run("localedef", "--inputfile=ru_RU", "--charmap=UTF-8", folder / "ru_RU.UTF-8")
    try:
        wine.finish("wineboot", "--init")
        wine.finish("winecfg", "-v", "win10")
        library = wine.drive / "windows/system32/bcryptprimitives.dll"
        if not library.exists():
            run("x86_64-w64-mingw32-gcc", "-shared", "-o", library, Path(__file__).with_name("prng.c"))
        yield wine
    finally:
        wine.server("--kill")
