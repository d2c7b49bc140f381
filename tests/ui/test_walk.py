"""One walk over every screen, on each display; and proof that its checks can fail."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QLabel, QPlainTextEdit, QPushButton, QWidget

from assistant.core.messages import _
from assistant.ui.look import look
from assistant.ui.widgets import paint
from assistant.ui.widgets.buttons import action, button
from assistant.ui.widgets.labels import label
from assistant.ui.widgets.layouts import scrolled
from assistant.ui.widgets.line_edits import LineEdit
from tests.ui import fit
from tests.ui.player import settle

# Width, height, scale, text size, language, theme, and the checks beside `room`. Russian is the longer.
WALKS = [
    "1024 600 1 100 ru dark text answers",
    "1024 600 1 100 en light text markup strays",
    "1366 768 1.5 100 ru light text answers",
    "1366 768 1 100 ru light text answers controls english",
    "1366 768 1 100 en dark text controls heights",
    "1920 1080 1 100 ru dark text answers",
    "1920 1080 1.25 100 ru light",
    "1920 1080 1.5 100 ru light",
    "1920 1080 2 100 ru light",
    "1366 768 2 100 ru light",
    "1366 768 1 150 ru light",
]


@pytest.mark.slow
@pytest.mark.parametrize("walk", WALKS)
def test_every_screen_is_whole_legible_and_in_reach(tmp_path, walk):
    command = [sys.executable, "-m", "tests.ui.walk", tmp_path, *walk.split()]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert (done.returncode, done.stdout.splitlines()) == (0, []), done.stderr
    assert "Traceback" not in done.stderr


class Painted(QWidget):
    def __init__(self, *lines, ink="text"):
        super().__init__()
        self._lines, self._ink = lines, getattr(look.colours, ink)

    def paintEvent(self, event):
        with paint.painter_on(self) as painter:
            for rect in self._lines:
                paint.write(painter, QRect(*rect), "Grenadiers", self._ink, flags=paint.LEFT)


class Clicked(QWidget):
    def mousePressEvent(self, event):
        pass


def changed(widget, **properties):
    for name, value in properties.items():
        widget.setProperty(name, value)
    return widget


def twice():
    label("Hussars").setParent(made := label("Cossacks"))
    return made


def with_f_key():
    action(made := QWidget(), _("Roll"), lambda: None, "F5")
    return made


FAULTS = [
    (fit.room, "a pane needs", lambda: scrolled(label("Grenadiers " * 4))),
    (fit.room, "clipped", lambda: LineEdit("Name", "Grenadiers " * 4)),
    (fit.controls, "only an F key", with_f_key),
    (fit.room, "clipped", lambda: label("Grenadiers " * 4)),
    (fit.room, "clipped", lambda: label("Grenadiers " * 9, wrap=True)),
    (fit.room, "out of reach", lambda: changed(button("Roll", None), minimumHeight=900)),
    (fit.text, "clipped", lambda: Painted((0, 0, 40, 20))),
    (fit.text, "clipped", lambda: Painted((0, 0, 100, 6))),
    (fit.text, "clipped", lambda: Painted((90, 0, 100, 20))),
    (fit.text, "overlap", lambda: Painted((0, 0, 100, 20), (20, 5, 100, 20))),
    (fit.text, "overlap", lambda: changed(twice(), alignment=Qt.AlignmentFlag.AlignTop)),
    (fit.text, "faint", lambda: Painted((0, 0, 100, 20), ink="line")),
    (fit.text, "faint", lambda: changed(label("Hussars"), styleSheet=f"background:{look.colours.muted}")),
    (fit.controls, "no name", lambda: QPushButton("Roll")),
    (fit.controls, "no way", lambda: changed(button("Roll", None), focusPolicy=Qt.FocusPolicy.ClickFocus)),
    (fit.controls, "no way", Clicked),
    (fit.controls, "no scrolling by touch", QPlainTextEdit),
    (fit.markup, "read as markup", lambda: QLabel(fit.MARKUP)),
    (fit.english, "English: Hussars", lambda: label("Hussars")),
]


def test_each_check_finds_the_fault_that_it_is_for(player):
    sheet = QWidget(player.window)
    sheet.setWindowFlag(Qt.WindowType.Window)
    sheet.resize(200, 100)
    sheet.show()
    for number, (check, fault, make) in enumerate(FAULTS):
        assert list(check(sheet)) == []
        (widget := make()).setParent(sheet)
        widget.resize(120, 30)
        widget.show()
        assert any(each.startswith(fault) for each in check(sheet)), number
        widget.deleteLater()
        settle()
