"""Prints whatever does not fit on a screen. A process has one screen, so each is tried in its own.

python -m tests.ui.fit FOLDER WIDTH HEIGHT SCALE LANGUAGE TEXT_SIZE [answers]
"""

import json
import os
import sys
from pathlib import Path

from PySide6.QtWidgets import (
    QApplication,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QStyle,
    QStyleOptionFrame,
)

from assistant.ui.widgets.cell_button import CellButton
from assistant.ui.widgets.segments import Choice
from tests.ui import fit_answers
from tests.ui.player import Player, settle
from tests.ui.tour import screens

PANELS = 72  # a task bar and a title bar


def room_in(field):
    field.initStyleOption(option := QStyleOptionFrame())
    inside = field.style().subElementRect(QStyle.SubElement.SE_LineEditContents, option, field)
    return inside.width() - 4  # Qt's own margins


def faults(player):
    window = player.window
    needed = window.centralWidget().minimumSizeHint()
    if needed.boundedTo(window.size()) != needed:
        yield f"needs {needed.toTuple()} in {window.size().toTuple()}"
    areas = player.visible(QScrollArea)
    for area in areas:
        if area.widget().width() > area.viewport().width():
            yield f"a pane needs {area.widget().width()} in {area.viewport().width()}"
    for choice in player.visible(Choice):
        shown = choice.visibleRegion().boundingRect().height()
        if shown < choice.height() and not any(area.isAncestorOf(choice) for area in areas):
            yield f"squeezed: {choice.accessibleName()}"
    for field in player.visible(QLineEdit):
        hint = field.placeholderText()
        if not field.text() and field.fontMetrics().horizontalAdvance(hint) > room_in(field):
            yield f"clipped: {hint}"
    for widget in player.visible():
        plain = isinstance(widget, QPushButton) or (isinstance(widget, QLabel) and not widget.wordWrap())
        if plain and not isinstance(widget, CellButton) and not window.notice_bar.isAncestorOf(widget):
            lines = widget.text().replace("&&", "&").split("\n")
            if max(map(widget.fontMetrics().horizontalAdvance, lines)) > widget.width():
                yield f"clipped: {widget.text()}"
            squeezed = widget.visibleRegion().boundingRect().height() < widget.fontMetrics().height()
            if (
                widget.property("kind") == "primary"
                and squeezed
                and not any(a.isAncestorOf(widget) for a in areas)
            ):
                yield f"out of reach: {widget.text()}"


def main(folder, width, height, scale, language, text_size, answers=False):
    size = [round(int(side) / float(scale)) for side in (width, height)]
    screen = {"name": "PC", "x": 0, "y": 0, "width": size[0], "height": size[1], "dpr": float(scale)}
    (config := Path(folder, "screen.json")).write_text(json.dumps({"screens": [screen]}))
    Path(folder, "settings.json").write_text(json.dumps({"text_size": int(text_size), "welcomed": True}))
    os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={os.path.relpath(config)}"
    application = QApplication(["volley", "-style", "Fusion"])
    player = Player(Path(folder), language)
    player.window.resize(size[0], size[1] - round(PANELS / max(float(scale) / 1.5, 1)))
    for fault in fit_answers.faults(player, tuple(size)) if answers else ():
        print(fault)
    for name in () if answers else screens(player):
        for _pass in range(3):
            settle()
        found = list(faults(player))
        if name == "rpf shot" and (size[1], text_size) == (768, "100"):
            found += [
                "the form scrolls"
                for area in player.visible(QScrollArea)
                if area.isAncestorOf(player.page.form) and area.verticalScrollBar().maximum()
            ]
        if name == "a question on morale":
            answer = player.window.focusWidget()
            if not isinstance(answer, QPushButton) or answer.visibleRegion().boundingRect() != answer.rect():
                found.append("the answers are out of view")
        for fault in found:
            print(f"{name}: {fault}")
    player.leave()
    application.quit()


if __name__ == "__main__":
    main(*sys.argv[1:])
