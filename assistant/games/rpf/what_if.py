"""What one group's chance would be if a single fact were different."""

from fractions import Fraction
from typing import Any

from assistant.games.rpf import editing
from assistant.games.rpf.volley import Volley, resolve, take_aim


class WhatIf:
    """Answers are chances; before a reaction test, the group's average hits; None where it could not fire."""

    def __init__(self, volley: Volley, index: int) -> None:
        self._situation, self._index, self._awaits_test = (
            editing.without_table(volley.situation),
            index,
            volley.awaits_test,
        )
        self.now = self._of(volley)

    def _of(self, volley: Volley) -> int | Fraction | None:
        fire = volley.groups[self._index]
        return volley.only(self._index).mean if self._awaits_test and fire.allowed else fire.aim.chance

    def given(self, path: str, value: Any) -> int | Fraction | None:
        if editing.current(self._situation, self._index, path) == value:
            return self.now
        changed = editing.change(self._situation, self._index, path, value)
        if self._awaits_test:
            return self._of(resolve(changed))
        return take_aim(changed, changed.groups[self._index]).chance
