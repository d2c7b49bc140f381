"""Starts the application."""

import gc
import os
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QStandardPaths
from PySide6.QtWidgets import QApplication

from assistant.ui import crashes
from assistant.ui.state.session import Session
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
    # Wrapped rows settle their heights now, and not after a first painting.
    for _pass in range(3):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    return window


def run(file: Path | None, language: str | None) -> int:
    application = QApplication([*sys.argv[:1], "-style", "Fusion"])
    window = start(file, language)
    gc.freeze()
    gc.enable()
    status = application.exec()
    window.session.close()
    return status
