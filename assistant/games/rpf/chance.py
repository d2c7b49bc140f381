"""From the base chance to the number that a platoon needs (14.3)."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from math import ceil, floor
from typing import NamedTuple

from assistant.core.messages import _, joined, ngettext, signed, verbatim
from assistant.core.steps import Note, Step, absent, ruling
from assistant.games.rpf.modifiers import MODIFIERS, NEAR, Modifier
from assistant.games.rpf.rulings import SWITCHES, Depth, FlatBonuses, FlatPenalty, Penalties, Rulings
from assistant.games.rpf.situation import Group, Situation
from assistant.games.rpf.tables import BASE, house_note
from assistant.games.rpf.terms import QUALITIES, RANGES, Band, Cover, Kind

_ZERO = Fraction(0)
_CHARGER_MOVED = ruling(_("A charging unit has moved"))
_PARTIAL_SIGHT = ruling(_("Partly blocked sight counts as light cover"))


class Claim(NamedTuple):
    """A modifier whose condition the shot meets."""

    row: Modifier
    times: int
    notes: tuple[Note, ...] = ()


def _reading(key: str, rulings: Rulings) -> tuple[Note, ...]:
    return ruling(SWITCHES[key].reading(rulings))


def sort_claims(
    situation: Situation, group: Group, band: Band
) -> tuple[list[Claim], list[tuple[Claim, Step]]]:
    """The modifiers that count at this range, and those that earn nothing, each with the reason."""
    shooter, target, rulings = situation.firer, situation.target_of(group), situation.rulings
    screened = group.sight_partial and target.cover is Cover.NONE
    if screened:
        target = replace(target, cover=Cover.LIGHT)
    earned: list[Claim] = []
    lost: list[tuple[Claim, Step]] = []
    own = [situation.house.own_modifiers[key] for key in situation.held(group)]
    for row in (*MODIFIERS.values(), *own):
        if not (times := int(row.times(shooter, target))):
            continue
        claim = Claim(row, times, row.notes)
        if row.id == "stationary" and situation.reaction:
            reason = _("No bonus for a still target in reaction fire")
            lost.append((claim, Step(row.id, "reaction", reason, notes=_CHARGER_MOVED)))
        elif band not in row.bands:
            if row.too_far and (band not in NEAR or row in own):
                lost.append((claim, Step(row.id, row.rule, row.too_far)))
        elif row.bonus and band is Band.EXTREME and not rulings.extreme_bonuses:
            reason = _("{modifier}: no bonus here", modifier=row.label)
            lost.append((claim, Step(row.id, row.rule, reason, notes=_reading("extreme_bonuses", rulings))))
        elif row.bonus and band is Band.EXTREME:
            earned.append(claim._replace(notes=_reading("extreme_bonuses", rulings)))
        elif row.id == "depth_medium" and band in NEAR:
            if rulings.depth is Depth.STACKED:
                earned.append(claim._replace(notes=_reading("depth", rulings)))
        elif row.id == "light_cover" and screened:
            earned.append(claim._replace(notes=_PARTIAL_SIGHT))
        else:
            earned.append(claim)
    return earned, lost


def doubled(situation: Situation, group: Group) -> list[Step]:
    """What was set but repeats something that already counts."""
    shooter, target = situation.firer, situation.target_of(group)
    steps = []
    if target.flank and target.kind is Kind.SQUARE:
        steps.append(Step("flank_once", "14.3/flank", _("Flank and square are one bonus, counted once")))
    if shooter.rested and shooter.built_up:
        steps.append(Step("rested_once", "14.2/built-up", _("A built-up area already gives the rest bonus")))
    if group.sight_partial and target.cover is not Cover.NONE:
        text = _("Partly blocked sight adds nothing to the target’s cover")
        steps.append(Step("cover_once", "14.2/sight", text, notes=ruling(_("One kind of cover at a time"))))
    if shooter.skirmishers and not group.out_of_arc and group.gap_cm is None:
        steps.append(Step("skirmishers", "14.2/arc", _("Being skirmishers matters only for arcs and gaps")))
    return steps


def _step(situation: Situation, claim: Claim, value: Fraction, notes: tuple[Note, ...] = ()) -> Step:
    row, amount = claim.row, situation.house.value(claim.row.id)
    text, own = row.label, situation.house.conditions.get(row.id)
    change = str(own.value) if own else signed(amount)
    if row.rule == "14.3/depth":
        text = joined([text, ngettext("{n} base behind", "{n} bases behind", claim.times)], ": ")
        change = signed(amount * claim.times)
    if row.id in situation.house.modifiers:
        notes += house_note(signed(row.printed), signed(amount))
    return Step(row.id, row.rule, text, value, change, notes=claim.notes + notes)


def _bonuses(situation: Situation, base: Fraction, claims: Sequence[Claim]) -> list[Step]:
    flats = [claim for claim in claims if claim.row.flat]
    shares = [claim for claim in claims if not claim.row.flat]
    flats_first = situation.rulings.flat_bonuses is FlatBonuses.FIRST
    note = _reading("flat_bonuses", situation.rulings) if flats else ()
    steps, value, basis = [], base, base
    for claim in flats + shares if flats_first else shares + flats:
        amount = situation.house.value(claim.row.id)
        if claim.row.flat:
            value += amount * claim.times
            basis = value if flats_first else base
        else:
            value += basis * amount
        steps.append(_step(situation, claim, value, note if shares and claim is shares[0] else ()))
    return steps


def _penalties(situation: Situation, value: Fraction, claims: Sequence[Claim]) -> list[Step]:
    rulings = situation.rulings
    flats = [claim for claim in claims if claim.row.flat]
    shares = [claim for claim in claims if not claim.row.flat]
    summed = rulings.penalties is Penalties.SUMMED
    steps, basis = [], value
    for claim in flats + shares if rulings.flat_penalty is FlatPenalty.FIRST else shares + flats:
        amount = situation.house.value(claim.row.id)
        # A house rule can take the value below 0, where a share of it would turn into a bonus.
        if claim.row.flat:
            basis = value = value + amount
            note = _reading("flat_penalty", rulings) if shares else ()
        elif summed:
            value -= floor(max(basis, _ZERO) * -amount)
            note = _reading("penalties", rulings) if claim is shares[0] else ()
        else:
            value += max(value, _ZERO) * amount
            note = _reading("penalties", rulings) if len(shares) > 1 and claim is shares[1] else ()
        steps.append(_step(situation, claim, value, note))
    return steps


def running(steps: Sequence[Step]) -> Fraction:
    """The chance as the last of these steps leaves it."""
    return next(step.value for step in reversed(steps) if step.value is not None)


def work_out(situation: Situation, band: Band, base: int, claims: Sequence[Claim]) -> list[Step]:
    """The cited steps from the base chance to the rounded one."""
    quality, scenario = situation.shooter.quality, situation.scenario
    text = _("Base chance: {quality}, {range}", quality=QUALITIES[quality], range=RANGES[band])
    steps = [Step("base", "14.3/base", text, Fraction(base), notes=house_note(BASE[quality][band], base))]
    steps += _bonuses(situation, running(steps), [claim for claim in claims if claim.row.bonus])
    steps += _penalties(situation, running(steps), [claim for claim in claims if not claim.row.bonus])
    value = running(steps)
    if scenario.points:
        value += scenario.points
        label = verbatim(scenario.label) if scenario.label else _("Scenario modifier")
        notes = absent(_("The players’ own modifier"))
        steps.append(Step("scenario", "scenario", label, value, signed(scenario.points), notes=notes))
    if value.numerator < 0:
        notes = ruling(_("The text does not say what a negative chance means"))
        steps.append(Step("zero", "14.3/modifiers", _("Below 0 counts as 0"), _ZERO, notes=notes))
    elif value.denominator != 1:
        steps.append(Step("round", "14.3/modifiers", _("Round up"), Fraction(ceil(value))))
    return steps
