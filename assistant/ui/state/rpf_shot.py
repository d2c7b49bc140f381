"""The RPF! shot on the form, and its dice."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from assistant.battle.record import AnyBattle
from assistant.core import dice
from assistant.core.errors import InputError
from assistant.core.messages import Msg, _
from assistant.core.values import Whole
from assistant.games import Game
from assistant.games.profile import Profile
from assistant.games.rpf import editing, score, sides
from assistant.games.rpf.examples import BLANK
from assistant.games.rpf.score import Score
from assistant.games.rpf.situation import MAX_GROUPS, Situation
from assistant.games.rpf.volley import Volley, resolve
from assistant.reports.working import Working, of_volley
from assistant.ui.state.shot import Shot, ShotState

_HITS = Whole(0, 1_000_000)


class Throw(NamedTuple):
    faces: tuple[int, ...] = ()  # as many as have been typed so far
    score: Score | None = None
    problem: Msg | None = None


class RpfShot(Shot[Situation]):
    game = Game.RPF
    _volley: Volley | None = None

    @property
    def volley(self) -> Volley:
        if self._volley is None or self._volley.situation is not self.situation:
            self._volley = resolve(self.situation)
        return self._volley

    @property
    def shooter_name(self) -> str:
        return self.situation.shooter.name

    @property
    def throw(self) -> Throw:
        state, volley = self.value, self.volley
        if not volley.allowed or volley.awaits_test:
            return Throw()
        try:
            if hits := dice.read_numbers(state.hits, _HITS):
                return Throw(score=score.from_hits(volley, hits))
            faces = dice.read_numbers(state.faces, dice.D20)
            if len(faces) < len(volley.dice):
                return Throw(faces)
            return Throw(faces, score.from_faces(volley, faces, state.rolled))
        except InputError as error:
            return Throw(problem=error.message)

    @property
    def begun(self) -> bool:
        return self.throw.score is not None

    def working(self) -> Working:
        return of_volley(self.volley, self.throw.score)

    def outcome(self, battle: AnyBattle) -> AnyBattle | None:
        thrown = self.throw.score
        return self.rules.apply(battle, self.volley, thrown) if thrown else None

    @property
    def follows_club(self) -> bool:
        return (self.situation.rulings, self.situation.house) == (self.profile.rulings, self.profile.house)

    def adopt(self, profile: Profile) -> None:
        followed, self.profile = self.follows_club, profile
        if not followed or self.follows_club:
            self.changed.emit()
            return
        old, new = self.volley, resolve(profile.govern(self.situation))
        if (old.dice, old.automatic_hits) == (new.dice, new.automatic_hits):
            self.amend(replace(self.value, situation=new.situation))  # the dice thrown still stand
        else:
            self.edit(profile.govern)

    def clear(self) -> None:
        self.load(self.profile.govern(BLANK))

    def edit(
        self, how: Callable[[Situation], Situation], typing: str | None = None, cursor: int | None = None
    ) -> None:
        """Any edit voids the dice, unless typing has brought the field back to what it was."""
        before = self.before_typing(typing)
        state = self.up_to_date(self.value)
        situation = how(state.situation)
        if situation != before.situation:
            cursor = min(state.cursor if cursor is None else cursor, len(situation.groups) - 1)
            self.push(ShotState(situation, cursor, answers=state.answers, basis=state.basis), typing)
        elif before is not self.value:
            self.push(before, typing)

    def change(self, path: str, value: Any, typing: bool = False) -> None:
        index = self.value.cursor
        self.edit(
            lambda old: editing.change(editing.before_naming(old, index, path), index, path, value),
            f"{index}{path}" if typing else None,
        )

    def select(self, index: int) -> None:
        self.amend(replace(self.value, cursor=index))

    def pick(self, role: str, name: str) -> None:
        if battle := self.battle:
            index, path = self.value.cursor, f"{role}.name"
            self.edit(
                lambda old: self.rules.pick(
                    battle, editing.before_naming(old, index, path), index, role, name
                )
            )

    def _between(self, last: Situation, shooter: str, target: str) -> Situation:
        if self.battle and not self.battle.named[shooter].able_to_fire(last.rulings):
            raise InputError(_("{name}: no figures left", name=shooter))
        situation: Situation = self.rules.begin(self.battle, last, shooter, target)
        return situation

    def begin(self, shooter: str, target: str) -> None:
        self.load(self._between(self.profile.govern(self.situation), shooter, target))

    def add_group(self) -> None:
        """A unit of the battle shares out the figures that it has."""
        unit = self.battle.named[self.shooter_name] if self.battle and self.in_battle else None
        strength = unit.able_to_fire(self.situation.rulings) if unit else None
        self.edit(lambda old: editing.add_group(old, strength), cursor=MAX_GROUPS)

    def type_dice(self, faces: str = "", hits: str = "") -> None:
        self.withdraw()
        self.push(replace(self.up_to_date(self.value), faces=faces, hits=hits, rolled=False), "dice")

    def roll_test(self) -> None:
        self.change("reaction.roll", dice.roll(dice.D20, 1, self.random)[0])

    def to_walk(self) -> Situation:
        """A reaction test is rolled first, since there is no chance to work out before it."""
        if self.volley.awaits_test:
            self.roll_test()
        return self.situation

    def roll(self) -> None:
        state = self.up_to_date(self.value)
        volley = resolve(state.situation)
        if volley.awaits_test:
            self.roll_test()
        else:
            faces = " ".join(map(str, dice.roll(dice.D20, len(volley.dice), self.random)))
            self.push(replace(state, faces=faces, hits="", rolled=True))

    def return_fire(self) -> None:
        """Swaps the sides. In a battle, a result that is waiting is applied first."""
        situation, index = self.situation, self.value.cursor
        target, fired = situation.target_of(situation.groups[index]).name, situation.shooter.weapon
        if self.battle and self.in_battle and target in self.battle.named:
            if self.volley.allowed and not self.applied and not self.throw.score:
                raise InputError(
                    _("Roll or type this volley’s dice first, so that its losses are not forgotten.")
                )
            self.apply()
            reply = self._between(
                replace(situation, groups=(situation.groups[index],)), target, self.shooter_name
            )
            self.load(sides.remeasured(reply, fired))
        else:
            reply = sides.swap(situation, index, self.value.answers)
            self.push(ShotState(sides.remeasured(reply, fired), answers=situation, basis=self.battle))
            self.notices.tell(
                _("The sides are swapped. Check the new shooter’s quality, weapon, movement and figures.")
            )
        if reply.shooter.weapon is not fired and reply.groups[0].band:
            self.notices.tell(_("This weapon has other range bands. Check the range, or type the distance."))
