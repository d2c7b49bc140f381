"""Where the keyboard lands, and the way that Tab takes it."""

from itertools import pairwise

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication

from assistant.games import Game
from assistant.ui.learn.state import LearnState
from tests.ui.battles import muster
from tests.ui.player import settle


def test_tab_reaches_parts_that_were_built_late_in_the_order_on_screen(player):
    player.session.go("shot", Game.MUSKET_PIKE)
    settle()
    player.click("cite 0")
    wanted, seen = ["who 0", "cite 0", "read rule", "close rule"], []
    player.find("board").setFocus()
    for _stop in range(60):
        player.press("Tab")
        seen.append(QApplication.focusWidget().objectName())
    assert all(seen.index(first) < seen.index(second) for first, second in pairwise(wanted))


@pytest.mark.parametrize(("game", "lesson"), [(Game.RPF, "penalties"), (Game.MUSKET_PIKE, "fire-types")])
def test_a_task_starts_with_the_keyboard_on_a_control(player, game, lesson):
    player.session.view(LearnState).open[game] = lesson
    player.session.go("learn", game)
    settle()
    assert isinstance(QApplication.focusWidget(), QAbstractButton)


def test_enter_in_a_name_that_was_not_changed_leaves_the_form_alone(player):
    muster(player)
    player.session.go("shot")
    settle()
    player.type("shooter.name", "Foo", then="Tab")
    player.menu("files", "Add the shooter")
    player.type("group.figures", 8)
    player.find("shooter.name").setFocus()
    player.press("Return")
    assert player.shot.situation.figures == 8
