"""Tells the player when the window cannot open. An installed Volley has no console to say it in."""

import shutil
import subprocess
import sys
from contextlib import suppress

from assistant.core.messages import _
from assistant.i18n import say, system_language

# A process of its own draws the message, since it may be Qt that has failed in this one.
_BOX = """
import sys
from PySide6.QtWidgets import QApplication, QMessageBox
application = QApplication([])
QMessageBox(QMessageBox.Icon.Critical, *sys.argv[1:]).exec()
"""
_SHOWERS = (("zenity", "--error", "--no-markup", "--text"), ("kdialog", "--error"), ("xmessage", "-center"))


def no_display(language: str | None) -> None:
    text = _(
        "There is no display to open the window on. The command line needs none: volley-cli --help "
        "(in a checkout: python3 packaging/run.py cli --help)."
    )
    print(say(text, language or system_language()), file=sys.stderr)


def show(cause: str, language: str | None = None) -> None:
    language = language or system_language()
    title = say(_("Volley"), language)
    text = say(
        _("Volley could not start. Your data is untouched. Install it again, or pass this on:"), language
    )
    text = f"{text}\n\n{cause[-1500:]}"
    if sys.stderr:
        print(text, file=sys.stderr)
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, title, 0x10)
    elif not (sys.stderr and sys.stderr.isatty()):
        commands = [
            (sys.executable, "-c", _BOX, title),
            *(each for each in _SHOWERS if shutil.which(each[0])),
        ]
        for command in commands:
            with suppress(OSError):
                if subprocess.run([*command, text], capture_output=True).returncode == 0:
                    return
