"""Builds the Debian package."""

import hashlib
import os
from pathlib import Path

from assistant import __version__
from bundling import fetch, icons, notices, trim
from bundling.workshop import BUILD, DIST, MAINTAINER, PYTHON_VERSION, copy, files, fresh, run, weigh
from debian import libraries
from run import install_debian

HERE = Path(__file__).parent
PACKAGE = DIST / f"volley_{__version__}_amd64.deb"
HOME = "opt/volley"
LIBRARY = f"lib/python{PYTHON_VERSION}"
_COMMANDS = {"volley": "assistant", "volley-cli": "assistant.cli"}
_PLUGINS = (
    "iconengines/libqsvgicon.so",
    "imageformats/libqsvg.so",
    "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
    "platforminputcontexts/libibusplatforminputcontextplugin.so",
    "platforms/libqxcb.so",
    "platformthemes/libqxdgdesktopportal.so",
)
_OPTIONAL_PLUGINS = ("platformthemes/libqgtk3.so", "printsupport/libcupsprintersupport.so")


def _add_python(home: Path, work: Path) -> list[fetch.Component]:
    conda = work / "conda"
    components = fetch.python(conda, "linux-64", "--relocate-prefix", f"/{HOME}")
    copy(conda / f"bin/python{PYTHON_VERSION}", home / "bin/python")
    for name in ("libexpat.so.1", "libffi.so.8", "libz.so.1"):
        copy(conda / "lib" / name, home / "lib" / name)
    library = (conda / LIBRARY).rename(home / LIBRARY)
    trim.standard_library(library, library / "lib-dynload")
    run("strip", "--strip-unneeded", home / "bin/python", *home.rglob("*.so*"))
    return components


def _add_program(root: Path, work: Path) -> None:
    home = root / HOME
    site = home / LIBRARY / "site-packages"
    components = _add_python(home, work)
    fetch.wheels(site, "x86_64-manylinux_2_28", work)
    trim.qt(site, "PySide6/Qt", _PLUGINS + _OPTIONAL_PLUGINS)
    components += libraries.bundle(site / "PySide6/Qt/lib", work)
    notices.write(home / notices.NAME, site, components, work)
    trim.compile_bytecode(home / LIBRARY)


def _put(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _add_to_desktop(root: Path) -> None:
    for command, module in _COMMANDS.items():
        script = f'#!/bin/sh\nexec /{HOME}/bin/python -I -B -m {module} "$@"\n'
        _put(root / "usr/bin" / command, script.encode())
    share = root / "usr/share"
    copy(HERE / "volley.desktop", share / "applications/volley.desktop")
    copy(icons.SVG, share / "icons/hicolor/scalable/apps/volley.svg")
    for size in icons.SIZES:
        _put(share / f"icons/hicolor/{size}x{size}/apps/volley.png", icons.png(size))
    _put(share / "doc/volley/copyright", f"Third-party licences: /{HOME}/{notices.NAME}\n".encode())


def _add_control(root: Path) -> None:
    plugins = root / HOME / LIBRARY / "site-packages/PySide6/Qt/plugins"
    contents = files(root)
    fields = {
        "version": __version__,
        "maintainer": MAINTAINER,
        "size": sum(path.stat().st_size // 1024 + 1 for path in contents),
        "depends": libraries.depends(root / HOME, [plugins / name for name in _OPTIONAL_PLUGINS]),
    }
    sums = (f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(root)}\n" for path in contents)
    _put(root / "DEBIAN/control", (HERE / "control.in").read_text("utf-8").format_map(fields).encode())
    _put(root / "DEBIAN/md5sums", "".join(sums).encode())


def main() -> None:
    install_debian("binutils patchelf")
    os.umask(0o022)
    work = fresh(BUILD / "debian")
    root = work / "root"
    _add_program(root, work)
    _add_to_desktop(root)
    _add_control(root)
    for path in root.rglob("*"):
        path.chmod(0o755 if path.is_dir() or path.parent.name == "bin" else 0o644)
    DIST.mkdir(exist_ok=True)
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, PACKAGE)
    weigh(PACKAGE)


if __name__ == "__main__":
    main()
