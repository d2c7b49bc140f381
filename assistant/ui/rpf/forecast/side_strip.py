"""One side of a firefight: its figures, and its facts as chips."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from assistant.battle.rpf.forecast.plan import FIGURES, Fighter
from assistant.battle.rpf.units import held
from assistant.core.messages import Msg, _, joined
from assistant.games.rpf.tables import House
from assistant.games.rpf.terms import Weapon
from assistant.ui.look import metrics, px, tr
from assistant.ui.rpf.fact_chips import FactChips
from assistant.ui.state.notices import Notices
from assistant.ui.widgets import paint
from assistant.ui.widgets.chips import Chip, Chips
from assistant.ui.widgets.labels import label
from assistant.ui.widgets.layouts import row
from assistant.ui.widgets.line_edits import Stepper


class SideStrip(QWidget):
    def __init__(
        self,
        key: str,
        name: Msg,
        ink: str,
        house: House,
        notices: Notices,
        change: Callable[[Fighter], object],
    ) -> None:
        super().__init__()
        self._key, self._change = key, change
        self._unit: Fighter
        self._facts = [fact for fact in held(house) if fact.key != "moved"]  # that is set turn by turn
        self.figures = Stepper(
            _("Figures"), FIGURES, lambda value, _typing: self._set(".figures", value), notices
        )
        self.figures.setObjectName(f"{key} figures")
        self.chips = Chips()
        heading = label(metrics(15, True).elidedText(tr(name), paint.ELIDE_NAME, px(146)), 15, True, ink)
        heading.setFixedWidth(px(150))
        self.setLayout(row(heading, label(_("Figures")), self.figures, (self.chips, 1), spacing=6))

    def _value(self, path: str) -> Any:
        key = path.partition(".")[2]
        return self._unit.get(key) or (Weapon.MUSKET if key == "weapon" else False)

    def _set(self, path: str, value: Any) -> None:
        self._change(self._unit.with_values(Fighter.implied(path.partition(".")[2], value)))

    def present(self, unit: Fighter) -> None:
        self._unit = unit
        self.figures.present(unit.figures)
        chips = FactChips(self._value, self._set).chips(self._key, _("Facts"), self._facts)
        if unit.fired_this_turn:
            text = _("Has already fired this turn")
            chips.append(
                Chip("fired", joined([text, "✕"], " "), text, lambda: self._set(".fired_this_turn", False))
            )
        self.chips.present(chips)
