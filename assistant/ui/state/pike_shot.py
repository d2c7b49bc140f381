"""The Musket & Pike exchange on the form, and the stage that the player has walked to."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from assistant.battle.record import AnyBattle
from assistant.core import dice
from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.games import Game
from assistant.games.musket_pike import editing
from assistant.games.musket_pike.examples import BLANK
from assistant.games.musket_pike.exchange import Exchange, Stage, resolve
from assistant.games.musket_pike.situation import Result, Situation
from assistant.games.musket_pike.terms import FIRERS, Half
from assistant.games.profile import Profile
from assistant.reports.working import Working, of_exchange
from assistant.ui.state.shot import Shot, ShotState


class PikeShot(Shot[Situation]):
    game = Game.MUSKET_PIKE
    aiming = Half.LEFT  # the half that takes the next hex picked
    _exchange: Exchange | None = None

    @property
    def exchange(self) -> Exchange:
        known = self._exchange
        if known is None or known.situation is not self.situation or known.chart is not self.profile.chart:
            known = self._exchange = resolve(self.situation, self.profile.chart)
        return known

    @property
    def shooter_name(self) -> str:
        return self.situation.firer.name

    @property
    def cursor(self) -> int:
        return min(self.value.cursor, len(self.exchange.stages) - 1)

    @property
    def stage(self) -> Stage | None:
        return self.exchange.stages[self.cursor] if self.exchange.allowed else None

    @property
    def begun(self) -> bool:
        return any(firing.result or firing.throw.roll is not None for firing in self.exchange.firings)

    def working(self) -> Working:
        return of_exchange(self.exchange)

    def to_save(self) -> Situation:
        return editing.settled(self.exchange)

    def outcome(self, battle: AnyBattle) -> AnyBattle | None:
        return self.rules.apply(battle, self.exchange) if self.exchange.complete else None

    def adopt(self, profile: Profile) -> None:
        self.profile = profile
        self.changed.emit()

    def begin(self, shooter: str, target: str) -> None:
        if battle := self.battle:
            if battle.named[shooter].kind not in FIRERS:
                raise InputError(_("{name} has no fire of its own.", name=shooter))
            self.load(self.rules.begin(battle, shooter, target))

    def clear(self) -> None:
        self.load(BLANK)

    def edit(
        self, how: Callable[[Situation], Situation], typing: str | None = None, stay: bool = False
    ) -> None:
        """A change to the action starts the walk again; with `stay`, the walk keeps its place."""
        before = self.before_typing(typing)
        state = self.up_to_date(self.value)
        situation = how(state.situation)
        if situation != before.situation:
            self.push(ShotState(situation, state.cursor if stay else 0, basis=state.basis), typing)
        elif before is not self.value:
            self.push(before, typing)

    def record(self, how: Callable[[Situation], Situation], typing: str | None = None) -> None:
        """What happened in the exchange. Straight after applying, it corrects the logged one."""
        self.withdraw()
        self.edit(how, typing, stay=True)

    def go_to(self, stage: int) -> None:
        self.amend(replace(self.value, cursor=max(0, min(stage, len(self.exchange.stages) - 1))))

    def set_throw(self, typing: str | None = None, **changes: Any) -> None:
        """A new roll, column or modifier voids the shot's result."""
        if (
            self.stage
            and (firing := self.stage.firing)
            and (throw := replace(firing.throw, **changes)) != firing.throw
        ):
            self.record(lambda old: editing.with_throw(old, firing.slot, throw), typing)

    def set_column(self, column: str) -> None:
        if self.stage and (firing := self.stage.firing) and firing.throw.column != column:
            chart = self.profile.chart
            self.record(lambda old: editing.with_column(resolve(old, chart), firing, column))

    def set_result(self, typing: str | None = None, **changes: Any) -> None:
        if self.stage and (firing := self.stage.firing):
            result = replace(firing.result or Result(), chart="", **changes)
            self.record(lambda old: editing.with_throw(old, firing.slot, firing.throw, result), typing)

    def roll(self) -> None:
        """Rolls for this stage's shot or, from a stage that has none, for the next shot."""
        ahead = [
            index for index, stage in enumerate(self.exchange.stages) if stage.firing and index >= self.cursor
        ]
        if ahead:
            self.go_to(ahead[0])
            self.set_throw(roll=dice.roll(dice.D10, 1, self.random)[0], rolled=True)
