"""A fact about a shot is one row. The form, the roster, pasted lists and the drills all read that row."""

from collections.abc import Mapping
from enum import StrEnum
from fractions import Fraction
from typing import Any, NamedTuple

from assistant.core.messages import Msg, _
from assistant.core.values import Whole


class Lasts(StrEnum):
    SHOT = "shot"
    TURN = "turn"
    UNIT = "unit"
    BATTLE = "battle"


LASTS = {
    Lasts.SHOT: _("One shot"),
    Lasts.TURN: _("This turn"),
    Lasts.UNIT: _("Until lifted"),
}


class Fact(NamedTuple):
    path: str  # whose it is, and its key in files: "shooter.moved"
    label: Msg
    hint: Msg
    lasts: Lasts = Lasts.SHOT
    values: Mapping[Any, Msg] | Whole | None = None  # None is a flag
    hints: Mapping[Any, Msg] | None = None  # of single values
    rare: bool = False  # folded away on the form until it is set
    told: Msg | None = None  # its clause in a drill's story
    worth: tuple[str, Fraction] | None = None  # a flag that is a modifier by itself: its rule and its value

    @property
    def whose(self) -> str:
        return self.path.partition(".")[0]

    @property
    def key(self) -> str:
        return self.path.partition(".")[2]

    def said(self, value: Any) -> Msg:
        """The fact with this value, in a few words."""
        if self.values is None:
            return self.label if value else _("{fact}: no", fact=self.label)
        shown = value if isinstance(self.values, Whole) else self.values.get(value, value)
        return _("{fact}: {value}", fact=self.label, value=shown)
