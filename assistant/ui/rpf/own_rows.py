"""The club's own conditions and weapons: their form, the Club page's part, and the one step from a shot."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from assistant.core.messages import Msg, _, joined
from assistant.core.values import SHORT_NAME
from assistant.games.facts import LASTS
from assistant.games.rpf.own_rows import WHOSE, Condition, Whose
from assistant.games.rpf.terms import BANDS
from assistant.i18n import LANGUAGES
from assistant.ui import dialogs
from assistant.ui.look import look, tr
from assistant.ui.page import BasePage
from assistant.ui.rpf.rows_draft import CONDITIONS, OWN_WEAPONS, Place, RowsDraft, TypedRow
from assistant.ui.rpf.shot import RpfShot
from assistant.ui.state.session import Session
from assistant.ui.state.undo_stack import Undoable
from assistant.ui.widgets.buttons import Act, button, retitle
from assistant.ui.widgets.chips import Flow
from assistant.ui.widgets.dialog import Dialog
from assistant.ui.widgets.labels import caption, describe, label, set_text, title
from assistant.ui.widgets.layouts import Item, card, column, panel, row, scrolled
from assistant.ui.widgets.line_edits import LineEdit
from assistant.ui.widgets.lists import Row, RowList
from assistant.ui.widgets.segments import Choice, Toggle

_NEW = {CONDITIONS: _("A new condition"), OWN_WEAPONS: _("A new weapon")}
_WHOSE = {
    Whose.SHOOTER: _("Set for the unit that fires."),
    Whose.TARGET: _("Set for the unit under fire."),
    Whose.BATTLE: _("Holds for everyone until it is lifted, as rain does."),
}


def _captioned(text: Msg, *parts: Item) -> QWidget:
    return panel(column(caption(text, wrap=True), *parts, spacing="tight"))


class RowForm(QWidget):
    """A view of one row of the draft."""

    def __init__(self, session: Session, enter: Act | None = None) -> None:
        super().__init__()
        self._session, self._draft, self._enter = session, RowsDraft.of(session), enter
        self.place = Place(CONDITIONS)
        self._lines: dict[str, LineEdit] = {}
        languages = sorted(LANGUAGES, key=lambda code: code != look.language)
        names = [self._line(f"label {code}", LANGUAGES[code], SHORT_NAME.longest) for code in languages]
        self._fields = {CONDITIONS: panel(self._of_condition()), OWN_WEAPONS: self._of_weapon()}
        heading = _captioned(_("Name, in one language or in both"), row(*names))
        self.setLayout(column(heading, *self._fields.values(), spacing="wide"))
        self.setFocusProxy(names[0])
        self._draft.changed.connect(self.refresh)
        self.refresh()

    def _line(self, key: str, text: object, longest: int, width: int = 0) -> LineEdit:
        write = partial(self._write, key)
        self._lines[key] = LineEdit(text, text, longest, key=key, width=width, edit=write, enter=self._enter)
        return self._lines[key]

    def _of_condition(self) -> QLayout:
        how = caption(_("A share of the chance (−1/4, −25%, +1/2), or whole points (−2, 3)."), wrap=True)
        value = row(self._line("value", _("Modifier"), 20, 128), (how, 1))
        whose, lasting, change = _("Whose it is"), _("How long it lasts"), self._change
        self._whose = Choice(whose, WHOSE, lambda of: change(replace(self._typed, whose=of)), key="whose")
        self._lasts = Choice(lasting, LASTS, lambda to: change(replace(self._typed, lasts=to)), key="lasts")
        self._means, self._lasting = caption(wrap=True), _captioned(lasting, self._lasts)
        self._bands, flow = {band: Toggle(name, self._tick) for band, name in BANDS.items()}, Flow()
        flow.arrange(list(self._bands.values()))
        ranges = _captioned(_("Counts at these ranges"), flow)
        holder = _captioned(whose, self._whose, self._means)
        return column(value, holder, self._lasting, ranges, spacing="wide")

    def _of_weapon(self) -> QWidget:
        grid = QGridLayout()
        for place, (band, name) in enumerate(BANDS.items()):
            describe(line := self._line(f"limit {band}", "—", 12), name)
            grid.addWidget(label(name, "small"), 0, place)
            grid.addWidget(line, 1, place)
        return _captioned(_("Each band’s far limit in cm. Leave the bands that it cannot reach empty."), grid)

    @property
    def _typed(self) -> TypedRow:
        return self._draft.typed(self.place)

    def _change(self, typed: TypedRow, typing: str | None = None) -> None:
        self._draft.change(self.place, typed, typing)

    def _write(self, key: str, text: str) -> None:
        texts = {each: said for each, said in {**self._typed.texts, key: text}.items() if said}
        self._change(replace(self._typed, texts=texts), f"{self.place} {key}")

    def _tick(self, _on: bool) -> None:
        ticked = tuple(band for band, toggle in self._bands.items() if toggle.isChecked())
        self._change(replace(self._typed, bands=ticked))

    def keep(self) -> Place:
        place = self._draft.keep(self.place)
        name = self._draft.kept[place].label
        self._session.notices.tell(_("“{name}” is in the club’s profile.", name=name))
        return place

    def refresh(self) -> None:
        typed = self._typed
        for table, fields in self._fields.items():
            fields.setVisible(table == self.place.table)
        for key, line in self._lines.items():
            line.present(typed.texts.get(key))
        self._whose.present(typed.whose)
        self._lasts.present(typed.lasts)
        set_text(self._means, _WHOSE[typed.whose])
        self._lasting.setVisible(typed.whose is not Whose.BATTLE)
        for band, toggle in self._bands.items():
            toggle.present(band in typed.bands)


def ask_condition(page: BasePage) -> None:
    """The new condition is set at once, since that is what the player came for."""
    session, dialog, form = page.session, Dialog(page, _NEW[CONDITIONS], _("Add")), RowForm(page.session)

    def add() -> None:
        session.club.open_part = "own"
        key = form.keep().key
        shot, fact = RpfShot(session.play), session.profile.house.conditions[key].fact(key)
        if session.page == "battle" and fact.whose == "battle":
            session.play.declare(key, True)
        elif fact.path in shot.situation.house.facts:
            shot.change(fact.path, True)

    dialog.ask([form, None], add, 560)


class OwnRows(BasePage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._draft, self._form = RowsDraft.of(session), RowForm(session, self._save)
        self.rows = RowList(_("Conditions and weapons"), self._row, details=1)
        self.rows.picked.connect(lambda place: self._open(Place(*place)))
        why = _("Add what your club plays with: rain, smoke, wall guns.")
        self._why, self._title = label(why, ink="muted", wrap=True), title()
        adding = row(
            button(_("+ Condition"), partial(self._new, CONDITIONS), name="new condition"),
            button(_("+ Weapon"), partial(self._new, OWN_WEAPONS), name="new weapon"),
            None,
        )
        self._keep = button(_("Add"), self._save, "primary", "keep row")
        self._revert = button(_("Discard changes"), self._discard, name="revert row")
        self._remove = button(_("Delete…"), self._delete, "quiet", "delete row")
        buttons = row(self._remove, None, self._revert, self._keep)
        editor = card(self._title, self._form, buttons, spacing="wide", margin="loose")
        listed = card(adding, self._why, (self.rows, 1))
        self.setLayout(row((listed, 3), (scrolled(panel(column(editor, None))), 7)))
        self._draft.changed.connect(self.changed)

    def undoables(self) -> Sequence[Undoable]:
        return [self._draft]

    def _row(self, place: Place) -> Row:
        kept, typed, new = self._draft.kept.get(place), self._draft.typed(place), tr(_NEW[place.table])
        aside = tr(_("not saved")) if place in self._draft.value.rows else ""
        if kept is None:
            return Row(next(filter(None, typed.names.values()), new), (new,), aside)
        if isinstance(kept, Condition):
            detail = joined([WHOSE[kept.of], kept.summary], " · ")
        else:
            detail = _("Weapon: {limits} cm", limits=joined(filter(None, kept.ranges.values()), " · "))
        return Row(tr(kept.label), (tr(detail),), aside)

    def _open(self, place: Place) -> None:
        self._draft.opened = place
        self.refresh()

    def _new(self, table: str) -> None:
        """Under a new row that is filled in, the button reads as “add this one”, and does so."""
        if self._form.place == Place(table) and Place(table) in self._draft.value.rows:
            self._save()
        self._open(Place(table))
        self._form.setFocus()

    def _save(self) -> None:
        self._open(self._form.keep())

    def _discard(self) -> None:
        self._draft.push(self._draft.without(self._form.place))

    def _delete(self) -> None:
        name = self._draft.kept[self._form.place].label
        if dialogs.confirm(self, _("Delete “{name}”? Saved shots and battles keep it.", name=name)):
            self._draft.delete(self._form.place)
            self.session.notices.tell(_("“{name}” is deleted. Undo brings it back.", name=name))

    def refresh(self) -> None:
        """After a restart, the first row that waits is open."""
        kept, waiting = self._draft.kept, self._draft.value.rows
        listed, place = [*{**kept, **waiting}], self._draft.opened or next(iter(waiting), Place(CONDITIONS))
        place = self._draft.opened = self._form.place = place if place in listed else Place(place.table)
        self.rows.present(listed, place)
        self._why.setVisible(not listed)
        self._form.refresh()
        set_text(self._title, kept[place].label if place in kept else _NEW[place.table])
        retitle(self._keep, _("Save") if place in kept else _("Add"))
        self._keep.setEnabled(place in waiting or place not in kept)
        self._revert.setVisible(place in waiting)
        self._remove.setVisible(place in kept)
