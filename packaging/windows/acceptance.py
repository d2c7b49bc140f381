"""Installs, uses, upgrades and uninstalls Volley under Wine; then tries the portable zip."""

import shutil
import time
from functools import partial
from pathlib import Path
from zipfile import ZipFile

from assistant import __version__
from bundling import icons
from bundling.workshop import BUILD, files, fresh, weigh
from checking import evening, screen
from checking.verdicts import PATIENCE, expect, wait_for
from checking.window import Installed, opened
from run import install_debian
from windows import installer, launchers
from windows.package import PORTABLE, SETUP
from windows.wine import PACKAGES, Wine, new_windows

_WORK = BUILD / "windows-check"
_KEY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Volley"
_PROGRAMS = "Microsoft/Windows/Start Menu/Programs"
_PAGE_TURN = 2  # seconds: the wizard gives no sign that a page is ready
_LATER = "99.0.0"
_DROPPED = "Lib/this.py"  # a file that the later version lacks


def _program(wine: Wine, home: Path, data: Path) -> Installed:
    return Installed(
        home / "Lib/site-packages",
        data,
        lambda mailbox: wine.start(home / launchers.WINDOW, VOLLEY_PROBE=wine.name(mailbox)),
        partial(wine.output, home / launchers.COMMAND_LINE),
    )


def _unzip(folder: Path) -> Path:
    with ZipFile(PORTABLE) as archive:
        archive.extractall(folder)
    return folder / "Volley"


def _later_installer() -> Path:
    folder = fresh(_WORK / "later")
    home = _unzip(folder)
    for name in ("portable.txt", _DROPPED):
        (home / name).unlink()
    icons.write_ico(folder / "volley.ico")
    installer.build(home, folder / "volley.ico", _LATER, folder / "later.exe", compress=False)
    return folder / "later.exe"


def _expect_installed(wine: Wine, hive: str, home: Path, version: str, shortcut: Path) -> None:
    entry = wine.registry(hive, _KEY)
    found = entry.get("InstallLocation"), entry.get("DisplayVersion")
    expect(f"{hive} lists version {version} in {wine.name(home)}", found == (wine.name(home), version), entry)
    target = wine.name(home / launchers.WINDOW)
    link = shortcut.read_bytes()
    expect(
        f"the Start menu has {shortcut.stem}",
        any(target.encode(code) in link for code in ("utf-16-le", "cp1251")),
    )


def _uninstall(wine: Wine, hive: str, home: Path, shortcut: Path) -> None:
    wine.finish(home / "Uninstall.exe", "/S")
    expect(
        "uninstalling clears the list and the Start menu",
        not wine.registry(hive, _KEY) and not shortcut.exists(),
    )


def _for_one_user(wine: Wine) -> None:
    home, roaming = wine.drive / evening.FOLDER, wine.user / "AppData/Roaming"
    program, shortcut = _program(wine, home, roaming / "Volley"), roaming / _PROGRAMS / "Залп.lnk"
    own = home / "Lib/заметки.txt"
    for path, text in ((own, "1812"), (program.data / "profile.toml", evening.PROFILE)):
        path.parent.mkdir(parents=True)
        path.write_text(text, "utf-8")

    expect("the installer asks for no administrator", b'level="asInvoker"' in SETUP.read_bytes())
    expect("it refuses a drive that is not there", wine.finish(SETUP, "/S", r"/D=Q:\Volley") == 2)
    # NSIS takes the rest of the line after /D= as it stands, and Wine would quote one argument with spaces.
    expect("it installs silently", wine.finish(SETUP, "/S", *f"/D={wine.name(home)}".split()) == 0)
    _expect_installed(wine, "HKCU", home, __version__, shortcut)
    evening.read_notices(home)
    evening.use_command_line(program, wine.user)
    evening.play(program, "windows", BUILD / "windows-example-1.png")

    later = _later_installer()
    with opened(program):
        status = wine.start(later, "/S").wait(PATIENCE)
        expect("an upgrade leaves a running Volley alone", status == 2 and (home / _DROPPED).exists(), status)
    before = evening.user_files(program)
    expect("it upgrades in place", wine.finish(later, "/S") == 0)
    _expect_installed(wine, "HKCU", home, _LATER, shortcut)
    expect("the old version's files are gone", not (home / _DROPPED).exists())
    expect("the battles and the profile survive the upgrade", evening.user_files(program) == before)
    evening.come_back(program)

    before = evening.user_files(program)
    _uninstall(wine, "HKCU", home, shortcut)
    expect("only the user's own file is left in the folder", files(home) == [own], files(home))
    expect("the battles and the profile survive uninstalling", evening.user_files(program) == before)


def _browse_to_parent() -> None:
    """Picks the folder above the default one with Browse, which has to add \\Volley again."""
    screen.press("End", *["BackSpace"] * len("\\Volley"), "Tab", "space")
    expect("Browse opens", wait_for("Browse", lambda: "Установка" not in screen.active_title()))
    time.sleep(_PAGE_TURN)
    screen.press("Return")
    wait_for("the wizard", lambda: "Установка" in screen.active_title())
    screen.screenshot(BUILD / "windows-browse.png")
    screen.press("shift+Tab")


def _click_through(wine: Wine) -> None:
    """Takes the wizard's defaults, but for all users and without starting Volley at the end."""
    process = wine.start(SETUP)
    wait_for("the choice of language", lambda: screen.active_title() == "Volley / Залп")
    screen.press("Return")
    expect("the wizard speaks Russian", wait_for("the wizard", lambda: "Установка" in screen.active_title()))
    time.sleep(_PAGE_TURN)
    screen.press("Down")
    screen.screenshot(BUILD / "windows-installer.png")
    screen.press("Return")
    time.sleep(_PAGE_TURN)
    _browse_to_parent()
    screen.press("Return")
    wait_for("the installation", lambda: wine.has_key(rf"HKLM\{_KEY}"))
    time.sleep(_PAGE_TURN)
    screen.press("space", "Return")
    expect("the wizard runs to its end", process.wait(PATIENCE) == 0)


def _for_all_users(wine: Wine) -> None:
    home, menu = wine.drive / "Program Files/Volley", wine.drive / "ProgramData" / _PROGRAMS
    _click_through(wine)
    _expect_installed(wine, "HKLM", home, __version__, menu / "Залп.lnk")
    expect("it installs over itself, in English", wine.finish(SETUP, "/S", "/AllUsers", "/LANG=en") == 0)
    _expect_installed(wine, "HKLM", home, __version__, menu / "Volley.lnk")
    expect("the Russian entry is gone", not (menu / "Залп.lnk").exists())
    evening.come_back(_program(wine, home, wine.user / "AppData/Roaming/Volley"))
    _uninstall(wine, "HKLM", home, menu / "Volley.lnk")
    expect("the folder is gone", not home.exists())


def _portable(wine: Wine) -> None:
    shutil.rmtree(usual := wine.user / "AppData/Roaming/Volley")
    home = _unzip(wine.drive / "Флешка")
    program = _program(wine, home, home / "data")
    evening.read_notices(home)
    evening.play(program, "windows", BUILD / "windows-portable.png")
    expect("the portable copy keeps nothing in the user's folders", not usual.exists())
    evening.open_every_page(program)


def main() -> None:
    weigh(SETUP)
    weigh(PORTABLE)
    install_debian(f"{screen.PACKAGES} {PACKAGES} nsis")
    with screen.virtual_screen(), new_windows(_WORK) as wine:
        _for_one_user(wine)
        _for_all_users(wine)
        _portable(wine)
    shutil.rmtree(_WORK)


if __name__ == "__main__":
    main()
