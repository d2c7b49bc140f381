"""A test as the club wrote it down. The field names are the keys of a profile's [tests.KEY]."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from typing import Annotated, Self

from assistant.core import dice_table
from assistant.core.dice import DICE, Dice
from assistant.core.dice_table import DRM, MAX_COLUMNS, MAX_MODIFIERS, MAX_ROWS, SCORE, DiceTable, Row
from assistant.core.errors import InputError
from assistant.core.messages import Label, Labelled, Msg, _, joined, pgettext
from assistant.core.values import NAME, SHORT_NAME, Key, Labels, Whole, excerpt, fold, one_line
from assistant.games import Game
from assistant.games.losses import Cause

MAX_EFFECTS = 60
POOL = Whole(1, 200)
LOWEST = Whole(0, 1)
TIMES = Whole(1, 1000)
LOSS = Whole(-1000, 1000)
WORDS = Labels(NAME)
Words = Annotated[Label, WORDS]


class _ParagraphReader:
    def read(self, value: object) -> str:
        """A paragraph's number may have been written without quotes."""
        return one_line(SHORT_NAME.read(excerpt(value) if isinstance(value, Decimal) else value))


class _FactReader:
    def read(self, value: object) -> str:
        return fold(NAME.read(value)).replace(" ", "_")


class _ValueReader(_FactReader):
    def read(self, value: object) -> str:
        return ("yes" if value else "no") if isinstance(value, bool) else super().read(value)


PARAGRAPH = _ParagraphReader()
Paragraph = Annotated[str, PARAGRAPH]
FactKey = Annotated[str, _FactReader()]
FactValue = Annotated[str, _ValueReader()]


class Kind(Labelled):
    TABLE = "table", pgettext("kind of test", "Table")
    OPPOSED = "opposed", pgettext("kind of test", "Opposed")
    POOL = "pool", pgettext("kind of test", "Pool")


KINDS = Kind.labels()


@dataclass(frozen=True)
class Tie:
    """Reads a number off a unit in a battle: 1 if a fact has one of these values, or so much of a count."""

    fact: FactKey
    values: tuple[FactValue, ...] = ()  # of a flag, "yes" goes without saying
    every: Annotated[int, TIMES] = 1  # of a count: one for each full so many
    enemy: bool = False  # it is the other unit's fact


@dataclass(frozen=True)
class Effect:
    """What a result does to a unit in a battle: it sets a fact or, with `lose`, takes a loss."""

    fact: FactKey
    result: Words | None = None  # None is any result
    value: FactValue = "yes"
    lose: Annotated[int, LOSS] = 0  # a negative loss is a recovery
    each: bool = False  # the loss is for each success of a pool
    enemy: bool = False


@dataclass(frozen=True)
class Modifier:
    label: Words
    value: Annotated[int, DRM]
    rule: Paragraph = ""
    up_to: Annotated[int, TIMES] | None = None  # it is counted; without this it is a tick
    one_of: Words | None = None  # the group of which only one may be set
    tie: Tie | None = None

    @property
    def group(self) -> str:
        return fold(self.one_of.en) if self.one_of else ""


def is_called(label: Label, name: str) -> bool:
    """In either language, and any letter case."""
    return fold(name) in map(fold, label)


