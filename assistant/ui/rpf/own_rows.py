"""The club's own conditions and weapons: the Club page's part, and the one step from a shot."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from assistant.core.messages import _, joined
from assistant.games.rpf.own_rows import WHOSE, Condition
from assistant.ui import dialogs
from assistant.ui.look import tr
from assistant.ui.page import BasePage
from assistant.ui.rpf.row_forms import CONDITIONS, OWN_WEAPONS, ConditionForm, Place, RowsDraft, WeaponForm
from assistant.ui.rpf.shot import RpfShot
from assistant.ui.state.session import Session
from assistant.ui.state.undo_stack import Undoable
from assistant.ui.widgets.buttons import button
from assistant.ui.widgets.dialog import Dialog
from assistant.ui.widgets.labels import label, title
from assistant.ui.widgets.layouts import card, column, panel, row, scrolled
from assistant.ui.widgets.lists import Row, RowList

_NEW = {CONDITIONS: _("A new condition"), OWN_WEAPONS: _("A new weapon")}
PART = "own"  # of the Club page


def ask_condition(parent: QWidget, session: Session) -> None:
    """The new condition is set at once, since that is what the player came for."""
    dialog, form = Dialog(parent, _NEW[CONDITIONS], _("Add")), ConditionForm(session, lambda: None)

    def add() -> None:
        session.club.open_part = PART
        (_table, key), name = form.keep()
        shot, fact = RpfShot(session.play), session.profile.house.conditions[key].fact(key)
        if session.page == "battle" and fact.whose == "battle":
            session.play.declare(key, True)
        elif fact.path in shot.situation.house.facts:
            shot.change(fact.path, True)
        session.notices.tell(_("“{name}” is in the club’s profile.", name=name))

    dialog.ask([form, None], add, 560)


class OwnRows(BasePage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._draft, save = RowsDraft.of(session), self.guarded(self._save)
        self._forms = {CONDITIONS: ConditionForm(session, save), OWN_WEAPONS: WeaponForm(session, save)}
        self.rows = RowList(_("Conditions and weapons"), self._row, details=1)
        self.rows.picked.connect(lambda place: self._open(Place(*place)))
        why = _("Add what your club plays with: rain, smoke, wall guns.")
        self._why, self._title = label(why, ink="muted", wrap=True), title("")
        adding = row(
            button(_("+ Condition"), self.guarded(partial(self._new, CONDITIONS)), name="new condition"),
            button(_("+ Weapon"), self.guarded(partial(self._new, OWN_WEAPONS)), name="new weapon"),
            None,
        )
        self._keep = button(_("Add"), save, "primary", "keep row")
        self._revert = button(_("Discard changes"), self._discard, name="revert row")
        self._remove = button(_("Delete…"), self._delete, "quiet", "delete row")
        buttons = row(self._remove, None, self._revert, self._keep)
        editor = card(self._title, *self._forms.values(), buttons, spacing="wide", margin="loose")
        listed = card(adding, self._why, (self.rows, 1))
        self.setLayout(row((listed, 3), (scrolled(panel(column(editor, None))), 7)))
        self._draft.changed.connect(self.changed)

    def undoables(self) -> Sequence[Undoable]:
        return [self._draft]

    @property
    def _place(self) -> Place:
        """After a restart, the first row that waits is open."""
        waiting = self._draft.value.rows
        place = self._draft.opened or next(iter(waiting), Place(CONDITIONS))
        return (
            place if place in waiting or place.row_in(self.session.club.stored.house) else Place(place.table)
        )

    def _row(self, place: Place) -> Row:
        stored, typed = place.row_in(self.session.club.stored.house), self._draft.value.rows.get(place)
        aside = tr(_("not saved")) if typed else ""
        if stored is None:
            name = next(filter(None, typed.names.values()), "") if typed else ""
            return Row(name or tr(_NEW[place.table]), (tr(_NEW[place.table]),), aside)
        if isinstance(stored, Condition):
            detail = joined([WHOSE[stored.of], stored.summary], " · ")
        else:
            detail = _("Weapon: {limits} cm", limits=joined(filter(None, stored.ranges.values()), " · "))
        return Row(tr(stored.label), (tr(detail),), aside)

    def _open(self, place: Place) -> None:
        self._draft.opened = place
        self.refresh()

    def _new(self, table: str) -> None:
        """Under a new row that is filled in, the button reads as “add this one”, and does so."""
        if self._place == Place(table) and self._place in self._draft.value.rows:
            self._save()
        self._open(Place(table))
        self._forms[table].setFocus()

    def _save(self) -> None:
        place, name = self._forms[self._place.table].keep()
        self._open(place)
        self.session.notices.tell(_("“{name}” is in the club’s profile.", name=name))

    def _discard(self) -> None:
        self._draft.push(self._draft.without(self._place))

    def _delete(self) -> None:
        club, place = self.session.club, self._place
        stored, house = place.row_in(club.stored.house), club.stored.house
        if stored and dialogs.confirm(
            self, _("Delete “{name}”? Saved shots and battles keep it.", name=stored.label)
        ):
            conditions = {key: each for key, each in house.conditions.items() if place != (CONDITIONS, key)}
            weapons = {key: each for key, each in house.weapons.items() if place != (OWN_WEAPONS, key)}
            club.keep(replace(club.stored, house=replace(house, conditions=conditions, weapons=weapons)))
            self._draft.reset(self._draft.without(place))
            self.session.notices.tell(_("“{name}” is deleted. Undo brings it back.", name=stored.label))

    def refresh(self) -> None:
        house, place, waiting = self.session.club.stored.house, self._place, self._draft.value.rows
        self._draft.opened, stored = place, place.row_in(house)
        kept = (Place(table, key) for table in self._forms for key in Place(table).rows_in(house))
        self.rows.present(list(dict.fromkeys([*kept, *waiting])), place)
        self._why.setVisible(not self.rows.keys)
        self._forms[place.table].place = place
        self._forms[place.table].refresh()
        for table, form in self._forms.items():
            form.setVisible(table == place.table)
        self._title.setText(tr(stored.label if stored else _NEW[place.table]))
        self._keep.setText(tr(_("Save") if stored else _("Add")))
        self._keep.setEnabled(place in waiting or not stored)
        self._revert.setVisible(place in waiting)
        self._remove.setVisible(stored is not None)
