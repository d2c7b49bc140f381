"""What the form and the Battle page do to the RPF! shot in progress."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from assistant.battle.draft import Draft, Range, typed, with_roll
from assistant.battle.rpf import RULES, drafts, unit_memory
from assistant.battle.rpf.draft_dice import Thrown, redrafted, thrown
from assistant.core import dice
from assistant.core.answer import Answer
from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.games.facts import Value
from assistant.games.rpf import editing, working
from assistant.games.rpf.situation import Situation, Target
from assistant.games.rpf.terms import Band
from assistant.games.rpf.volley import Volley, resolve
from assistant.ui.shot.dice import Typed
from assistant.ui.state.play import LivePlay

_RANGE = ("group.band", "group.distance_cm", "reaction")


class RpfShot:
    def __init__(self, play: LivePlay) -> None:
        self.play, self.notices = play.of(RULES), play.notices
        self._volley = resolve(self.situation)

    @property
    def draft(self) -> Draft[Situation]:
        return self.play.draft

    @property
    def situation(self) -> Situation:
        return self.draft.situation

    @property
    def index(self) -> int:
        return min(self.draft.cursor, len(self.situation.groups) - 1)

    @property
    def volley(self) -> Volley:
        if self._volley.situation is not self.situation:
            self._volley = resolve(self.situation)
        return self._volley

    @property
    def thrown(self) -> Thrown:
        return thrown(self.draft, self.volley)

    @property
    def unranged(self) -> bool:
        return self.draft.range is Range.ASKED

    @property
    def _able(self) -> int | None:
        """The figures that the shooter can fire with, if it is a unit of the battle."""
        unit = self.play.basis.named.get(self.situation.shooter.name)
        return unit.able_to_fire(self.situation.rulings) if unit else None

    def value(self, path: str) -> Any:
        if path == "group.band":
            return None if self.unranged else self.volley.groups[self.index].aim.band
        return editing.current(self.situation, self.index, path)

    def remembered(self) -> set[str]:
        """The fields that show what came from the battle."""
        if not self.play.in_battle:
            return set()
        known = unit_memory.memory(self.play.basis, self.situation, self.index)
        paths = {path for path, value in known.items() if self.value(path) == value}
        return paths | set(_RANGE[:2] if self.draft.range is Range.REMEMBERED else ())

    @property
    def typed(self) -> Typed:
        thrown = self.thrown
        return Typed(self.draft.faces, self.draft.hits, thrown.problem, thrown.spare)

    @property
    def aimed_at(self) -> str:
        return str(self.value("target.name"))

    def answer(self) -> Answer:
        if self.unranged:
            return Answer((_("Pick the range"),))
        thrown = self.thrown
        return working.answer(self.volley, thrown.score, thrown.faces)

    def to_save(self) -> Situation:
        return self.situation

    def to_walk(self) -> Situation:
        """A reaction test is rolled first, since there is no chance to work out before it."""
        if self.volley.awaits_test:
            self.roll()
        return editing.without_table(self.situation)

    def _before(self, typing: str | None) -> Draft[Situation]:
        history = self.play.history
        return history.moments[history.base(typing)].draft

    def _edited(self, how: Callable[[Situation], Situation], typing: str | None = None) -> Draft[Situation]:
        before = self._before(typing)
        return redrafted(before, how(before.situation))

    def edit(self, how: Callable[[Situation], Situation], what: str, typing: str | None = None) -> None:
        self._keep(self._edited(how, typing), what, typing)

    def _keep(self, draft: Draft[Situation], what: str, typing: str | None = None) -> None:
        measured = self.situation.table is not None
        self.play.edit(draft, what, typing)
        if measured and not draft.situation.table:
            self.notices.tell(_("The shot no longer follows the table. Undo brings the table back."))

    def take_measured(self, situation: Situation, sitting: str) -> None:
        """All that is done in one sitting at the table is one step of the history."""
        draft = self._edited(lambda _old: situation, sitting)
        self._keep(replace(draft, cursor=0, range=Range.GIVEN, aiming=False), "table", sitting)

    def _shared_out(self, situation: Situation, before: Situation) -> Situation:
        """A unit of the battle has only so many figures: what one group takes, another gives up."""
        if (able := self._able) is None or len(situation.groups) == 1:
            return situation
        other = 0 if self.index else len(situation.groups) - 1
        left = situation.groups[other].figures + able - situation.figures
        balance = situation.figures > able or (self.index and before.figures == able)
        return editing.with_group(situation, other, "figures", left) if balance and left > 0 else situation

    def change(self, path: str, value: Value, typing: bool = False) -> None:
        index, play, key = self.index, self.play, f"{self.index}{path}" if typing else None
        if path == "group.distance_cm" and value is None:
            # With the distance gone, the band that it was in stays.
            before = self._before(key)
            band = resolve(before.situation).groups[index].aim.band or Band.EXTREME
            self.edit(lambda old: editing.change(old, index, "group.band", band), path, key)
            return
        if path.startswith("battle.") and not play.opened:
            condition = path.removeprefix("battle.")
            if (condition in play.battle.conditions) != value:
                play.declare(condition, bool(value), self.situation.house)
        given = (Target() if value else None) if path == "group.target" else value

        def how(old: Situation) -> Situation:
            new = editing.change(editing.before_naming(old, index, path), index, path, given)
            return self._shared_out(new, old) if path == "group.figures" else new

        draft = self._edited(how, key)
        if path in _RANGE:
            asked = path == "reaction" and not value and play.in_battle
            draft = replace(draft, range=Range.ASKED if asked else Range.GIVEN)
        self._keep(draft, path, key)

    def select(self, index: int) -> None:
        self.play.amend(cursor=index, aiming=not self.draft.applied)

    def aim(self, name: str, role: str = "target") -> None:
        """Another pair of units is at another range, so that is asked for again."""
        index, path, battle = self.index, f"{role}.name", self.play.basis
        if name not in battle.named:
            raise InputError(_("{name} is not in the battle", name=name))
        old = self.situation if self.play.in_battle else drafts.with_battles_rows(self.situation, battle)
        old = editing.without_table(old) if self.value(path) not in ("", name) else old
        picked = unit_memory.pick(battle, editing.before_naming(old, index, path), index, role, name)
        draft = redrafted(self.draft, picked)
        other_pair = self.value(path) != name and (self.unranged or all(self.play.names[:2]))
        if other_pair and len(old.groups) == 1 and not self.play.opened and not old.table:
            draft = drafts.ranged(draft, battle)
        self._keep(draft, path)

    def add_group(self) -> None:
        """A unit of the battle shares out the figures that it has."""
        if self.unranged:
            raise InputError(_("Pick this group’s range first."))
        draft = redrafted(self.draft, editing.add_group(self.situation, self._able))
        added = len(self.situation.groups)
        self._keep(replace(draft, cursor=added, aiming=True, range=Range.GIVEN), "groups")

    def remove_group(self) -> None:
        situation = editing.remove_group(self.situation, self.index)
        if self.situation.figures == self._able:
            freed = self.situation.groups[self.index].figures
            situation = editing.with_group(situation, 0, "figures", situation.groups[0].figures + freed)
        self._keep(redrafted(self.draft, situation, self.index), "groups")

    def follow_club(self) -> None:
        if not self.play.opened:
            self.play.take_club_rows()
        self.edit(self.play.profile.govern, "")

    def type_dice(self, faces: str = "", hits: str = "") -> None:
        self.play.edit(typed(self.draft, faces, hits), "dice", "dice")

    def roll(self) -> None:
        random, every = self.play.random, len(self.volley.dice)
        if self.volley.awaits_test:
            self.change("reaction.roll", dice.roll(dice.D20, 1, random)[0])
        else:
            self.play.edit(with_roll(self.draft, dice.D20, self.thrown.missing, every, random), "dice")

    @property
    def may_reply(self) -> bool:
        opened = self.play.opened
        return opened is None or opened.turn == self.play.battle.turn

    def return_fire(self) -> None:
        """Swaps the sides. In a battle, a result that is waiting is applied first."""
        play, situation, index = self.play, self.situation, self.index
        group, fired = situation.groups[index], situation.shooter
        target = situation.target_of(group).name
        if play.in_battle and target in play.battle.named:
            if self.volley.allowed and not self.draft.applied:
                if not self.thrown.score:
                    raise InputError(
                        _("Roll or type this volley’s dice first, so that its losses are not forgotten.")
                    )
                play.apply()
            reply = drafts.begin(play.battle, play.profile, target, fired.name)
            if not situation.reaction and not self.unranged:
                back = replace(reply.situation.groups[0], band=group.band, distance_cm=group.distance_cm)
                ranged = replace(reply.situation, groups=(back,))
                reply = replace(reply, situation=ranged, range=Range.REMEMBERED)
        else:
            reply = Draft(editing.swap(situation, index, self.draft.answers), answers=situation)
            self.notices.tell(
                _("The sides are swapped. Check the new shooter’s quality, weapon, movement and figures.")
            )
        if reply.situation.shooter.weapon != fired.weapon and group.band and not self.unranged:
            known = replace(reply.situation, house=reply.situation.house.with_rows(situation.own_rows))
            reply = replace(reply, situation=editing.remeasured(known, fired.weapon))
            self.notices.tell(_("This weapon has other range bands. Check the range, or type the distance."))
        play.edit(reply, "begin")
