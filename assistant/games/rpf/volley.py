"""One volley: every group's chance, dice and odds, with the steps that led to them."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from assistant.core.messages import _, joined, mixed, ngettext, percent, tenths
from assistant.core.odds import Odds, blend, hit_odds
from assistant.core.steps import Source, Step, misprint, ruling
from assistant.games.rpf import reaction, restrictions
from assistant.games.rpf.chance import doubled, running, sort_claims, work_out
from assistant.games.rpf.situation import Group, Reaction, Situation, Target
from assistant.games.rpf.tables import BUILT_UP_RATIO, PLATOON, SIDES
from assistant.games.rpf.terms import BANDS, Band


class Platoons(NamedTuple):
    automatic_hits: int = 0
    dice: tuple[int, ...] = ()  # the number that each d20 needs, full platoons first
    steps: tuple[Step, ...] = ()
    full: int = 0
    left_over: int = 0
    partial_chance: int = 0


def _over_twenty(step_id: str, chance: int, each: bool) -> list[Step]:
    sure, rest = divmod(chance, SIDES)
    if not sure:
        return []
    parts = [ngettext("{n} automatic hit", "{n} automatic hits", sure)]
    parts.append(_("a die at {need}", need=rest) if rest else _("no die"))
    text = _("Each platoon at {chance}: {what}", chance=chance, what=joined(parts))
    if not each:
        text = _("The partial platoon at {chance}: {what}", chance=chance, what=joined(parts))
    notes = misprint(_("The source subtracts 100; its own example subtracts 20")) if rest and each else ()
    return [Step(step_id, "14.3/over-20", text, notes=notes)]


def throws(figures: int, chance: int, built_up: bool = False) -> tuple[int, tuple[int, ...]]:
    """The automatic hits, and the number that each die needs."""
    full, left_over = divmod(figures // BUILT_UP_RATIO if built_up else figures, PLATOON)
    (sure, need), (last_sure, last_need) = divmod(chance, SIDES), divmod(chance * left_over // PLATOON, SIDES)
    return sure * full + last_sure, (need,) * (full if need else 0) + (last_need,) * bool(last_need)


def form_platoons(figures: int, chance: int, built_up: bool) -> Platoons:
    steps = []
    if built_up:
        text = ngettext(
            "Built-up area: {n} figure, two count as one",
            "Built-up area: {n} figures, two count as one",
            figures,
        )
        figures, odd = divmod(figures, BUILT_UP_RATIO)
        notes = ruling(_("The odd figure is dropped")) if odd else ()
        steps.append(Step("built_up", "14.2/built-up", text, change="2:1", result=str(figures), notes=notes))
    full, left_over = divmod(figures, PLATOON)
    partial = chance * left_over // PLATOON
    if full:
        text = ngettext("{n} full platoon", "{n} full platoons", full)
        steps.append(Step("platoons", "14.3/platoon", text, result=str(chance), sums_up=True))
        steps += _over_twenty("over_20", chance, each=True)
    if left_over:
        text = ngettext(
            "{n} figure left over, rounded down", "{n} figures left over, rounded down", left_over
        )
        share = "×" + mixed(Fraction(left_over, PLATOON))
        steps.append(Step("partial", "14.3/partial", text, change=share, result=str(partial)))
        steps += _over_twenty("partial_over_20", partial, each=False)
    if (full and not chance) or (left_over and not partial):
        steps.append(Step("no_die", "14.3/platoon", _("At chance 0 no die is thrown")))
    return Platoons(*throws(figures, chance), tuple(steps), full, left_over, partial)


class Aim(NamedTuple):
    """A group's shot as far as its chance. Before a reaction test, band and chance are None."""

    band: Band | None
    chance: int | None
    refusals: tuple[Step, ...]
    steps: tuple[Step, ...] = ()
    unused: tuple[Step, ...] = ()


class GroupFire(NamedTuple):
    group: Group
    target: Target
    aim: Aim
    platoons: Platoons

    @property
    def allowed(self) -> bool:
        return not self.aim.refusals

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.aim.steps + self.platoons.steps


