"""What the Battle page has picked, and how its lists are filtered and sorted."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from assistant.battle import fields
from assistant.battle.record import AnyBattle, Side
from assistant.core.messages import Msg, _, joined
from assistant.core.values import fold
from assistant.i18n import say
from assistant.ui.look import look, tr


def _by_name(unit: Any) -> list[Any]:
    """The 2nd comes before the 10th."""
    return [
        int(part) if index % 2 else part for index, part in enumerate(re.split("([0-9]+)", fold(unit.name)))
    ]


ORDERS: dict[str, tuple[Msg, Callable[[Any], Any]]] = {
    "added": (_("As added"), lambda unit: 0),
    "name": (_("By name"), _by_name),
    "troops": (_("By troops"), lambda unit: tr(fields.troops(unit))),
    "strength": (
        _("Weakest first"),
        lambda unit: unit.figures if hasattr(unit, "figures") else -unit.casualties,
    ),
    "fired": (_("Yet to fire first"), lambda unit: unit.fired_this_turn),
}


@lru_cache(maxsize=4096)
def _words(unit: Any, language: str) -> str:
    return fold(say(joined([unit.name, fields.troops(unit), fields.state(unit)], " "), language))


class Muster:
    def __init__(self) -> None:
        self.filter, self.order = "", "added"
        self.picked: dict[Side, str] = {}  # a unit of each side
        self.side = Side.FIRST  # whose picked unit the editor shows
        self.panel = "unit"
        self.entry: int | None = None  # the shot whose working is unfolded

    def listed(self, battle: AnyBattle, side: Side) -> list[str]:
        words = fold(self.filter).split()
        units = (
            unit
            for unit in battle.units
            if unit.side is side and all(word in _words(unit, look.language) for word in words)
        )
        return [unit.name for unit in sorted(units, key=ORDERS[self.order][1])]

    def unit(self, battle: AnyBattle, side: Side | None = None) -> Any:
        """The side's picked unit, or else its first; None if it has no units."""
        side = side or self.side
        picked = battle.named.get(self.picked.get(side, ""))
        if picked and picked.side is side:
            return picked
        return next((unit for unit in battle.units if unit.side is side), None)

    def pick(self, unit: Any) -> None:
        self.picked[unit.side], self.side, self.panel = unit.name, unit.side, "unit"
