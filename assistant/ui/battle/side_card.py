"""One side: its name and strength, its roster, and the line that adds to it."""

from dataclasses import replace

from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from assistant.battle.record import Battle, Side, Unit
from assistant.core.errors import InputError
from assistant.core.messages import _, joined
from assistant.storage import unit_lists
from assistant.storage.unit_lists import Role
from assistant.ui.battle import armies
from assistant.ui.battle.list_preview import ListPreview, choose_list
from assistant.ui.battle.roster import Roster
from assistant.ui.battle.selection import Selection
from assistant.ui.look import font, tr
from assistant.ui.page import BasePage
from assistant.ui.parts import screens_of
from assistant.ui.widgets.buttons import Act, icon_button, with_menu
from assistant.ui.widgets.labels import caption, describe
from assistant.ui.widgets.layouts import card, column, row
from assistant.ui.widgets.line_edits import LineEdit


class _Adder(LineEdit):
    """A pasted list goes to the preview, since one line cannot hold it."""

    def __init__(self, placeholder: object, paste: Act) -> None:
        super().__init__(_("Add a unit"), placeholder, 400)
        self._paste = paste

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste) and {"\n", "\t"} & set(
            QApplication.clipboard().text().strip()
        ):
            self._paste()
        else:
            super().keyPressEvent(event)


class SideCard(QWidget):
    def __init__(self, page: BasePage, selection: Selection, side: Side) -> None:
        super().__init__()
        self._page, self._play, self._selection, self._side = page, page.session.play, selection, side
        self._key, self._sample = f"{side}_side", screens_of(page.session.game).sample_unit
        self.name, self._total = (
            LineEdit(_("Side name"), Battle(page.session.game).side_name(side)),
            caption(""),
        )
        self.name.setFont(font("title", bold=True))
        self.name.setProperty("kind", "title")
        self.name.textEdited.connect(lambda name: self._play.head(self._key, **{self._key: name}))
        self.roster = Roster(self._play, selection, side)
        self.adder = _Adder(_("+ {sample}", sample=self._sample), page.guarded(self._paste))
        self.adder.setObjectName(f"add {side}")
        self.adder.setProperty("kind", "title")
        self.adder.returnPressed.connect(page.guarded(self._add_typed))
        describe(
            self.adder,
            _("Add a unit"),
            _("A name, then anything else in any order, with commas. Enter adds it."),
        )
        menu = with_menu(icon_button("menu", _("Lists and armies"), None, f"side {side}"), self._fill)
        top = row((self.name, 1), self._total, menu, spacing="tight")
        self.setLayout(column(card(top, (self.roster, 1), self.adder, spacing="hair", margin="normal")))

    def _fill(self, menu: QMenu) -> None:
        page = self._page
        page.item(menu, _("Paste a list…"), self._paste)
        page.item(menu, _("Add a list from a file…"), lambda: self._preview(choose_list(self)))
        kept = page.item(menu, _("Keep this side as an army…"), lambda: armies.keep_side(page, self._side))
        kept.setEnabled(bool(self.roster.keys))

    def _join(self, units: list[Unit]) -> None:
        self._selection.filter = ""
        self._selection.ids = tuple(self._play.join(replace(unit, side=self._side) for unit in units)[-1:])
        self._page.changed()

    def _add_typed(self) -> None:
        """It joins the brigade of what is picked on this side."""
        play = self._play
        read = unit_lists.read_list([self.adder.text()], play.game, play.house, {1: Role.UNIT})
        if not read or (read[0].bad and read[0].note):
            raise InputError(
                read[0].note
                if read and read[0].note
                else _("There is no unit here. Write one as “{sample}”.", sample=self._sample)
            )
        brigade = next(
            (unit.brigade for unit in self._selection.units(play.battle) if unit.side is self._side), ""
        )
        self._join([replace(unit, brigade=brigade) for unit in read[0].units])
        self.adder.clear()
        if remarks := read[0].remarks:
            self._page.session.notices.tell(joined(remarks, ". "))

    def _preview(self, found: tuple[str, list[str]] | None) -> None:
        if found:
            ListPreview(self._page, found[1], lambda units, _name: self._join(units))

    def _paste(self) -> None:
        self._preview(("", unit_lists.lines_of(QApplication.clipboard().text())))

    def needed_height(self) -> int:
        """To show every unit and brigade, with room for a few."""
        brigades = self._play.battle.brigades(self._side)
        rows = sum(len(units) + bool(name) for name, units in brigades.items())
        return self.minimumSizeHint().height() + max(rows, 5) * self.roster.row_height()

    def refresh(self, signs: dict[str, str]) -> None:
        battle = self._play.battle
        own = [unit for unit in battle.units if unit.side is self._side]
        self.name.present(getattr(battle, self._key))
        self._total.setText(tr(self._play.roster.standing(own)) if own else "")
        self.roster.present(signs)
