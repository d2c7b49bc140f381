"""Resident memory after 10,000 edits and 100 language switches, against what it was after a warm-up."""

import gc
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QAbstractButton

from tests.benchmarks.pairs import Pair, resident_megabytes
from tests.ui.player import Player, settle


def _play(player, switches, random):
    for _switch in range(switches):
        form = player.page.form
        controls = [
            each for each in form.findChildren(QAbstractButton) if each.isCheckable() and each.isVisible()
        ]
        for _edit in range(100):
            random.choice(
                [each for each in controls if not (each.autoExclusive() and each.isChecked())]
            ).click()
            settle()
        del form, controls
        player.press("F4", "F8")
    gc.collect()
    return resident_megabytes()


def measure():
    with TemporaryDirectory() as folder:
        player, random = Player(Path(folder), "ru"), Random(1)
        before = _play(player, 4, random)
        yield Pair(
            "Memory after 10,000 edits and 100 switches", _play(player, 100, random), before, "MiB", 1.05
        )
        player.leave()
