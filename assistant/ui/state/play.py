"""A battle and its shot in progress, with the signal that the pages follow."""

from collections.abc import Callable, Container
from copy import copy
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal

from assistant.battle.draft import Draft, S
from assistant.battle.history import History
from assistant.battle.play import Play
from assistant.battle.record import Cause, E, Entry, Side, U, Unit
from assistant.battle.seam import Rules
from assistant.core.messages import Msg
from assistant.games import AnySituation
from assistant.games.facts import Value
from assistant.games.profile import Profile
from assistant.reports.parts import roster_of
from assistant.ui.state.notices import Notices

OwnS = TypeVar("OwnS", bound=AnySituation)
OwnU = TypeVar("OwnU", bound=Unit)
OwnE = TypeVar("OwnE", bound=Entry)
WORDS = "words"  # the step of the history that a sentence makes


class _Signals(QObject):
    stepped = Signal(bool)  # whether it is a change to be saved at once
    changed = Signal()


class Unfinished(NamedTuple):
    """A shot that the box has put on the form, with stand-ins for what it still asks."""

    draft: Draft[AnySituation]
    question: Msg
    stand_ins: Container[str]  # by their facts' paths
    settle: Callable[[str, Value], object]  # tells the box a fact


class Selection:
    """What the Battle page has picked and open, and how its rosters are filtered and sorted."""

    filter = ""
    order = "added"
    ids: tuple[int, ...] = ()  # what the tools under the rosters act on
    folded: frozenset[tuple[Side, str]] = frozenset()  # brigades
    editing = False  # the picked unit, in place of the shot
    entry: int | None = None  # the log's entry that is open in place of the shot
    loss: Cause | None = None  # a loss being typed, in place of the shot

    def open(self, editing: bool = False, entry: int | None = None, loss: Cause | None = None) -> None:
        """One of these; with none, the shot."""
        self.editing, self.entry, self.loss = editing, entry, loss


class ShownPlay(Play[S, U, E]):
    def __init__(self, history: History[S, U, E], profile: Profile, notices: Notices) -> None:
        super().__init__(history, profile)
        self.notices, self._signals = notices, _Signals()
        self.roster, self.selection = roster_of(self.game), Selection()
        self.stepped, self.changed = self._signals.stepped, self._signals.changed
        self.unfinished: Unfinished | None = None

    def of(self, rules: Rules[OwnS, OwnU, OwnE]) -> "ShownPlay[OwnS, OwnU, OwnE]":
        """Itself, with its game's types, for that game's own screens."""
        play: object = self
        assert isinstance(play, ShownPlay) and play.rules is rules
        return play

    @property
    def picked(self) -> list[U]:
        units = self.battle.by_id
        return [units[each] for each in self.selection.ids if each in units]

    @property
    def asking(self) -> Unfinished | None:
        return self.unfinished if self.unfinished and self.unfinished.draft == self.draft else None

    @property
    def question(self) -> Msg | None:
        """What is asked in place of an answer, while the shot in progress holds stand-ins."""
        return self.asking.question if self.asking else None

    @property
    def kept(self) -> History[S, U, E]:
        """The history for a file. That holds no question, so stand-ins would come back as facts."""
        if not self.unfinished:
            return self.history
        kept, unsaid = copy(self.history), False
        kept.moments = self.history.moments[:1]
        for each in self.history.moments[1:]:
            unsaid = (unsaid or each.what == WORDS) and each.draft == self.unfinished.draft
            kept.moments.append(each._replace(draft=kept.moments[-1].draft) if unsaid else each)
        return kept

    def tell(self, urgent: bool) -> None:
        self.stepped.emit(urgent)
        self.changed.emit()


LivePlay = ShownPlay[Any, Any, Any]  # of whichever game the window shows
