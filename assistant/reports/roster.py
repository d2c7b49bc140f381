"""What rosters, logs and reports need from a game, to show its units `U` and its logged shots `E`."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple, Protocol, TypeVar

from assistant.battle.record import Entry, Unit, UnitAct
from assistant.core.answer import Die
from assistant.core.messages import Msg
from assistant.games.facts import Fact
from assistant.games.profile import House

S = TypeVar("S", contravariant=True)
U = TypeVar("U", bound=Unit, contravariant=True)
E = TypeVar("E", bound=Entry, contravariant=True)


class Mark(NamedTuple):
    """A sign beside a unit's name, and what it means."""

    sign: str
    meaning: Msg


class Roster(Protocol[S, U, E]):
    GROUP: Msg  # what the game calls a brigade
    STANDING: Msg  # the heading over `standing`
    CHART: Msg
    LOSS_SIGN: int  # whether a loss lowers a strength or raises a count of hits
    START: Sequence[Fact]  # the field of a starting strength, if the game counts down from one
    MARKS: Mapping[str, Mark]
    ACTS: Sequence[UnitAct]

    def field_name(self, path: str, situation: S) -> Msg | None: ...
    def troops(self, unit: U, house: House | None = None) -> Msg: ...
    def state(self, unit: U, house: House | None = None) -> Msg: ...
    def strength(self, unit: U) -> str: ...
    def marks(self, unit: U) -> list[Mark]: ...
    def gone(self, unit: U) -> bool: ...
    def standing(self, units: Sequence[U]) -> Msg:
        """Their strength together."""

    def line(self, units: Sequence[U], heading: bool) -> Msg:
        """At the right of a roster's row: a unit's, or a brigade's."""

    def tally(self, units: Sequence[U]) -> list[tuple[Msg, int]]:
        """Their columns in a report's table of losses."""

    def sides(self, entry: E) -> list[Msg]:
        """A line for each side, where one entry holds the fire of both."""

    def dice(self, entry: E) -> list[tuple[Die, ...]]:
        """What was thrown; where the entry has sides, by each of them."""

    def luck(self, entry: E) -> tuple[int, Fraction] | None:
        """The hits scored and the hits expected, where the rules give odds."""

    def unit_data(self, unit: U) -> dict[str, object]: ...
    def entry_data(self, entry: E) -> dict[str, object]: ...
