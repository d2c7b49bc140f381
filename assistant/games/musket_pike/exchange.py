"""A fire action as a numbered sequence: move, shots, hits, replies, step back."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from assistant.core.messages import Msg, _, joined, signed, verbatim
from assistant.core.steps import Step, absent, ruling
from assistant.games.musket_pike import layout, legality
from assistant.games.musket_pike.charts import Chart, describe
from assistant.games.musket_pike.firing import MOVING_FIRE, Firing, Slot, table_for, with_result
from assistant.games.musket_pike.replies import replies
from assistant.games.musket_pike.situation import FIRER, Place, Result, Situation, Throw
from assistant.games.musket_pike.terms import ACTION_RULES, Action, Half, Kind, Outcome

SECOND_CHECK = 1  # added to the one morale check when both halves called for one


class Effect(NamedTuple):
    casualties: int = 0
    formation: int = 0
    morale_checks: int = 0
    morale_drm: int = 0

    def plus(self, other: "Effect") -> "Effect":
        return Effect(
            self.casualties + other.casualties,
            self.formation + other.formation,
            self.morale_checks + other.morale_checks,
            max(self.morale_drm, other.morale_drm),
        )

    def said(self, note: str, words_for: Callable[[Result], Msg] | None = None) -> Msg:
        total = Result(self.casualties, self.formation, bool(self.morale_checks), note)
        text = words_for(total) if words_for else describe(total, self.morale_drm)
        several = self.morale_checks > 1
        return _("{result} (checks: {count})", result=text, count=self.morale_checks) if several else text


class Stage(NamedTuple):
    step: Step
    firing: Firing | None = None
    hit: str | None = None  # the unit that takes its hits at this stage
    effect: Effect | None = None
    by: str | None = None  # whose fire those hits came from
    asks: tuple[Outcome, ...] = ()  # the answers to a question that only the player can settle
    outcome: Outcome | None = None
    note: str = ""  # what else the results that gave those hits say
    awaits: bool = False  # a result of one of the shots that give them

    @property
    def unanswered(self) -> bool:
        return bool(self.asks) and self.outcome not in self.asks


class Exchange(NamedTuple):
    situation: Situation
    chart: Chart | None
    refusals: tuple[Step, ...]
    stages: tuple[Stage, ...]

    @property
    def allowed(self) -> bool:
        return not self.refusals

    @property
    def firings(self) -> list[Firing]:
        return [stage.firing for stage in self.stages if stage.firing]

    @property
    def complete(self) -> bool:
        return self.allowed and all(firing.result for firing in self.firings)

    @property
    def reached(self) -> tuple[Stage, ...]:
        """The stages as far as the first that is open: it lacks a shot's result, or the player's answer."""
        first = next((n for n, stage in enumerate(self.stages) if stage.awaits or stage.unanswered), None)
        return self.stages if first is None else self.stages[: first + 1]

    @property
    def question(self) -> Stage | None:
        """The morale check, or the doubt whether a unit survived, that the exchange has come to."""
        return next((stage for stage in self.reached if stage.unanswered), None)

    def so_far(self, pausing: bool = False) -> "Exchange":
        """With nothing read off the chart after a shot that has no result: a reply depends on it (10.3.3).

        If `pausing`, an open question stops it too, and the results that the player typed also wait.
        """
        stages, stopped = list[Stage](), False
        for stage in self.stages:
            firing = stage.firing
            if stopped and firing and firing.result and (pausing or firing.result.chart):
                stage = stage._replace(firing=firing._replace(result=None))
            elif stopped and stage.hit:
                fire = [each for each in stages if each.firing and each.firing.by == stage.by]
                afresh = _hits(self.situation, stage.hit, fire, None, None)
                stage = afresh if afresh.awaits else stage
            stopped = stopped or stage.awaits or (pausing and stage.unanswered)
            stages.append(stage)
        return self._replace(stages=tuple(stages))

    @property
    def effects(self) -> dict[str, Effect]:
        effects: dict[str, Effect] = {}
        for stage in self.stages:
            if stage.hit and stage.effect:
                effects[stage.hit] = effects.get(stage.hit, Effect()).plus(stage.effect)
        return effects


def unit_name(situation: Situation, unit: str) -> Msg:
    if unit != FIRER:
        return verbatim(unit)
    return verbatim(situation.firer.name) if situation.firer.name else _("Firer")


def _opening(situation: Situation) -> Iterator[Step]:
    action, firer = situation.action, situation.firer
    for name in situation.targets:
        places = [Place(shot.hex) for shot in situation.shots_at(name) if shot.distance == 1]
        cells = [layout.cell_of(place, firer.two_hex) for place in places]
        if any(layout.between(cell, cells[0]) > 1 for cell in cells):
            text = _("Check {name}: one unit cannot stand in hexes so far apart", name=name)
            yield Step("far_apart", "10.1.4", text)
    if action is Action.REACTION:
        notes = absent(_("When a move allows it, and at what modifier, is in 9.4: the players say"))
        yield Step("reaction", "10.1.1", _("The unit fires at an enemy that is moving"), notes=notes)
    elif action is Action.ADVANCING and situation.in_hex:
        text = _("Put the infantry’s counter on top of the guns; it stays in its hex")
        yield Step("to_top", "10.3.5", text)
    elif action is Action.ADVANCING:
        yield Step("advance", "10.3.2", _("Advance one hex, and take any formation hits for its terrain"))
    elif action is Action.SKIRMISHING and (firer.changes_facing or situation.in_hex):
        yield Step("stands", "10.3.3", _("Skirmishing has no move: the unit keeps its hex, facing and place"))
    if action is Action.ADVANCING and any(each.kind is Kind.CAVALRY for each in situation.targets.values()):
        text = _("Enemy cavalry may not withdraw until the fire is resolved")
        yield Step("no_withdrawal", "10.3.2", text, notes=absent(_("Withdrawal is in 9.2.4")))


def _firing(situation: Situation, slot: Slot, at: str, aspect: str | None, throw: Throw) -> Firing:
    """With its table and its printed modifier: for fire on the move, or for a reply to Retreating Fire."""
    action, unit = situation.action, situation.targets[slot.replier] if slot.replier else situation.firer
    printed, drm = tuple[Step, ...](), 0
    if action is Action.RETREATING or (action is Action.ADVANCING and not slot.replier):
        text, drm = _("Reply to Retreating Fire") if slot.replier else action.label, MOVING_FIRE
        notes = legality.INHERITED if situation.in_hex else ()
        printed = (Step("moving_fire", ACTION_RULES[action], text, change=signed(drm), notes=notes),)
    table = table_for(unit.kind, unit.regimental_guns)
    return Firing(slot, slot.replier or FIRER, at, table, printed, drm, aspect, throw)


def _shots(situation: Situation, chart: Chart | None) -> Iterator[Stage]:
    firer = situation.firer
    notes = absent(_("Artillery’s own procedure is in 10.8")) if firer.kind is Kind.ARTILLERY else ()
    for number, shot in enumerate(situation.shots):
        firing = _firing(situation, Slot(None, number), shot.target, shot.hex.aspect, shot.throw)
        firing = firing._replace(distance=shot.distance, strength=firer.strength)
        who = unit_name(situation, FIRER)
        if shot.half:
            who = joined([who, _("left half") if shot.half is Half.LEFT else _("right half")])
        text = _("{who}: fire at {name} ({hex})", who=who, name=shot.target, hex=shot.hex.label)
        step = firing.modified(Step("shot", ACTION_RULES[situation.action], text, notes=notes))
        yield Stage(step, with_result(firing, shot.result, chart))


def _asks(effect: Effect, strength: int | None) -> tuple[Outcome, ...]:
    """The excerpt does not say what eliminates a unit. One with strength left is taken to survive."""
    if effect.morale_checks:
        return Outcome.PASSED, Outcome.FAILED, Outcome.ELIMINATED
    doubtful = effect.casualties and (strength is None or effect.casualties >= strength)
    return (Outcome.SURVIVED, Outcome.ELIMINATED) if doubtful else ()


def _left(strength: int | None, unit: str, stages: Sequence[Stage]) -> int | None:
    taken = sum(stage.effect.casualties for stage in stages if stage.hit == unit and stage.effect)
    return None if strength is None else max(strength - taken, 0)


def _hits(
    situation: Situation, unit: str, fire: Sequence[Stage], strength: int | None, outcome: Outcome | None
) -> Stage:
    """All that one unit's fire does to one target: hits added, and a single morale check."""
    firings = [stage.firing for stage in fire if stage.firing and stage.firing.at == unit]
    results = [firing.result for firing in firings if firing.result]
    name, effect, asks = unit_name(situation, unit), None, tuple[Outcome, ...]()
    if results:
        checks = sum(result.morale_check for result in results)
        casualties, formation = sum(r.casualties for r in results), sum(r.formation for r in results)
        effect = Effect(casualties, formation, min(checks, 1), SECOND_CHECK if checks > 1 else 0)
    note, awaits = "; ".join(result.note for result in results if result.note), len(results) < len(firings)
    if effect and not awaits:
        text, asks = joined([name, effect.said(note)], ": "), _asks(effect, strength)
    elif len(firings) > 1:
        text = _(
            "{name}: add both shots’ hits; one morale check at most, at +{drm} if both call for it",
            name=name,
            drm=SECOND_CHECK,
        )
    else:
        text = _("{name}: apply the hits and any morale check", name=name)
    if outcome := outcome if outcome in (*asks, Outcome.ELIMINATED) else None:
        text = _("{text}. The player says: {outcome}", text=text, outcome=outcome.label)
    return Stage(Step("hits", "10.1.4", text), None, unit, effect, firings[0].by, asks, outcome, note, awaits)


