"""The table that pieces are dragged and turned on: by the mouse, by a finger or by keys."""

from math import atan2, degrees, dist
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QScroller, QSizePolicy, QWidget

from assistant.core.messages import _, joined
from assistant.games.rpf.examples import BLANK
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.table import moves, plane
from assistant.games.rpf.table.pieces import SHOOTER, Piece, Point, Stand, Table, Terrain
from assistant.games.rpf.table.shapes import area_of, body_of
from assistant.ui.look import colour, look, px, tr
from assistant.ui.rpf.table.drawing import Drawing
from assistant.ui.rpf.table.scene import fitted, scene_of
from assistant.ui.widgets import paint
from assistant.ui.widgets.labels import describe
from assistant.ui.widgets.segments import keyboard_focus

KEYS = _(
    "Drag a piece to move it, and its round handle to turn it. Space: the next piece. Arrows: move. "
    "Ctrl+← →: turn. Ctrl+↑ ↓: a platoon or a corner. Shift: small steps."
)
_ARROWS: dict[int, Point] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}
_REACH = 16  # pixels round a handle that a finger may land in


class _Grip(NamedTuple):
    """A drag as it began. With no piece, it slides the view."""

    table: Table
    start: Point
    piece: Piece | None
    turning: bool = False
    corner: int | None = None


