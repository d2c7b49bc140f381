"""volley [FILE] [--lang ru|en]

Volley's own modules are imported only once `main` has made importing cheap.
"""

import builtins
import gc
import os
import sys


def _load_qt() -> None:
    """PySide hooks `import` to read each module's source, for a `__feature__` that Volley never uses."""
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def _has_display() -> bool:
    return sys.platform != "linux" or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    )


def main() -> int:
    gc.disable()  # until the window is up: nothing made before then is garbage
    file, language = None, None
    if len(sys.argv) > 1:  # the usual start need not wait for argparse
        from assistant import arguments

        file, language = arguments.for_window()
    if not _has_display():
        from assistant import failure

        failure.no_display(language)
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
