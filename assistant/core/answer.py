"""The answer to a shot or a test. The window, the log, the printed page and the console all show this."""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from assistant.core.dice import faces_said
from assistant.core.messages import Msg, _, joined, tenths
from assistant.core.odds import Odds
from assistant.core.steps import Section
from assistant.core.values import Whole


class State(Enum):
    OPEN = auto()  # something must be settled first; any die is that of a test which settles it
    REFUSED = auto()  # the rules forbid it
    WAITING = auto()  # for dice, or for what the player says of them
    SETTLED = auto()  # it has its whole result, and can be applied


class Die(NamedTuple):
    kind: Whole  # its lowest and highest face
    needs: Whole | None = None  # the faces that succeed; None if it is added up or looked up
    face: int | None = None
    group: Msg | None = None  # whose it is, or at whom, where the dice are not all alike in that

    @property
    def succeeds(self) -> bool | None:
        if self.needs is None or self.face is None:
            return None
        return self.needs.low <= self.face <= self.needs.high

    @property
    def need(self) -> str:
        """As players write it: ≤14, or 5+."""
        if self.needs is None:
            return ""
        return f"≤{self.needs.high}" if self.needs.low <= self.kind.low else f"{self.needs.low}+"


class Outcomes(NamedTuple):
    """The exact odds of each named result or, without names, of each number of hits."""

    odds: Odds
    names: tuple[Msg, ...] = ()  # one for each of the odds' weights
    mean: Fraction | None = None  # of a number of hits
    came_up: int | None = None  # the place of the one that was thrown


@dataclass(frozen=True)
class Answer:
    """What every view of a shot or a test shows."""

    headline: tuple[Msg, ...]  # what to throw, in parts that may each take a line
    state: State = State.OPEN
    sections: tuple[Section, ...] = ()
    outcomes: Outcomes | None = None
    dice: tuple[Die, ...] = ()
    rolled: bool = False  # by the program
    result: tuple[Msg, ...] = ()  # a part for each unit that it befalls, as far as it is known
    prompt: Msg | None = None  # what the player must do next, if the headline does not say
    subject: Msg | None = None  # what kind of shot or test it is, for a page that has no form beside it
    about: tuple[Msg, ...] = ()  # and who takes part

    @property
    def refused(self) -> bool:
        return self.state is State.REFUSED

    @property
    def settled(self) -> bool:
        return self.state is State.SETTLED

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(die.face for die in self.dice if die.face is not None)

    @property
    def missing(self) -> int:
        """How many dice are still to be thrown."""
        return len(self.dice) - len(self.faces)

    @property
    def title(self) -> Msg:
        return joined([self.subject, joined(self.headline)], ": ") if self.subject else joined(self.headline)

    @property
    def details(self) -> list[Msg]:
        """The lines that stand between the title and the working on paper."""
        lines = list(self.about)
        if self.outcomes and self.outcomes.mean is not None:
            lines.append(average(self.outcomes.mean))
        if self.faces:
            lines.append(faces_said(self.faces, self.rolled))
        if self.result:
            lines.append(_("Result: {result}", result=joined(self.result, "; ")))
        return lines


def average(mean: Fraction) -> Msg:
    return _("Average hits: {mean}", mean=tenths(mean))
