"""A click, with all the work and painting that follows it, against repainting the whole window."""

from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from assistant.games.rpf.terms import Band, Cover, Moved, Quality
from tests.benchmarks.pairs import Pair, timed_in_turn
from tests.ui.player import Player

_CHOICES = {
    "shooter.quality": list(Quality),
    "target.cover": list(Cover)[:3],
    "shooter.moved": list(Moved),
    "group.band": [Band.MEDIUM, Band.CLOSE, Band.POINT_BLANK, Band.CLOSE, Band.LONG],
}


def measure():
    with TemporaryDirectory() as folder:
        player = Player(Path(folder), "ru")
        turns = [
            cycle([player.find(path).segments[value] for value in values])
            for path, values in _CHOICES.items()
        ]
        controls = cycle(turns)

        def click():
            next(segment for segment in next(controls) if not segment.isChecked()).click()
            QApplication.processEvents()  # lays out
            QApplication.processEvents()  # paints

        for figures in (31, 400):
            player.type("group.figures", figures)
            ours, repaint = timed_in_turn(300, click, player.window.repaint)
            yield Pair(f"A click at {figures} figures, against a repaint", ours, repaint, "ms", 2)
        player.leave()
