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
from assistant.ui.diagrams.rpf.drawing import Drawing, fitted, scene_of
from assistant.ui.look import look, px, tr
from assistant.ui.widgets import paint
from assistant.ui.widgets.labels import describe
from assistant.ui.widgets.segments import keyboard_focus

HOW = _("Drag a piece to move it, and its round handle to turn it. Click one to change it.")
KEYS = _(
    "Space: the next piece. Arrows: move. Ctrl+← →: turn. Ctrl+↑ ↓: a platoon or a corner. "
    "Shift: small steps."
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

    drawing = Drawing
    verdicts = True  # whether the arcs and each platoon's fire are drawn

    changed = Signal(object)  # the table, at each step of a drag
    settled = Signal(object)  # the table, when a drag has ended or a key has moved a piece
    picked = Signal()

    def __init__(
        self,
        table: Table,
        context: Situation = BLANK,
        read_only: bool = False,
        roaming: bool = False,
        language: str = "",
    ) -> None:
        super().__init__()
        self.scene, self._context, self._language = scene_of(table, context), context, language
        self._roaming, self._read_only = roaming, read_only
        self.selected: Piece | None = None
        self.part: int | None = None  # the selected piece's platoon or corner
        self._hovered: int | None = None
        self._grip: _Grip | None = None
        self.setObjectName("table")
        self.setMinimumSize(px(220), px(170))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMouseTracking(True)
        describe(self, _("The table, to scale"))
        if not read_only:
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            self.setStatusTip(tr(KEYS))
        self.fit()

    @property
    def table(self) -> Table:
        return self.scene.table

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
        self.view = fitted(self.table, self.size(), 0.5 if self._read_only else 3 if self._roaming else 1)
        self.update()

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        view = self.view
        scale = min(max(view.scale * factor, min(view.scale, 1)), 200)
        (x, y), (cx, cy), kept = view.table(about) if about else view.centre, view.centre, view.scale / scale
        self.view = view._replace(centre=(x + (cx - x) * kept, y + (cy - y) * kept), scale=scale)
        self.update()

    def _keep_in_sight(self) -> None:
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
        held, c = self.table.pieces[self.selected], look.colours
        paint.use(painter, None, c.text, 2)
        if isinstance(held, Terrain):
            painter.drawPolygon(drawing.polygon(held.points))
            for index, point in enumerate(held.points):
                paint.use(painter, c.accent if index == self.part else c.card, c.text, 1.5)
                spot = self.view.screen(point)
                painter.drawRect(QRectF(spot.x() - px(4), spot.y() - px(4), px(8), px(8)))
        else:
            for block in drawing.bodies[self.selected].blocks:
                painter.drawPolygon(drawing.polygon(block.points))
        paint.disc(painter, knob, px(11), c.accent, c.card)
        paint.icon(painter, "redo", knob, px(16), c.on_accent)

    def paintEvent(self, event: QPaintEvent) -> None:
        c, chosen = look.colours, self.part if self.selected == SHOOTER else None
        with paint.painter_on(self) as painter:
            drawing = self.drawing(painter, self.scene, self.view, c, self._language or look.language)
            drawing.draw(self.verdicts, chosen if self._hovered is None else self._hovered)
            self._draw_selection(painter, drawing)
            paint.box(painter, self.rect(), None, c.accent if keyboard_focus(self) else c.line, 0)

    def _platoon_at(self, point: Point) -> int | None:
        body = body_of(self.table.shooter, self.table.base)
        return next((n for n in range(body.unit.files) if plane.Polygon(body.bases[n]).holds(point)), None)

    def _piece_at(self, point: Point) -> Piece | None:
        """A unit before the terrain under it; and a near miss counts, as a finger's must."""
        table = self.table
        shapes = {piece: body_of(unit, table.base).blocks for piece, unit in table.units.items()}
        for n, area in reversed(list(enumerate(table.terrain))):
            shapes[Piece("terrain", n)] = [area_of(area.points)]
        for piece, areas in shapes.items():
            if any(area.holds(point) for area in areas):
                return piece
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
        if self._read_only:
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

    def _shift(self, table: Table, piece: Piece, corner: int | None, right: float, up: float) -> None:
        if corner is None:
            self._change(moves.moved(table, piece, right, up))
        else:
            self._change(moves.with_corner(table, piece, corner, right, up))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        grip, point = self._grip, self.view.table(event.position())
        if grip is None:
            self._hover(self._platoon_at(point))
            movable = not self._read_only and self._grip_at(event.position()).piece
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
        else:
            self._shift(grip.table, grip.piece, grip.corner, round(right, 1), round(up, 1))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._grip and event.button() == Qt.MouseButton.LeftButton:
            before, self._grip = self._grip.table, None
            if before != self.table:
                self._keep_in_sight()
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
        else:
            cornered = isinstance(held, Terrain) and self.part in range(len(held.points))
            self._shift(table, piece, self.part if cornered else None, way[0] * step, way[1] * step)
        self._keep_in_sight()
        self.settled.emit(self.table)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, held = event.key(), event.modifiers()
        shift = bool(held & Qt.KeyboardModifier.ShiftModifier)
        if self._grip:
            if key == Qt.Key.Key_Escape:
                before, self._grip = self._grip.table, None
                self._change(before)
        elif key in _ARROWS:
            self._arrow(_ARROWS[key], bool(held & Qt.KeyboardModifier.ControlModifier), shift)
        elif key == Qt.Key.Key_Space:
            pieces = list(self.table.pieces)
            now = pieces.index(self.selected) if self.selected else -1 + shift
            self.select(pieces[(now + (-1 if shift else 1)) % len(pieces)])
            self._keep_in_sight()
        else:
            super().keyPressEvent(event)
