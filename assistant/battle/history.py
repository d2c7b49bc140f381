"""One history for a battle and its shot in progress. Undo is a position in it, and is saved with it."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple

from assistant.battle import events as ev
from assistant.battle.draft import Draft, S
from assistant.battle.fold import Folded, Record, fold
from assistant.battle.record import Battle, E, U
from assistant.games import Game

UNDO_STEPS = 400
_KEPT_FOLDS = 6


class Moment(NamedTuple, Generic[S]):
    length: int  # of the journal
    draft: Draft[S]
    what: str = ""  # the change to the draft that led here; events speak for themselves


class History(Generic[S, U, E]):
    def __init__(
        self, game: Game, events: Sequence[ev.Event[U, E]], moments: Sequence[Moment[S]], position: int = 0
    ) -> None:
        """The events and moments beyond the position are those that can be redone."""
        self.game, self.events, self.moments, self.position = game, list(events), list(moments), position
        self._typing: str | None = None
        self._retroactive = [n for n, event in enumerate(events) if isinstance(event, ev.RETROACTIVE)]
        # By the last correction that it is under, and its length.
        self._folds: dict[tuple[int, int], Folded[U, E]] = {}

    @property
    def moment(self) -> Moment[S]:
        return self.moments[self.position]

    @property
    def draft(self) -> Draft[S]:
        return self.moment.draft

    @property
    def journal(self) -> list[ev.Event[U, E]]:
        return self.events[: self.moment.length]

    def _fold(self, whole: int, length: int) -> Folded[U, E]:
        corrections = bisect_left(self._retroactive, whole)
        under = self._retroactive[corrections - 1] if corrections else -1
        folded = self._folds.pop((under, length), None)
        if folded is None:
            usable = (kept for (last, n), kept in self._folds.items() if last == under < n < length)
            start = max(usable, key=lambda kept: kept.length, default=None)
            folded = fold(self.game, self.events[:whole], length, start)
        self._folds[under, length] = folded
        if len(self._folds) > _KEPT_FOLDS:
            del self._folds[next(iter(self._folds))]
        return folded

    def at(self, position: int) -> Folded[U, E]:
        return self._fold(self.moments[position].length, self.moments[position].length)

    @property
    def folded(self) -> Folded[U, E]:
        return self.at(self.position)

    @property
    def battle(self) -> Battle[U, E]:
        return self.folded.battle

    def before(self, number: int) -> Battle[U, E]:
        """The battle as this event found it."""
        return self._fold(self.moment.length, number).battle

    def record(self, number: int) -> Record[U, E] | None:
        records = self.folded.records
        index = bisect_left(records, number, key=lambda record: record.number)
        return records[index] if index < len(records) and records[index].number == number else None

    def _cut(self, length: int) -> None:
        del self.events[length:]
        del self._retroactive[bisect_left(self._retroactive, length) :]
        self._folds = {key: kept for key, kept in self._folds.items() if key[0] < length >= key[1]}

    def _extend(self, events: Sequence[ev.Event[U, E]]) -> None:
        for event in events:
            if isinstance(event, ev.RETROACTIVE):
                self._retroactive.append(len(self.events))
            self.events.append(event)

    def base(self, typing: str | None) -> int:
        """The position that a change builds on: keys typed into one field replace each other."""
        return self.position - (typing is not None and typing == self._typing)

    def push(
        self, events: Sequence[ev.Event[U, E]], draft: Draft[S], what: str, typing: str | None = None
    ) -> None:
        """Changes nothing if the events do not fold into a battle."""
        base = self.base(typing)
        length = self.moments[base].length
        dropped = self.events[length:]
        self._cut(length)
        self._extend(events)
        try:
            self._fold(len(self.events), len(self.events))
        except Exception:
            self._cut(length)
            self._extend(dropped)
            raise
        self.moments[base + 1 :] = [Moment(len(self.events), draft, what)]
        del self.moments[: -UNDO_STEPS - 1]
        self.position, self._typing = len(self.moments) - 1, typing

    def amend(self, draft: Draft[S], still_typing: bool = False) -> None:
        """A change to the draft that is no step of its own."""
        self.moments[self.position] = self.moment._replace(draft=draft)
        self._typing = self._typing if still_typing else None

    def go(self, by: int) -> bool:
        """Undoes a step with −1, and redoes one with 1. False if there is none."""
        if possible := 0 <= self.position + by < len(self.moments):
            self.position, self._typing = self.position + by, None
        return possible


AnyHistory = History[Any, Any, Any]  # of a game that is known only at run time, as a file's is
