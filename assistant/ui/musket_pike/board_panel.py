"""The board, with the buttons that turn, add and remove the enemy's counters."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from assistant.core.messages import _
from assistant.games.musket_pike import placing
from assistant.games.musket_pike.situation import Situation
from assistant.ui.musket_pike.board import Board, Moves
from assistant.ui.musket_pike.shot import PikeShot
from assistant.ui.widgets.buttons import icon_button
from assistant.ui.widgets.layouts import column, row

_MOST_ENEMIES = 5


class BoardPanel(QWidget):
    def __init__(self, shot: PikeShot, added: Callable[[], object] = lambda: None, tall: bool = True) -> None:
        super().__init__()
        self._shot, self._added = shot, added
        self.board = Board(
            Moves(
                shot.select,
                lambda cell, drag: self._place(placing.move, cell, dragging=drag),
                lambda by: self._place(placing.turn, by),
            )
        )
        self._shift = icon_button(
            "swap",
            _("Put its other half on the other side"),
            lambda: self._place(placing.shift),
            "shift enemy",
        )
        self._add = icon_button(
            "plus", _("Another enemy: a second target, or one that reacts"), self._another, "add enemy"
        )
        self._remove = icon_button(
            "close", _("Remove this unit"), lambda: self._place(placing.remove), "remove enemy"
        )
        tools = (row if tall else column)(
            *[None] * tall,
            icon_button(
                "turn left",
                _("Turn the enemy anticlockwise (−)"),
                lambda: self._place(placing.turn, -1),
                "turn left",
            ),
            icon_button(
                "turn right",
                _("Turn the enemy clockwise (+)"),
                lambda: self._place(placing.turn, 1),
                "turn right",
            ),
            self._shift,
            self._add,
            self._remove,
            None,
            spacing="none",
        )
        self.setLayout((column if tall else row)((self.board, 1), tools, spacing="none"))
        self.setFocusProxy(self.board)

    def _place(self, how: Callable[..., Situation], *more: object, dragging: str | None = None) -> None:
        with self._shot.notices.reporting():
            self._shot.place(how, *more, dragging=dragging)

    def _another(self) -> None:
        with self._shot.notices.reporting():
            self._shot.add_enemy()
            self._added()

    def refresh(self) -> None:
        shot, count = self._shot, len(self._shot.situation.targets)
        self.board.present(shot.situation, shot.enemy)
        self._shift.setVisible(shot.value("enemy.two_hex"))
        self._add.setVisible(count < _MOST_ENEMIES)
        self._remove.setVisible(count > 1)
