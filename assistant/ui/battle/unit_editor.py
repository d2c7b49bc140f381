"""Everything that the battle remembers about the picked unit."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from assistant.battle.events import Joined
from assistant.battle.record import Cause, Unit
from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.core.values import one_line
from assistant.games.facts import Fact
from assistant.ui.battle.selection import Selection
from assistant.ui.facts.subject import Subject
from assistant.ui.facts.view import FactView
from assistant.ui.page import BasePage
from assistant.ui.widgets.buttons import Act, button, icon_button, with_menu
from assistant.ui.widgets.layouts import clear_out, column, panel, row, scrolled
from assistant.ui.widgets.line_edits import LineEdit
from assistant.ui.widgets.tab_order import tab_after


class UnitEditor(QWidget):
    def __init__(self, page: BasePage, selection: Selection, close: Act) -> None:
        super().__init__()
        self._page, self._play, self._selection = page, page.session.play, selection
        group = self._play.roster.GROUP
        self.name, self.brigade = LineEdit(_("Name"), _("Name")), LineEdit(group, group)
        for key, line in (("name", self.name), ("brigade", self.brigade)):
            line.setObjectName(f"unit {key}")
            line.textEdited.connect(partial(self._typed, key))
            line.editingFinished.connect(page.changed)
        self._typing = False
        more = with_menu(button(_("More"), None, "quiet", "unit menu"), self._fill)
        back = icon_button("close", _("Back to the shot (Esc)"), close, "close unit")
        self._fields: list[Fact] = []
        self._form = column()
        top = row((self.name, 3), (self.brigade, 2), more, back, spacing="tight")
        self.setLayout(column(top, (scrolled(panel(self._form)), 1)))
        self.setFocusProxy(self.name)

    def _build(self, fields: list[Fact]) -> None:
        self._fields = fields
        rows = (fact._replace(path=f"unit.{fact.key}") for fact in fields)
        subject = Subject(
            lambda path: self._unit.get(path.removeprefix("unit.")),
            self._change,
            lambda path: self._unit.has(path.removeprefix("unit.")),
        )
        self._facts = FactView(subject, self._play.notices)
        clear_out(self._form)
        self._form.addWidget(whole := panel(column(self._facts.form(rows, wide=True), None)))
        tab_after(whole, self)
        whole.show()

    @property
    def _unit(self) -> Unit:
        return self._selection.units(self._play.battle)[0]

    def _restate(self, key: str, value: object, typing: str | None = None) -> None:
        self._play.restate(self._unit.id, key, value, typing)

    def _typed(self, key: str, text: str) -> None:
        """Each key counts at once, so that nothing that is saved has the old name."""
        self._typing, run = True, f"{self._unit.id} {key}"
        with self._play.notices.reporting():
            if key == "brigade":
                self._restate(key, one_line(text), run)
            elif text.strip():
                self._play.rename(self._unit.id, text, run)
        self._typing = False

    def _change(self, path: str, value: object, typing: bool) -> None:
        play, unit, key = self._play, self._unit, path.removeprefix("unit.")
        run = f"{unit.id} {key}" if typing else None
        before = play.history.at(play.history.base(run)).battle.by_id[unit.id]
        if key == "start":
            self._restate(next(iter(play.rules.units.STRENGTHS)), value, run)
        elif key in play.rules.units.STRENGTHS and isinstance(value, int):
            amount = (value - before.get(key)) * play.roster.LOSS_SIGN
            if before.lose(key, amount, Cause.OTHER, False)[1] != amount:
                raise InputError(_("That is more than the unit started with. Change its start first."))
            play.lose(unit.id, key, amount, Cause.OTHER, typing=run)
        else:
            play.change([unit.id], key, value, run)

    def _fill(self, menu: QMenu) -> None:
        unit = self._unit
        self._page.item(menu, _("Duplicate"), self.duplicate)
        self._page.item(menu, _("Move to the other side"), lambda: self._restate("side", unit.side.other))
        self._page.item(menu, _("Remove this unit"), lambda: self._play.remove([unit.id]))

    def duplicate(self) -> None:
        play, fresh = self._play, []
        for unit in self._selection.units(play.battle):
            if isinstance(joined := play.joining(unit.id).event, Joined):
                fresh.append(replace(unit.afresh(joined.unit), id=0))
        if fresh:
            self._selection.ids = tuple(play.join(fresh))
            self._page.changed()

    def refresh(self) -> None:
        unit, units = self._unit, self._play.rules.units
        fields = [*self._play.roster.START, *units.fields(self._play.house)]
        if fields != self._fields:
            self._build(fields)
        if not self._typing:
            self.name.present(unit.name)
            self.brigade.present(unit.brigade)
        self._facts.refresh()
