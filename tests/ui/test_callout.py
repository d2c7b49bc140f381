"""What an action did, or why it did not, stands beside its control."""

import time
from random import Random

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QApplication

from assistant.games.rpf.terms import Cover
from assistant.ui.widgets.callout import Callout, beside


def place(widget):
    return QRect(widget.mapToGlobal(QPoint()), widget.size())


def stands_beside(player, name):
    bubble, control = place(player.bubble), place(player.find(name))
    return bubble.intersects(control.adjusted(-2, -2, 2, 2)) and not bubble.intersects(control)


def test_a_bad_distance_is_refused_beside_its_field_which_keeps_the_keyboard(player):
    player.type("group.distance_cm", "far")
    assert ("“far”" in player.said, stands_beside(player, "group.distance_cm")) == (True, True)
    assert QApplication.focusWidget() is player.find("group.distance_cm")
    player.type("group.distance_cm", "50 mm")
    assert (player.bubble, player.shot.value("group.distance_cm")) == (None, 5)


def test_a_key_is_answered_beside_its_button_until_the_next_press(player):
    player.click("target.cover", Cover.HARD)
    player.press("Ctrl+Z")
    assert (player.said[:7], stands_beside(player, "undo")) == ("Undone:", True)
    player.click("club")
    assert player.bubble is None


def test_a_cell_that_is_left_by_tab_gets_its_own_refusal(player):
    player.press("Ctrl+5")
    player.click(player.page.tabs, "house")
    player.type("base.regular.close", "many", then="Tab")
    assert stands_beside(player, "base.regular.close")


def test_a_dialog_refuses_beside_its_verb_and_confirms_beside_its_opener(player, qtbot):
    player.click("add condition")
    player.click("accept")
    assert (player.bubble.window(), stands_beside(player, "accept")) == (player.dialog, True)
    player.type("label en", "Fog")
    player.type("value", "-1")
    player.click("accept")
    assert player.said == "“Fog” is in the club’s profile."
    qtbot.waitUntil(lambda: stands_beside(player, "add condition"))  # which the new row has rebuilt


def test_it_fades_once_there_has_been_time_to_read_it(player, monkeypatch):
    player.press("Ctrl+Z")
    assert player.bubble
    later = time.monotonic() + 60
    with monkeypatch.context() as patch:
        patch.setattr(time, "monotonic", lambda: later)
        Callout.of(player.window)._timer.timeout.emit()
    assert player.bubble is None


def test_wherever_the_control_is_the_bubble_touches_it_and_covers_neither_it_nor_the_answer():
    random, room, answer = Random(1), QRect(0, 0, 1024, 528), QRect(600, 100, 400, 60)
    for _case in range(500):
        control = QRect(random.randrange(960), random.randrange(500), 60, 28)
        found = beside(control, QSize(random.randrange(80, 400), random.randrange(36, 70)), room, [answer])
        assert room.contains(found)
        if not control.intersects(answer.adjusted(0, -70, 0, 70)):  # closer, there may be no such place
            assert found.intersects(control.adjusted(-1, -1, 1, 1))
            assert not (found.intersects(control) or found.intersects(answer))
