"""One of the club's tests in words: its name, its modifiers, a column and a number of dice."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from assistant.core.messages import _, verbatim
from assistant.games.club_tests.definition import POOL, ClubTest, Kind
from assistant.games.club_tests.use import COUNT, Side, Use
from assistant.words import names
from assistant.words.lexicon import Meaning, Phrase
from assistant.words.seam import Context, Field, Grammar, Values
from assistant.words.sides import Claim, Keys, placed
from assistant.words.tokens import Pause
from assistant.words.vocabulary import Entry

TEST = "test"
_UNIT, _ENEMY, _DICE = "unit.name", "target.name", "pool.count"
_OURS, _THEIRS = (f"{side}." for side in Side)  # how the key of a side's modifier begins


class ClubTestGrammar(Grammar[Use | None]):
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
            rows = [(key, row.label, Meaning(_OURS + key, True)) for key, row in self._modifiers.items()]
            rows += [("", label, Meaning("column", label.en)) for label in self._test.columns]
            yield from names.of_rows(rows, self.section, sure=False)
            yield from names.of_units(self._context.units, [_UNIT], self.section)

    def _meanings(self, claim: Claim, count: int | None) -> Iterator[Meaning]:
        kind = self._test and self._test.kind
        for key, value in claim.meanings:
            if key.startswith(_OURS):
                value = count if self._modifiers[name := key.removeprefix(_OURS)].up_to else value
                if kind is Kind.OPPOSED:
                    yield Meaning(_THEIRS + name if claim.with_target else key, value)
                elif not (claim.with_target and claim.attached and not claim.opens):
                    yield Meaning(key, value)
            elif key != _DICE:
                yield Meaning(_ENEMY if key == _UNIT and claim.with_target else key, value)
            elif kind is Kind.POOL:
                yield Meaning("count", value)

    def claims(self, phrases: Sequence[Phrase]) -> list[Claim]:
        """A number counts the modifier beside it, or else a pool's dice."""
        found, counts = list(placed(phrases, Keys())), dict[int, int]()
        countable = {_OURS + key for key, row in self._modifiers.items() if row.up_to}
        for at, claim in enumerate(found):
            if not claim.meanings and (number := claim.whole) is not None:
                beside = [n for n in (at - 1, at + 1) if 0 <= n < len(found) and n not in counts]
                beside = [n for n in beside if found[max(n, at)].pause < Pause.COMMA]
                beside = [n for n in beside if countable.intersection(dict(found[n].meanings))]
                counts |= dict.fromkeys([at, *beside[:1]], number)
                found[at] = claim.meaning(found[beside[0]].meanings if beside else [Meaning(_DICE, number)])
        return [claim.meaning(self._meanings(claim, counts.get(at))) for at, claim in enumerate(found)]

    def field(self, key: str) -> Field:
        if key == TEST:
            return Field(_("Test"), {k: verbatim(test.label) for k, test in self._tests.items()}, bare=True)
        if key in (_UNIT, _ENEMY):
            return self._context.unit_field(_("Unit"))
        if key == "column" and self._test:
            return Field(_("Column"), {name.en: verbatim(name) for name in self._test.columns}, bare=True)
        if key == "count":
            return Field(_("Dice"), POOL, usual=range(1, 9))
        row = self._modifiers[key.removeprefix(_OURS).removeprefix(_THEIRS)]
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

    def needed(self, values: Values, named: Sequence[str]) -> Iterator[str]:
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
