"""Everything that the battle remembers about the picked unit."""

from dataclasses import replace
from itertools import groupby
from typing import Any

from PySide6.QtWidgets import QMenu, QWidget

from assistant.battle import fields
from assistant.core.messages import _
from assistant.core.values import Whole
from assistant.games import Game
from assistant.ui.battle.muster import Muster
from assistant.ui.hints import HINTS
from assistant.ui.state.session import Session
from assistant.ui.widgets.basic import (
    Columns,
    button,
    column,
    label,
    menu_item,
    panel,
    row,
    scrolled,
    with_menu,
)
from assistant.ui.widgets.controls import Controls
from assistant.ui.widgets.fields import Line

_HOW = {
    Game.RPF: _(
        "Enter both sides’ units, and Volley remembers what players forget: first volleys, who fired last "
        "turn, who moved, and the losses.\n\nType a unit under its side and press Enter. Then pick a unit on "
        "each side and press Fire: the Shot page opens filled in.\n\nEvery change is saved at once."
    ),
    Game.MUSKET_PIKE: _(
        "Enter both sides’ units, and Volley remembers their pistols, guns, orders and hits.\n\nType a unit "
        "under its side and press Enter. Then pick a unit on each side and press Fire: the Shot page opens "
        "filled in.\n\nEvery change is saved at once."
    ),
}


def _path(key: str, game: Game) -> str:
    """A field is named as on the Shot form where it has the same hint."""
    parts = ("unit", "shooter", "target") if game is Game.RPF else ("unit", "firer")
    return next((path for part in parts if (path := f"{part}.{key}") in HINTS), f"unit.{key}")


class UnitEditor(QWidget):
    def __init__(self, session: Session, muster: Muster) -> None:
        super().__init__()
        self._session, self._desk, self._muster = session, session.desk, muster
        self.controls = make = Controls(self._change, session.notices)
        self.name = Line(_("Name"), _("Name"))
        self.name.setObjectName("unit name")
        self.name.editingFinished.connect(self._rename)
        more = with_menu(button(_("More"), None, "quiet", "unit menu"), self._fill)
        top = row(
            (self.name, 1), button(_("Duplicate"), self.duplicate, "quiet", "duplicate"), more, spacing=4
        )
        parts: list[QWidget] = []
        for flags, run in groupby(fields.FIELDS[session.game], lambda field: field.values is None):
            if flags:
                toggles = [make.toggle(_path(field.key, session.game), field.label) for field in run]
                half = (len(toggles) + 1) // 2
                lists = (column(*some, None, spacing=0) for some in (toggles[:half], toggles[half:]))
                parts.append(Columns(*lists, each=225, spacing=0))
                continue
            for field in run:
                path = _path(field.key, session.game)
                if isinstance(field.values, Whole):
                    parts.append(make.stepper(path, field.label, field.values))
                elif field.values:
                    parts.append(make.choice(path, field.label, field.values))
        self._form = panel(column(top, (scrolled(panel(column(*parts, None, spacing=4))), 1)))
        self._how = panel(column(label(_HOW[session.game], wrap=True), None, margin=6))
        self.setLayout(column(self._form, self._how))

    @property
    def _unit(self) -> Any:
        return self._muster.unit(self._desk.value)

    def _replace(self, changed: Any, typing: str | None = None) -> None:
        if changed != (unit := self._unit):
            battle = self._desk.value.swap({unit.name: changed})
            self._muster.pick(changed)
            self._desk.push(battle, typing)

    def _change(self, path: str, value: Any, typing: bool) -> None:
        if unit := self._unit:
            self._replace(
                unit.changed(path.partition(".")[2], value), f"{unit.name} {path}" if typing else None
            )

    def _rename(self) -> None:
        if self.name.isModified() and self._unit:
            self.name.setModified(False)
            with self._session.notices.reporting():
                self._replace(replace(self._unit, name=self.name.text().strip()))
            self.refresh()

    def _fill(self, menu: QMenu) -> None:
        unit = self._unit
        menu_item(
            menu, _("Move to the other side"), lambda: self._replace(replace(unit, side=unit.side.other))
        )
        menu_item(menu, _("Remove this unit"), self.remove)

    def duplicate(self) -> None:
        with self._session.notices.reporting():
            if unit := self._unit:
                battle = self._desk.value.add([unit])
                self._muster.pick(battle.units[-1])
                self._desk.push(battle)

    def remove(self) -> None:
        if unit := self._unit:
            self._desk.push(self._desk.value.remove(unit.name))

    def refresh(self) -> None:
        unit = self._unit
        self._form.setVisible(unit is not None)
        self._how.setVisible(unit is None)
        if unit:
            self.name.present(unit.name)
            self.controls.present(lambda path: getattr(unit, path.partition(".")[2]))
            for path, part in self.controls.rows.items():
                part.setVisible(fields.applies(unit, path.partition(".")[2]))
