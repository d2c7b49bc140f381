"""A volley's answer and working, in the order that every view shows them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import groupby, zip_longest

from assistant.core import answer as answers
from assistant.core.answer import Answer, Die, Outcomes, State
from assistant.core.dice import D20
from assistant.core.errors import InputError
from assistant.core.messages import Msg, _, joined, ngettext, verbatim
from assistant.core.steps import Section, Source, Step, Tone
from assistant.core.values import Whole
from assistant.games.rpf.editing import without_table
from assistant.games.rpf.examples import remarks
from assistant.games.rpf.rulings import SWITCHES
from assistant.games.rpf.score import Score, targets
from assistant.games.rpf.situation import Group, Situation
from assistant.games.rpf.terms import RANGES, Band
from assistant.games.rpf.volley import GroupFire, Volley, resolve, take_aim


def dice_parts(automatic_hits: int, dice: tuple[int, ...]) -> list[Msg]:
    parts = [ngettext("{n} automatic hit", "{n} automatic hits", automatic_hits)] if automatic_hits else []
    for index, (need, run) in enumerate(groupby(dice)):
        count = len(list(run))
        said = ngettext("{n} die at {need} or less", "{n} dice at {need} or less", count, need=need)
        if index or need == 1:
            said = ngettext("{n} die at {need}", "{n} dice at {need}", count, need=need)
        parts.append(said)
    return parts or [_("No chance to hit")]


def headline_parts(volley: Volley) -> list[Msg]:
    if not volley.allowed:
        return [_("Cannot fire")]
    if volley.awaits_test:
        return [_("Roll a d20 for the range")]
    return dice_parts(volley.automatic_hits, volley.dice)


def headline(volley: Volley) -> Msg:
    return joined(headline_parts(volley))


def average(volley: Volley) -> Msg:
    return answers.average(volley.mean)


def hits_said(hits: int) -> Msg:
    return ngettext("{n} hit", "{n} hits", hits)


def score_said(volley: Volley, score: Score) -> Msg:
    if len(score.by_target) < 2:
        return hits_said(score.hits)
    names = [
        target.name or _("target {number}", number=n)
        for n, (target, _groups) in enumerate(targets(volley), 1)
    ]
    each = (joined(pair, ": ") for pair in zip(names, score.by_target, strict=True))
    return _("{hits} ({each})", hits=hits_said(score.hits), each=joined(each))


def other_readings(situation: Situation, fire: GroupFire) -> tuple[Step, ...]:
    """The chance under each other reading of an open point that would change it."""
    if fire.aim.chance is None:
        return ()
    steps, situation = [], without_table(situation)
    for switch in SWITCHES.values():
        other = switch.flipped(situation.rulings)
        chance = take_aim(replace(situation, rulings=other), fire.group).chance
        if chance != fire.aim.chance:
            steps.append(Step(switch.key, switch.rule, switch.reading(other), result=str(chance)))
    if Source.MISPRINT in (
        note.source for step in fire.steps if step.id == "test_band" for note in step.notes
    ):
        chance = take_aim(situation, fire.group, Band.LONG).chance
        result = "—" if chance is None else str(chance)
        steps.append(Step("recruits_14", "reaction", _("Recruits’ 14 is long range"), result=result))
    return tuple(steps)


def group_title(number: int | None, group: Group, band: Band | None, target_name: str) -> Msg:
    parts: list[object] = [ngettext("{n} figure", "{n} figures", group.figures)]
    if band:
        parts.append(RANGES[band])
    if target_name:
        parts.append(_("target: {name}", name=target_name))
    return _("Group {number}: {what}", number=number, what=joined(parts)) if number else joined(parts)


def _of_table(volley: Volley) -> list[Section]:
    from assistant.games.rpf import verdicts

    situation = volley.situation
    found = list(verdicts.sections(situation, verdicts.verdicts(situation)))
    with suppress(InputError):
        if (other := resolve(verdicts.under_other_arc(situation))).mean != volley.mean:
            reading = SWITCHES["arc"].reading(other.situation.rulings)
            step = Step("arc", "14.2/arc", joined([reading, headline(other)], ": "))
            found.append(Section(_("Read another way"), (step,), Tone.ASIDE))
    return found


def sections(volley: Volley) -> list[Section]:
    situation, found = volley.situation, []
    for number, fire in enumerate(volley.groups, 1):
        if len(volley.groups) > 1 or fire.target.name:
            numbered = number if len(volley.groups) > 1 else None
            found.append(Section(group_title(numbered, fire.group, fire.aim.band, fire.target.name), ()))
        parts = (
            Section(None, fire.steps),
            Section(None, fire.aim.refusals, Tone.REFUSAL),
            Section(_("Set, but earns nothing"), fire.aim.unused, Tone.ASIDE),
            Section(_("Read another way, the chance would be"), other_readings(situation, fire), Tone.ASIDE),
        )
        found += [part for part in parts if part.steps]
    found += _of_table(volley) if situation.table else []
    asides = remarks(situation)
    if situation.reaction and volley.allowed:
        text = _("After reaction fire the unit cannot fire in the Shooting Phase")
        asides += (Step("after_reaction", "14.2/restrictions", text),)
    return found + ([Section(_("Worth knowing"), asides, Tone.ASIDE)] if asides else [])


def _dice(volley: Volley, faces: Sequence[int | None]) -> tuple[Die, ...]:
    aims = [(need, fire.target.name) for fire in volley.groups for need in fire.platoons.dice]
    split = len({name for _need, name in aims}) > 1
    return tuple(
        Die(D20, Whole(D20.low, need), face, verbatim(name or "—") if split else None)
        for (need, name), face in zip_longest(aims, faces)
    )


def answer(volley: Volley, score: Score | None = None, faces: Sequence[int | None] = ()) -> Answer:
    """`faces` are those thrown so far, while there is no score."""
    name = volley.situation.shooter.name
    about = (_("Shooter: {name}", name=name),) if name else ()
    told = partial(Answer, tuple(headline_parts(volley)), sections=tuple(sections(volley)), about=about)
    if not volley.allowed:
        return told(State.REFUSED)
    outcomes = Outcomes(volley.odds, mean=volley.mean, came_up=score.hits if score else None)
    if volley.awaits_test:
        return told(State.OPEN, outcomes=outcomes, dice=(Die(D20),))
    if score is None:
        return told(State.WAITING, outcomes=outcomes, dice=_dice(volley, faces))
    dice, result = _dice(volley, score.faces), (score_said(volley, score),)
    return told(State.SETTLED, outcomes=outcomes, dice=dice, rolled=score.rolled, result=result)
