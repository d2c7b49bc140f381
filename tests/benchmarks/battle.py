"""Applying a shot, saving included, in a battle ten times the usual size against the usual one."""

from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from PySide6.QtWidgets import QApplication

from assistant.battle.record import Side
from assistant.battle.rpf import Unit
from tests.battle.play import firefight
from tests.benchmarks.pairs import Pair, timed_in_turn
from tests.ui.player import Player, settle


def _battle(units, shots):
    small = firefight()
    return replace(
        small,
        turn=shots // 30 + 1,
        units=tuple(Unit(name=f"Unit {n}", side=list(Side)[n % 2], figures=32) for n in range(units)),
        log=tuple(replace(small.log[n % 6], turn=n // 30 + 1) for n in range(shots)),
    )


def _times(player, units, shots):
    session, taken = player.session, []
    session.desk.start(_battle(units, shots))
    session.go("shot")
    for n in range(0, 60, 2):
        session.rpf.begin(f"Unit {n}", f"Unit {n + 1}")
        session.rpf.roll()
        settle()
        start = perf_counter()
        player.find("apply").click()
        settle()
        taken.append((perf_counter() - start) * 1000)
    assert len(session.desk.value.log) == shots + 30
    session.go("battle")
    player.click(player.page.tabs, "log")
    listed = player.page.sides[Side.FIRST].units

    def pick():
        listed.step(1)
        player.page.log.shots.step(1)
        QApplication.processEvents()

    return median(taken), timed_in_turn(30, pick)[0]


def measure():
    with TemporaryDirectory() as folder:
        player = Player(Path(folder), "ru")
        usual, large = _times(player, 100, 300), _times(player, 1000, 3000)
        player.leave()
    yield Pair("Applying a shot at ten times the size", large[0], usual[0], "ms", 10)
    yield Pair("Picking a unit and a log entry, likewise", large[1], usual[1], "ms", 10)
