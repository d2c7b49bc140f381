"""Cuts Python and Qt down to what Volley uses, and compiles what is left."""

import compileall
import sys
from collections.abc import Iterable
from pathlib import Path
from py_compile import PycInvalidationMode

from assistant.i18n import LANGUAGES
from bundling import binaries
from bundling.workshop import PYTHON_VERSION, keep_only, remove

_QT_MODULES = ("QtCore", "QtGui", "QtWidgets", "QtSvg", "QtPrintSupport")
_UNUSED_LIBRARY = (
    "__phello__ config-* curses dbm distutils ensurepip idlelib lib2to3 multiprocessing pydoc_data "
    "site-packages/* sqlite3 ssl.py test tkinter turtle* unittest venv wsgiref xmlrpc ctypes/test *.orig "
    "**/__pycache__"
)
_UNUSED_EXTENSIONS = (
    "*.ico _bz2* _crypt* _ctypes_test* _curses* _elementtree* _hashlib* _lzma* _msi* _multiprocessing* "
    "_sqlite3* _ssl* _test* _tkinter* _uuid* _xx* nis* ossaudiodev* readline* winsound* xx*"
)


def standard_library(library: Path, extensions: Path) -> None:
    for folder, patterns in ((library, _UNUSED_LIBRARY), (extensions, _UNUSED_EXTENSIONS)):
        for pattern in patterns.split():
            remove(folder.glob(pattern))


def qt(site: Path, home: str, plugins: Iterable[str]) -> None:
    """`home` is the folder in `site` that holds Qt's plugins and translations."""
    pyside, shiboken = site / "PySide6", site / "shiboken6"
    modules = [*shiboken.glob("Shiboken.*"), *(p for name in _QT_MODULES for p in pyside.glob(f"{name}.*"))]
    roots = [*filter(binaries.is_binary, modules), *(site / home / "plugins" / name for name in plugins)]
    wanted = binaries.follow(roots, site)[0]
    wanted |= {site / home / "translations" / f"qtbase_{language}.qm" for language in LANGUAGES}
    wanted |= {*pyside.glob("*.py"), *pyside.glob("support/*.py"), *shiboken.glob("*.py")}
    for folder in (pyside, shiboken):
        keep_only(folder, wanted)


def compile_bytecode(library: Path) -> None:
    """Unchecked, so that it stays valid whatever copying does to the files' times."""
    if not sys.version.startswith(f"{PYTHON_VERSION}."):
        sys.exit(f"The bundled Python is {PYTHON_VERSION}, so .venv must be too: it compiles the bytecode.")
    mode = PycInvalidationMode.UNCHECKED_HASH
    if not compileall.compile_dir(
        library, quiet=1, force=True, workers=0, stripdir=str(library), invalidation_mode=mode
    ):
        sys.exit("Some modules do not compile.")
