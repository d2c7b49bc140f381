"""Visits every screen of the window."""

from dataclasses import replace
from random import Random
from unittest.mock import patch

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from assistant.core.messages import _
from assistant.games import Game
from assistant.retired import read_units
from assistant.ui import dialogs
from assistant.ui.full_screen import FullScreen
from assistant.ui.look import look, tr
from tests.ui.fit import MARKUP
from tests.ui.player import settle

_UNITS = {Game.RPF: "veterans\t24", Game.MUSKET_PIKE: "heavy infantry"}
_RULES = {Game.RPF: "14.3/base", Game.MUSKET_PIKE: "10.1.3"}


_SAID = {  # each leaves something to ask
    Game.RPF: {"en": "24 at cavalry in a wood, 5 cm", "ru": "24 по коннице в лесу, 5 см"},
    Game.MUSKET_PIKE: {"en": "heavy infantry at cavalry, flank", "ru": "тяжёлая пехота по коннице, во фланг"},
}


def in_front(player):
    return player.dialog or player.window.findChild(FullScreen) or player.window


def _over(player, name):
    """A dialog or the full screen, which has just been opened."""
    settle()
    assert in_front(player) is not player.window, name
    yield name
    in_front(player).close()
    settle()
    player.window.activateWindow()
    assert QTest.qWaitForWindowActive(player.window)


def _box(player, game):
    player.press("F1")
    player.write(_SAID[game][look.language])
    kinds = {each.property("kind") for each in player.visible(QPushButton) if "box " in each.objectName()}
    assert {"chip", "ask"} <= kinds, kinds
    yield f"{game} box"
    player.window.box.withdraw()
    player.window.box.saying.type("")


def _rpf_dialogs(player):
    player.click("measure")
    yield from _over(player, "table")
    player.click("look ahead")
    while not all(player.dialog.made):
        QTest.qWait(10)
    yield from _over(player, "forecast")
    player.menu("menu", tr(_("About Volley")))
    yield from _over(player, "about")


def _battle_dialogs(player, game):
    QApplication.clipboard().setText(f"{MARKUP}\t{_UNITS[game]}\n1, 2, 3, 4")
    player.find("add first").setFocus()
    player.press("Ctrl+V")
    yield from _over(player, f"{game} list preview")
    for name, key in (("report", "Ctrl+P"), ("new battle", "Ctrl+N"), ("past battles", "F3")):
        player.press(key)
        yield from _over(player, f"{game} {name}")


def _club_test(player, game):
    player.session.go("battle")
    with patch.object(dialogs, "confirm", return_value=True):  # the shot in hand is dropped
        player.press("Esc")
        player.unit(next(iter(player.battle.named)))
        player.click("take test 0")
    player.press("F5")
    yield f"{game} test in a battle"
    player.press("Ctrl+1")
    yield f"{game} test on its page"
    player.session.play.leave_test()


def screens(player):
    """Yields each screen's name while it is showing."""
    session = player.session
    for game in Game:
        session.go("shot", game)
        session.play.random = Random(7)
        settle()
        yield f"{game} shot"
        player.page.cite(_RULES[game])
        settle()
        yield f"{game} shot with a rule"
        player.page.cite(None)
        yield from _box(player, game)
        if game is Game.RPF:
            yield from _rpf_dialogs(player)
        session.go("battle")
        settle()
        yield f"{game} empty battle"
        for side in player.page.sides:
            session.play.join(read_units(f"{MARKUP}\t{_UNITS[game]}", game, side)[0])
        settle()
        yield f"{game} battle"
        yield from _battle_dialogs(player, game)
        for name in list(player.battle.named):
            player.unit(name)
        yield f"{game} shot in a battle"
        player.press("F11")
        yield from _over(player, f"{game} full screen")
        if game is Game.MUSKET_PIKE:
            player.click("roll")
            player.type("result 0", "1 cas, MC", then="Return")
            yield "a question on morale"
        player.click("edit unit")
        yield f"{game} unit"
        player.click("loss melee")
        yield f"{game} loss"
        player.press("Esc", "Ctrl+1")
        yield f"{game} full form in a battle"
        session.go("learn")
        for item in list(player.page.contents.keys):
            player.pick(player.page.contents, item)
            yield f"{game} learn {item}"
        player.pick(player.page.contents, "firefight")
        player.click("start firefight")
        for name in list(player.battle.named):
            player.unit(name)
        yield f"{game} guided firefight"
        player.click("leave practice")
        if game is Game.RPF:
            session.go("battle")
            player.page.menu.example.trigger()
            settle()
            player.entry(3)
            yield "a logged shot"
        session.go("rules")
        for rule in player.page.results.keys[:3]:
            player.pick(player.page.results, rule)
            yield f"{game} rules {rule.replace('/', ' ')}"
        session.go("club")
        for part in player.page.tabs.segments:
            player.click(player.page.tabs, part)
            yield f"{game} club {part}"
        editor = player.page.part
        editor.tests.add_examples()
        for key, part in (("morale", "battle"), ("melee", "modifiers"), ("stragglers", "table")):
            player.pick(editor.list, key)
            player.click("table part", part)
            yield f"{game} test {key}"
        yield from _club_test(player, game)
        session.club.keep(replace(session.club.stored, tests={}))
