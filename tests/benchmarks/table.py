"""One step of a drag on a full table, with its answer and its painting, against repainting the window."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from assistant.games.rpf.layouts import patch
from assistant.games.rpf.situation import Shooter, Situation
from assistant.games.rpf.table.pieces import Base, Enemy, Ground, Stand, Table
from assistant.games.rpf.terms import Quality
from tests.benchmarks.pairs import Pair, timed_in_turn
from tests.ui.player import Player

TABLE = Table(
    Base(3, 2),
    Stand(0, 0, 0, 32),
    (
        Enemy(-8, 11, 170, 24, 2),
        Enemy(8, 10, 195, 24),
        *(Enemy(x, 22, 180, 24, 2) for x in (-22, -8, 8, 22)),
    ),
    (Stand(-20, 5, 10, 16), Stand(22, 4, -10, 16), *(Stand(x, -12, 0, 24) for x in (-22, 0, 22))),
    (
        patch(Ground.LIGHT, -14, 7, -6, 8),
        patch(Ground.BLOCKS_SIGHT, -1, 5, 1, 8),
        patch(Ground.HARD, 9, 7, 17, 13, built_up=True),
        patch(Ground.FORTIFIED, -13, 19, 13, 20),
        patch(Ground.LIGHT, -29, 9, -18, 16),
        patch(Ground.BLOCKS_SIGHT, 21, 9, 29, 16),
    ),
)


def measure():
    with TemporaryDirectory() as folder:
        player = Player(Path(folder), "ru")
        for name, grip in (("the shooter", (0, -1)), ("an enemy", (8, 11))):
            player.session.show_shot(Situation(Shooter(Quality.REGULAR), table=TABLE))
            player.click("measure")
            dialog, canvas = player.dialog, player.dialog.canvas
            assert QTest.qWaitForWindowExposed(dialog)
            QTest.mousePress(canvas, Qt.MouseButton.LeftButton, pos=canvas.view.screen(grip).toPoint())
            # No place comes twice, so nothing that was measured earlier is used again.
            places = iter([(grip[0] + x / 5, grip[1] + y / 5) for y in range(-7, 8) for x in range(1, 21)])

            def drag(canvas=canvas, places=places):
                before = canvas.table
                QTest.mouseMove(canvas, canvas.view.screen(next(places)).toPoint())
                QApplication.processEvents()  # lays out
                QApplication.processEvents()  # paints
                assert canvas.table is not before and canvas.scene.shot

            ours, repaint = timed_in_turn(300, drag, dialog.repaint)
            yield Pair(f"A drag of {name}, against a repaint", ours, repaint, "ms", 2)
            QTest.mouseRelease(canvas, Qt.MouseButton.LeftButton)
            dialog.reject()
        player.leave()
