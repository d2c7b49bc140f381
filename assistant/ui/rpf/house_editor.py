"""The printed tables and the modifiers' values, as fields that a club can change."""

from collections.abc import Callable, Collection
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from assistant.core.errors import InputError
from assistant.core.messages import Msg, _, joined, signed
from assistant.games.rpf.modifiers import MODIFIERS, Modifier
from assistant.games.rpf.tables import CELLS, MODIFIER_VALUE, PRINTED, House
from assistant.games.rpf.terms import BANDS, QUALITIES, WEAPONS, Band, Quality, Weapon
from assistant.rulebook.rpf.switches import broken_examples
from assistant.ui.look import gap, px, tr
from assistant.ui.page import BasePage
from assistant.ui.state.session import Session
from assistant.ui.widgets.callout import perform
from assistant.ui.widgets.labels import caption, describe, label, restyle, set_text, title
from assistant.ui.widgets.layouts import Columns, card, column, panel, row, scrolled
from assistant.ui.widgets.line_edits import LineEdit

_TABLES: dict[str, tuple[Msg, Collection[tuple[Weapon | Quality, Msg]]]] = {
    "ranges": (_("Range: far limit in cm"), WEAPONS.items()),
    "base": (_("Base chance: this or less on a d20"), QUALITIES.items()),
    "reaction": (_("Reaction test: the highest result for each band"), QUALITIES.items()),
}


class HouseCell(LineEdit):
    """Counts once typing ends, since a half-typed limit would break its row's order."""

    def __init__(
        self,
        path: str,
        name: Msg,
        session: Session,
        read: Callable[[House], object],
        write: Callable[[House, str], House],
    ) -> None:
        super().__init__(name, longest=12, key=path, width=62)
        self._name, self._club, self._read, self._write = name, session.club, read, write
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        describe(self, name, _("The printed value is {value}", value=self._shown(House())))
        self.editingFinished.connect(self._finished)

    def _shown(self, house: House) -> str:
        value = self._read(house)
        return "—" if value is None else tr(value)

    def _finished(self) -> None:
        if self.isModified():
            self.setModified(False)
            perform(self._keep, self)
        self.refresh()

    def _keep(self) -> None:
        profile, text = self._club.stored, self.text().replace("★", "").strip() or self._shown(House())
        try:
            house = self._write(profile.house, text)
        except InputError as error:
            raise InputError(error.problem, self._name) from None
        if house != profile.house:
            self._club.keep(replace(profile, house=house))

    def refresh(self) -> None:
        house = self._club.stored.house
        changed = self._read(house) != self._read(House())
        self.present(self._shown(house) + " ★" * changed)
        restyle(self, "state", "remembered" if changed else "")


class HouseEditor(BasePage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._examples = label("", "caption", wrap=True, align=Qt.AlignmentFlag.AlignRight)
        how = caption(_("Empty a cell to bring the printed value back. A dash means no shot."), wrap=True)
        lists = (self._modifiers(_("Bonuses"), True), self._modifiers(_("Penalties"), False))
        parts = Columns(self._tables(), row(*((each, 1) for each in lists)), each=500)
        self.setLayout(column(row((how, 2), (self._examples, 1)), (scrolled(panel(column(parts, None))), 1)))

    def _cell(self, table: str, key: Weapon | Quality, name: Msg, band: Band) -> HouseCell:
        return HouseCell(
            f"{table}.{key}.{band}",
            joined([name, BANDS[band]]),
            self.session,
            lambda house: house.row(table, key)[band],
            lambda house, text: house.with_cell(table, key, band, CELLS[table].read(text)),
        )

    def _tables(self) -> QWidget:
        """One under another, so that each band has one column."""
        grid, centre = QGridLayout(), Qt.AlignmentFlag.AlignCenter
        grid.setSpacing(gap("hair"))
        for table, (heading, names) in _TABLES.items():
            bands, top = PRINTED[table][next(iter(names))[0]], grid.rowCount()
            grid.addWidget(title(heading), top, 0, 1, -1, Qt.AlignmentFlag.AlignBottom)
            grid.setRowMinimumHeight(top, px(32) if top > 1 else 0)
            for place, band in enumerate(bands, 1):
                grid.setColumnStretch(place, 1)
                grid.addWidget(caption(BANDS[band]), top + 1, place, centre)
            for line, (key, name) in enumerate(names, top + 2):
                grid.addWidget(label(name), line, 0)
                for place, band in enumerate(bands, 1):
                    grid.addWidget(self._cell(table, key, name, band), line, place, centre)
        return card(grid)

    def _modifier(self, each: Modifier) -> QLayout:
        cell = HouseCell(
            f"modifiers.{each.id}",
            each.label,
            self.session,
            lambda house: signed(house.value(each.id)),
            lambda house, text: house.with_modifier(each.id, MODIFIER_VALUE.read(text)),
        )
        return row((label(each.label, "small", wrap=True), 1), cell)

    def _modifiers(self, heading: Msg, bonus: bool) -> QWidget:
        lines = (self._modifier(each) for each in MODIFIERS.values() if each.bonus is bonus)
        return card(title(heading), *lines, None, spacing="tight")

    def refresh(self) -> None:
        for cell in self.findChildren(HouseCell):
            cell.refresh()
        broken = broken_examples(self.session.club.stored)
        said = "✕ " + tr(joined(broken, "; ")) if broken else "✓ " + tr(_("The printed examples come out"))
        set_text(self._examples, said, "bad" if broken else "good")
