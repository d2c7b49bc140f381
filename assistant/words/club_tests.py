"""One of the club's tests in words: its name, its modifiers, a column and a number of dice."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations

from assistant.core.messages import _, verbatim
from assistant.games.club_tests.definition import POOL, ClubTest, Kind
from assistant.games.club_tests.use import COUNT, Side, Use
from assistant.words import names
from assistant.words.lexicon import Meaning, Phrase
from assistant.words.seam import Claim, Context, Field, Values
from assistant.words.sides import Keys, Stood, stands
from assistant.words.vocabulary import Entry

TEST = "test"
_UNIT, _ENEMY, _DICE = "unit.name", "target.name", "pool.count"


class ClubTestGrammar:
    """Until one of the tests is `chosen`, it reads only their names."""

    section = TEST

    def __init__(self, context: Context, tests: Mapping[str, ClubTest], chosen: str = "") -> None:
        self._context, self._tests = context, {chosen: tests[chosen]} if chosen else tests
        self._test = tests[chosen] if chosen else None
        self._modifiers = self._test.modifiers if self._test else {}

    def own_words(self) -> Iterator[Entry]:
        tests = [(key, test.label, Meaning(TEST, key)) for key, test in self._tests.items()]
        yield from names.of_rows(tests, self.section, sure=True)
        if self._test:
            rows = [
                (key, row.label, Meaning(f"{Side.FIRST}.{key}", True)) for key, row in self._modifiers.items()
            ]
            rows += [("", label, Meaning("column", label.en)) for label in self._test.columns]
            yield from names.of_rows(rows, self.section, sure=False)
            yield from names.of_units(self._context.units, [_UNIT], self.section)

    def _counted(self, phrase: Phrase) -> bool:
        keys = (key.partition(".") for key, _value in phrase.meanings)
        return any(side == Side.FIRST and self._modifiers[key].up_to for side, _dot, key in keys)

    def _meanings(self, stood: Stood, count: int | None) -> Iterator[Meaning]:
        phrase, stand = stood
        opposed = self._test and self._test.kind is Kind.OPPOSED
        for key, value in phrase.meanings:
            side, _dot, name = key.partition(".")
            if side == Side.FIRST:
                if opposed or not (stand.with_target and stand.attached and not stand.opens):
                    side = Side.OTHER if opposed and stand.with_target else Side.FIRST
                    yield Meaning(f"{side}.{name}", count if self._modifiers[name].up_to else value)
            elif key != _DICE or (self._test and self._test.kind is Kind.POOL):
                yield Meaning(
                    {_DICE: "count", _UNIT: _ENEMY if stand.with_target else _UNIT}.get(key, key), value
                )

    def claims(self, phrases: Sequence[Phrase]) -> list[Claim]:
        """A number counts the modifier beside it, or else a pool's dice."""
        found = list(stands(phrases, Keys((), (), ())))
        counts: dict[int, int] = {}
        for at, (phrase, _stand) in enumerate(found):
            if not phrase.meanings and (number := phrase.whole) is not None:
                beside = [
                    n for n in (at - 1, at + 1) if 0 <= n < len(found) and self._counted(found[n].phrase)
                ]
                beside = [n for n in beside if n not in counts and not found[max(n, at)].phrase.after_comma]
                meanings = found[beside[0]].phrase.meanings if beside else (Meaning(_DICE, number),)
                counts |= dict.fromkeys([at, *beside[:1]], number)
                found[at] = found[at]._replace(phrase=phrase._replace(meanings=meanings))
        return [stood.claim(list(self._meanings(stood, counts.get(at)))) for at, stood in enumerate(found)]

    def field(self, key: str) -> Field:
        if key == TEST:
            return Field(
                _("Test"), {key: verbatim(test.label) for key, test in self._tests.items()}, bare=True
            )
        if key in (_UNIT, _ENEMY):
            return names.unit_field(_("Unit"), self._context.units)
        if key == "column" and self._test:
            return Field(_("Column"), {name.en: verbatim(name) for name in self._test.columns}, bare=True)
        if key == "count":
            return Field(_("Dice"), POOL, usual=range(1, 9))
        row = self._modifiers[key.removeprefix(f"{Side.FIRST}.").removeprefix(f"{Side.OTHER}.")]
        if row.up_to:
            return Field(verbatim(row.label), COUNT, 0, range(1, min(row.up_to, 8) + 1))
        return Field(verbatim(row.label), default=False)

    def _set(self, values: Values, side: Side) -> dict[str, int]:
        counts = {key: values.get(f"{side}.{key}") for key in self._modifiers}
        return {key: int(count) for key, count in counts.items() if count}

    def rivals(self, values: Values) -> Iterator[tuple[str, str]]:
        for side in Side:
            for one, other in combinations(self._set(values, side), 2):
                if self._modifiers[one].group and self._modifiers[one].group == self._modifiers[other].group:
                    yield f"{side}.{one}", f"{side}.{other}"

    def implied(self, values: Values) -> Values:
        return {}

    def needed(self, values: Values, named: Iterable[str]) -> Iterator[str]:
        """A unit of the battle may itself give the column and the dice."""
        if test := self._test:
            if len(test.columns) > 1 and not (_UNIT in values and test.column_ties):
                yield "column"
            if test.kind is Kind.POOL and not (_UNIT in values and test.count_tie):
                yield "count"

    def describes(self, named: Sequence[str], asking: bool) -> bool:
        return TEST in named and (not asking or len(named) > 1)

    def build(self, values: Values) -> Use | None:
        if not (test := self._test):
            return None
        first, other = (self._set(values, side) for side in Side)
        column, count = test.column_called(str(values.get("column", ""))), values.get("count")
        return Use(test, first, other, column, int(count) if count else None)
