"""Runs inside the installed program, as its sitecustomize, and tells a check what the window shows.

Keys and clicks come from outside, through the X server. The check asks by writing `question` into the folder
that VOLLEY_PROBE names, and gets `answer`: both JSON.
"""

import ast
import json
import os
import re
import sys
import traceback
from importlib import import_module
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QFont, QImage, QPixmap, QTextDocument
from PySide6.QtWidgets import (
    QApplication,
    QDialogButtonBox,
    QMainWindow,
    QMenu,
    QScrollArea,
    QWidget,
)

_FOLDER = Path(os.environ["VOLLEY_PROBE"])


def _window() -> Any:
    return next(widget for widget in QApplication.topLevelWidgets() if isinstance(widget, QMainWindow))


def _named(name: str) -> Any:
    return next((widget for widget in _window().findChildren(QWidget, name) if widget.isVisible()), None)


def facts() -> dict[str, object]:
    window = _window()
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    return {
        "active": window.isActiveWindow(),
        "platform": QApplication.platformName(),
        "prefix": sys.prefix,
        "title": window.windowTitle(),
        "icon": not window.windowIcon().pixmap(32).isNull(),
        "cancel": buttons.buttons()[0].text().replace("&", ""),
        "typeface": window.fontInfo().family(),
        "page": window.page.objectName(),
    }


def clipboard() -> str:
    return QApplication.clipboard().text()


def text(name: str) -> str | None:
    return str(widget.text()) if (widget := _named(name)) else None


def place(name: str, value: str | None = None) -> tuple[int, int] | None:
    """The middle of a control, or of one of its segments, scrolled into view."""
    if not (widget := _named(name)):
        return None
    widget = widget.segments[value] if value else widget.focusProxy() or widget
    for area in _window().findChildren(QScrollArea):
        if area.isAncestorOf(widget):
            area.ensureWidgetVisible(widget)
    point = widget.mapToGlobal(widget.rect().center())
    return point.x(), point.y()


def menu_place(start: str) -> tuple[int, int] | None:
    if not isinstance(menu := QApplication.activePopupWidget(), QMenu):
        return None
    action = next(action for action in menu.actions() if action.text().startswith(start))
    point = menu.mapToGlobal(menu.actionGeometry(action).center())
    return point.x(), point.y()


def print_pdf() -> bool:
    from PySide6.QtPrintSupport import QPrinter

    printer, path = QPrinter(), _FOLDER / "printed.pdf"
    printer.setOutputFileName(str(path))
    QTextDocument("Залп").print_(printer)
    return path.read_bytes().startswith(b"%PDF")


def drop(name: str) -> None:
    """Drops a file of the probe's folder on the window."""
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(_FOLDER / name)])
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    for event in (QDragEnterEvent(QPoint(9, 9), *how), QDropEvent(QPointF(9, 9), *how)):
        QApplication.sendEvent(_window(), event)


def _colours(image: QImage) -> set[str]:
    return {image.pixelColor(x, y).name() for x in range(0, image.width(), 2) for y in range(image.height())}


def lit_page() -> bool:
    """Whether the Rules page shows a PDF's first page, with letters on it and a passage lit."""
    from assistant.reports.palette import LIGHT

    image = (
        _window().page.second.document().resource(QTextDocument.ResourceType.ImageResource, QUrl("picture/0"))
    )
    return isinstance(image, QImage) and LIGHT.marker in (colours := _colours(image)) and len(colours) > 9


def example_chart() -> bool:
    """Whether the example battle is there, and Qt can draw the chart in its report."""
    from assistant.reports import battle_report
    from assistant.ui.look import html

    window = _window()
    window.session.go("battle")
    window.page.menu.example.trigger()
    page = battle_report.as_html(window.session.play.history.folded, html())
    document = QTextDocument()
    chart = document.resource(
        QTextDocument.ResourceType.ImageResource, QUrl(re.findall('src="(data:.*?)"', page)[0])
    )
    image = chart.toImage() if isinstance(chart, QPixmap) else chart
    return isinstance(image, QImage) and len(_colours(image)) > 3


def import_everything() -> list[str]:
    """Imports each of Volley's modules and all that they import late, and returns the failures."""
    package = Path(import_module("assistant").__path__[0])
    names = set()
    for path in package.rglob("*.py"):
        if path.stem not in ("__init__", "__main__"):
            names.add(".".join(path.relative_to(package.parent).with_suffix("").parts))
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.add(node.module)
    failures = []
    for name in sorted(names):
        try:
            import_module(name)
        except ImportError as error:
            failures.append(f"{name}: {error}")
    return failures


def _answer() -> None:
    if not (question := _FOLDER / "question").exists():
        return
    name, *arguments = json.loads(question.read_bytes())
    question.unlink()
    try:
        answer = {"value": globals()[name](*arguments)}
    except Exception:
        answer = {"error": traceback.format_exc()}
    (draft := _FOLDER / "answer.new").write_text(json.dumps(answer), "ascii")
    draft.replace(_FOLDER / "answer")


def _attach() -> None:
    if sys.platform == "win32":
        # Qt 6.9 aborts under Wine 8 when it asks for the desktop's colours.
        QApplication.setDesktopSettingsAware(False)
        # It then asks for a font that Wine lacks, and would take any other.
        QFont.insertSubstitution("MS Shell Dlg", "DejaVu Sans")
    event_loop = QApplication.exec

    def watched() -> int:
        timer = QTimer()
        timer.timeout.connect(_answer)
        timer.start(30)
        return event_loop()

    QApplication.exec = staticmethod(watched)  # type: ignore[method-assign]


_attach()
