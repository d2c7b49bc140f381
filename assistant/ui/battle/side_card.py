"""One side: its name and strength, its roster, and the line that adds to it."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from assistant.battle.record import Battle, Side, Unit
from assistant.core.errors import InputError
from assistant.core.messages import _, joined
from assistant.storage import unit_lists
from assistant.storage.unit_lists import Role
from assistant.ui import dialogs
from assistant.ui.battle import armies
from assistant.ui.battle.list_preview import ListPreview, pasted
from assistant.ui.battle.roster import Roster
from assistant.ui.page import BasePage
from assistant.ui.parts import screens_of
from assistant.ui.widgets.buttons import icon_button, menu_item, with_menu
from assistant.ui.widgets.callout import perform
from assistant.ui.widgets.labels import caption, set_text
from assistant.ui.widgets.layouts import card, column, row
from assistant.ui.widgets.line_edits import LineEdit


class _Adder(LineEdit):
    """A pasted list goes to the preview, since one line cannot hold it."""

    list_pasted = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        pasting = event.matches(QKeySequence.StandardKey.Paste)
        if pasting and {"\n", "\t"} & set(QApplication.clipboard().text().strip()):
            self.list_pasted.emit()
        else:
            super().keyPressEvent(event)


class SideCard(QWidget):
    def __init__(self, page: BasePage, side: Side) -> None:
        super().__init__()
        self._page, self._play, self._side, self._key = page, page.session.play, side, f"{side}_side"
        self._sample = screens_of(page.session.game).TRAITS.sample_unit
        unnamed = Battle(page.session.game).side_name(side)
        self.name = LineEdit(_("Side name"), unnamed, bold="title", kind="title", edit=self._rename)
        self._total, self.roster = caption(), Roster(self._play, side)
        self.adder = _Adder(
            _("Add a unit"),
            _("+ {sample}", sample=self._sample),
            400,
            key=f"add {side}",
            hint=_("A name, then anything else in any order, with commas. Enter adds it."),
            kind="title",
            enter=self._add_typed,
        )
        self.adder.list_pasted.connect(lambda: perform(self._paste, self.adder))
        menu = with_menu(icon_button("menu", _("Lists and armies"), None, f"side {side}"), self._fill)
        top = row((self.name, 1), self._total, menu, spacing="tight")
        self.setLayout(column(card(top, (self.roster, 1), self.adder, spacing="hair", margin="normal")))

    def _rename(self, name: str) -> None:
        self._play.head(self._key, **{self._key: name})

    def _fill(self, menu: QMenu) -> None:
        menu_item(menu, _("Paste a list…"), self._paste)
        menu_item(menu, _("Add a list from a file…"), self._open_list)
        keep = partial(armies.keep_side, self._page, self._side)
        menu_item(menu, _("Keep this side as an army…"), keep, enabled=bool(self.roster.keys))

    def _join(self, units: list[Unit], _army: str = "") -> None:
        selection = self._play.selection
        selection.filter = ""
        selection.ids = tuple(self._play.join(replace(unit, side=self._side) for unit in units)[-1:])
        self._page.changed()

    def _add_typed(self) -> None:
        """It joins the brigade of what is picked on this side."""
        play = self._play
        read = unit_lists.read_list([self.adder.text()], play.game, play.house, {1: Role.UNIT})
        if not read:
            raise InputError(_("There is no unit here. Write one as “{sample}”.", sample=self._sample))
        if read[0].bad and read[0].note:
            raise InputError(read[0].note)
        brigade = next((unit.brigade for unit in play.picked if unit.side is self._side), "")
        self._join([replace(unit, brigade=brigade) for unit in read[0].units])
        self.adder.clear()
        if remarks := read[0].remarks:
            play.notices.tell(joined(remarks, ". "))

    def _paste(self) -> None:
        ListPreview(self, self._play, pasted(), self._join)

    def _open_list(self) -> None:
        if path := dialogs.choose_file(self, _("Open a unit list"), " ".join(unit_lists.SUFFIXES)):
            ListPreview(self, self._play, unit_lists.file_lines(path), self._join)

    def needed_height(self) -> int:
        """To show every unit and brigade, with room for a few."""
        brigades = self._play.battle.brigades(self._side)
        rows = sum(len(units) + bool(name) for name, units in brigades.items())
        return self.minimumSizeHint().height() + max(rows, 5) * self.roster.row_height()

    def refresh(self) -> None:
        battle = self._play.battle
        own = [unit for unit in battle.units if unit.side is self._side]
        self.name.present(getattr(battle, self._key))
        set_text(self._total, self._play.roster.standing(own) if own else None)
        self.roster.present()
