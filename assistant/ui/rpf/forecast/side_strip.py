"""One side of a firefight: its figures, and its facts as chips."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from assistant.battle.rpf.forecast.plan import FIGURES, FIRING, Fighter
from assistant.core.messages import Msg, _
from assistant.games.facts import Fact, Value
from assistant.games.rpf.tables import House
from assistant.games.rpf.terms import Weapon
from assistant.games.rpf.unit_facts import held
from assistant.ui.facts.chips import FactChips
from assistant.ui.facts.view import FactView, Subject
from assistant.ui.look import elided, px
from assistant.ui.widgets.labels import label
from assistant.ui.widgets.layouts import row

_FIRED = Fact("unit.fired_this_turn", _("Has already fired this turn"), _("Has already fired this turn"))


class SideStrip(QWidget):
    def __init__(self, name: Msg, own: bool, house: House, change: Callable[[Fighter], object]) -> None:
        super().__init__()
        key = "own" if own else "enemy"
        self._change = change
        self._unit: Fighter
        self._facts = [fact for fact in held(house) if fact.key != "moved"]  # that is set turn by turn
        self._view = FactView(Subject(self._value, self._set))
        hint = _("The most that can fire at once, such as the front rank.")
        counts = (
            Fact(f"{key}.figures", _("Figures"), _("The figures that the unit has now."), values=FIGURES),
            Fact(f"{key}.firing", _("can fire"), hint, values=FIRING),
        )
        figures = [self._view.control(fact, compact=True) for fact in counts]
        self.chips = FactChips(self._view, key)
        short = elided(name, px(106), "title", True, name=True)
        heading = label(short, "title", True, "accent" if own else "bad")
        heading.setFixedWidth(px(110))
        self.setLayout(row(heading, *figures, (self.chips, 1)))

    def _value(self, path: str) -> Value:
        key, firing = path.partition(".")[2], self._unit.firing
        if key == "firing":
            return self._unit.figures if firing is None else min(firing, self._unit.figures)
        return self._unit.get(key) or (Weapon.MUSKET if key == "weapon" else False)

    def _set(self, path: str, value: Value, _typing: bool) -> None:
        unit, key = self._unit, path.partition(".")[2]
        if key == "firing" and isinstance(value, int):
            self._change(replace(unit, firing=value if value < unit.figures else None))
        else:
            self._change(unit.changed(key, value))

    def present(self, unit: Fighter) -> None:
        self._unit = unit
        self._view.refresh()
        self.chips.show_facts(_("Facts"), [*self._facts, *[_FIRED] * unit.fired_this_turn])
