"""Installs the Debian package, uses it as an ordinary user, and removes it."""

import os
import pwd
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bundling.workshop import BUILD, run, weigh
from checking import evening, screen
from checking.verdicts import PATIENCE, expect, wait_for
from checking.window import Installed
from debian.package import HOME, LIBRARY, PACKAGE
from run import install_debian

_PROGRAM = Path("/", HOME)
_DESKTOP_ENTRY = Path("/usr/share/applications/volley.desktop")
_APT = ("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-y", "-o", "DPkg::Lock::Timeout=600")


class User:
    """The account `nobody`, in Russian, with a home of its own and nothing of this environment."""

    def __init__(self, home: Path) -> None:
        self.home, self._account = home, pwd.getpwnam("nobody")

    def _options(self, **variables: str) -> dict[str, Any]:
        variables |= {"HOME": str(self.home), "XDG_RUNTIME_DIR": str(self.home), "PATH": "/usr/bin:/bin"}
        variables |= {"DISPLAY": os.environ["DISPLAY"], "LANG": "C.UTF-8", "LANGUAGE": "ru"}
        ids = {"user": self._account.pw_uid, "group": self._account.pw_gid, "extra_groups": []}
        return {"env": variables, "cwd": self.home, **ids}

    def own_home(self) -> None:
        self.home.chmod(0o700)
        run("chown", "-R", f"{self._account.pw_uid}:{self._account.pw_gid}", self.home)

    def start(self, mailbox: Path | None = None) -> subprocess.Popen[bytes]:
        return subprocess.Popen(["volley"], **self._options(VOLLEY_PROBE=str(mailbox or "")))

    def command_line(self, *arguments: str | Path) -> str:
        said: bytes = subprocess.check_output(["volley-cli", *arguments], **self._options())
        return said.decode()


def _inspect() -> None:
    run("desktop-file-validate", _DESKTOP_ENTRY)
    entry = _DESKTOP_ENTRY.read_text("utf-8").splitlines()
    expect("the desktop entry is valid and bilingual", {"Name=Volley", "Name[ru]=Залп"} <= {*entry})
    expect("its icon is there", Path("/usr/share/icons/hicolor/48x48/apps/volley.png").is_file())
    evening.read_notices(_PROGRAM)


def _start_without_probe(user: User) -> None:
    process = user.start()
    try:
        wait_for("the window", lambda: "Залп" in screen.active_title() or process.poll() is not None)
        expect("`volley` opens its window, untouched by the check", process.poll() is None)
        loaded = {*Path(f"/proc/{process.pid}/maps").read_text("utf-8").split()}
        ours = [
            path
            for path in loaded
            if any(part in path for part in ("python", "libQt", "xcb-cursor", "xcb-util", "libxkb"))
        ]
        expect(
            "its Python, Qt and xcb helpers are its own",
            all(path.startswith(f"/{HOME}/") for path in ours),
            ours,
        )
        screen.press("alt+F4")
        expect("it closes", process.wait(PATIENCE) == 0)
    finally:
        process.kill()


@contextmanager
def _installed() -> Iterator[None]:
    run(*_APT, "install", "--no-install-recommends", PACKAGE)
    try:
        yield
    finally:
        run(*_APT, "purge", "volley")
    left = [path for path in (_PROGRAM, _DESKTOP_ENTRY, Path("/usr/bin/volley")) if path.exists()]
    expect("removal leaves nothing of the program", not left, left)


def _use(user: User) -> None:
    data = user.home / ".local/share/Volley"
    program = Installed(_PROGRAM / LIBRARY / "site-packages", data, user.start, user.command_line)
    data.mkdir(parents=True)
    (data / "profile.toml").write_text(evening.PROFILE, "utf-8")
    user.own_home()
    with _installed():
        _inspect()
        _start_without_probe(user)
        evening.use_command_line(program, user.home)
        evening.play(program, "xcb", BUILD / "debian-example-1.png")
        before = evening.user_files(program)
    expect("the battles and the profile survive it", evening.user_files(program) == before)
    with _installed():
        evening.come_back(program)
        evening.open_every_page(program)


def main() -> None:
    weigh(PACKAGE)
    if os.geteuid():
        sys.exit("The check installs the package, so it needs root.")
    if _PROGRAM.exists():
        sys.exit("Volley is installed here, and the check would remove it. First run: apt-get remove volley")
    install_debian(f"{screen.PACKAGES} desktop-file-utils")
    os.umask(0o022)
    with TemporaryDirectory() as temporary, screen.virtual_screen():
        Path(temporary).chmod(0o755)
        _use(User(Path(temporary) / evening.FOLDER))


if __name__ == "__main__":
    main()
