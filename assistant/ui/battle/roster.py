"""One side's units, a line each, by brigade. A click picks the shooter or its target."""

from typing import NamedTuple

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QListView

from assistant.battle.record import Side
from assistant.core.messages import joined
from assistant.reports.palette import Size
from assistant.ui.battle.selection import RowKey, Selection
from assistant.ui.look import look, metrics, px, tr
from assistant.ui.state.play import LivePlay
from assistant.ui.widgets import paint
from assistant.ui.widgets.lists import KeyList
from assistant.ui.widgets.segments import keyboard_focus

_ROLE, _KEY = Qt.ItemDataRole, Qt.Key
_SIGN = 20  # the width of the column for ● and ▾


class RosterRow(NamedTuple):
    sign: str
    name: str
    marks: str
    strength: str
    gone: bool = False


class Roster(KeyList[RowKey]):
    ROLES = (*KeyList.ROLES, _ROLE.ToolTipRole, _ROLE.StatusTipRole)
    chosen = Signal(object)  # one unit's id, by a plain click or by Enter
    selected = Signal(object)  # the ids of any selection
    typed = Signal(int)  # a key that the page acts on

    def __init__(self, play: LivePlay, selection: Selection, side: Side) -> None:
        super().__init__(play.battle.side_name(side))
        self._play, self._selection, self._side = play, selection, side
        self._signs: dict[str, str] = {}
        self._rows: dict[RowKey, tuple[object, RosterRow]] = {}
        self._strength_width = metrics("small").horizontalAdvance(tr(play.roster.standing([]))) + px(14)
        self.setObjectName(f"roster {side}")
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.selectionModel().selectionChanged.connect(self._changed)

    def row_height(self) -> int:
        return px(25)

    def shows_focus(self) -> bool:
        return keyboard_focus(self)

    def paint_row(self, painter: QPainter, rect: QRect, key: RowKey) -> None:
        c, row, heading = look.colours, self.row_of(key), isinstance(key, str)
        ink = c.muted if heading or row.gone else c.text
        sign = c.muted if heading else c.bad if row.sign == "◎" else c.accent
        paint.write(painter, QRect(rect.x(), rect.y(), px(_SIGN), rect.height()), row.sign, sign, "small")
        line = rect.adjusted(px(_SIGN), 0, -px(6), 0)
        paint.write(painter, line, row.strength, ink, "caption" if heading else "small", flags=paint.RIGHT)
        taken = max(metrics("small").horizontalAdvance(row.strength), self._strength_width) + px(6)
        if row.marks:
            paint.write(painter, line.adjusted(0, 0, -taken, 0), row.marks, c.accent, flags=paint.RIGHT)
            taken += metrics().horizontalAdvance(row.marks) + px(4)
        size: Size = "caption" if heading else "body"
        bold = bool(row.sign)
        if metrics(size, bold).horizontalAdvance(row.name) > line.width() - taken:
            size, bold = "caption", heading  # a long name gets smaller letters before it is cut
        name = metrics(size, bold).elidedText(row.name, paint.ELIDE_NAME, line.width() - taken)
        paint.write(painter, line, name, ink, size, bold, paint.LEFT)

    def members(self, key: RowKey) -> list[int]:
        if isinstance(key, int):
            return [key]
        return [unit.id for unit in self._play.battle.brigades(self._side).get(key, ())]

    def row_of(self, key: RowKey) -> RosterRow:
        """Put into words only when it has changed."""
        battle, roster = self._play.battle, self._play.roster
        source = battle.by_id.get(key) if isinstance(key, int) else battle
        if (known := self._rows.get(key)) is None or known[0] is not source:
            held = [battle.by_id[each] for each in self.members(key) if each in battle.by_id]
            row = RosterRow("", str(key), "", tr(roster.line(held, isinstance(key, str))) if held else "")
            if isinstance(key, int) and (unit := battle.by_id.get(key)):
                marks = " ".join(mark.sign for mark in roster.marks(unit))
                row = row._replace(name=" ".join(unit.name.split()), marks=marks, gone=roster.gone(unit))
            known = self._rows[key] = (source, row)
        if isinstance(key, str):
            return known[1]._replace(sign="▸" if (self._side, key) in self._selection.folded else "▾")
        return known[1]._replace(sign=sign) if (sign := self._signs.get(known[1].name)) else known[1]

    def told(self, key: RowKey) -> str:
        battle, roster, row = self._play.battle, self._play.roster, self.row_of(key)
        parts: list[object] = [row.name, row.strength]
        if isinstance(key, int) and (unit := battle.by_id.get(key)):
            parts += [roster.troops(unit, battle.house), *(joined(mark, " ") for mark in roster.marks(unit))]
        return tr(joined(parts, " · "))

    def _ids(self) -> tuple[int, ...]:
        rows = sorted(index.row() for index in self.selectedIndexes())
        return tuple(dict.fromkeys(each for row in rows for each in self.members(self.keys[row])))

    def _changed(self) -> None:
        if not self._presenting and (ids := self._ids()):
            self.selected.emit(ids)

    def present(self, signs: dict[str, str]) -> None:
        self._presenting, self._signs = True, signs
        if (keys := self._selection.rows(self._play.battle, self._side)) != self.keys:
            current = self.keys[self.currentIndex().row()] if self.currentIndex().isValid() else None
            self.set_keys(keys)
            if current in keys:
                self.selectionModel().setCurrentIndex(
                    self._model.index(keys.index(current)), QItemSelectionModel.SelectionFlag.NoUpdate
                )
        wanted = set(self._selection.ids)
        if wanted != set(self._ids()):
            rows = QItemSelection()
            for index in (self._model.index(row) for row, key in enumerate(keys) if key in wanted):
                rows.select(index, index)
            self.selectionModel().select(rows, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self._presenting = False
        self.viewport().update()

    def _flip(self, brigade: str) -> None:
        self._selection.folded ^= {(self._side, brigade)}
        self.present(self._signs)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        index = self.indexAt(event.position().toPoint())
        if index.isValid() and event.button() == Qt.MouseButton.LeftButton and not event.modifiers():
            if isinstance(key := self.keys[index.row()], str) and event.position().x() < px(_SIGN):
                self._flip(key)
            elif isinstance(key, int) and self._ids() == (key,):
                self.chosen.emit(key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, current = event.key(), self.currentIndex()
        if (
            key in (_KEY.Key_Return, _KEY.Key_Enter, _KEY.Key_Space)
            and not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        ):
            if current.isValid() and not event.isAutoRepeat():
                row = self.keys[current.row()]
                self._flip(row) if isinstance(row, str) else self.chosen.emit(row)
        elif key in PAGE_KEYS:
            if not event.isAutoRepeat():
                self.typed.emit(key)
        else:
            super().keyPressEvent(event)
            if not event.modifiers():
                self.select_current()

    def select_current(self) -> None:
        """Qt does not select a row that the keyboard was on already."""
        if self.currentIndex().isValid() and not self.selectionModel().isSelected(self.currentIndex()):
            self.selectionModel().select(
                self.currentIndex(), QItemSelectionModel.SelectionFlag.ClearAndSelect
            )


PAGE_KEYS = (_KEY.Key_Left, _KEY.Key_Right, _KEY.Key_Minus, _KEY.Key_Delete, *range(_KEY.Key_0, _KEY.Key_4))
