"""A battle of 1,000 units and 3,000 shots against a tenth of that; and picking a unit against a repaint."""

from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from PySide6.QtWidgets import QApplication

from assistant.battle.play import Play, new_history
from assistant.battle.record import Side
from assistant.battle.rpf import Unit
from assistant.games import Game
from assistant.games.profile import Profile
from assistant.games.rpf.terms import Band, Cover
from tests.battle.example import volley
from tests.benchmarks.pairs import Pair, timed_in_turn
from tests.ui.player import Player, settle


def _played(units, shots):
    """Thirty shots a turn, with a full history of steps."""
    play, random = Play(new_history(Game.RPF, Profile()), Profile()), Random(1)
    play.join(
        Unit(name=f"Unit {n}", side=list(Side)[n % 2], brigade=f"B{n // 10}", figures=32)
        for n in range(units)
    )
    for number in range(shots):
        volley(play, number % units + 1, (number % units ^ 1) + 1, Band.LONG, random=random)
        if number % 30 == 29:
            play.end_turn()
    return play.history


def _timed(act):
    settle()
    start = perf_counter()
    act()
    settle()
    return (perf_counter() - start) * 1000


def _times(player, units, shots):
    """Yields each measurement as it is taken, so that two battles can take turns."""
    session, play = player.session, player.session.play
    session.battles.start(_played(units, shots))
    session.go("battle")
    for n in range(0, 60, 2):
        play.begin(f"Unit {n}", f"Unit {n + 1}")
        player.shot.change("group.band", Band.LONG)
        player.shot.roll()
        yield 0, _timed(player.find("apply").click)
    for n in range(7):
        play.open(player.page.log.entries.keys[-1])
        player.shot.change("target.cover", list(Cover)[1 - n % 2])
        yield 1, _timed(player.find("apply").click)
    assert len(play.battle.log) == shots + 30
    path = session.battles.file(Game.RPF).path
    for _round in range(5):
        yield 2, _timed(lambda: player.window.open(path))


def _medians(times):
    return [median(taken for kind, taken in times if kind == wanted) for wanted in range(3)]


def _picking(player):
    player.session.battles.start(_played(100, 60))
    player.session.play.clear()
    player.session.play.end_turn()
    numbers, rosters = count(), [side.roster for side in player.page.sides.values()]

    def pick():
        """A shooter and then a target, in turn."""
        number = next(numbers)
        roster = rosters[number % 2]
        row = [1, 2, 3, 4, 5, 7, 8][number % 7]
        player.click(roster.viewport(), at=roster.visualRect(roster.model().index(row)).center())
        QApplication.processEvents()

    return timed_in_turn(200, pick, player.window.repaint)


def measure():
    with TemporaryDirectory() as folder:
        other, player = (Player(Path(folder, name), "ru") for name in ("usual", "large"))
        in_turn = zip(_times(other, 100, 300), _times(player, 1000, 3000), strict=True)
        usual, large = map(_medians, zip(*in_turn, strict=True))
        other.leave()
        picking = _picking(player)
        player.leave()
    names = (
        "Applying a shot at ten times the size",
        "Correcting the first shot, likewise",
        "Opening it, likewise",
    )
    for name, ours, baseline, limit in zip(names, large, usual, (2, 15, 15), strict=True):
        yield Pair(name, ours, baseline, "ms", limit)
    yield Pair("Picking a unit of 100, against a repaint", *picking, "ms", 2)
