"""The Musket & Pike exchange on the form, and the enemy counter that is picked."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from assistant.battle.draft import Draft
from assistant.battle.musket_pike import RULES, drafts, unit_memory
from assistant.core import dice
from assistant.core.answer import Answer
from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.games.facts import Value
from assistant.games.musket_pike import editing, placing, working
from assistant.games.musket_pike.exchange import Exchange, Stage, resolve
from assistant.games.musket_pike.firing import Firing
from assistant.games.musket_pike.situation import Extra, Result, Situation
from assistant.games.musket_pike.terms import Outcome
from assistant.ui.state.play import LivePlay


class PikeShot:
    def __init__(self, play: LivePlay) -> None:
        self.play = play.of(RULES)
        self._exchange: Exchange | None = None

    @property
    def situation(self) -> Situation:
        return self.play.draft.situation

    @property
    def exchange(self) -> Exchange:
        known, chart = self._exchange, self.play.profile.chart
        if known is None or known.situation is not self.situation or known.chart is not chart:
            known = self._exchange = resolve(self.situation, chart)
        return known

    @property
    def question(self) -> Stage | None:
        """An entry that is in the log asks nothing until it is changed."""
        return None if self.play.draft.applied else self.exchange.question

    @property
    def reached(self) -> tuple[Stage, ...]:
        return self.exchange.stages if self.play.draft.applied else self.exchange.reached

    @property
    def enemy(self) -> str:
        names = list(self.situation.targets)
        return names[min(self.play.draft.cursor, len(names) - 1)]

    def select(self, name: str) -> None:
        self.play.amend(cursor=list(self.situation.targets).index(name))

    @property
    def aimed_at(self) -> str:
        return ", ".join(name for name in self.situation.targets if name in self.play.basis.named)

    def answer(self) -> Answer:
        return working.answer(self.exchange, pausing=not self.play.draft.applied)

    def to_save(self) -> Situation:
        return editing.settled(self.exchange)

    def to_walk(self) -> Situation:
        return self.situation

    # The action

    def _edited(self, situation: Situation) -> Draft[Situation]:
        """The dice stay with their shots."""
        return drafts.redrafted(self.play.draft, situation, self.play.profile.chart)

    def edit(self, situation: Situation, what: str = "", typing: str | None = None) -> None:
        self.play.edit(self._edited(situation), what, typing)

    def value(self, path: str) -> Value:
        value: Value = editing.value(self.situation, self.enemy, path)
        return value

    def change(self, path: str, value: object, typing: bool = False) -> None:
        play, key = self.play, f"{self.enemy}{path}" if typing else None
        unit = play.battle.named.get(self.situation.firer.name)
        if path == "firer.order" and unit and not play.opened and unit.order is self.situation.firer.order:
            play.change([unit.id], "order", value)  # an order is the whole wing's
        elif path.endswith(".eliminated"):
            self._say(editing.changed(self.situation, self.enemy, path, value))
        else:
            self.edit(editing.changed(self.situation, self.enemy, path, value), path, key)

    def place(self, how: Callable[..., Situation], *more: object, dragging: str | None = None) -> None:
        """One of `placing`'s changes, to the picked counter."""
        self.edit(how(self.situation, self.enemy, *more), "place", dragging)

    def add_enemy(self) -> None:
        play, situation = self.play, self.situation
        name = drafts.nobody(play.basis, situation) if play.in_battle else editing.free_name(situation)
        draft = self._edited(placing.add(situation, name))
        play.edit(replace(draft, cursor=len(situation.targets), aiming=play.in_battle), "place")

    def pick_firer(self, name: str) -> None:
        picked = unit_memory.pick_firer(self.play.basis, self.situation, name)
        self.edit(placing.fitted(picked, self.situation), "begin")

    def aim(self, name: str) -> None:
        """In place of a counter that is no unit yet, or else of the picked one."""
        battle, names = self.play.basis, list(self.situation.targets)
        if name not in battle.named:
            raise InputError(_("{name} is not in the battle", name=name))
        if name in names:
            self.select(name)
            return
        old = next((each for each in (self.enemy, *names) if each not in battle.named), self.enemy)
        draft = self._edited(drafts.with_target(battle, self.situation, old, name))
        self.play.edit(replace(draft, cursor=names.index(old)), "begin")

    # What happens in it

    def _throw(self, situation: Situation, typing: str | None = None) -> None:
        self.play.edit(drafts.thrown(self.play.draft, situation, self.play.profile.chart), "dice", typing)

    def _say(self, situation: Situation) -> None:
        self.play.edit(replace(self.play.draft, situation=situation, applied=False), "dice")

    def set_faces(self, first: int, faces: Sequence[int | None]) -> None:
        """From this shot on. A new face voids its shot's result."""
        situation, firings = self.situation, self.exchange.firings
        if first + len(faces) > len(firings):
            raise dice.wrong_count(len(firings), first + len(faces))
        for firing, face in zip(firings[first:], faces, strict=False):
            if face != firing.throw.roll:
                throw = replace(firing.throw, roll=face, rolled=False)
                situation = editing.with_throw(situation, firing.slot, throw)
        self._throw(situation)

    @property
    def unrolled(self) -> list[Firing]:
        return [each for each in self.exchange.firings if each.throw.roll is None and not each.result]

    def roll(self) -> None:
        situation = self.situation
        for firing in self.unrolled or self.exchange.firings:
            throw = replace(firing.throw, roll=dice.roll(dice.D10, 1, self.play.random)[0], rolled=True)
            situation = editing.with_throw(situation, firing.slot, throw)
        self._throw(situation)

    def set_column(self, firing: Firing, column: str) -> None:
        self._throw(editing.with_column(self.exchange, firing, column))

    def set_modifiers(self, firing: Firing, modifiers: Sequence[Extra]) -> None:
        self._throw(editing.with_modifiers(self.exchange, firing, modifiers))

    def set_result(self, firing: Firing, result: Result | None) -> None:
        situation = editing.with_throw(self.situation, firing.slot, firing.throw, result)
        self._throw(situation, f"result {firing.slot}")

    def settle(self, stage: Stage, outcome: Outcome) -> None:
        self._say(editing.with_outcome(self.situation, stage, outcome))