class TableCanvas(QWidget):
    """`scene` has the table as it stands, and its measured shot or its problem.

    A `roaming` canvas is one that fills a window: it zooms under the wheel and slides when dragged.
    """

    changed = Signal(object)  # the table, at each step of a drag
    settled = Signal(object)  # the table, when a drag has ended or a key has moved a piece
    picked = Signal()

    def __init__(
        self,
        table: Table,
        context: Situation = BLANK,
        read_only: bool = False,
        verdicts: bool = True,
        roaming: bool = False,
        language: str = "",
    ) -> None:
        super().__init__()
        self.scene, self._context, self._language = scene_of(table, context), context, language
        self._verdicts, self._roaming, self.read_only = verdicts, roaming, read_only
        self.selected: Piece | None = None
        self.part: int | None = None  # the selected piece's platoon or corner
        self._hovered: int | None = None
        self._grip: _Grip | None = None
        self.setObjectName("table")
        self.setMinimumSize(px(220), px(170))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMouseTracking(True)
        self.set_read_only(read_only)
        self.fit()

    @property
    def table(self) -> Table:
        return self.scene.table

    def set_read_only(self, read_only: bool) -> None:
        self.read_only, self._grip = read_only, None
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus if read_only else Qt.FocusPolicy.StrongFocus)
        describe(self, _("The table, to scale"))
        self.setStatusTip("" if read_only else tr(KEYS))
        if read_only:
            self.select(None)

    def present(self, table: Table, context: Situation | None = None, fit: bool = False) -> None:
        """Sends no signal of a change."""
        if table is not self.table or (context or self._context) is not self._context:
            self._context = context or self._context
            self.scene = scene_of(table, self._context)
        if self.selected and self.selected not in table.pieces:
            self.select(None)
        if fit:
            self.fit()
        self.update()

    def select(self, piece: Piece | None, part: int | None = None) -> None:
        self.selected, self.part = piece, part
        self.setAccessibleDescription(tr(joined([self.scene.title(piece), KEYS], ". ")) if piece else "")
        self.update()
        self.picked.emit()

    def fit(self) -> None:
        self.view = fitted(self.table, self.size(), 0.5 if self.read_only else 3 if self._roaming else 1)
        self.update()

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        view = self.view
        scale = min(max(view.scale * factor, min(view.scale, 1)), 200)
        (x, y), (cx, cy), kept = view.table(about) if about else view.centre, view.centre, view.scale / scale
        self.view = view._replace(centre=(x + (cx - x) * kept, y + (cy - y) * kept), scale=scale)
        self.update()

    def keep_in_sight(self) -> None:
        if self.selected:
            spot = self.view.screen(moves.pivot(self.table, self.selected))
            if not QRectF(self.rect()).adjusted(8, 8, -8, -8).contains(spot):
                self.fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if not self._grip:
            self.fit()

    def handle(self) -> QPointF | None:
        """Where the selected piece is turned by: off a unit's right flank, or beyond an area's first side."""
        if not self.selected:
            return None
        held, out = self.table.pieces[self.selected], px(26) / self.view.scale
        if isinstance(held, Stand):
            body = body_of(held, self.table.base)
            return self.view.screen(body.at(body.width / 2 + out, 0))
        (cx, cy), (x, y) = moves.pivot(self.table, self.selected), plane.between(*held.points[1:3])
        far = 1 + out / (dist((cx, cy), (x, y)) or 1)
        return self.view.screen((cx + (x - cx) * far, cy + (y - cy) * far))

    def _draw_selection(self, painter: QPainter, drawing: Drawing) -> None:
        if not self.selected or (knob := self.handle()) is None:
            return
        held, c, radius = self.table.pieces[self.selected], look.colours, px(9)
        paint.use(painter, None, c.text, 2)
        if isinstance(held, Terrain):
            painter.drawPolygon(drawing.polygon(held.points))
            for index, point in enumerate(held.points):
                paint.use(painter, c.accent if index == self.part else c.card, c.text, 1.5)
                spot = self.view.screen(point)
                painter.drawRect(QRectF(spot.x() - px(4), spot.y() - px(4), px(8), px(8)))
        else:
            for block in body_of(held, self.table.base).blocks:
                painter.drawPolygon(drawing.polygon(block.points))
        paint.use(painter, c.accent, c.card, 1.5)
        painter.drawEllipse(knob, radius + 2, radius + 2)
        paint.use(painter, None, c.on_accent, 1.6)
        x, y, r = knob.x(), knob.y(), radius * 0.6
        painter.drawArc(QRectF(x - r, y - r, 2 * r, 2 * r), 30 * 16, 280 * 16)
        paint.polyline(painter, x + r, y - r * 1.1, x + r, y - r * 0.35, x + r * 0.25, y - r * 0.35)

    def paintEvent(self, event: QPaintEvent) -> None:
        c, chosen = look.colours, self.part if self.selected == SHOOTER else None
        with paint.painter_on(self) as painter:
            painter.fillRect(self.rect(), colour(c.card))
            drawing = Drawing(painter, self.scene, self.view, c, self._language or look.language)
            drawing.draw(self._verdicts, chosen if self._hovered is None else self._hovered)
            self._draw_selection(painter, drawing)
            paint.box(painter, self.rect(), None, c.accent if keyboard_focus(self) else c.line, 0)

    def _platoon_at(self, point: Point) -> int | None:
        body = body_of(self.table.shooter, self.table.base)
        return next((n for n in range(body.unit.files) if plane.Polygon(body.bases[n]).holds(point)), None)

    def _piece_at(self, point: Point) -> Piece | None:
        """A unit before the terrain under it; and a near miss counts, as a finger's must."""
        table = self.table
        shapes = {piece: body_of(unit, table.base).blocks for piece, unit in table.units.items()}
        shapes |= {
            Piece("terrain", n): [area_of(table.terrain[n].points)]
            for n in reversed(range(len(table.terrain)))
        }
        under = next((piece for piece, areas in shapes.items() if any(a.holds(point) for a in areas)), None)
        if under:
            return under
        miss, nearest = min(
            (dist(point, plane.nearest(point, edge)), piece)
            for piece, areas in shapes.items()
            for area in areas
            for edge in area.edges
        )
        return nearest if miss * self.view.scale <= px(8) else None

    def _grip_at(self, position: QPointF) -> _Grip:
        table, point, reach = self.table, self.view.table(position), px(_REACH) / self.view.scale
        if self.selected and (knob := self.handle()) is not None:
            if dist(self.view.table(knob), point) <= reach:
                return _Grip(table, point, self.selected, turning=True)
            if isinstance(held := table.pieces[self.selected], Terrain):
                miss, corner = min((dist(each, point), index) for index, each in enumerate(held.points))
                if miss <= reach * 0.75:
                    return _Grip(table, point, self.selected, corner=corner)
        return _Grip(table, point, self._piece_at(point))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if self.read_only:
            self._hover(self._platoon_at(self.view.table(event.position())))
            return
        self._grip = grip = self._grip_at(event.position())
        self._hovered = None
        if grip.piece:
            self._hold_the_page()
        if not grip.turning:
            self.select(grip.piece, self._platoon_at(grip.start) if grip.piece == SHOOTER else grip.corner)

    def _hold_the_page(self) -> None:
        """A finger that has a piece does not scroll the text round the table."""
        around = self.parentWidget()
        while around:
            if QScroller.hasScroller(around):
                QScroller.scroller(around).stop()
            around = around.parentWidget()

    def _hover(self, platoon: int | None) -> None:
        if platoon != self._hovered:
            self._hovered = platoon
            self.update()

    def _change(self, table: Table) -> None:
        if table != self.table:
            self.present(table)
            self.changed.emit(table)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        grip, point = self._grip, self.view.table(event.position())
        if grip is None:
            self._hover(self._platoon_at(point))
            movable = not self.read_only and self._grip_at(event.position()).piece
            self.setCursor(Qt.CursorShape.OpenHandCursor if movable else Qt.CursorShape.ArrowCursor)
            return
        right, up = point[0] - grip.start[0], point[1] - grip.start[1]
        if grip.piece is None:
            if self._roaming:
                self.view = self.view._replace(centre=(self.view.centre[0] - right, self.view.centre[1] - up))
                self.update()
        elif grip.table is self.table and dist(point, grip.start) * self.view.scale < 3:
            return  # a tap that only picks the piece
        elif grip.turning:
            x, y = moves.pivot(grip.table, grip.piece)
            was, now = (degrees(atan2(each[0] - x, each[1] - y)) for each in (grip.start, point))
            self._change(moves.turned(grip.table, grip.piece, round(now - was)))
        elif grip.corner is not None:
            self._change(
                moves.with_corner(grip.table, grip.piece, grip.corner, round(right, 1), round(up, 1))
            )
        else:
            self._change(moves.moved(grip.table, grip.piece, round(right, 1), round(up, 1)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._grip and event.button() == Qt.MouseButton.LeftButton:
            before, self._grip = self._grip.table, None
            if before != self.table:
                self.keep_in_sight()
                self.settled.emit(self.table)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self._roaming and not self._grip:
            self.zoom(1.15 ** (event.angleDelta().y() / 120), event.position())
        else:
            event.ignore()

    def _arrow(self, way: Point, control: bool, small: bool) -> None:
        table, piece = self.table, self.selected or SHOOTER
        held, step = table.pieces[piece], 0.1 if small else 0.5
        if control and way[1]:
            count = len(held.points) if isinstance(held, Terrain) else held.files * (piece == SHOOTER)
            parts = [None, *range(count)]
            now = parts.index(self.part) if self.part in parts else 0
            self.select(piece, parts[(now - int(way[1])) % len(parts)])
            return
        if not self.selected:
            self.select(piece)
        if control:
            self._change(moves.turned(table, piece, way[0] * (1 if small else 5)))
        elif isinstance(held, Terrain) and self.part in range(len(held.points)):
            self._change(moves.with_corner(table, piece, self.part or 0, way[0] * step, way[1] * step))
        else:
            self._change(moves.moved(table, piece, way[0] * step, way[1] * step))
        self.keep_in_sight()
        self.settled.emit(self.table)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, held = event.key(), event.modifiers()
        shift = bool(held & Qt.KeyboardModifier.ShiftModifier)
        if self._grip:
            if key == Qt.Key.Key_Escape:
                before, self._grip = self._grip.table, None
                self._change(before)
        elif self.read_only:
            super().keyPressEvent(event)
        elif key in _ARROWS:
            self._arrow(_ARROWS[key], bool(held & Qt.KeyboardModifier.ControlModifier), shift)
        elif key == Qt.Key.Key_Space:
            pieces = list(self.table.pieces)
            now = pieces.index(self.selected) if self.selected else -1 + shift
            self.select(pieces[(now + (-1 if shift else 1)) % len(pieces)])
            self.keep_in_sight()
        else:
            super().keyPressEvent(event)