@dataclass(frozen=True)
class ClubTest:
    label: Words
    dice: Annotated[Dice, DICE]
    kind: Kind = Kind.TABLE
    rule: Paragraph = ""
    game: Game | None = None  # None is both
    lowest: Annotated[int, LOWEST] = 1
    at_least: Annotated[int, SCORE] | None = None
    at_most: Annotated[int, SCORE] | None = None
    columns: tuple[Words, ...] = ()
    rows: tuple[Row[Words], ...] = ()
    natural: Mapping[Annotated[int, SCORE], Words] = field(default_factory=dict)
    modifiers: Mapping[Key, Modifier] = field(default_factory=dict)
    column_ties: Mapping[Annotated[str, NAME], Tie] = field(default_factory=dict)  # by the column's name
    count_tie: Tie | None = None  # of a pool's dice
    effects: tuple[Effect, ...] = ()
    cause: Cause = Cause.OTHER  # of the losses that it takes
    low_is_good: bool = False  # which only colours its modifiers

    def __post_init__(self) -> None:
        if len(self.columns) > MAX_COLUMNS or len(self.rows) > MAX_ROWS:
            raise dice_table.wrong_size("rows" if len(self.rows) > MAX_ROWS else "columns")
        for key, most in (("modifiers", MAX_MODIFIERS), ("effects", MAX_EFFECTS)):
            if len(getattr(self, key)) > most:
                raise InputError(_("At most {most} entries fit here.", most=most), key)
        dice_table.refuse([*self._kind_faults(), *self._table_faults(), *self._name_faults()])

    def _kind_faults(self) -> Iterator[InputError]:
        pool = self.kind is Kind.POOL
        if pool and self.dice.number > 1:
            yield InputError(_("A pool names one die, such as d6. How many is asked each time."), "dice")
        if pool and (self.at_least is None) == (self.at_most is None):
            yield InputError(_("A pool needs either at_least or at_most."), "at_least")
        for key in ("at_least", "at_most", "count_tie"):
            if not pool and getattr(self, key) is not None:
                yield InputError(_("Only a pool has this."), key)
        if not pool and any(effect.each for effect in self.effects):
            yield InputError(_("Only a pool has successes to count."), "effects")
        if self.natural and self.kind is not Kind.TABLE:
            yield InputError(_("Only a roll on a table has natural rolls."), "natural")
        for total in self.natural:
            if not self.die.low <= total / self.dice.number <= self.die.high:
                yield InputError(_("{dice} cannot show {total}.", dice=self.dice, total=total), "natural")

    def _table_faults(self) -> Iterator[InputError]:
        if not self.rows and (self.kind is not Kind.POOL or self.columns):
            yield InputError(_("The test needs rows of results."), "rows")
        named = (dice_table.column_faults(names) for names in zip(*self.columns, strict=True))
        yield from {fault.column: fault.error for faults in named for fault in faults}.values()
        yield from (fault.error for fault in dice_table.row_faults(self.rows, len(self.columns) or 1))

    def _name_faults(self) -> Iterator[InputError]:
        for name in self.column_ties:
            if self.column_called(name) is None:
                yield InputError(_("No column is called “{name}”.", name=excerpt(name)), "column_ties")
        for effect in self.effects:
            if effect.result and not any(is_called(each, effect.result.en) for each in self.results):
                yield InputError(_("No result is called “{name}”.", name=effect.result), "effects")

    @property
    def die(self) -> Whole:
        return Whole(self.lowest, self.lowest + self.dice.sides - 1)

    @cached_property
    def table(self) -> DiceTable[Label] | None:
        """None for a pool whose result is just its number of successes."""
        names = tuple(name.en for name in self.columns) or (self.label.en,)
        return DiceTable(names, self.rows) if self.rows else None

    @cached_property
    def results(self) -> list[Label]:
        """Every result that it names."""
        cells = (cell for row in sorted(self.rows, key=lambda row: row.span) for cell in row.cells)
        return list(dict.fromkeys([*cells, *self.natural.values()]))

    @property
    def ties(self) -> list[Tie]:
        of_modifiers = (modifier.tie for modifier in self.modifiers.values())
        return [tie for tie in (*of_modifiers, *self.column_ties.values(), self.count_tie) if tie]

    @property
    def has_enemy(self) -> bool:
        """Whether a battle needs two units for it."""
        tied = any(tie.enemy for tie in self.ties) or any(effect.enemy for effect in self.effects)
        return tied or self.kind is Kind.OPPOSED

    @property
    def games(self) -> tuple[Game, ...]:
        return (self.game,) if self.game else tuple(Game)

    @property
    def title(self) -> Msg:
        return joined(filter(None, (self.label, self.rule)), " · ")

    def column_called(self, name: str) -> int | None:
        return next((number for number, each in enumerate(self.columns) if is_called(each, name)), None)

    def merged(self, base: Self | None, other: Self) -> Self:
        """Its modifiers and the rest are each replaced whole: one's columns would not fit another's rows."""
        if base is None:
            return self
        rest = other if replace(self, modifiers=base.modifiers) == base else self
        return replace(rest, modifiers=(other if self.modifiers == base.modifiers else self).modifiers)