@dataclass(frozen=True)
class Volley:
    """Each group's fire or, before a reaction test, what each band would give."""

    situation: Situation
    groups: tuple[GroupFire, ...]
    prospects: tuple[tuple[Band, Fraction, "Volley"], ...] = ()  # what a reaction test may bring

    @property
    def allowed(self) -> bool:
        return any(fire.allowed for fire in self.groups)

    @property
    def awaits_test(self) -> bool:
        return bool(self.prospects)

    @cached_property
    def dice(self) -> tuple[int, ...]:
        return tuple(need for fire in self.groups for need in fire.platoons.dice)

    @property
    def automatic_hits(self) -> int:
        return sum(fire.platoons.automatic_hits for fire in self.groups)

    @cached_property
    def mean(self) -> Fraction:
        if self.prospects:
            return sum((odds * volley.mean for _band, odds, volley in self.prospects), Fraction(0))
        return self.automatic_hits + Fraction(sum(self.dice), SIDES)

    @cached_property
    def odds(self) -> Odds:
        if self.prospects and self.allowed:
            return blend((odds, volley.odds) for _band, odds, volley in self.prospects)
        return hit_odds(self.dice, self.automatic_hits)

    def only(self, index: int) -> "Volley":
        """One group's share of the volley, for its own odds and mean."""
        prospects = tuple((band, odds, volley.only(index)) for band, odds, volley in self.prospects)
        return Volley(self.situation, (self.groups[index],), prospects)


def take_aim(situation: Situation, group: Group, band: Band | None = None) -> Aim:
    """A group's chance. `band` supposes what a reaction test would give."""
    refusals, steps = restrictions.obstacles(situation, group)
    test = situation.reaction
    if not test:
        band, too_far, measured = restrictions.measure(situation, group)
        refusals += too_far
        steps += measured
    elif band is None and test.roll is not None:
        band, tested = reaction.take_test(situation, test, test.roll)
        steps += tested
    if band is None:
        return Aim(None, None, tuple(refusals), tuple(steps))
    refusals += restrictions.dashes(situation, band)
    base = situation.house.chances(situation.shooter.quality)[band]
    if refusals or base is None:
        return Aim(band, None, tuple(refusals), tuple(steps))
    earned, lost = sort_claims(situation, group, band)
    steps += restrictions.added_band(situation, group, band) + work_out(situation, band, base, earned)
    unused = [step for _claim, step in lost] + doubled(situation, group)
    return Aim(band, int(running(steps)), (), tuple(steps), tuple(unused))


def _fire(situation: Situation, group: Group, band: Band | None = None) -> GroupFire:
    aim = take_aim(situation, group, band)
    platoons = Platoons()
    if aim.chance is not None:
        platoons = form_platoons(group.figures, aim.chance, situation.firer.built_up)
    return GroupFire(group, situation.target_of(group), aim, platoons)


def _prospect_step(band: Band, odds: Fraction, volley: Volley) -> Step:
    fire = volley.groups[0]
    if not fire.allowed:
        text = _("{band}: no shot", band=BANDS[band])
    else:
        text = _("{band}, average hits: {mean}", band=BANDS[band], mean=tenths(volley.mean))
    notes = reaction.table_note(volley.situation) + tuple(
        note for step in fire.steps + fire.aim.refusals for note in step.notes if note.source is Source.HOUSE
    )
    result = "" if fire.aim.chance is None else str(fire.aim.chance)
    return Step(f"if_{band}", "reaction", text, change=percent(odds), result=result, notes=notes)


def _before_test(situation: Situation, test: Reaction) -> Volley:
    prospects = tuple(
        (band, odds, Volley(situation, tuple(_fire(situation, group, band) for group in situation.groups)))
        for band, odds in reaction.band_odds(situation, test).items()
    )
    groups = []
    for index, group in enumerate(situation.groups):
        fire = _fire(situation, group)
        aims = [volley.groups[index].aim for _band, _odds, volley in prospects]
        if fire.allowed and all(aim.refusals for aim in aims):
            fire = fire._replace(aim=fire.aim._replace(refusals=aims[0].refusals))
        elif fire.allowed:
            steps = [step for _amount, step in reaction.shifts(situation, test)]
            steps += [_prospect_step(band, odds, volley.only(index)) for band, odds, volley in prospects]
            unused = tuple(step for step in aims[0].unused if all(step in aim.unused for aim in aims))
            fire = fire._replace(aim=Aim(None, None, (), fire.aim.steps + tuple(steps), unused))
        groups.append(fire)
    return Volley(situation, tuple(groups), prospects)


def resolve(situation: Situation) -> Volley:
    if situation.reaction and situation.reaction.roll is None:
        return _before_test(situation, situation.reaction)
    return Volley(situation, tuple(_fire(situation, group) for group in situation.groups))
