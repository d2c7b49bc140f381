"""The club's own conditions and weapons: the Club page's part, and the one step from a shot."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QStackedWidget, QWidget

from assistant.core.errors import InputError
from assistant.core.messages import _, joined
from assistant.games.rpf.own_rows import WHOSE
from assistant.ui import dialogs
from assistant.ui.look import tr
from assistant.ui.page import BasePage
from assistant.ui.rpf.row_forms import ConditionForm, RowForm, WeaponForm
from assistant.ui.rpf.shot import RpfShot
from assistant.ui.state.session import Session
from assistant.ui.widgets.buttons import button
from assistant.ui.widgets.dialog import Dialog
from assistant.ui.widgets.labels import caption, label, title
from assistant.ui.widgets.layouts import card, column, row, scrolled
from assistant.ui.widgets.lists import Row, RowList

_NEW = {"conditions": _("A new condition"), "weapons": _("A new weapon")}


def _keep(session: Session, form: RowForm) -> str:
    key, house = form.added_to(session.club.stored.house)
    session.club.keep(replace(session.club.stored, house=house))
    return key


def ask_condition(parent: QWidget, session: Session) -> None:
    """The new condition is set at once, since that is what the player came for."""
    dialog = Dialog(parent, _NEW["conditions"], _("Add"))
    form = ConditionForm(lambda: None)

    def add() -> None:
        key = _keep(session, form)
        shot, fact = RpfShot(session.play), session.profile.house.conditions[key].fact(key)
        if session.page == "battle" and fact.whose == "battle":
            session.play.declare(key, True)
        elif fact.path in shot.situation.house.facts:
            shot.change(fact.path, True)

    dialog.ask([form], add, 560)


class OwnRows(BasePage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.forms: dict[str, RowForm] = {
            "conditions": ConditionForm(self._save),
            "weapons": WeaponForm(self._save),
        }
        self._table, self._stack = "conditions", QStackedWidget()
        for form in self.forms.values():
            self._stack.addWidget(form)
        self.rows = RowList(_("Conditions and weapons"), self._row, details=1)
        self.rows.picked.connect(lambda picked: self._open(*picked))
        why = _(
            "Add what your club plays with: rain, smoke, wall guns. Each then works like a printed "
            "rule, and is marked ★. Saved shots and battles keep the version that they used."
        )
        adding = row(
            button(_("+ Condition"), partial(self._open, "conditions", None), name="new condition"),
            button(_("+ Weapon"), partial(self._open, "weapons", None), name="new weapon"),
            None,
        )
        self._title, self.problem = title(""), label("", 13, ink="bad", wrap=True)
        self._remove = button(_("Delete…"), self._delete, name="delete row")
        self._keep = button(_("Add"), self._save, "primary", "keep row")
        editor = card(
            self._title, (scrolled(self._stack), 1), row((self.problem, 1), self._remove, self._keep)
        )
        self.setLayout(
            column(row((card(caption(why, wrap=True), adding, (self.rows, 1)), 38), (editor, 62), spacing=10))
        )

    def _row(self, picked: tuple[str, str]) -> Row:
        house, (table, key) = self.session.club.stored.house, picked
        if condition := table == "conditions" and house.conditions.get(key):
            return Row(tr(condition.label), (tr(joined([WHOSE[condition.of], condition.summary], " · ")),))
        if weapon := house.weapons.get(key):
            limits = joined(filter(None, weapon.ranges.values()), " · ")
            return Row(tr(weapon.label), (tr(_("Weapon: {limits} cm", limits=limits)),))
        return Row("")

    def _open(self, table: str, key: str | None) -> None:
        self._table = table
        self.forms[table].show_row(key, getattr(self.session.club.stored.house, table).get(key))
        self.problem.clear()
        self.refresh()
        if key is None:
            self.forms[table].setFocus()

    def _save(self) -> None:
        try:
            self._open(self._table, _keep(self.session, self.forms[self._table]))
        except InputError as error:
            self.problem.setText(tr(error.message))

    def _delete(self) -> None:
        club, table, key = self.session.club, self._table, self.forms[self._table].key
        rows = getattr(club.stored.house, table)
        if dialogs.confirm(
            self, _("Delete “{name}”? Saved shots and battles keep it.", name=rows[key].label)
        ):
            house = replace(club.stored.house, **{table: {each: rows[each] for each in rows if each != key}})
            club.keep(replace(club.stored, house=house))
            self._open(table, None)

    def refresh(self) -> None:
        house, form = self.session.club.stored.house, self.forms[self._table]
        shown = getattr(house, self._table).get(form.key)
        self.rows.present(
            [(table, key) for table in _NEW for key in getattr(house, table)], (self._table, form.key)
        )
        self._stack.setCurrentWidget(form)
        self._title.setText(tr(shown.label if shown else _NEW[self._table]))
        self._keep.setText(tr(_("Save") if shown else _("Add")))
        self._remove.setVisible(shown is not None)
