"""The printed tables and the modifiers' values, as fields that a club can change."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from assistant.core.errors import InputError
from assistant.core.messages import Msg, _, joined, signed
from assistant.games.rpf.modifiers import MODIFIERS
from assistant.games.rpf.tables import CELLS, MODIFIER_VALUE, PRINTED, House
from assistant.games.rpf.terms import BANDS, QUALITIES, WEAPONS, Band, Quality, Weapon
from assistant.ui.look import px, tr
from assistant.ui.page import BasePage
from assistant.ui.rpf.switch_cards import mark_examples
from assistant.ui.state.session import Session
from assistant.ui.widgets.labels import caption, describe, label, restyle, title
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
        name: Msg,
        session: Session,
        read: Callable[[House], object],
        write: Callable[[House, str], House],
    ) -> None:
        super().__init__(name, longest=12)
        self._name, self._session, self._read, self._write = name, session, read, write
        self.setFixedWidth(px(62))
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        describe(self, name, _("The printed value is {value}", value=self._shown(House())))
        self.editingFinished.connect(self._finished)

    def _shown(self, house: House) -> str:
        value = self._read(house)
        return "—" if value is None else tr(value)

    def _finished(self) -> None:
        session = self._session
        if self.isModified():
            self.setModified(False)
            text = self.text().replace("★", "").strip() or self._shown(House())
            with session.notices.reporting():
                try:
                    house = self._write(session.club.stored.house, text)
                except InputError as error:
                    raise InputError(error.problem, self._name) from None
                if house != session.club.stored.house:
                    session.club.keep(replace(session.club.stored, house=house))
        self.refresh()

    def refresh(self) -> None:
        house = self._session.club.stored.house
        changed = self._read(house) != self._read(House())
        self.present(self._shown(house) + " ★" * changed)
        restyle(self, "state", "remembered" if changed else "")


def _cell(table: str, key: Weapon | Quality, band: Band, house: House) -> object:
    return house.row(table, key)[band]


def _with_cell(table: str, key: Weapon | Quality, band: Band, house: House, text: str) -> House:
    return house.with_cell(table, key, band, CELLS[table].read(text))


def _modifier(name: str, house: House) -> str:
    return signed(house.value(name))


def _with_modifier(name: str, house: House, text: str) -> House:
    return house.with_modifier(name, MODIFIER_VALUE.read(text))


class HouseEditor(BasePage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.cells: list[HouseCell] = []
        self._examples = label("", "caption", wrap=True)
        tables = column(*((self._table(name), 1) for name in _TABLES), spacing="wide")
        how = caption(
            _(
                "Type over a value to change it; empty it to bring the printed one back. "
                "A dash means no shot."
            ),
            wrap=True,
        )
        parts = Columns(tables, self._modifiers(), each=500)
        self.setLayout(column((scrolled(panel(column(parts))), 1), row((how, 4), (self._examples, 1))))

    def _add(self, path: str, cell: HouseCell) -> HouseCell:
        cell.setObjectName(path)
        self.cells.append(cell)
        return cell

    def _table(self, table: str) -> QWidget:
        heading, labels = _TABLES[table]
        grid, centre = QGridLayout(), Qt.AlignmentFlag.AlignCenter
        grid.setSpacing(px(2))
        bands = list(PRINTED[table][next(iter(labels))[0]])
        for place, band in enumerate(BANDS, 1):
            grid.setColumnStretch(place, 1)
            grid.setColumnMinimumWidth(place, px(78))
            if band in bands:
                grid.addWidget(caption(BANDS[band]), 0, place, centre)
        grid.setColumnMinimumWidth(0, px(105))
        for line, (key, name) in enumerate(labels, 1):
            grid.addWidget(label(name), line, 0)
            for place, band in enumerate(bands, 1):
                where = (table, key, band)
                cell = HouseCell(
                    joined([name, BANDS[band]]),
                    self.session,
                    partial(_cell, *where),
                    partial(_with_cell, *where),
                )
                grid.addWidget(self._add(".".join(where), cell), line, place, centre)
        return card(title(heading), grid, None, spacing="hair")

    def _modifiers(self) -> QWidget:
        lists = []
        for heading, bonus in ((_("Bonuses"), True), (_("Penalties"), False)):
            lines = []
            for each in (each for each in MODIFIERS.values() if each.bonus is bonus):
                cell = HouseCell(
                    each.label, self.session, partial(_modifier, each.id), partial(_with_modifier, each.id)
                )
                lines.append(
                    row((label(each.label, "small", wrap=True), 1), self._add(f"modifiers.{each.id}", cell))
                )
            lists.append((card(title(heading), *lines, None, spacing="tight"), 1))
        return panel(row(*lists, spacing="wide"))

    def refresh(self) -> None:
        for cell in self.cells:
            cell.refresh()
        mark_examples(self._examples, self.session.club.stored)
