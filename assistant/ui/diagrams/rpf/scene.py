"""A table with all that is to be drawn on it, and the way from its centimetres to pixels."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QSize

from assistant.core.errors import InputError
from assistant.core.messages import Msg
from assistant.games.rpf import editing
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.table import moves
from assistant.games.rpf.table.pieces import SHOOTER, Piece, Point, Table
from assistant.games.rpf.table.shapes import faults
from assistant.games.rpf.verdicts import Verdict, verdicts
from assistant.ui.look import px

_CLOSEST = 30  # pixels to a centimetre, when a small table is fitted


class Scene(NamedTuple):
    """A table that cannot be measured has a problem, and no shot."""

    table: Table
    shooter_name: str
    shot: Situation | None
    verdicts: list[Verdict]
    problem: Msg | None = None
    faulty: frozenset[Piece] = frozenset()

    def title(self, piece: Piece) -> object:
        return self.shooter_name if piece == SHOOTER and self.shooter_name else self.table.title(piece)


def scene_of(table: Table, context: Situation) -> Scene:
    """`context` gives the shooter, the rulings and the house rules; its own groups or table do not count."""
    try:
        shot = editing.on_table(context, table)
    except InputError as error:
        return Scene(table, context.shooter.name, None, [], error.problem, frozenset(faults(table)))
    return Scene(table, context.shooter.name, shot, verdicts(shot))


class View(NamedTuple):
    size: QSize
    centre: Point
    scale: float  # pixels to a centimetre

    def screen(self, point: Point) -> QPointF:
        return QPointF(
            self.size.width() / 2 + (point[0] - self.centre[0]) * self.scale,
            self.size.height() / 2 - (point[1] - self.centre[1]) * self.scale,
        )

    def table(self, point: QPointF) -> Point:
        return (
            self.centre[0] + (point.x() - self.size.width() / 2) / self.scale,
            self.centre[1] - (point.y() - self.size.height() / 2) / self.scale,
        )


def fitted(table: Table, size: QSize, spare: float = 0) -> View:
    """`spare` is the room, in centimetres, that is left round the pieces for moving them."""
    left, near, right, far = moves.extent(table)
    across, down = max(size.width() - px(60), 40), max(size.height() - px(96), 40)
    scale = min(across / (right - left + 2 * spare), down / (far - near + 2 * spare), px(_CLOSEST))
    return View(size, ((left + right) / 2, (near + far) / 2 - px(16) / scale), scale)
