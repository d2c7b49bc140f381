import gc
import subprocess
import sys
from unittest.mock import Mock

import pytest
from PySide6.QtGui import QAccessible, QPageLayout
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import (
    QApplication,
    QDialogButtonBox,
    QLabel,
    QLineEdit,
    QPushButton,
)

from assistant import __version__
from assistant.__main__ import main
from assistant.core.errors import InputError
from assistant.games import Game
from assistant.reports.palette import DARK, LIGHT
from assistant.ui import crashes, look, printing
from assistant.ui.about import About
from tests.ui.fit import contrast
from tests.ui.player import settle


def test_an_assistive_tool_works_the_form_and_reads_the_answer(player):
    def said(widget):
        face = QAccessible.queryAccessibleInterface(widget)
        return face.text(QAccessible.Text.Name) + face.text(QAccessible.Text.Description)

    before = said(player.page.view.chart)
    for control in (player.find("target.flank"), player.find("shooter.quality").segments["elite"]):
        QAccessible.queryAccessibleInterface(control).actionInterface().doAction("Toggle")
        settle()
    assert (player.shot.situation.target.flank, player.shot.situation.shooter.quality) == (True, "elite")
    assert player.page.view.headline.text in said(player.page.view.headline)
    assert "%" in said(player.page.view.chart) != before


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


@pytest.mark.parametrize("game", Game)
def test_every_term_on_the_form_has_a_hint(player, game):
    player.session.go("shot", game)
    for path, control in player.page.form.facts.controls.items():
        assert getattr(control, "field", control).statusTip(), path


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
        assert contrast(*pair) >= 4.5, pair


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
