"""An exchange's answer and working, in the order that every view shows them."""

from collections.abc import Iterable
from itertools import takewhile

from assistant.core.answer import Answer, Die, State
from assistant.core.dice import D10
from assistant.core.messages import Msg, _, joined, ngettext, pgettext, signed
from assistant.core.steps import Section, Step, Tone, absent
from assistant.games.musket_pike import examples
from assistant.games.musket_pike.exchange import Exchange, Stage, unit_name
from assistant.games.musket_pike.firing import (
    Firing,
    column_steps,
    modifier_steps,
    odds_steps,
    roll_steps,
    wanted,
)
from assistant.games.musket_pike.situation import FIRER, Situation
from assistant.games.musket_pike.terms import ACTIONS, HALF_MARKS, Action, Outcome

ONLY_MODIFIER = Step(
    "excerpt",
    "charts",
    _("The excerpt’s only modifier is the one for moving fire; your chart may have more"),
    notes=absent(_("The fire tables, and the d10 read 0 to 9")),
)


def action_name(action: Action, in_hex: bool) -> Msg:
    return _("{action} inside the hex", action=ACTIONS[action]) if in_hex else ACTIONS[action]


def modifier_said(drm: int) -> str:
    return signed(drm) if drm else "±0"


def between(situation: Situation, firing: Firing) -> tuple[Msg, Msg]:
    """Who fires, with which half, and at whom."""
    half = situation.shots[firing.slot.number].half if firing.by == FIRER else None
    who = joined([unit_name(situation, firing.by), *([HALF_MARKS[half]] if half else [])], " ")
    return who, unit_name(situation, firing.at)


def _count(count: Msg, firings: list[Firing]) -> Msg:
    """Shots whose modifiers differ have them all, in order."""
    drms = [firing.total_drm for firing in firings]
    if not any(drms):
        return count
    each = drms if len(set(drms)) > 1 else drms[:1]
    return _("{shots} at {drm}", shots=count, drm=joined(map(modifier_said, each), " / "))


def headline_parts(exchange: Exchange) -> list[Msg]:
    if not exchange.allowed:
        return [_("Cannot fire")]
    own = [firing for firing in exchange.firings if firing.by == FIRER]
    replies = exchange.firings[len(own) :]
    return [
        _count(ngettext("{n} shot", "{n} shots", len(own)), own),
        _count(ngettext("{n} in reply", "{n} in reply", len(replies)), replies) if replies else _("no reply"),
    ]


OUTCOMES_SAID = {
    Outcome.PASSED: pgettext("morale check", "passed"),
    Outcome.FAILED: pgettext("morale check", "failed"),
    Outcome.ELIMINATED: _("did not survive"),
}


def with_outcomes(text: Msg, outcomes: Iterable[Outcome | None]) -> Msg:
    said = [OUTCOMES_SAID[each] for each in outcomes if each in OUTCOMES_SAID]
    return joined([text, joined(said)], " — ") if said else text


def outcome_parts(exchange: Exchange, pausing: bool = False) -> list[Msg]:
    """What has befallen each unit before the first open shot; `pausing`, before the first question too."""
    told = list(takewhile(lambda stage: not stage.awaits, exchange.so_far(pausing).stages))
    parts, waiting = [], {stage.hit for stage in exchange.stages if stage.awaits}
    for unit in dict.fromkeys(stage.hit for stage in told if stage.hit and stage.hit not in waiting):
        stages = [stage for stage in told if stage.hit == unit]
        effect = exchange._replace(stages=tuple(stages)).effects[unit]
        text = with_outcomes(effect.said(notes_on(unit, stages)), (stage.outcome for stage in stages))
        parts.append(joined([unit_name(exchange.situation, unit), text], ": "))
    return parts


def notes_on(unit: str, stages: Iterable[Stage]) -> str:
    """What the results against this unit say besides their hits, such as the “+1” of “MC (+1)”."""
    return "; ".join(stage.note for stage in stages if stage.hit == unit and stage.note)


