"""A calculation returns its own explanation: cited steps, which every view shows."""

from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from assistant.core.messages import Msg, _, mixed

CLUB = "club/"  # begins a step's rule that is a paragraph of the club's own book


class Source(StrEnum):
    """Whose word a step rests on."""

    PRINTED = "printed"
    RULING = "ruling"
    MISPRINT = "misprint"
    ABSENT = "not_in_source"
    HOUSE = "house_rule"
    CHART = "club_chart"


SOURCES = {
    Source.PRINTED: _("printed rule"),
    Source.RULING: _("ruling"),
    Source.MISPRINT: _("misprint"),
    Source.ABSENT: _("not in the source"),
    Source.HOUSE: _("house rule"),
    Source.CHART: _("club’s chart"),
}


class Note(NamedTuple):
    """Where a step goes beyond the printed rule, and how."""

    source: Source
    text: Msg


class Step(NamedTuple):
    id: str
    rule: str
    text: Msg
    value: Fraction | None = None  # the running chance, or None on a step that leaves it alone
    change: str = ""  # the modifier as its table has it: "−¼"
    result: str = ""  # a number that the step finds, other than the running chance
    notes: tuple[Note, ...] = ()
    lower_is_better: bool = False  # for the shooter: on a reaction test's roll, or on the enemy's reply
    sums_up: bool = False  # its change is the total of other steps' modifiers

    @property
    def helps(self) -> bool | None:
        """Whether its modifier is good for the shooter; None if it has none."""
        sign = self.change[:1]
        return (sign == "−") is self.lower_is_better if sign in ("+", "−") else None

    @property
    def shown(self) -> str:
        return self.result if self.value is None else mixed(self.value)


class Tone(StrEnum):
    WORKING = "working"
    REFUSAL = "refusal"
    WARNING = "warning"
    ASIDE = "aside"


class Section(NamedTuple):
    """A run of steps under one heading."""

    title: Msg | None
    steps: tuple[Step, ...]
    tone: Tone = Tone.WORKING

    def waterfall(self) -> list[tuple[Fraction, Fraction] | None]:
        """Where each step takes the running chance from, and to. With no chance, modifiers add up from 0."""
        base = next((step for step in self.steps if step.value is not None), None)
        level, spans = Fraction(), list[tuple[Fraction, Fraction] | None]()
        for step in self.steps:
            start, end = level if step.change and not step.sums_up else Fraction(), step.value
            if base is None and step.helps is not None and step.change[1:].isdecimal():
                end = start + int(step.change.replace("−", "-"))
            elif base and spans and spans[-1] and spans[-1][0] and step.result == mixed(level):
                end = level  # it names the chance that the modifiers came to
            # Steps quoted without their base have no place to start from.
            spans.append(None if end is None or (base and base.change) else (start, end))
            level = level if end is None else end
        return spans


def ruling(text: Msg) -> tuple[Note]:
    return (Note(Source.RULING, text),)


def misprint(text: Msg) -> tuple[Note]:
    return (Note(Source.MISPRINT, text),)


def absent(text: Msg) -> tuple[Note]:
    return (Note(Source.ABSENT, text),)
