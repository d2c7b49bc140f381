"""THIRD-PARTY-NOTICES.txt: everything in a bundle that is not Volley's own, with its licence in full."""

import sys
from collections.abc import Iterable, Iterator
from importlib.metadata import PathDistribution
from pathlib import Path

from assistant import __version__
from bundling import fetch
from bundling.fetch import Component
from bundling.workshop import MAINTAINER, files, remove

NAME = "THIRD-PARTY-NOTICES.txt"
_PREAMBLE = """\
Volley includes the software listed below, each part under its own licence.
В состав «Залпа» входят перечисленные ниже программы, каждая под своей лицензией.

Qt and Qt for Python (PySide6, Shiboken6), copyright The Qt Company Ltd. and other contributors, are used
unmodified under the GNU Lesser General Public License, version 3. They are separate files, in
site-packages/PySide6 and site-packages/shiboken6, which you may replace with your own builds (delete the
__pycache__ folders beside any Python file that you change).

This copy holds Qt {qt} (the modules qtbase, qtsvg and qttranslations) and Qt for Python {pyside}. Their
complete corresponding source code is these four archives, as The Qt Company published them:

  {qt_folder}/qtbase-everywhere-src-{qt}.tar.xz
  {qt_folder}/qtsvg-everywhere-src-{qt}.tar.xz
  {qt_folder}/qttranslations-everywhere-src-{qt}.tar.xz
  https://download.qt.io/official_releases/QtForPython/pyside6/PySide6-{pyside}-src/ (pyside-setup)

WRITTEN OFFER. For at least three years after you received this copy, and for as long as this version is
supported, its distributor will give anyone who has it that source code: from a server free of charge, or on a
physical medium for no more than the cost of making and sending it. Write to {contact},
naming Volley {version}. If you pass this copy on, pass this offer on with it.

ПИСЬМЕННОЕ ПРЕДЛОЖЕНИЕ. Не менее трёх лет со дня получения этой копии и всё время, пока эта версия
поддерживается, её распространитель передаст любому её обладателю исходный код Qt {qt} и Qt for Python
{pyside}: с сервера бесплатно или на носителе по себестоимости изготовления и пересылки. Пишите по адресу
{contact}, указав версию «Залпа» {version}.

Qt's wheels carry no notices for the code built into them. Those marked "within Qt" are Debian's copyright
files for the same projects, whose versions may differ. Portions of this software are copyright The FreeType
Project (www.freetype.org). All rights reserved.
"""
_SUPPLIED = Path(__file__).with_name("licences")  # for wheels that name their licence and omit its text
_COMMON = Path("/usr/share/common-licenses")
_WITHIN_QT = {
    "libqt6core6": "Qt Base and its third-party code",
    "libqt6svg6": "Qt SVG and its third-party code",
    "libb2-1": "BLAKE2",
    "libdouble-conversion3": "double-conversion",
    "libfreetype6": "FreeType",
    "libharfbuzz0b": "HarfBuzz",
    "libicu72": "ICU",
    "libmd4c0": "MD4C",
    "libpcre2-16-0": "PCRE2",
    "libpng16-16": "libpng",
}


def _wheels(site: Path) -> Iterator[Component]:
    for info in sorted(site.glob("*.dist-info")):
        wheel = PathDistribution(info)
        if wheel.name.lower().startswith(("pyside6", "shiboken6")):
            licences = [_COMMON / "LGPL-3", _COMMON / "GPL-3"]
        else:
            licences = [
                path
                for path in files(info)
                if path.name.upper().startswith(("LICEN", "COPYING"))
                or path.is_relative_to(info / "licenses")
            ] or [*_SUPPLIED.glob(f"{wheel.name.lower()}.txt")]
        yield Component(f"{wheel.name} {wheel.version}", licences)


def _assets(site: Path) -> Iterator[Component]:
    for path in sorted(site.glob("assistant/ui/assets/* licence.txt")):
        yield Component(path.stem.removesuffix(" licence"), [path])


def _preamble(site: Path) -> str:
    """Qt for Python has the version of the Qt that it is built with, and sometimes a fourth number."""
    (info,) = site.glob("[Pp]y[Ss]ide6_[Ee]ssentials-*.dist-info")
    pyside = PathDistribution(info).version
    major, minor, patch = pyside.split(".")[:3]
    qt = f"{major}.{minor}.{patch}"
    folder = f"https://download.qt.io/archive/qt/{major}.{minor}/{qt}/submodules"
    return _PREAMBLE.format(qt=qt, pyside=pyside, qt_folder=folder, contact=MAINTAINER, version=__version__)


def write(target: Path, site: Path, others: Iterable[Component], work: Path) -> None:
    """Takes the place of the wheels' own records, which list files that are trimmed away."""
    titles = {package: f"{title}, within Qt" for package, title in _WITHIN_QT.items()}
    components = [*others, *_wheels(site), *_assets(site), *fetch.debian(work / "within-qt", titles)]
    sharing: dict[str, list[str]] = {}
    for title, licences in components:
        if not licences:
            sys.exit(f"No licence was found for {title}.")
        text = "\n\n".join(path.read_text("utf-8-sig", "replace").strip() for path in licences)
        sharing.setdefault(text, []).append(title)
    rule = "=" * 78
    contents = "".join(f"  {component.title}\n" for component in components)
    sections = ("\n".join(["", rule, *names, rule, "", text, ""]) for text, names in sharing.items())
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text("\n".join([_preamble(site), contents, *sections]), "utf-8")
    remove(site.glob("*.dist-info"))
