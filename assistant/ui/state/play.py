"""A battle and its shot in progress, with the signal that the pages follow."""

from random import Random

from PySide6.QtCore import QObject, Signal

from assistant.battle.history import History
from assistant.battle.play import Play
from assistant.games.profile import Profile
from assistant.ui.state.notices import Notices


class _Signals(QObject):
    stepped = Signal(bool)  # whether it is a change to be saved at once
    changed = Signal()


class LivePlay(Play):
    def __init__(self, history: History, profile: Profile, notices: Notices) -> None:
        super().__init__(history, profile)
        self.notices, self.random, self._signals = notices, Random(), _Signals()
        self.stepped, self.changed = self._signals.stepped, self._signals.changed

    def tell(self, urgent: bool) -> None:
        self.stepped.emit(urgent)
        self.changed.emit()
