import gc
import re
import subprocess
import sys
from collections import defaultdict
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAccessible, QAction, QColor, QPageLayout, QTextDocumentFragment
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QApplication,
    QDialogButtonBox,
    QGraphicsView,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QScroller,
    QTextEdit,
)

from assistant import __version__
from assistant.__main__ import main
from assistant.core.errors import InputError
from assistant.games import Game
from assistant.reports.palette import DARK, LIGHT
from assistant.ui import crashes, look, printing
from assistant.ui.about import About
from tests.ui.player import settle
from tests.ui.tour import MARKUP, screens

CONTROLS = (QAbstractButton, QLineEdit, QAbstractItemView, QTextEdit)


def as_read(widget):
    rich = isinstance(widget, QLabel) and widget.textFormat() == Qt.TextFormat.RichText
    return QTextDocumentFragment.fromHtml(widget.text()).toPlainText() if rich else widget.text()


def test_every_control_has_an_accessible_name_and_names_stay_text(player):
    for screen in screens(player):
        for widget in player.visible():
            if isinstance(widget, CONTROLS) and widget.focusPolicy() != Qt.FocusPolicy.NoFocus:
                assert widget.accessibleName(), (screen, widget)
            if isinstance(widget, QLabel) and widget.textFormat() != Qt.TextFormat.PlainText:
                assert widget.textFormat() == Qt.TextFormat.RichText, (screen, widget.text())
                assert ("полк" in widget.text()) == (MARKUP in as_read(widget)), screen
            if "полк" in widget.toolTip():
                assert MARKUP in QTextDocumentFragment.fromHtml(widget.toolTip()).toPlainText()
        if screen.endswith("full form in a battle"):
            assert MARKUP in [field.text() for field in player.visible(QLineEdit)]


def test_no_stray_window_flashes_up(player):
    shown = []

    class Watch(QObject):
        def eventFilter(self, target, event):
            if event.type() == QEvent.Type.Show and target.isWidgetType() and target.isWindow():
                shown.append(target)
            return False

    watch = Watch()
    QApplication.instance().installEventFilter(watch)
    list(screens(player))
    QApplication.instance().removeEventFilter(watch)
    assert shown == []


def test_the_russian_window_has_no_english_left(sit_down):
    player = sit_down("ru")
    allowed = {
        "RPF",
        "Musket",
        "Pike",
        "CSV",
        "PDF",
        "Ctrl",
        "Shift",
        "Esc",
        "Alt",
        "Enter",
        "Delete",
        "English",
    }
    for screen in screens(player):
        for widget in player.visible():
            texts = [widget.accessibleName(), widget.statusTip()]
            texts += [as_read(widget)] if isinstance(widget, QLabel | QAbstractButton) else []
            assert set(re.findall("[A-Za-z]{3,}", " ".join(texts))) <= allowed, screen


@pytest.mark.parametrize(
    ("screen", "scale", "language", "text_size"),
    [
        *(((1920, 1080), scale, "ru", 100) for scale in (1.25, 1.5, 2)),
        *(((1366, 768), scale, "ru", 100) for scale in (1, 2)),
        ((1024, 600), 1, "ru", 100),
        ((1024, 600), 1, "en", 100),
        ((1366, 768), 1, "ru", 150),
    ],
)
def test_every_page_fits_with_its_main_action_in_reach(tmp_path, screen, scale, language, text_size):
    arguments = map(str, (tmp_path, *screen, scale, language, text_size))
    done = subprocess.run([sys.executable, "-m", "tests.ui.fit", *arguments], capture_output=True, text=True)
    assert (done.returncode, done.stdout.splitlines()) == (0, []), done.stderr


def test_no_action_has_only_an_f_key_and_panes_scroll_by_touch(player):
    for screen in screens(player):
        for action in player.window.findChildren(QAction):
            keys = [key.toString() for key in action.shortcuts()]
            assert not keys or not all(re.search(r"F\d", key) for key in keys), action.text()
        for area in player.visible(QAbstractScrollArea):
            if not isinstance(area, QHeaderView | QGraphicsView):
                assert QScroller.hasScroller(area.viewport()), (screen, area)


def test_an_assistive_tool_works_the_form_and_reads_the_answer(player):
    def said(widget):
        face = QAccessible.queryAccessibleInterface(widget)
        return face.text(QAccessible.Text.Name) + face.text(QAccessible.Text.Description)

    before = said(player.page.chart)
    for control in (player.find("target.flank"), player.find("shooter.quality").segments["elite"]):
        QAccessible.queryAccessibleInterface(control).actionInterface().doAction("Toggle")
        settle()
    assert (player.shot.situation.target.flank, player.shot.situation.shooter.quality) == (True, "elite")
    assert player.page.headline.text in said(player.page.headline)
    assert "%" in said(player.page.chart) != before


