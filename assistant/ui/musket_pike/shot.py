"""The Musket & Pike exchange on the form, and the stage that the player has walked to."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from assistant.battle.musket_pike import recall
from assistant.battle.musket_pike.drafts import redrafted
from assistant.core import dice
from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.games.musket_pike import editing
from assistant.games.musket_pike.exchange import Exchange, Stage, resolve
from assistant.games.musket_pike.situation import Result, Situation
from assistant.games.musket_pike.terms import Half
from assistant.ui.state.play import LivePlay


class PikeShot:
    aiming = Half.LEFT  # the half that takes the next hex picked

    def __init__(self, play: LivePlay) -> None:
        self.play, self.notices = play, play.notices
        self._exchange: Exchange | None = None

    @property
    def situation(self) -> Situation:
        situation: Situation = self.play.draft.situation
        return situation

    @property
    def exchange(self) -> Exchange:
        known, chart = self._exchange, self.play.profile.chart
        if known is None or known.situation is not self.situation or known.chart is not chart:
            known = self._exchange = resolve(self.situation, chart)
        return known

    @property
    def cursor(self) -> int:
        return min(self.play.draft.cursor, len(self.exchange.stages) - 1)

    @property
    def stage(self) -> Stage | None:
        return self.exchange.stages[self.cursor] if self.exchange.allowed else None

    def edit(self, how: Callable[[Situation], Situation], typing: str | None = None, what: str = "") -> None:
        """A change to the action. The dice stay with their shots."""
        self.play.edit(redrafted(self.play.draft, how(self.situation)), what, typing)

    def record(self, how: Callable[[Situation], Situation], typing: str | None = None) -> None:
        """What happened in the exchange."""
        if (situation := how(self.situation)) != self.situation:
            self.play.edit(replace(self.play.draft, situation=situation, applied=False), "dice", typing)

    def pick_target(self, old: str, name: str) -> None:
        if name not in self.play.basis.named:
            raise InputError(_("{name} is not in the battle", name=name))
        if old in self.play.basis.named or self.play.opened or not self.play.in_battle:
            self.edit(lambda situation: recall.pick_target(self.play.basis, situation, old, name))
        else:
            self.play.begin(self.situation.firer.name, name)

    def go_to(self, stage: int) -> None:
        self.play.amend(cursor=max(0, min(stage, len(self.exchange.stages) - 1)))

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
            chart = self.play.profile.chart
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
            self.set_throw(roll=dice.roll(dice.D10, 1, self.play.random)[0], rolled=True)
