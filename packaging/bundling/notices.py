"""THIRD-PARTY-NOTICES.txt: everything in a bundle that is not Volley's own, with its licence in full."""

import sys
from collections.abc import Iterable, Iterator
from importlib.metadata import PathDistribution
from pathlib import Path

from bundling import fetch
from bundling.fetch import Component
from bundling.workshop import files, remove

NAME = "THIRD-PARTY-NOTICES.txt"
_PREAMBLE = """\
Volley includes the software listed below, each part under its own licence.
В состав «Залпа» входят перечисленные ниже программы, каждая под своей лицензией.

Qt and Qt for Python (PySide6, Shiboken6), copyright The Qt Company Ltd. and other contributors, are used
unmodified under the GNU Lesser General Public License, version 3. They are separate files, in
site-packages/PySide6 and site-packages/shiboken6, which you may replace with your own builds (delete the
__pycache__ folders beside any Python file that you change). Their source code is at
https://download.qt.io/official_releases/qt/ and https://download.qt.io/official_releases/QtForPython/.

Qt's wheels carry no notices for the code built into them. Those marked "within Qt" are Debian's copyright
files for the same projects, whose versions may differ. Portions of this software are copyright The FreeType
Project (www.freetype.org). All rights reserved.
"""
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
            licences = [path for path in files(info) if path.name.upper().startswith(("LICEN", "COPYING"))]
        yield Component(f"{wheel.name} {wheel.version}", licences)


def write(target: Path, site: Path, others: Iterable[Component], work: Path) -> None:
    """Takes the place of the wheels' own records, which list files that are trimmed away."""
    titles = {package: f"{title}, within Qt" for package, title in _WITHIN_QT.items()}
    components = [*others, *_wheels(site), *fetch.debian(work / "within-qt", titles)]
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
    target.write_text("\n".join([_PREAMBLE, contents, *sections]), "utf-8")
    remove(site.glob("*.dist-info"))
