"""A click, with all the work and painting that follows it, against repainting the whole window."""

from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from assistant.core.messages import Label
from assistant.games.profile import Profile
from assistant.games.rpf.own_rows import AMOUNT, Condition, Whose
from assistant.games.rpf.tables import House
from assistant.games.rpf.terms import Band, Cover, Moved, Quality
from tests.benchmarks.pairs import Pair, timed_in_turn
from tests.ui.player import Player

_CHOICES = {
    "shooter.quality": list(Quality),
    "target.cover": list(Cover)[:3],
    "shooter.moved": list(Moved),
    "group.band": [Band.MEDIUM, Band.CLOSE, Band.POINT_BLANK, Band.CLOSE, Band.LONG],
}
_CONDITIONS = {
    f"c{n}": Condition(
        Label(f"Условие {n}", f"Условие {n}"), AMOUNT.read(("-10%", 1)[n % 2]), list(Whose)[n % 3]
    )
    for n in range(20)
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
        player.session.club.keep(Profile(house=House(conditions=_CONDITIONS)))
        for fold in ("shooter", "target", "battle"):
            player.click(f"fold {fold}")
        for key in list(_CONDITIONS)[::4]:
            player.click(f"{_CONDITIONS[key].of}.{key}")
        player.type("group.figures", 31)
        controls = cycle(
            [cycle([player.find(p).segments[v] for v in values]) for p, values in _CHOICES.items()]
        )
        ours, repaint = timed_in_turn(300, click, player.window.repaint)
        yield Pair("A click with 20 club conditions, likewise", ours, repaint, "ms", 2)
        player.leave()