def test_paper_turned_sideways_gets_a_page_of_its_shape_and_a_failure_is_told(player, tmp_path, monkeypatch):
    printer, areas, make = QPrinter(), [], printing.document
    monkeypatch.setattr(printing, "document", lambda *given: areas.append(given[2]) or make(*given))
    printer.setPageOrientation(QPageLayout.Orientation.Landscape)
    printer.setOutputFileName(str(tmp_path / "page.pdf"))
    printing.print_on(printer, lambda html: "<p>Text</p>")
    assert (areas[0].width() > areas[0].height(), (tmp_path / "page.pdf").exists()) == (True, True)
    printer.setOutputFileName(str(tmp_path / "no such folder" / "page.pdf"))
    with pytest.raises(InputError):
        printing.print_on(printer, lambda html: "<p>Text</p>")


def test_a_failure_before_the_window_opens_is_shown(monkeypatch, capsys):
    commands = []
    monkeypatch.setattr(sys, "argv", ["volley"])
    monkeypatch.setattr(gc, "disable", lambda: None)
    monkeypatch.setenv("LANGUAGE", "uk:ru")
    monkeypatch.setattr("assistant.ui.app.run", lambda *given: 1 / 0)
    monkeypatch.setattr(
        subprocess, "run", lambda command, **_: commands.append(command) or Mock(returncode=0)
    )
    assert main() == 1
    [[*_program, title, text]] = commands
    assert (title, "не смог запуститься" in text, "ZeroDivisionError" in text) == ("Залп", True, True)
    assert text in capsys.readouterr().err


def test_no_window_height_makes_a_scrolled_pane_change_its_width(player):
    """Panes that gained and lost a scroll bar could flip between two widths until Qt crashed."""
    for screen in screens(player):
        if "shot" in screen or screen.endswith(("platoons", "drills", "rulings")):
            widths = defaultdict(set)
            for height in range(560, 900, 7):
                player.window.resize(1366, height)
                settle()
                for area in player.visible(QScrollArea):
                    widths[area].add(area.widget().width())
            assert all(len(each) == 1 for each in widths.values()), screen


@pytest.mark.parametrize("game", Game)
def test_every_term_on_the_form_has_a_hint(player, game):
    player.session.go("shot", game)
    for path, control in player.page.form.facts.controls.items():
        assert getattr(control, "field", control).statusTip(), path


def luminance(name):
    channels = [
        v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in QColor(name).getRgbF()[:3]
    ]
    return sum(weight * channel for weight, channel in zip((0.2126, 0.7152, 0.0722), channels, strict=True))


@pytest.mark.parametrize("c", [LIGHT, DARK])
def test_text_has_a_contrast_of_at_least_4_5(c):
    inks, papers = (
        (c.text, c.muted, c.accent, c.good, c.bad, c.warn, c.violet),
        (c.page, c.card, c.well, c.tint),
    )
    for pair in [(ink, paper) for ink in inks for paper in papers] + [
        (c.on_accent, c.accent),
        (c.text, c.marker),
    ]:
        dark, light = sorted(map(luminance, pair))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, pair


def test_qts_own_buttons_follow_the_language(player):
    player.press("F8")
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert box.buttons()[0].text() == "Отмена"


def test_an_unexpected_error_is_said_plainly_and_logged(player, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    crashes.catch_all(player.session)
    sys.excepthook(ZeroDivisionError, ZeroDivisionError("on purpose"), None)
    assert "Something went wrong" in player.notices
    about = About(player.window, player.session)
    about.show()
    player.click(about.findChild(QPushButton, "log"))
    assert "ZeroDivisionError: on purpose" in about.log.toPlainText()
    shown = " ".join(label.text() for label in about.findChildren(QLabel))
    assert all(word in shown for word in (__version__, "Levashov", "Diment", "GMT"))


def test_the_theme_and_the_text_size_change_at_once(player):
    size = QApplication.font().pixelSize()
    player.menu("menu", "Dark theme")
    player.menu("menu", "130%")
    assert look.look.colours is DARK
    assert QApplication.font().pixelSize() == round(size * 1.3)


def test_stored_theme_and_text_size_reach_every_control_at_the_start(sit_down, tmp_path):
    (tmp_path / "settings.json").write_text('{"theme": "dark", "text_size": 115}')
    player = sit_down(folder=tmp_path)
    fields = player.visible(QLineEdit)
    badge = player.find("club")  # small print: 12 pixels at 100%
    buttons = [each for each in player.visible(QPushButton) if each is not badge]
    assert ({each.font().pixelSize() for each in (*fields, *buttons)}, badge.font().pixelSize()) == ({16}, 14)
    assert {each.palette().text().color().name() for each in fields if each.isEnabled()} == {DARK.text}


def test_the_icon_is_loaded_once_and_outlasts_a_change_of_language(player):
    first = player.window.windowIcon()
    player.press("F8")
    assert (player.window.windowIcon().cacheKey(), first.isNull()) == (first.cacheKey(), False)
