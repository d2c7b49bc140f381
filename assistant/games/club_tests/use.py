"""One use of a test: what is set for each side, and the score that its dice come to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated

from assistant.core.dice import wrong_count
from assistant.core.dice_table import MAX_COLUMNS
from assistant.core.errors import InputError, within
from assistant.core.messages import Label, Labelled, _
from assistant.core.odds import Spread, success_spread, sum_spread
from assistant.core.values import Key, Whole, not_one_of
from assistant.games.club_tests.definition import POOL, ClubTest, Kind, Modifier

COUNT = Whole(0, 1_000_000)
_TICK = Whole(0, 1)
_NUMBERS = [Label(name, name) for name in map(str, range(POOL.high + 1))]
Counts = Mapping[Key, Annotated[int, COUNT]]  # how many times each modifier is set, by its key


class Side(Labelled):
    FIRST = "first", _("First side")
    OTHER = "other", _("Other side")


def check_counts(test: ClubTest, counts: Counts) -> None:
    groups: dict[str, Modifier] = {}
    for key, count in counts.items():
        if (modifier := test.modifiers.get(key)) is None:
            raise not_one_of(key, test.modifiers) if test.modifiers else InputError(_("It has no modifiers."))
        with within(key):
            (COUNT if modifier.up_to else _TICK).read(count)
        rival = groups.setdefault(modifier.group, modifier) if count and modifier.group else modifier
        if rival is not modifier:
            problem = _("“{one}” and “{other}” cannot both be set.", one=rival.label, other=modifier.label)
            raise InputError(problem, key)


def worth(modifier: Modifier, count: int) -> int:
    return modifier.value * min(count, modifier.up_to or 1)


@dataclass(frozen=True)
class Use:
    """Like a situation, it carries its own rules, and so reads the same whatever the club changes later."""

    test: ClubTest
    first: Counts = field(default_factory=dict)
    other: Counts = field(default_factory=dict)  # of an opposed test's second side
    column: Annotated[int, Whole(0, MAX_COLUMNS - 1)] | None = None  # counted from 0
    count: Annotated[int, POOL] | None = None  # of a pool's dice

    def __post_init__(self) -> None:
        test = self.test
        if self.other and test.kind is not Kind.OPPOSED:
            raise InputError(_("Only an opposed test has another side."), "other")
        if self.count is not None and test.kind is not Kind.POOL:
            raise InputError(_("Only a pool has this."), "count")
        if self.column is not None and self.column >= len(test.columns):
            raise InputError(_("The test has no such column."), "column")
        for side in Side:
            with within(side.value):
                check_counts(test, self.counts(side))

    @property
    def sides(self) -> tuple[Side, ...]:
        return tuple(Side) if self.test.kind is Kind.OPPOSED else (Side.FIRST,)

    def counts(self, side: Side) -> Counts:
        return self.first if side is Side.FIRST else self.other

    def _sum(self, counts: Counts) -> int:
        return sum([worth(self.test.modifiers[key], count) for key, count in counts.items()]) if counts else 0

    def side_modifier(self, side: Side) -> int:
        return self._sum(self.counts(side))

    @property
    def modifier(self) -> int:
        """Their sum; in an opposed test, the first side's less the other's."""
        return self._sum(self.first) - self._sum(self.other)

    @property
    def lacks_column(self) -> bool:
        return self.column is None and len(self.test.columns) > 1

    @property
    def lacks_count(self) -> bool:
        return self.count is None and self.test.kind is Kind.POOL

    @property
    def dice(self) -> int:
        """How many are thrown in all."""
        return self.count or 0 if self.test.kind is Kind.POOL else self.test.dice.number * len(self.sides)

    @property
    def needs(self) -> Whole | None:
        """The faces on which a pool's die succeeds, once it is modified. They may be none, or all."""
        test, (low, high) = self.test, self.test.die
        if test.at_least is not None:
            return Whole(max(test.at_least - self.modifier, low), high)
        return None if test.at_most is None else Whole(low, min(test.at_most - self.modifier, high))

    def score(self, faces: Sequence[int]) -> int:
        """The first side's faces come first."""
        if len(faces) != self.dice:
            raise wrong_count(self.dice, len(faces))
        for face in faces:
            self.test.die.read(face)
        if needs := self.needs:
            return sum(needs.low <= face <= needs.high for face in faces)
        own = self.test.dice.number
        return sum(faces[:own]) - sum(faces[own:]) + self.modifier

    def result(self, score: int) -> Label | None:
        """None if the score has no row."""
        test = self.test
        if test.table is None:
            return _NUMBERS[score]
        return test.natural.get(score - self.modifier) or test.table.look_up(self.column or 0, score)

    def scores(self) -> Spread:
        test = self.test
        number, sides = test.dice
        if test.kind is Kind.TABLE:
            return sum_spread(number, sides, number * test.lowest + self.modifier)
        if needs := self.needs:
            return success_spread(self.dice, needs.high - needs.low + 1, sides)
        # A die that is taken away is spread like one that is added, only lower.
        return sum_spread(2 * number, sides, number * (1 - sides) + self.modifier)

    def odds(self) -> dict[Label | None, int]:
        """How many of the throws give each result that can come up. None is for those with no row."""
        scores, table, column = self.scores(), self.test.table, self.column or 0
        if table is None:
            return dict(zip(_NUMBERS[scores.lowest :], scores.weights, strict=False))
        weights = table.weights(column, scores)
        for total, result in self.test.natural.items():
            score = total + self.modifier
            ways, usual = scores.between(score, score), table.look_up(column, score)
            weights[result] = weights.get(result, 0) + ways
            weights[usual] -= ways
            if not weights[usual]:
                del weights[usual]
        return weights


def uncovered(test: ClubTest, lower: int = 0) -> list[tuple[int, int]]:
    """The scores that some use can come to and that have no row. Other rules may take `lower` off too."""
    if test.table is None or test.kind is Kind.POOL:
        return test.table.missing(0, POOL.high) if test.table else []
    values: dict[tuple[str, str], list[int]] = {}
    for key, modifier in test.modifiers.items():
        rivals = values.setdefault((modifier.group, "" if modifier.group else key), [0])
        rivals.append(worth(modifier, COUNT.high))
    least, most = sum(map(min, values.values())), sum(map(max, values.values()))
    if test.kind is Kind.OPPOSED:
        least, most = least - most, most - least
    scores = Use(test).scores()
    return test.table.missing(scores.lowest + least - lower, scores.highest + most)
