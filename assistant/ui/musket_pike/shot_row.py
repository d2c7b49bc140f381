"""One shot of an exchange, on one line: who at whom, column, modifiers, d10, result and citation."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from assistant.core.dice import D10
from assistant.core.errors import InputError
from assistant.core.messages import Msg, _, joined, signed, verbatim
from assistant.games.musket_pike import editing, placing, working
from assistant.games.musket_pike.charts import cell_text
from assistant.games.musket_pike.exchange import Stage
from assistant.games.musket_pike.firing import Firing
from assistant.games.musket_pike.situation import FIRER, Extra, Shot
from assistant.games.musket_pike.terms import ASPECTS, HALF_MARKS, HEXES, Half
from assistant.rulebook.articles import article
from assistant.storage.musket_pike.chart_cells import read_cell
from assistant.ui.look import font, look, px, tr
from assistant.ui.musket_pike.shot import PikeShot
from assistant.ui.widgets import paint
from assistant.ui.widgets.buttons import CellButton, button, menu_choice, menu_item
from assistant.ui.widgets.labels import describe, restyle
from assistant.ui.widgets.layouts import row
from assistant.ui.widgets.line_edits import Entry

ROW_HEIGHT = 34
_OTHERS = range(-5, 6)


class _Die(Entry):
    """A d10 whose face is typed on it."""

    def __init__(self, key: str) -> None:
        super().__init__(_("d10"), "?", 40, key=key, bold="title", kind="die")
        self.setFixedSize(px(38), px(ROW_HEIGHT))
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def paintEvent(self, event: QPaintEvent) -> None:
        c, lit = look.colours, bool(self.text()) or self.hasFocus()
        with paint.painter_on(self) as painter:
            centre, edge = QRectF(self.rect()).center(), c.accent if lit else c.muted
            paint.die(painter, centre, px(16), 10, c.tint if lit else c.card, edge, edge)
        super().paintEvent(event)


class ShotRow(QWidget):
    went_on = Signal()  # a die or a result is in, and the keyboard may move on
    confirmed = Signal()

    def __init__(self, shot: PikeShot, index: int, cite: Callable[[str], object]) -> None:
        super().__init__()
        self._shot, self._index, self._rule, self._typing = shot, index, "", False
        self.who = CellButton(f"who {index}", self._fill_aims, left=True)
        self.column = CellButton(f"column {index}", self._fill_columns)
        self.modifiers = CellButton(f"modifiers {index}", self._fill_modifiers)
        self.modifiers.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.die = _Die(f"die {index}")
        self.die.textEdited.connect(self._type_die)
        self.result = Entry(_("Result"), _("Result"), key=f"result {index}", edit=self._type_result)
        self.result.setMinimumWidth(px(60))
        self.result.editingFinished.connect(self._finish_result)
        self.result.left.connect(self._finish_result)
        for field in (self.die, self.result):
            field.returnPressed.connect(self.confirmed)
        self.citation = button("", lambda: cite(self._rule), "link", f"cite {index}")
        self.citation.setFont(font("caption"))
        self.citation.setFixedWidth(px(42))
        parts = ((self.who, 9), (self.column, 4), self.modifiers, self.die, (self.result, 7), self.citation)
        self.setLayout(row(*parts, spacing="tight"))

    @property
    def firing(self) -> Firing:
        return self._shot.exchange.firings[self._index]

    def _aim(self, half: Half | None, to: Shot | None) -> None:
        self._shot.edit(placing.aim(placing.placed(self._shot.situation), half, to), "place")

    def _fill_aims(self, menu: QMenu) -> None:
        shot, firing, situation = self._shot, self.firing, placing.placed(self._shot.situation)
        if firing.by != FIRER:
            count = sum(each.by == firing.by for each in shot.exchange.firings) - 1
            held = editing.change_target(shot.situation, firing.by, "replies", count)
            menu_item(menu, _("Hold this fire"), partial(shot.edit, held, "enemy.replies"))
            return
        own = situation.shots[firing.slot.number]
        idle = [half for half in Half if own.half and all(each.half is not half for each in situation.shots)]
        for half in (own.half, *idle):
            for aim in placing.aims(situation, half):
                where = joined(["(", HEXES[aim.hex], ")"], "")
                text = joined([*([HALF_MARKS[half], "→"] if half else []), aim.target, where], " ")
                chosen = (aim.half, aim.hex, aim.target) == (own.half, own.hex, own.target)
                menu_item(menu, text, partial(self._aim, half, aim), chosen)
        if len(situation.shots) > 1:
            menu_item(menu, _("Hold this fire"), partial(self._aim, own.half, None))

    def _columns(self) -> tuple[str, ...]:
        chart = self._shot.exchange.chart
        return table.columns if chart and (table := chart.tables.get(self.firing.table)) else ()

    def _pick_column(self, name: str) -> None:
        self._shot.set_column(self.firing, name)
        self.went_on.emit()

    def _fill_columns(self, menu: QMenu) -> None:
        names = {name: name for name in self._columns()}
        menu_choice(menu, names, self._pick_column, self.firing.throw.column)

    def _fill_modifiers(self, menu: QMenu) -> None:
        firing, chart = self.firing, self._shot.exchange.chart
        have, choose = firing.throw.modifiers, partial(self._shot.set_modifiers, firing)
        named = [extra for extra in have if extra.name]
        for extra in dict.fromkeys([*(chart.modifiers if chart else ()), *named]):
            flipped = [each for each in have if each != extra] if extra in have else [*have, extra]
            text = joined([extra.name, signed(extra.value)], "\t")
            menu_item(menu, text, partial(choose, flipped), extra in have)
        others = menu.addMenu(tr(_("Other modifiers"))) if menu.actions() else menu
        other = sum(extra.value for extra in have if not extra.name)
        for value in reversed(_OTHERS):
            extras = [*named, *([Extra("", value)] if value else [])]
            menu_item(others, signed(value), partial(choose, extras), value == other)

    def _type_die(self, text: str) -> None:
        faces: list[int | None] = []
        with self._shot.play.notices.reporting():
            if self.firing.throw.roll is not None and len(text) == 2 and self.die.cursorPosition() == 2:
                text = text[1:]  # typed after the face that was there
            faces = [D10.read(letter) for letter in text if letter not in " ,;\t\n"]
            if faces or not text:
                self._shot.set_faces(self._index, faces or [None])
        if self._index < len(self._shot.exchange.firings):
            self.die.present(self.firing.throw.roll)
            self.die.selectAll()
        if faces:
            self.went_on.emit()

    def _type_result(self, text: str) -> None:
        """A result on its way, such as "1 c, m", is no error until the typing ends."""
        try:
            result = read_cell(text) if text.strip() else None
        except InputError:
            result = None
        self._typing = True
        self._shot.set_result(self.firing, result)

    def _finish_result(self) -> None:
        typed, self._typing = self._typing, False
        if typed and self._index < len(self._shot.exchange.firings):
            self._typing = bool(self.result.text().strip())  # what cannot be read stays, to be mended
            with self._shot.play.notices.reporting():
                if self._typing:
                    read_cell(self.result.text())
                self._typing = False
            restyle(self.result, "state", "bad" * self._typing)
            self._show_result(True)

    @property
    def unreadable(self) -> bool:
        return bool(self.result.property("state") == "bad")

    def _show_result(self, reached: bool) -> None:
        firing = self.firing
        wanted: Msg = _("Result")
        if not reached:
            wanted = _("waits")
        elif firing.modified_roll is not None and not self._columns():
            wanted = _("{roll}: result", roll=firing.modified_roll)
        self.result.setPlaceholderText(tr(wanted))
        if not (self._typing and self.result.hasFocus()):
            self._typing = False
            restyle(self.result, "state", "")
            self.result.present(cell_text(firing.result) if firing.result and reached else None)

    def present(self, stage: Stage, reached: bool) -> None:
        firing, situation = self.firing, self._shot.situation
        names = [tr(each) for each in working.between(situation, firing)]
        self.who.present(names, stage.step.text, "" if reached else "muted")
        columns, name = self._columns(), firing.throw.column
        if columns and not name and not firing.result:
            self.column.present([tr(_("Column?"))], _("Pick the column of the club’s chart."), "wanted")
        else:
            said = verbatim(name) if name else ASPECTS.get(firing.aspect or "", verbatim("—"))
            self.column.present([tr(said)], _("Column: {name}", name=said), "" if name else "muted")
        self.column.setEnabled(len(columns) > 1)
        self.column.setHidden(len(columns) == 1)
        total = working.modifier_said(firing.total_drm)
        hint = _("Modifiers: {total}. Click to tick those of your chart.", total=total)
        self.modifiers.present([total], hint, "" if firing.total_drm else "muted")
        self.die.present(firing.throw.roll)
        self._show_result(reached)
        self.result.setReadOnly(not reached)
        hint = _("The d10, read 0 to 9. Type all the faces in a row.")
        describe(self.die, joined([stage.step.text, _("d10")], ": "), hint)
        hint = _("As your table gives it: “2 cas, 1 form, MC”, or a dash for no effect.")
        describe(self.result, joined([stage.step.text, _("Result")], ": "), hint)
        self._rule = stage.step.rule
        cited = article(self._rule, look.language, look.game)
        self.citation.setText(cited.number or "§")
        describe(self.citation, cited.citation, cited.title)
