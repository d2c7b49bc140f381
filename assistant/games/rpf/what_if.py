"""What a volley would come to if a single fact were different."""

from collections.abc import Hashable
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from assistant.core.errors import InputError
from assistant.core.steps import Step
from assistant.games.facts import Value
from assistant.games.rpf import editing
from assistant.games.rpf.situation import Group, Situation
from assistant.games.rpf.tables import SIDES
from assistant.games.rpf.terms import Cover, Kind, Moved
from assistant.games.rpf.volley import Aim, Volley, resolve, take_aim, throws

_PLAIN: dict[str, Value] = {  # what these are worth is measured from here; a flag's from False
    "shooter.moved": Moved.NO,
    "target.kind": Kind.INFANTRY,
    "target.cover": Cover.NONE,
    "target.depth": 1,
}
_ON_THE_TAPE = ("shooter.weapon", "shooter.skirmishers", "target.cover", "target.depth")


class Outlook(NamedTuple):
    """The average hits of a whole volley, and each group's aim."""

    mean: Fraction
    aims: tuple[Aim, ...]

    @property
    def refusals(self) -> list[Step]:
        """One for each group that cannot fire."""
        return [aim.refusals[0] for aim in self.aims if aim.refusals]


class Worth(NamedTuple):
    """What one value of a fact does to the average hits."""

    gain: Fraction
    barred: bool  # with it, figures cannot fire that otherwise could, or none can
    reason: Step | None = None  # for that, or for its earning nothing


def _outlook(volley: Volley) -> Outlook:
    return Outlook(volley.mean, tuple(fire.aim for fire in volley.groups))


def _aim_key(situation: Situation, group: Group) -> Hashable:
    """All that a fact can change in a group's aim."""
    return situation.firer, situation.target_of(group), situation.conditions, group


class WhatIf:
    """A fact of the shooter, the target or the line of fire is named by its path, as seen from one group."""

    def __init__(self, volley: Volley, index: int) -> None:
        self._volley, self._index, self.outlook = volley, index, _outlook(volley)
        self._foreseen: dict[tuple[str, Value], Outlook] = {}
        self._aims = {_aim_key(volley.situation, fire.group): fire.aim for fire in volley.groups}
        self._plain = editing.without_table(volley.situation)

    def _start(self, path: str) -> Situation:
        """A table is measured again only for a fact that the tape depends on, or that is one enemy's."""
        table = self._volley.situation.table
        measured = table and (path in _ON_THE_TAPE or (path.startswith("target.") and len(table.enemies) > 1))
        return self._volley.situation if measured else self._plain

    def _foresee(self, situation: Situation) -> Outlook:
        """As `resolve` would have it, without wording the dice or taking the same aim twice."""
        if self._volley.awaits_test:
            return _outlook(resolve(situation))
        aims, pips = [], 0
        for group in situation.groups:
            if (aim := self._aims.get(key := _aim_key(situation, group))) is None:
                aim = self._aims[key] = take_aim(situation, group)
            sure, needs = throws(group.figures, aim.chance or 0, situation.firer.built_up)
            pips += sure * SIDES + sum(needs)
            aims.append(aim)
        return Outlook(Fraction(pips, SIDES), tuple(aims))

    def _holds(self, path: str, value: Value) -> bool:
        if path == "group.band":
            return self.outlook.aims[self._index].band == value
        return bool(editing.current(self._volley.situation, self._index, path) == value)

    def after(self, path: str, value: Value) -> Outlook:
        if (path, value) not in self._foreseen:
            self._foreseen[path, value] = self.outlook
            with suppress(InputError):  # the click would be refused, and change nothing
                if not self._holds(path, value):
                    changed = editing.change(self._start(path), self._index, path, value)
                    self._foreseen[path, value] = self._foresee(changed)
        return self._foreseen[path, value]

    def worth(self, path: str, value: Value) -> Worth | None:
        """Of picking this value or, if the fact has it, of its being set. None if it cannot be unset."""
        having, without = self.after(path, value), self.outlook
        if self._holds(path, value):
            plain = False if value is True else _PLAIN.get(path, value)
            if plain == value:
                return None
            without = self.after(path, plain)
        gain, refusals = having.mean - without.mean, having.refusals
        if len(refusals) > len(without.refusals) or len(refusals) == len(having.aims):
            return Worth(gain, True, refusals[-1])
        idle = () if gain else (step for aim in having.aims for step in aim.unused)
        known = {step.id for aim in without.aims for step in aim.unused}
        return Worth(gain, False, next((step for step in idle if step.id not in known), None))

    @property
    def now(self) -> int | Fraction | None:
        """The group's chance; before a reaction test, its average hits; None if it cannot fire."""
        fire = self._volley.groups[self._index]
        awaited = self._volley.awaits_test and fire.allowed
        return self._volley.only(self._index).mean if awaited else fire.aim.chance

    def given(self, path: str, value: Value) -> int | Fraction | None:
        """What `now` would be."""
        changed = editing.change(self._plain, self._index, path, value)
        return WhatIf(resolve(changed), self._index).now
