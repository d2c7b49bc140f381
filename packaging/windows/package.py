"""Builds the Windows installer and the portable zip."""

import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from assistant import __version__
from bundling import binaries, fetch, icons, notices, trim
from bundling.workshop import BUILD, DIST, copy, files, fresh, weigh
from run import install_debian
from windows import installer, launchers

SETUP = DIST / f"Volley-{__version__}-setup.exe"
PORTABLE = DIST / f"Volley-{__version__}-portable.zip"
_RUNTIME = (
    *(launchers.PYTHON_DLL, "python3.dll", "vcruntime140.dll", "vcruntime140_1.dll"),
    *("Library/bin/libexpat.dll", "Library/bin/ffi-8.dll", "Library/bin/zlib.dll"),
)
_PLUGINS = ("iconengines/qsvgicon.dll", "imageformats/qsvg.dll", "platforms/qwindows.dll")
_LINKED_IN = {
    "mingw-w64-common": "MinGW-w64 runtime, within Volley.exe and volley-cli.exe",
    "nsis-common": "NSIS, within the installer and the uninstaller",
}
# Part of every Windows 10. Wine also has libraries that Windows lacks, so running there proves nothing here.
_SYSTEM = (
    "advapi32 authz bcrypt comdlg32 d3d9 d3d11 d3d12 dwmapi dwrite dxgi gdi32 imm32 iphlpapi kernel32 mpr "
    "msvcrt netapi32 ole32 oleaut32 setupapi shell32 shlwapi uiautomationcore user32 userenv uxtheme version "
    "bcryptprimitives ntdll winmm winspool ws2_32 wtsapi32"
)


def _assemble(home: Path, icon: Path, work: Path) -> None:
    conda, site = work / "conda", home / "Lib/site-packages"
    components = fetch.python(conda, "win-64") + fetch.debian(work / "linked-in", _LINKED_IN)
    for name in _RUNTIME:
        copy(conda / name, home / Path(name).name)
    trim.standard_library(*((conda / name).rename(home / name) for name in ("Lib", "DLLs")))
    fetch.wheels(site, "x86_64-pc-windows-msvc", work)
    trim.qt(site, "PySide6", _PLUGINS)
    notices.write(home / notices.NAME, site, components, work)
    trim.compile_bytecode(home / "Lib")
    launchers.build(home, icon)


def _verify_libraries(home: Path) -> None:
    needed = {Path(name).stem for name in binaries.from_system(home) if not name.startswith("api-ms-win-")}
    if unknown := needed - {*_SYSTEM.split()}:
        sys.exit(f"These libraries are neither bundled nor known to come with Windows: {sorted(unknown)}")


def _zip(home: Path) -> None:
    with ZipFile(PORTABLE, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.write(Path(__file__).with_name("portable.txt"), "Volley/portable.txt")
        for path in files(home):
            archive.write(path, "Volley" / path.relative_to(home))


def main() -> None:
    install_debian("binutils nsis gcc-mingw-w64-x86-64-win32")
    work = fresh(BUILD / "windows")
    home, icon = work / "Volley", work / "volley.ico"
    icons.write_ico(icon)
    _assemble(home, icon, work)
    _verify_libraries(home)
    DIST.mkdir(exist_ok=True)
    installer.build(home, icon, __version__, SETUP)
    weigh(SETUP)
    _zip(home)
    weigh(PORTABLE)


if __name__ == "__main__":
    main()
