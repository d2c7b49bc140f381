"""Where the keyboard lands, and the way that Tab takes it."""

from itertools import pairwise

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QPushButton

from assistant.games import Game
from assistant.ui.learn.state import LearnState
from assistant.ui.widgets.line_edits import Stepper
from assistant.ui.widgets.segments import keyboard_focus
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


def _round(player, key):
    """The stops that this key leads through, until it comes back to one."""
    stops = []
    for _press in range(300):
        player.press(key)
        if (now := QApplication.focusWidget()) in stops[:-1]:
            return stops[stops.index(now) :]
        stops += [now] * (now not in stops)  # a text has stops of its own, at its links
    return stops


def _exchange(player):
    player.session.go("battle", Game.MUSKET_PIKE)
    settle()
    player.type("add first", "A, cavalry", then="Return")
    player.type("add second", "B, heavy infantry", then="Return")
    player.unit("A")
    player.unit("B")


def _tests(player):
    player.session.edit_tests()
    settle()
    player.click("add examples")


@pytest.mark.parametrize(
    "open_screen",
    [lambda player: None, lambda player: player.session.go("learn"), _exchange, _tests],
    ids=["shot", "lesson", "exchange", "tests"],
)
def test_tab_goes_round_every_button_and_shift_tab_goes_back(player, open_screen):
    open_screen(player)
    settle()
    forwards, back = _round(player, "Tab"), _round(player, "Shift+Tab")[::-1]
    buttons = {each for each in player.visible(QPushButton) if each.isEnabled()}
    assert {each for each in buttons if not isinstance(each.parent(), Stepper)} <= set(forwards)
    assert keyboard_focus(QApplication.focusWidget())  # so its ring is drawn
    start = back.index(forwards[0])
    assert back[start:] + back[:start] == forwards
