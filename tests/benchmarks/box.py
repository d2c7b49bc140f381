"""A key in the box, with all the work and painting that follows it, against repainting the whole window."""

from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from tests.benchmarks.pairs import Pair, timed_in_turn
from tests.ui.player import Player

_SHOTS = (
    "24 veterans first volley at cavalry in a wood, 50 mm",
    "32 новобранца в упор по каре",
    "18 regulars moved, disordered, at skirmishers behind a wall, long range",
)


def typed(player, texts):
    """The time of a key of these texts, and of a repaint."""
    keys = [(place, key) for text in texts for place, key in enumerate(text)]
    typing = cycle(keys)

    def press():
        place, key = next(typing)
        if not place:
            player.window.box.take_keyboard()
        player.write(key)
        QApplication.processEvents()

    return timed_in_turn(3 * len(keys), press, player.window.repaint)


def measure():
    with TemporaryDirectory() as folder:
        player = Player(Path(folder), "ru")
        yield Pair("A key of a shot in the box, against a repaint", *typed(player, _SHOTS), "ms", 2)
        player.leave()
