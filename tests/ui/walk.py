"""Walks every screen and prints what is wrong. A process has one display, so each is tried in its own.

python -m tests.ui.walk FOLDER WIDTH HEIGHT SCALE TEXT_SIZE LANGUAGE THEME [CHECK...]

With PICTURES set to a folder, each screen that has a fault is saved there.
"""

import gc
import json
import os
import sys
from collections import defaultdict
from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QPushButton, QScrollArea

from assistant.ui.full_screen import FullScreen
from assistant.ui.widgets.layouts import lay_out
from tests.ui import fit, fit_answers
from tests.ui.player import Player, settle
from tests.ui.tour import in_front, screens

PANELS = 72  # a task bar and a title bar


class Strays(QObject):
    """A widget that is shown before it has a parent flashes up as a window."""

    def eventFilter(self, target, event):
        shown = event.type() == QEvent.Type.Show and target.isWidgetType() and target.isWindow()
        if shown and not isinstance(target, QDialog | FullScreen):
            print(f"a stray window: {target}")
        return False


def _unsteady(player):
    """Panes that gained and lost a scroll bar could flip between two widths until Qt crashed."""
    window, size, widths = player.window, player.window.size(), defaultdict(set)
    areas = player.visible(QScrollArea)
    for height in range(560, 900, 7):
        window.resize(size.width(), height)
        settle()
        for area in areas:
            widths[area].add(area.widget().width())
    window.resize(size)
    if any(len(each) > 1 for each in widths.values()):
        yield "the window's height changes a pane's width"


def _particular(player, name, roomy):
    if name == "rpf shot" and roomy:
        for area in player.visible(QScrollArea):
            if area.isAncestorOf(player.page.form) and area.verticalScrollBar().maximum():
                yield "the form scrolls"
    if name == "a question on morale":
        answer = player.window.focusWidget()
        if not isinstance(answer, QPushButton) or answer.visibleRegion().boundingRect() != answer.rect():
            yield "the answers are out of view"
    if name.endswith("full form in a battle") and fit.MARKUP not in map(
        QLineEdit.text, player.visible(QLineEdit)
    ):
        yield "the unit's name is changed"


def main(folder, width, height, scale, text_size, language, theme, *wanted):
    size = tuple(round(int(side) / float(scale)) for side in (width, height))
    screen = {"name": "PC", "x": 0, "y": 0, "width": int(width), "height": int(height)}
    (config := Path(folder, "screen.json")).write_text(json.dumps({"screens": [screen]}))
    os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={os.path.relpath(config)}"
    os.environ["QT_SCALE_FACTOR"] = scale
    application = QApplication(["volley", "-style", "Fusion"])
    assert application.primaryScreen().size().toTuple() == size
    checks = [getattr(fit, name) for name in ("room", *wanted) if hasattr(fit, name)]

    def sit_down(name):
        (data := Path(folder, name)).mkdir()
        settings = {"text_size": int(text_size), "theme": theme, "welcomed": True}
        (data / "settings.json").write_text(json.dumps(settings))
        player = Player(data, language)
        player.window.resize(size[0], size[1] - round(PANELS / max(float(scale) / 1.5, 1)))
        player.window.setUpdatesEnabled(False)  # a screen is painted once, and only for its text
        return player

    def check():
        for _pass in range(3):
            settle()
        lay_out()
        (top := in_front(player)).setUpdatesEnabled("text" in wanted)
        top = (
            top.headline.parentWidget() if isinstance(top, FullScreen) else top
        )  # the sheet that it enlarges
        found = dict.fromkeys(fault for each in checks for fault in each(top))
        in_front(player).setUpdatesEnabled(False)
        gc.freeze()  # or each new look would sweep all that the walk has loaded
        return list(found)

    player = sit_down("tour")
    if "strays" in wanted:
        application.installEventFilter(strays := Strays())
    for name in screens(player):
        found = [*check(), *_particular(player, name, (size[1], text_size) == (768, "100"))]
        if "heights" in wanted and ("shot" in name or name.endswith(("platoons", "drills", "rulings"))):
            found += _unsteady(player)
        for fault in found:
            print(f"{name}: {fault}")
        if found and (pictures := os.environ.get("PICTURES")):
            in_front(player).setUpdatesEnabled(True)
            in_front(player).grab().save(f"{pictures}/{name}.png")
    if "strays" in wanted:
        application.removeEventFilter(strays)
    player.leave()
    if "answers" in wanted:
        player = sit_down("answers")
        for fault in fit_answers.faults(player, size, check):
            print(fault)
        player.leave()
    application.quit()


if __name__ == "__main__":
    main(*sys.argv[1:])
