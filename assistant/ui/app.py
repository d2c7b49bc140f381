"""Starts the application."""

import gc
import os
import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from assistant.ui import crashes
from assistant.ui.state.session import Session
from assistant.ui.widgets.layouts import lay_out
from assistant.ui.window import Window


def data_folder() -> Path:
    if chosen := os.environ.get("VOLLEY_DATA"):
        return Path(chosen)
    if Path(sys.prefix, "portable.txt").exists():
        return Path(sys.prefix, "data")
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation))


def start(file: Path | None, language: str | None) -> Window:
    QApplication.setApplicationName("Volley")
    QApplication.setDesktopFileName("volley")
    session = Session(data_folder(), language)
    crashes.catch_all(session)
    window = Window(session)
    if file:
        window.open(file)
    window.show()
    lay_out()  # now, and not after a first painting
    return window


def _before_the_window(language: str | None, kind: QtMsgType, _where: object, text: str) -> None:
    """Qt ends the process when it cannot reach the display."""
    if kind == QtMsgType.QtFatalMsg:
        from assistant import failure

        failure.show(text, language)
    elif sys.stderr:
        print(text, file=sys.stderr)


def run(file: Path | None, language: str | None) -> int:
    qInstallMessageHandler(partial(_before_the_window, language))
    application = QApplication([*sys.argv[:1], "-style", "Fusion"])
    qInstallMessageHandler(None)
    window = start(file, language)
    gc.freeze()
    gc.enable()
    status = application.exec()
    window.session.close()
    return status