def question(exchange: Exchange, stage: Stage) -> Msg:
    name, drm = unit_name(exchange.situation, str(stage.hit)), stage.effect.morale_drm if stage.effect else 0
    if Outcome.PASSED not in stage.asks:
        asked = _("{name}: did it survive?", name=name)
    elif drm:
        asked = _("{name}: morale check at +{drm}", name=name, drm=drm)
    else:
        asked = _("{name}: morale check", name=name)
    return joined([asked, f"({stage.note})"], " ") if stage.note else asked


def sequence(exchange: Exchange) -> tuple[Step, ...]:
    """The stages, numbered; a printed example's shots also carry their printed letters."""
    letters = iter(examples.letters(exchange.situation))
    steps = []
    for number, stage in enumerate(exchange.stages, 1):
        text = stage.step.text
        if stage.firing and (letter := next(letters, "")):
            text = _("{text} — step {letter}", text=text, letter=letter)
        steps.append(stage.step._replace(text=joined([number, text], ". ")))
    return tuple(steps)


def asides(exchange: Exchange) -> list[Section]:
    steps = examples.remarks(exchange.situation) + ((ONLY_MODIFIER,) if exchange.allowed else ())
    return [Section(_("Worth knowing"), steps, Tone.ASIDE)] if steps else []


def modifiers(firing: Firing) -> tuple[Step, ...]:
    """Those of one shot, without their notes."""
    return tuple(step._replace(notes=()) for step in modifier_steps(firing, None) if step.change)


def readings(exchange: Exchange) -> list[Section]:
    """What the shots rest on beyond the printed rules, for a view that leaves their steps out."""
    steps = [stage.step for stage in exchange.stages if stage.firing]
    steps += [step for firing in exchange.firings for step in (*firing.printed, *column_steps(firing))]
    found = {
        note.text.text: Step("reading", step.rule, joined(()), notes=(note,))
        for step in steps
        for note in step.notes
    }
    own = examples.remarks(exchange.situation) + (() if exchange.chart else (ONLY_MODIFIER,))
    return [Section(_("Worth knowing"), (*found.values(), *own), Tone.ASIDE)] if found or own else []


def sections(exchange: Exchange) -> list[Section]:
    exchange = exchange.so_far()
    found = [Section(None, exchange.refusals, Tone.REFUSAL)] if exchange.refusals else []
    for step, stage in zip(sequence(exchange), exchange.stages, strict=True):
        found.append(Section(None, (step,)))
        if firing := stage.firing:
            steps = (*modifier_steps(firing, exchange.chart), *roll_steps(firing))
            found.append(Section(None, steps, Tone.ASIDE))
            unthrown = firing.throw.roll is None and not firing.result
            if unthrown and (odds := odds_steps(firing, exchange.chart)):
                found.append(Section(_("Odds by the club’s chart"), odds, Tone.ASIDE))
    return found + asides(exchange)


def answer(exchange: Exchange, pausing: bool = False) -> Answer:
    """With `pausing`, nothing is told beyond a question that the player has yet to answer."""
    situation, thrown = exchange.situation, [each.throw for each in exchange.firings]
    state = State.SETTLED if exchange.complete and not (pausing and exchange.question) else State.WAITING
    waiting = (stage.firing for stage in exchange.reached if stage.firing and not stage.firing.result)
    thrown_or_wanted = [each for each in exchange.firings if each.throw.roll is not None or not each.result]
    return Answer(
        tuple(headline_parts(exchange)),
        state if exchange.allowed else State.REFUSED,
        tuple(sections(exchange.so_far(pausing))),
        dice=tuple(
            Die(D10, face=each.throw.roll, group=unit_name(situation, each.by))
            for each in thrown_or_wanted or exchange.firings
        ),
        rolled=all(throw.rolled for throw in thrown if throw.roll is not None),
        result=tuple(outcome_parts(exchange, pausing)),
        prompt=next((wanted(each, exchange.chart) for each in waiting), None),
        subject=action_name(situation.action, situation.in_hex),
    )
