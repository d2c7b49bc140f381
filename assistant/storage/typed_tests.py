"""A club's test while it is being typed: texts and grids, which may not be readable yet."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self, TypeVar

from assistant.core.dice import DICE, Dice
from assistant.core.dice_table import Row, span_label
from assistant.core.errors import InputError
from assistant.core.messages import Label, Msg, _, pgettext, signed
from assistant.games import Game
from assistant.games.club_tests.definition import (
    PARAGRAPH,
    TIMES,
    WORDS,
    ClubTest,
    Effect,
    Kind,
    Modifier,
    Tie,
    is_called,
)
from assistant.games.club_tests.sets import free_key
from assistant.games.losses import Cause
from assistant.i18n import say
from assistant.storage.spreadsheets import spellings
from assistant.storage.typed_tables import (
    Cells,
    Mark,
    Marks,
    TypedTable,
    read_span,
    read_typed,
    read_typed_modifiers,
    trimmed,
)

T = TypeVar("T")
ANY_RESULT = ""
RESULT = pgettext("chart", "Result")
MODIFIER_COLUMNS = (_("Modifier"), _("Value"), _("Up to"), _("One of"), _("Paragraph"))
_BOTH = " | "  # between a text's English and its Russian


class Reading(NamedTuple):
    """What a typed table comes to."""

    test: ClubTest | None  # to try out; None if it cannot be read
    fields: Mapping[str, InputError]  # the faults of what is typed above the grids, by the field's name
    table: Marks
    modifiers: Marks
    header: int | None

    @property
    def errors(self) -> list[InputError]:
        return [*self.fields.values(), *(mark.error for mark in (*self.table, *self.modifiers))]


def _renamed(named: Mapping[str, T], old: str, new: str) -> Mapping[str, T]:
    return {**named, new: named[old]} if old in named and new and new not in named else named


@dataclass(frozen=True)
class TypedTest:
    """What has no cell of its own is kept by the text of the modifier, column or result that it is for."""

    name: str = ""
    rule: str = ""
    dice: str = "2d6"
    need: str = ""
    kind: Kind = Kind.TABLE
    lowest: int = 1
    game: Game | None = None
    cause: Cause = Cause.OTHER
    table: Cells = ()
    modifiers: Cells = ()
    labels: tuple[Label, ...] = ()  # a text that is left as it was keeps its other language
    keys: Mapping[str, str] = field(default_factory=dict)
    modifier_ties: Mapping[str, Tie] = field(default_factory=dict)
    column_ties: Mapping[str, Tie] = field(default_factory=dict)
    count_tie: Tie | None = None
    effects: Mapping[str, tuple[Effect, ...]] = field(default_factory=dict)
    low_is_good: bool = False

    def renamed(self, old: str, new: str) -> Self:
        """What a text was tied to goes with it when it is retyped."""
        return replace(
            self,
            keys=_renamed(self.keys, old, new),
            modifier_ties=_renamed(self.modifier_ties, old, new),
            column_ties=_renamed(self.column_ties, old, new),
            effects=_renamed(self.effects, old, new) if old != ANY_RESULT else self.effects,
        )

    def headed(self) -> Self:
        """Named after a pasted table's title, if it has no name, and with the dice of its corner cell."""
        named = replace(self, name=self.name or self.texts.title)
        with suppress(InputError):
            return replace(named, dice=str(DICE.read(self.texts.corner)))
        return named

    def label(self, text: str) -> Label:
        english, _bar, russian = text.partition(_BOTH)
        return next((each for each in self.labels if text in each), None) or WORDS.read(
            {"en": english, "ru": russian}
        )

    def _result(self, text: str) -> str:
        if not text:
            raise InputError(_("The cell is empty. Put a dash for no effect."))
        self.label(text)
        return text

    @cached_property
    def texts(self) -> TypedTable[str]:
        return read_typed(self.table, self._result, header_needed=False)

    @property
    def columns(self) -> list[str]:
        """A lone column that is headed "Result" has no name."""
        names = self.texts.columns
        return [] if len(names) == 1 and names[0].casefold() in {"", *spellings(RESULT)} else names

    @property
    def results(self) -> list[str]:
        cells = (cell for row in self.texts.rows for cell in row.cells)
        return list(dict.fromkeys([*cells, *(cell for cell, _place in self.texts.natural.values())]))

    @property
    def modifier_names(self) -> list[str]:
        return [each.name for each in read_typed_modifiers(self.modifiers, len(MODIFIER_COLUMNS) - 2)[0]]

    def _modifiers(self) -> tuple[dict[str, Modifier], Marks]:
        typed, marks = read_typed_modifiers(self.modifiers, len(MODIFIER_COLUMNS) - 2)
        modifiers: dict[str, Modifier] = {}
        for name, value, (line, left), (up_to, one_of, rule) in typed:
            where, times, paragraph = (_("Modifiers"), _("row “{row}”", row=name)), None, ""
            with marks.at((line, left + 2), *where):
                times = TIMES.read(up_to) if up_to else None
            with marks.at((line, left + 4), *where):
                paragraph = PARAGRAPH.read(rule)
            with marks.at((line, left + 3), *where):
                label, group = self.label(name), self.label(one_of) if one_of else None
                if (key := self.keys.get(name)) is None or key in modifiers:
                    key = free_key(label.en, {*modifiers, *self.keys.values()})
                modifiers[key] = Modifier(label, value, paragraph, times, group, self.modifier_ties.get(name))
        return modifiers, marks

    def _dice(self) -> Dice:
        if (dice := DICE.read(self.dice)).number > 1 and self.kind is Kind.POOL:
            raise InputError(_("A pool names one die, such as d6. How many is asked each time."))
        return dice

    def _need(self) -> tuple[int | None, int | None]:
        with suppress(InputError):
            if None in (span := read_span(self.need)):
                return span
        raise InputError(_("Write what a die needs as “5+” or “3 or less”."))

    def _field_faults(self) -> dict[str, InputError]:
        readers: dict[str, Callable[[], object]] = {
            "name": lambda: self.label(self.name.strip()),
            "rule": lambda: PARAGRAPH.read(self.rule),
            "dice": self._dice,
            "need": lambda: self.kind is Kind.POOL and self._need(),
        }
        faults = {}
        for name, read in readers.items():
            try:
                read()
            except InputError as error:
                faults[name] = error if name != "name" else InputError(_("Give the test a name."))
        return faults

    def _natural_marks(self) -> list[Mark]:
        marks, dice = Marks(), DICE.read(self.dice)
        for total, (_cell, place) in self.texts.natural.items():
            with marks.at(place):
                if self.kind is not Kind.TABLE:
                    raise InputError(_("Only a roll on a table has natural rolls."))
                if not 0 <= total - dice.number * self.lowest <= dice.number * (dice.sides - 1):
                    raise InputError(_("{dice} cannot show {total}.", dice=str(dice), total=total))
        return marks

    def _test(self, modifiers: Mapping[str, Modifier]) -> ClubTest:
        pool, label, texts = self.kind is Kind.POOL, self.label, self.texts
        at_least, at_most = self._need() if pool else (None, None)
        effects = (
            replace(effect, result=label(result) if result else None)
            for result in (ANY_RESULT, *self.results)
            for effect in self.effects.get(result, ())
            if pool or not effect.each
        )
        columns = self.columns if texts.rows else []
        return ClubTest(
            label(self.name.strip() or "…"),
            DICE.read(self.dice),
            self.kind,
            PARAGRAPH.read(self.rule),
            self.game,
            self.lowest,
            at_least,
            at_most,
            columns=tuple(map(label, columns)),
            rows=tuple(Row(tuple(map(label, row.cells)), row.low, row.high) for row in texts.rows),
            natural={total: label(cell) for total, (cell, _place) in texts.natural.items()},
            modifiers=modifiers,
            column_ties={label(name).en: tie for name in columns if (tie := self.column_ties.get(name))},
            count_tie=self.count_tie if pool else None,
            effects=tuple(effects),
            cause=self.cause,
            low_is_good=self.low_is_good,
        )

    @cached_property
    def reading(self) -> Reading:
        """A test that lacks only its name can already be tried."""
        fields, table, test = self._field_faults(), Marks(self.texts.marks), None
        modifiers, marks = self._modifiers()
        if "dice" not in fields:
            table += self._natural_marks()
        if not (table or self.texts.rows) and (self.kind is not Kind.POOL or self.table[1:]):
            table.append(Mark(InputError(_("The test needs rows of results."))))
        if not (table or marks or fields.keys() - {"name"}):
            try:
                test = self._test(modifiers)
            except InputError as error:
                table.append(Mark(InputError(error.problem)))
        return Reading(test, fields, table, marks, self.texts.header)


