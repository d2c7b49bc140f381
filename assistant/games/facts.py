"""A fact about a shot is one row. The form, the roster, pasted lists and the drills all read that row."""

from collections.abc import Container, Mapping
from dataclasses import replace
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from typing import Any, ClassVar, NamedTuple, Protocol, TypeVar

from assistant.core.messages import Msg, _
from assistant.core.values import Length, Text, Whole

Value = bool | int | str | Decimal | None  # what a fact can hold; a choice's value is a word or a number
CONDITION = "conditions."  # begins a tie's name for one of the club's own conditions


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
    usual: Container[Value] = ()  # the values that go without saying
    bare: bool = False  # its value alone says it, as "Veterans" does
    typed: Whole | Length | Text | None = None  # reads it, where it is typed and not picked

    @property
    def whose(self) -> str:
        return self.path.partition(".")[0]

    @property
    def key(self) -> str:
        return self.path.partition(".")[2]

    @property
    def is_flag(self) -> bool:
        return self.values is None and self.typed is None

    def is_set(self, value: Value) -> bool:
        """Whether this value is worth a mention."""
        return value is not None and value is not False and value not in self.usual

    def said(self, value: object) -> Msg:
        """The fact with this value, in a few words."""
        if self.is_flag:
            return self.label if value else _("{fact}: no", fact=self.label)
        shown = self.values.get(value, value) if isinstance(self.values, Mapping) else value
        return _("{fact}: {value}", fact=self.label, value=shown)


class UnitFacts(NamedTuple):
    """What a club's test may know of one game's units."""

    facts: Mapping[str, Fact]  # by the names that ties give them
    losses: tuple[str, ...]  # those of them in which a unit takes losses


class _Dataclass(Protocol):
    __dataclass_fields__: ClassVar[dict[str, Any]]


R = TypeVar("R", bound=_Dataclass)


def with_fields(record: R, changes: Mapping[str, object]) -> R:
    """With fields that are named only at run time, as a fact's key names one."""
    return replace(record, **changes)
