"""The board and, beside it, the buttons that turn, add and remove the enemy's counters."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from assistant.core.messages import Msg, _
from assistant.games.musket_pike import placing
from assistant.games.musket_pike.situation import Situation
from assistant.ui.look import metrics, tr
from assistant.ui.musket_pike.board import Board, Moves
from assistant.ui.musket_pike.shot import PikeShot
from assistant.ui.widgets.buttons import Act, icon_button
from assistant.ui.widgets.labels import caption, restyle
from assistant.ui.widgets.layouts import Item, column, row

_MOST_ENEMIES = 5


class BoardPanel(QWidget):
    def __init__(self, shot: PikeShot, *beside: Item, added: Act = lambda: None) -> None:
        super().__init__()
        self._shot, self._added, place = shot, added, self._place
        move, turn = partial(place, placing.move), partial(place, placing.turn)
        self.board = Board(
            Moves(shot.select, lambda cell, drag: move(cell, dragging=drag), turn, self._explain)
        )
        self._why = caption("", wrap=True)
        self._why.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._why.setMinimumHeight(2 * metrics("caption").height())
        rows: dict[str, tuple[str, Msg, Act]] = {
            "turn left": ("turn left", _("Turn the enemy anticlockwise (−)"), partial(turn, -1)),
            "turn right": ("turn right", _("Turn the enemy clockwise (+)"), partial(turn, 1)),
            "shift enemy": ("swap", _("Put its other half on the other side"), partial(place, placing.shift)),
            "add enemy": ("plus", _("Another enemy: a second target, or one that reacts"), self._another),
            "remove enemy": ("close", _("Remove this unit"), partial(place, placing.remove)),
        }
        self._tools = {name: icon_button(*each, name) for name, each in rows.items()}
        tools = row(*self._tools.values(), None, spacing="none")
        aside = column(None, *beside, tools, self._why, None, spacing="tight")
        self.setLayout(row((self.board, 11), (aside, 9), spacing="wide"))
        self.setFocusProxy(self.board)

    def _place(self, how: Callable[..., Situation], *more: object, dragging: str | None = None) -> None:
        with self._shot.notices.reporting():
            self._shot.place(how, *more, dragging=dragging)

    def _another(self) -> None:
        with self._shot.notices.reporting():
            self._shot.add_enemy()
            self._added()

    def _explain(self) -> None:
        self._why.setText(said := tr(self.board.why()))
        restyle(self._why, "ink", "bad" if said.startswith("✕") else "muted")

    def refresh(self) -> None:
        shot, count = self._shot, len(self._shot.situation.targets)
        self.board.present(shot.situation, shot.enemy)
        self._explain()
        self._tools["shift enemy"].setVisible(shot.value("enemy.two_hex"))
        self._tools["add enemy"].setVisible(count < _MOST_ENEMIES)
        self._tools["remove enemy"].setVisible(count > 1)