def typed(test: ClubTest, language: str) -> TypedTest:
    def said(*cells: object) -> list[str]:
        return [say("" if cell is None else cell, language) for cell in cells]

    def natural(total: int) -> Msg:
        return _("natural {total}", total=total)

    table = [said(_("Score"), *test.columns or [RESULT])] if test.rows else []
    table += [said(row.label, *row.cells) for row in test.rows]
    table += [said(natural(total), result) for total, result in test.natural.items()]
    names = {say(each.label, language): key for key, each in test.modifiers.items()}
    modifiers = test.modifiers.values()
    labels = [
        test.label,
        *test.columns,
        *test.results,
        *(name for m in modifiers for name in (m.label, m.one_of)),
    ]
    effects: dict[str, tuple[Effect, ...]] = {}
    for result in (None, *test.results):
        own = [
            e
            for e in test.effects
            if (is_called(result, e.result.en) if result and e.result else result == e.result)
        ]
        effects |= (
            {say(result or ANY_RESULT, language): tuple(replace(e, result=None) for e in own)} if own else {}
        )
    return TypedTest(
        say(test.label, language),
        test.rule,
        str(test.dice),
        say(span_label(test.at_least, test.at_most), language) if test.kind is Kind.POOL else "",
        test.kind,
        test.lowest,
        test.game,
        test.cause,
        trimmed(table),
        trimmed([said(m.label, signed(m.value), m.up_to, m.one_of, m.rule) for m in modifiers]),
        tuple(dict.fromkeys(filter(None, labels))),
        names,
        {name: tie for name, key in names.items() if (tie := test.modifiers[key].tie)},
        {
            say(column, language): tie
            for name, tie in test.column_ties.items()
            for column in test.columns
            if is_called(column, name)
        },
        test.count_tie,
        effects,
        test.low_is_good,
    )