def _replies(situation: Situation, name: str, chart: Chart | None, earlier: Sequence[Stage]) -> list[Stage]:
    target, action = situation.targets[name], situation.action
    lines, limit = replies(situation, name)
    if lines and any(stage.hit == FIRER and stage.outcome is Outcome.ELIMINATED for stage in earlier):
        return [Stage(Step("no_reply", "10.1.4", _("{name} has no target left: no return fire", name=name)))]
    stages, count = [Stage(limit)] if limit else [], len(lines)
    rule = "10.1.1" if action in (Action.PISTOL, Action.ARTILLERY) else ACTION_RULES[action]
    for number, line in enumerate(lines):
        throw = target.reply_throws[number] if number < len(target.reply_throws) else Throw()
        given = target.reply_results[number] if number < len(target.reply_results) else None
        firing = _firing(situation, Slot(name, number), FIRER, line.aspect, throw)
        firing = firing._replace(distance=line.distance, strength=_left(target.strength, name, earlier))
        text = _("{name}: return fire", name=name)
        if count > 1:
            text = _(
                "{name}: return fire, shot {number} of {count}", name=name, number=number + 1, count=count
            )
        notes = () if number else absent(_("Who may react is in 9.4: the players say"))
        step = firing.modified(Step("reply", rule, text, notes=notes))
        stages.append(Stage(step, with_result(firing, given, chart)))
    if lines:
        left = _left(situation.firer.strength, FIRER, earlier)
        stages.append(_hits(situation, FIRER, stages, left, target.firer_outcome))
    return stages


