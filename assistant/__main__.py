"""volley [FILE] [--lang ru|en]"""

import builtins
import gc
import os
import sys
from pathlib import Path

from assistant.core.messages import _
from assistant.i18n import say, system_language


def _has_display() -> bool:
    return sys.platform != "linux" or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    )


def _options() -> tuple[Path | None, str | None]:
    if len(sys.argv) == 1:
        return None, None  # the usual start, which need not wait for argparse
    from assistant import arguments

    language = arguments.start(sys.argv[1:])
    parser = arguments.program("volley", _("A rules assistant for RPF! and Musket & Pike."), language)
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help=say(_("a situation or a battle"), language)
    )
    given = parser.parse_args()
    return given.file, given.lang


def _load_qt() -> None:
    """PySide hooks `import` to read the source of every module, for a `__feature__` that Volley never uses."""
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def main() -> int:
    gc.disable()  # until the window is up: nothing made before then is garbage
    file, language = _options()
    if not _has_display():
        text = _(
            "There is no display to open the window on. The command line needs none: volley-cli --help "
            "(in a checkout: python3 packaging/run.py cli --help)."
        )
        print(say(text, language or system_language()), file=sys.stderr)
        return 1
    try:
        _load_qt()
        from assistant.ui.app import run

        return run(file, language)
    except Exception:
        import traceback

        from assistant import failure

        failure.show(traceback.format_exc(limit=-3), language)
        return 1


if __name__ == "__main__":
    sys.exit(main())
