"""One side's units, a line each, by brigade. A click picks the shooter or its target."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QListView

from assistant.battle.record import Side, Unit
from assistant.core.messages import _, joined
from assistant.core.values import fold
from assistant.reports.palette import Size
from assistant.ui.look import elided, look, px, text_width, tr
from assistant.ui.state.play import LivePlay
from assistant.ui.widgets import paint
from assistant.ui.widgets.lists import KeyList
from assistant.ui.widgets.segments import keyboard_focus

_ROLE, _KEY, _SELECT = Qt.ItemDataRole, Qt.Key, QItemSelectionModel.SelectionFlag
_SIGN = 20  # the width of the column for ● and ▾
_PAGE_KEYS = (_KEY.Key_Left, _KEY.Key_Right, _KEY.Key_Minus, _KEY.Key_Delete, *range(_KEY.Key_0, _KEY.Key_4))
RowKey = int | str  # a unit's id, or a brigade's name
ORDERS = {
    "added": _("As added"),
    "name": _("By name"),
    "troops": _("By troops"),
    "strength": _("Weakest first"),
    "fired": _("Yet to fire first"),
}


def _by_name(unit: Unit) -> list[int | str]:
    """The 2nd comes before the 10th."""
    parts = re.split("([0-9]+)", fold(unit.name))
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def _in_order(units: list[Unit], play: LivePlay) -> list[Unit]:
    match play.selection.order:
        case "name":
            return sorted(units, key=_by_name)
        case "troops":
            return sorted(units, key=lambda unit: tr(play.roster.troops(unit)))
        case "strength":
            return sorted(units, key=lambda unit: -play.roster.LOSS_SIGN * unit.get(play.rules.chief))
        case "fired":
            return sorted(units, key=lambda unit: unit.get("fired_this_turn"))
    return units


@lru_cache(maxsize=4096)
def _plain(text: str) -> str:
    """Without the accents and the kinds of apostrophe that nobody types."""
    letters = unicodedata.normalize("NFKD", fold(text))
    return "".join(c for c in letters if not unicodedata.combining(c) and c not in "'’‘ʼ`´")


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

    def __init__(self, play: LivePlay, side: Side) -> None:
        super().__init__(play.battle.side_name(side))
        self._play, self._selection, self._side = play, play.selection, side
        self._rows: dict[RowKey, tuple[object, RosterRow]] = {}
        self._strength_width = text_width(play.roster.standing([]), "small") + px(14)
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
        taken = max(text_width(row.strength, "small"), self._strength_width) + px(6)
        if row.marks:
            paint.write(painter, line.adjusted(0, 0, -taken, 0), row.marks, c.accent, flags=paint.RIGHT)
            taken += text_width(row.marks) + px(4)
        size: Size = "caption" if heading else "body"
        bold = bool(row.sign)
        if text_width(row.name, size, bold) > line.width() - taken:
            size, bold = "caption", heading  # a long name gets smaller letters before it is cut
        name = elided(row.name, line.width() - taken, size, bold, name=True)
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
        shooter, *targets = self._play.names
        if known[1].name in (shooter, *targets) and self._play.in_battle:
            return known[1]._replace(sign="●" if known[1].name == shooter else "◎")
        return known[1]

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

    def _matches(self, unit: Unit) -> bool:
        roster, house = self._play.roster, self._play.battle.house
        said = tr(
            joined([unit.name, unit.brigade, roster.troops(unit, house), roster.state(unit, house)], " ")
        )
        return all(word in _plain(said) for word in _plain(self._selection.filter).split())

    def _listed(self) -> list[RowKey]:
        keys, selection = list[RowKey](), self._selection
        for brigade, members in self._play.battle.brigades(self._side).items():
            shown = list(filter(self._matches, members)) if selection.filter else members
            keys += [brigade] if brigade and shown else []
            if selection.filter or (self._side, brigade) not in selection.folded:
                keys += [unit.id for unit in _in_order(shown, self._play)]
        return keys

    def present(self) -> None:
        self._presenting = True
        if (keys := self._listed()) != self.keys:
            current = self.keys[self.currentIndex().row()] if self.currentIndex().isValid() else None
            self.set_keys(keys)
            if current in keys:
                self.selectionModel().setCurrentIndex(
                    self._model.index(keys.index(current)), _SELECT.NoUpdate
                )
        wanted = set(self._selection.ids)
        if wanted != set(self._ids()):
            rows = QItemSelection()
            for index in (self._model.index(row) for row, key in enumerate(keys) if key in wanted):
                rows.select(index, index)
            self.selectionModel().select(rows, _SELECT.ClearAndSelect)
        self._presenting = False
        self.viewport().update()

    def _flip(self, brigade: str) -> None:
        self._selection.folded ^= {(self._side, brigade)}
        self.present()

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
        plain = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if plain and key in (_KEY.Key_Return, _KEY.Key_Enter, _KEY.Key_Space):
            if current.isValid() and not event.isAutoRepeat():
                row = self.keys[current.row()]
                self._flip(row) if isinstance(row, str) else self.chosen.emit(row)
        elif key in _PAGE_KEYS:
            if not event.isAutoRepeat():
                self.typed.emit(key)
        else:
            super().keyPressEvent(event)
            if not event.modifiers():
                self.select_current()

    def select_current(self) -> None:
        """Qt does not select a row that the keyboard was on already."""
        if self.currentIndex().isValid() and not self.selectionModel().isSelected(self.currentIndex()):
            self.selectionModel().select(self.currentIndex(), _SELECT.ClearAndSelect)