def _closing(situation: Situation) -> Iterator[Step]:
    action, kind = situation.action, situation.firer.kind
    if situation.firer_lost:
        yield Step("firer_lost", "10.1.4", _("{name} did not survive", name=unit_name(situation, FIRER)))
    elif action is Action.RETREATING and situation.in_hex:
        text = _("Put the infantry’s counter beneath the guns; it stays in its hex")
        yield Step("to_bottom", "10.3.5", text)
    elif action is Action.RETREATING:
        text = _("Step back into a rear hex without turning, and take any formation hits for its terrain")
        yield Step("step_back", "10.3.4", text)
    elif kind is Kind.CAVALRY:
        left = situation.firer.pistols_loaded - len(situation.shots)
        notes = () if left else absent(_("Reloading is in 10.7"))
        yield Step("pistols_left", "pistols", _("Pistols still loaded: {left}", left=left), notes=notes)
    elif kind is Kind.ARTILLERY:
        notes = ruling(_("The excerpt mentions the limit only in passing"))
        yield Step("guns_fired", "10.1.5", _("The guns have made their one shot of the turn"), notes=notes)


def resolve(situation: Situation, chart: Chart | None = None) -> Exchange:
    if refusals := legality.refusals(situation):
        return Exchange(situation, chart, refusals, ())
    stages = [*map(Stage, _opening(situation)), *_shots(situation, chart)]
    for name in filter(situation.shots_at, situation.enemies):
        target = situation.targets[name]
        outcome = Outcome.ELIMINATED if target.lost else target.outcome
        stages.append(_hits(situation, name, stages, target.strength, outcome))
    for name in situation.enemies:
        stages += _replies(situation, name, chart, stages)
    return Exchange(situation, chart, (), (*stages, *map(Stage, _closing(situation))))
