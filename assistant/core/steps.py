"""A calculation returns its own explanation: cited steps, which every view shows."""

from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from assistant.core.messages import Labelled, Msg, Signed, _, mixed

CLUB = "club/"  # begins a step's rule that is a paragraph of the club's own book


class Source(Labelled):
    """Whose word a step rests on."""

    PRINTED = "printed", _("printed rule")
    RULING = "ruling", _("ruling")
    MISPRINT = "misprint", _("misprint")
    ABSENT = "not_in_source", _("not in the source")
    HOUSE = "house_rule", _("house rule")
    CHART = "club_chart", _("club’s chart")

    def note(self, text: Msg) -> "tuple[Note, ...]":
        return (Note(self, text),)


SOURCES = Source.labels()
ruling = Source.RULING.note
misprint = Source.MISPRINT.note
absent = Source.ABSENT.note
house_rule = Source.HOUSE.note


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
    sums_up: bool = False  # it gives what other steps' modifiers come to

    @property
    def amount(self) -> Fraction | int:
        """Of its modifier; 0 if it has none."""
        return self.change.amount if isinstance(self.change, Signed) else 0

    @property
    def helps(self) -> bool | None:
        """Whether its modifier is good for the shooter; None if it has none."""
        return (self.amount < 0) is self.lower_is_better if self.amount else None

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
            if base is None and step.amount:
                end = start + step.amount
            elif base and step.sums_up and spans and spans[-1] and spans[-1][0]:
                end = level  # unless the bar above already shows it from 0
            # Steps quoted without their base have no place to start from.
            spans.append(None if end is None or (base and base.change) else (start, end))
            level = level if end is None else end
        return spans
