"""What a battle needs from its game, in terms of that game's situation `S`, unit `U` and entry `E`.

Each part is a module of the game's folder. A club's test has a `Memory`, `Drafts` and a `Telling` of its own,
which serve in either game. How units are shown is no rule: see `reports.roster`.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from assistant.battle.draft import Draft, S
from assistant.battle.record import Battle, E, L, Logged, Side, U
from assistant.core.answer import Answer
from assistant.core.messages import Msg
from assistant.core.steps import Section, Step
from assistant.games.facts import Fact
from assistant.games.profile import House, Profile

Told = TypeVar("Told", bound=Logged, contravariant=True)


class Units(Protocol[U]):
    """What a unit holds."""

    Unit: type[U]
    STRENGTHS: Mapping[str, Msg]  # the fields that losses change, the chief one first
    SHARED: Sequence[str]  # the fields that a whole brigade has in common
    TAKES_ROWS: bool  # whether a club may add conditions and weapons of its own

    def fields(self, house: House | None = None) -> Sequence[Fact]: ...
    def loss(self, key: str, amount: int) -> Msg: ...


class Memory(Protocol[U, L]):
    """How a logged shot or test and the units that it names bear on each other."""

    def departures(self, units: Mapping[str, U], conditions: Collection[str], entry: L) -> dict[str, Step]:
        """Where a shot differs from what is remembered, by a key for each difference."""

    def fire(
        self, units: Mapping[str, U], phasing: Side, entry: L, overrides: Collection[str], as_stored: bool
    ) -> tuple[dict[str, U], L]:
        """The units that a shot changes, by name, and its entry with the losses that they could take."""

    def losses(self, entry: L) -> dict[str, int]:
        """Of the chief strength, by name."""


class ShotMemory(Memory[U, E], Protocol[U, E]):
    Entry: type[E]

    def opening(self, unit: U, log: Sequence[E]) -> U:
        """As the unit would have been before these, its own, entries."""


class Drafts(Protocol[S, U, E, L]):
    """The shot or test in progress, from picking its units to the entry that it makes."""

    def begin(self, battle: Battle[U, E], profile: Profile, shooter: str, target: str) -> Draft[S]:
        """A new one; with no target, at the likeliest one or at none yet."""

    def rows_of(self, situation: S) -> tuple[House | None, Collection[str]]:
        """The club's rows that it uses, and their keys."""

    def followed(self, draft: Draft[S], old: Battle[U, E], new: Battle[U, E]) -> Draft[S]:
        """With what came from memory brought up to date."""

    def refilled(self, draft: Draft[S], battle: Battle[U, E], keys: Collection[str]) -> Draft[S]:
        """With these of its departures put back to what is remembered."""

    def governed(self, draft: Draft[S], old: Profile, new: Profile, battle: Battle[U, E]) -> Draft[S]:
        """After the club's rules have changed."""

    def warnings(self, battle: Battle[U, E], situation: S) -> tuple[Step, ...]: ...
    def remarks(self, draft: Draft[S], battle: Battle[U, E]) -> list[Step]:
        """Why a number of the shot is not the one that the roster shows."""

    def begun(self, draft: Draft[S]) -> bool:
        """Whether dice have been thrown for it."""

    def entry(self, draft: Draft[S], battle: Battle[U, E], profile: Profile) -> L | None:
        """None until it has a result."""

    def reopened(self, entry: L, battle: Battle[U, E], profile: Profile) -> Draft[S]: ...


class ShotDrafts(Drafts[S, U, E, E], Protocol[S, U, E]):
    def blank(self, profile: Profile) -> S: ...
    def unit_from(self, situation: S, name: str, side: Side) -> U:
        """Its shooter as a unit."""


class Telling(Protocol[Told]):
    """A logged shot or test as an answer."""

    def answer(self, entry: Told) -> Answer:
        """From the recorded numbers alone, and so without its working."""

    def working(self, entry: Told) -> tuple[list[Section], Step | None]:
        """Worked out again; and a warning if that does not give what was played."""


class Rules(NamedTuple, Generic[S, U, E]):
    units: Units[U]
    memory: ShotMemory[U, E]
    drafts: ShotDrafts[S, U, E]
    telling: Telling[E]

    @property
    def chief(self) -> str:
        """The strength that a roster shows and a chart plots."""
        return next(iter(self.units.STRENGTHS))

    def cleared(self, battle: Battle[U, E], profile: Profile) -> Draft[S]:
        """A blank shot, for which the conditions of the battle still hold."""
        return self.drafts.followed(Draft(self.drafts.blank(profile)), Battle(battle.game), battle)
