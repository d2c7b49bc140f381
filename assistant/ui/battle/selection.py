"""What the Battle page has picked and open, and how its rosters are filtered and sorted."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from weakref import WeakKeyDictionary

from assistant.battle.parts import rules_of
from assistant.battle.record import AnyBattle, Cause, Side, Unit
from assistant.core.messages import Msg, _, joined
from assistant.core.values import fold
from assistant.reports.parts import roster_of
from assistant.ui.look import tr

RowKey = int | str  # a unit's id, or a brigade's name


def _by_name(unit: Unit) -> list[int | str]:
    """The 2nd comes before the 10th."""
    return [
        int(part) if index % 2 else part for index, part in enumerate(re.split("([0-9]+)", fold(unit.name)))
    ]


def _weakest(unit: Unit) -> int:
    chief = next(iter(rules_of(unit.game).units.STRENGTHS))
    return int(-roster_of(unit.game).LOSS_SIGN * unit.get(chief))


ORDERS: dict[str, tuple[Msg, Callable[[Unit], int | str | list[int | str]]]] = {
    "added": (_("As added"), lambda unit: 0),
    "name": (_("By name"), _by_name),
    "troops": (_("By troops"), lambda unit: tr(roster_of(unit.game).troops(unit))),
    "strength": (_("Weakest first"), _weakest),
    "fired": (_("Yet to fire first"), lambda unit: unit.get("fired_this_turn")),
}


@lru_cache(maxsize=4096)
def _plain(text: str) -> str:
    """Without the accents and the kinds of apostrophe that nobody types."""
    letters = unicodedata.normalize("NFKD", fold(text))
    return "".join(c for c in letters if not unicodedata.combining(c) and c not in "'’‘ʼ`´")


class Selection:
    def __init__(self) -> None:
        self.filter, self.order = "", "added"
        self.ids: tuple[int, ...] = ()  # what the tools under the rosters act on
        self.folded: set[tuple[Side, str]] = set()
        self.editing = False  # the picked unit, in place of the shot
        self.entry: int | None = None  # the log's entry that is open in place of the shot
        self.loss: Cause | None = None  # a loss being typed, in place of the shot

    def open(self, editing: bool = False, entry: int | None = None, loss: Cause | None = None) -> None:
        """One of these; with none, the shot."""
        self.editing, self.entry, self.loss = editing, entry, loss

    def units(self, battle: AnyBattle) -> list[Unit]:
        return [battle.by_id[each] for each in self.ids if each in battle.by_id]

    def _matches(self, unit: Unit, battle: AnyBattle) -> bool:
        roster = roster_of(battle.game)
        said = joined(
            [unit.name, unit.brigade, roster.troops(unit, battle.house), roster.state(unit, battle.house)],
            " ",
        )
        return all(word in _plain(tr(said)) for word in _plain(self.filter).split())

    def rows(self, battle: AnyBattle, side: Side) -> list[RowKey]:
        rows: list[RowKey] = []
        for brigade, members in battle.brigades(side).items():
            shown = [unit for unit in members if self._matches(unit, battle)] if self.filter else members
            rows += [brigade] if brigade and shown else []
            if self.filter or (side, brigade) not in self.folded:
                rows += [unit.id for unit in sorted(shown, key=ORDERS[self.order][1])]
        return rows


class Selections(WeakKeyDictionary[object, Selection]):
    """By what is being played: each game's battle, or the guided firefight."""
