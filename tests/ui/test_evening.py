"""An evening with no paper: two made-up tests are entered, and then a turn is played with them."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication, QTextBrowser

from assistant.games.club_tests.examples import EXAMPLES
from assistant.reports import battle_report
from tests.ui.battles import aim, figures, muster

MORALE = """2d6|Veteran|Others
4 or less|Retreat|Retreat
5-7|Stand|Retreat
8+|Stand|Stand
Modifiers|DRM
Lost|-1|3"""
MELEE = """-2 or less|Beaten
-1 to 1|Draw
2+|Wins
Modifiers|DRM
Charging|1"""


def enter(player, name, sheet):
    player.type("test name", name)
    QApplication.clipboard().setText(sheet.replace("|", "\t"))
    player.click("paste table")
    player.click("table part", "battle")


def enter_tests(player):
    player.menu("tests", "Enter a test")
    player.click("new test")
    enter(player, "Morale", MORALE)
    player.menu("tie Veteran", "Quality", "Veterans")
    player.menu("tie Lost", "Figures lost", "For each 4")
    player.menu("tie Retreat", "The unit", "Disordered", "yes")
    player.press("F2")
    player.menu("add test", "New test")
    player.click("test kind", "opposed")
    player.type("test dice", "d6")
    enter(player, "Melee", MELEE)
    player.menu("tie Beaten", "The unit", "Loses: Figures", "2")
    player.menu("tie Wins", "The enemy", "Loses: Figures", "2")
    player.press("F2")


def play_a_turn(player):
    muster(player, "A, regulars, 16", "B, veterans, 28")
    aim(player)
    player.type("faces", "1 2 3 4", then="Return")
    assert figures(player) == [16, 24]
    player.click("take test 0")  # a veteran who has lost four: 5 − 1 is a retreat
    player.write("2 3")
    player.press("Return")
    assert player.battle.named["B"].disordered
    player.unit("A")
    player.click("take test 1")
    player.unit("B")
    player.write("4 3")
    player.press("Return")
    assert figures(player) == [16, 24]
    player.entry(1)
    player.entry(2)
    player.click("first.charging")  # it was forgotten, and turns the draw into a win
    player.click("apply")
    player.click("next turn")


def check_after_a_restart(player):
    assert (player.battle.turn, figures(player), player.battle.named["B"].disordered) == (2, [16, 22], True)
    report = battle_report.as_text(player.session.play.history.folded, "en")
    assert all(words in report for words in ("4 hits", "Morale. 2d6 − 1", "Melee. d6 + 1 against d6", "Wins"))
    player.press("Ctrl+Z", "Ctrl+Z")
    assert (player.battle.turn, figures(player)) == (1, [16, 24])


@pytest.mark.slow
def test_a_turn_is_played_with_no_paper(sit_down):
    enter_tests(player := sit_down())
    play_a_turn(player)
    assert player.window.close()
    player.session.close()
    check_after_a_restart(sit_down())


def test_a_test_in_hand_cites_its_paragraph_and_outlasts_a_rebuilt_window(player):
    club = player.session.club
    club.keep(replace(club.stored, tests={"morale": replace(EXAMPLES["morale"], rule="15.2")}))
    muster(player)
    player.unit("B")
    player.click("take test 0")
    player.write("1 3")
    shown = player.snapshot()
    player.restyle()
    assert player.snapshot() == shown
    pane = player.page.panel.view.pane
    pane.steps.cited.emit(pane.steps.lines[0].step.rule)
    assert "15.2" in pane.article.findChild(QTextBrowser).toPlainText()
    player.press("Esc", "F9")
    assert player.battle.named["B"].retreating
