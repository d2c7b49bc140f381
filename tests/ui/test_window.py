import re
import sys

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor, QTextDocumentFragment
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QDialogButtonBox,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QTextEdit,
)

from assistant import __version__
from assistant.games import Game
from assistant.reports.html import DARK, LIGHT
from assistant.ui import crashes, look
from assistant.ui.about import About
from tests.ui.player import settle
from tests.ui.tour import MARKUP, screens

CONTROLS = (QAbstractButton, QLineEdit, QAbstractItemView, QTextEdit)


def test_every_control_has_an_accessible_name_and_names_stay_text(player):
    for screen in screens(player):
        for widget in player.visible():
            if isinstance(widget, CONTROLS) and widget.focusPolicy() != Qt.FocusPolicy.NoFocus:
                assert widget.accessibleName(), (screen, widget)
            if isinstance(widget, QLabel):
                assert widget.textFormat() == Qt.TextFormat.PlainText, (screen, widget.text())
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
            texts += [widget.text()] if isinstance(widget, QLabel | QAbstractButton) else []
            assert set(re.findall("[A-Za-z]{3,}", " ".join(texts))) <= allowed, screen


@pytest.mark.parametrize(
    ("text_size", "size"), [(85, (910, 490)), (85, (1024, 560)), (100, (1366, 720)), (150, (1366, 720))]
)
def test_nothing_is_clipped_or_wider_than_the_screen(sit_down, language, text_size, size):
    # At 85% the text is as on a 600-pixel screen. The smallest window is 1366×768 at a scale of 1.5.
    player = sit_down(language)
    player.session.settings.now = player.session.settings.now._replace(text_size=text_size)
    player.restyle()
    player.window.resize(*size)
    for screen in screens(player):
        for _pass in range(3):
            settle()
        needed = player.window.centralWidget().minimumSizeHint()
        assert needed.boundedTo(player.window.size()) == needed, screen
        for area in player.visible(QScrollArea):
            assert area.widget().width() <= area.viewport().width(), screen
        for widget in player.visible():
            if isinstance(widget, QPushButton) or (isinstance(widget, QLabel) and not widget.wordWrap()):
                needed = widget.fontMetrics().horizontalAdvance(widget.text().replace("&&", "&"))
                assert needed <= widget.width() or player.window.notice_bar.isAncestorOf(widget), (
                    screen,
                    widget.text(),
                )


def test_no_window_height_makes_a_scrolled_pane_change_its_width(player):
    """Panes that gained and lost a scroll bar could flip between two widths until Qt crashed."""
    for screen in screens(player):
        if "shot" in screen or screen.endswith(("platoons", "drills", "rulings")):
            widths = set()
            for height in range(560, 900, 7):
                player.window.resize(1366, height)
                settle()
                widths.add(tuple(area.widget().width() for area in player.visible(QScrollArea)))
            assert len(widths) == 1, screen


@pytest.mark.parametrize("game", Game)
def test_every_term_on_the_form_has_a_hint(player, game):
    player.session.go("shot", game)
    for path, control in player.page.form.controls.all.items():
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


@pytest.mark.parametrize("name", ["settings.json", "profile.toml", "progress.json"])
@pytest.mark.parametrize("content", ["", '{"version": 1, "lang', "[1, 2]", '{"version": 99}'])
def test_a_damaged_stored_file_is_set_aside_and_the_window_starts(sit_down, tmp_path, name, content):
    (tmp_path / name).write_text(content)
    player = sit_down(folder=tmp_path)
    player.press("Ctrl+3", "F8")
    assert (tmp_path / f"{name}.damaged-1").read_text() == content
    assert f"{name}.damaged-1" in player.notices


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
    assert {each.font().pixelSize() for each in (*fields, *player.visible(QPushButton))} == {16}
    assert {each.palette().text().color().name() for each in fields if each.isEnabled()} == {DARK.text}
