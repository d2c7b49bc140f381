"""volley [FILE] [--lang ru|en]"""

import os
import sys
from pathlib import Path

from assistant import arguments
from assistant.core.messages import _
from assistant.i18n import say


def _has_display() -> bool:
    return sys.platform != "linux" or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    )


def main() -> int:
    language = arguments.start(sys.argv[1:])
    parser = arguments.program("volley", _("A rules assistant for RPF! and Musket & Pike."), language)
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help=say(_("a situation or a battle"), language)
    )
    given = parser.parse_args()
    if not _has_display():
        text = _(
            "There is no display to open the window on. The command line needs none: volley-cli --help "
            "(in a checkout: python3 packaging/run.py cli --help)."
        )
        print(say(text, language), file=sys.stderr)
        return 1
    from assistant.ui.app import run

    return run(given.file, given.lang)


if __name__ == "__main__":
    sys.exit(main())
