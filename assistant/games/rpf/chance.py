"""From the base chance to the number that a platoon needs (14.3)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from math import ceil, floor
from typing import NamedTuple

from assistant.core.messages import _, joined, ngettext, signed, verbatim
from assistant.core.steps import Note, Step, absent, ruling
from assistant.games.rpf.modifiers import MODIFIERS, NEAR, Modifier
from assistant.games.rpf.rulings import SWITCHES, Depth, FlatBonuses, FlatPenalty, Penalties, Rulings
from assistant.games.rpf.situation import Group, Situation
from assistant.games.rpf.tables import BASE, House, house_note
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
    extreme = band is Band.EXTREME
    earned: list[Claim] = []
    lost: list[tuple[Claim, Step]] = []
    own = [situation.house.own_modifiers[key] for key in situation.held(group)]
    for row in (*MODIFIERS.values(), *own):
        if not (times := row.times(shooter, target)):
            continue
        claim = Claim(row, int(times), row.notes)
        if row.id == "stationary" and situation.reaction:
            reason = _("No bonus for a still target in reaction fire")
            lost.append((claim, Step(row.id, "reaction", reason, notes=_CHARGER_MOVED)))
        elif band not in row.bands:
            if row.too_far and (band not in NEAR or row.id not in MODIFIERS):
                lost.append((claim, Step(row.id, row.rule, row.too_far)))
        elif extreme and row.bonus and not rulings.extreme_bonuses:
            reason = _("{modifier}: no bonus here", modifier=row.label)
            lost.append((claim, Step(row.id, row.rule, reason, notes=_reading("extreme_bonuses", rulings))))
        elif extreme and row.bonus:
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


def _step(house: House, claim: Claim, value: Fraction, notes: tuple[Note, ...]) -> Step:
    row = claim.row
    text, change = row.label, house.changes[row.id]
    if row.id in house.modifiers:
        notes += house_note(signed(row.printed), change)
    if row.rule == "14.3/depth":
        text = joined([text, ngettext("{n} base behind", "{n} bases behind", claim.times)], ": ")
        change = signed(change.amount * claim.times)
    return Step(row.id, row.rule, text, value, change, notes=claim.notes + notes)


def _flats_and_shares(claims: Sequence[Claim], bonus: bool) -> tuple[list[Claim], list[Claim]]:
    flats, shares = list[Claim](), list[Claim]()
    for claim in claims:
        if claim.row.bonus is bonus:
            (flats if claim.row.flat else shares).append(claim)
    return flats, shares


def _bonuses(situation: Situation, base: Fraction, claims: Sequence[Claim]) -> Iterator[Step]:
    flats, shares = _flats_and_shares(claims, bonus=True)
    flats_first = situation.rulings.flat_bonuses is FlatBonuses.FIRST
    value = basis = base
    for claim in flats + shares if flats_first else shares + flats:
        amount = situation.house.changes[claim.row.id].amount
        if claim.row.flat:
            basis = value = value + amount * claim.times
        else:
            value += basis * amount
        ruled = flats and shares and claim is shares[0]
        yield _step(
            situation.house, claim, value, _reading("flat_bonuses", situation.rulings) if ruled else ()
        )


def _penalties(situation: Situation, value: Fraction, claims: Sequence[Claim]) -> Iterator[Step]:
    flats, shares = _flats_and_shares(claims, bonus=False)
    rulings, basis = situation.rulings, value
    summed = rulings.penalties is Penalties.SUMMED
    for claim in flats + shares if rulings.flat_penalty is FlatPenalty.FIRST else shares + flats:
        amount = situation.house.changes[claim.row.id].amount
        # A house rule can take the value below 0, where a share of it would turn into a bonus.
        if claim.row.flat:
            basis = value = value + amount
            note = _reading("flat_penalty", rulings) if shares else ()
        elif summed:
            value -= floor(max(basis, _ZERO) * -amount)
            note = _reading("penalties", rulings) if claim is shares[0] else ()
        else:
            if value.numerator > 0:  # value × (1 + amount), made at one go: a click asks for hundreds
                left = amount.denominator + amount.numerator
                value = Fraction(value.numerator * left, value.denominator * amount.denominator)
            note = _reading("penalties", rulings) if len(shares) > 1 and claim is shares[1] else ()
        yield _step(situation.house, claim, value, note)


def running(steps: Sequence[Step]) -> Fraction:
    """The chance as the last of these steps leaves it."""
    return next(step.value for step in reversed(steps) if step.value is not None)


def work_out(situation: Situation, band: Band, base: int, claims: Sequence[Claim]) -> list[Step]:
    """The cited steps from the base chance to the rounded one."""
    quality, scenario = situation.shooter.quality, situation.scenario
    text = _("Base chance: {quality}, {range}", quality=QUALITIES[quality], range=RANGES[band])
    steps = [Step("base", "14.3/base", text, Fraction(base), notes=house_note(BASE[quality][band], base))]
    steps += _bonuses(situation, running(steps), claims)
    steps += _penalties(situation, running(steps), claims)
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
