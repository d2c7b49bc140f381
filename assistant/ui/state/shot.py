"""What the two games' shots share: undo, and the link to a battle."""

from dataclasses import dataclass, replace
from importlib import import_module
from random import Random
from typing import Any, Generic, TypeVar

from assistant.battle.record import AnyBattle
from assistant.core.messages import Msg, _
from assistant.core.steps import Step
from assistant.games import Game
from assistant.games.profile import Profile
from assistant.reports.working import Working
from assistant.ui.state.desk import Desk
from assistant.ui.state.history import History
from assistant.ui.state.notices import LAST_ACTION, Notice, Notices

S = TypeVar("S")
UNDO_STEPS = 200


@dataclass(frozen=True)
class ShotState(Generic[S]):
    situation: S
    cursor: int = 0  # the group on the form, or the stage of the exchange
    faces: str = ""
    hits: str = ""
    rolled: bool = False
    answers: S | None = None  # the shot that this one is the return fire to
    basis: AnyBattle | None = None  # the battle that the form was last filled in from
    applied: AnyBattle | None = None  # the battle as applying this shot left it


class Shot(History[ShotState[S]]):
    game: Game

    def __init__(self, situation: S, profile: Profile, notices: Notices, desk: Desk | None = None) -> None:
        super().__init__(ShotState(situation), UNDO_STEPS)
        self.profile, self.notices, self.desk = profile, notices, desk
        self.random = Random()
        self._applying = False
        self._turned: tuple[AnyBattle, ShotState[S]] | None = None  # as Next turn left them
        if desk:
            desk.changed.connect(self._follow_battle)

    @property
    def rules(self) -> Any:
        """The battle's module for this game, which a shot outside a battle never needs."""
        return import_module(f"assistant.battle.{self.game}")

    @property
    def situation(self) -> S:
        return self.value.situation

    @property
    def battle(self) -> AnyBattle | None:
        return self.desk.value if self.desk and self.desk.value.units else None

    @property
    def shooter_name(self) -> str:
        raise NotImplementedError

    @property
    def begun(self) -> bool:
        """Whether dice have been thrown for it."""
        raise NotImplementedError

    @property
    def waiting(self) -> bool:
        """Thrown in a battle, and never applied."""
        return self.in_battle and self.value.applied is None and self.begun

    def working(self) -> Working:
        raise NotImplementedError

    def outcome(self, battle: AnyBattle) -> AnyBattle | None:
        """The battle after this shot, once the shot has a result."""
        raise NotImplementedError

    def begin(self, shooter: str, target: str) -> None:
        """A new shot between two units of the battle."""
        raise NotImplementedError

    def to_save(self) -> S:
        return self.situation

    def to_walk(self) -> S:
        return self.situation

    def load(self, situation: S) -> None:
        self.push(ShotState(situation, basis=self.battle))

    @property
    def in_battle(self) -> bool:
        return self.battle is not None and self.shooter_name in self.battle.named

    @property
    def applied(self) -> bool:
        after, battle = self.value.applied, self.battle
        return bool(after and battle and battle.log[len(after.log) - 1 : len(after.log)] == after.log[-1:])

    def warnings(self) -> tuple[Step, ...]:
        return self.rules.warnings(self.battle, self.situation) if self.battle and not self.applied else ()

    def up_to_date(self, state: ShotState[S]) -> ShotState[S]:
        """With whatever came from the battle's memory as the battle has it now."""
        battle = self.battle
        if state.basis is battle and not state.applied:
            return state
        situation = (
            self.rules.rebase(state.situation, state.basis, battle)
            if state.basis and battle
            else state.situation
        )
        if situation != state.situation:
            return ShotState(situation, state.cursor, basis=battle)
        return replace(state, basis=battle, applied=None)

    def _follow_battle(self) -> None:
        state, notice = self.value, self.notices.shown.get(LAST_ACTION)
        if notice and notice.offer:
            self.notices.remove(LAST_ACTION)
        if not self._applying:
            keep = self.applied or (state.applied and state.basis is self.battle)
            self.amend(state if keep else self.up_to_date(state))

    def apply(self) -> None:
        battle = self.battle
        if self.desk and battle and self.in_battle and not self.applied and (after := self.outcome(battle)):
            self._applying = True
            try:
                self.desk.push(after)
            finally:
                self._applying = False
            self.amend(replace(self.value, basis=battle, applied=after))
            self.offer_undo(_("The result is in the battle’s log."))

    def offer_undo(self, text: Msg) -> None:
        """Of the battle's last change. The offer goes when the battle next changes."""
        if self.desk:
            self.notices.post(LAST_ACTION, Notice(text, offer=(_("Undo"), self.desk.undo)))

    def withdraw(self) -> None:
        """New dice for the shot just applied are a correction, not a second volley."""
        if self.desk and self.desk.value is self.value.applied:
            self.desk.undo()
            self.notices.tell(_("The result is taken out of the log. Apply the corrected one."))

    def next_turn(self) -> None:
        if self.desk:
            self.desk.next_turn()
            self._turned = (self.desk.value, self.value)
            self.offer_undo(_("Turn {turn}", turn=self.desk.value.turn))
            self.changed.emit()

    @property
    def _battle_changed_last(self) -> bool:
        """By applying this shot or ending the turn, with nothing done since."""
        battle, (turned, state) = self.desk and self.desk.value, self._turned or (None, None)
        return bool(battle and (battle is self.value.applied or (battle is turned and state is self.value)))

    def undo(self) -> None:
        if self.desk and self._battle_changed_last:
            self.desk.undo()
        else:
            super().undo()

    @property
    def can_undo(self) -> bool:
        return self.stack.canUndo() or self._battle_changed_last

    @property
    def _can_reapply(self) -> bool:
        return bool(
            self.desk
            and self.value.applied
            and self.desk.value is self.value.basis
            and self.desk.stack.canRedo()
        )

    @property
    def can_redo(self) -> bool:
        return self.stack.canRedo() or self._can_reapply

    def redo(self) -> None:
        if self.desk and self._can_reapply:
            self.desk.redo()
        else:
            super().redo()
