"""One volley: every group's chance, dice and odds, with the steps that led to them."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from assistant.core.messages import _, percent, tenths
from assistant.core.odds import Odds, blend, hit_odds
from assistant.core.steps import Source, Step
from assistant.games.rpf import reaction, restrictions
from assistant.games.rpf.chance import doubled, running, sort_claims, work_out
from assistant.games.rpf.platoons import Platoons, form_platoons
from assistant.games.rpf.situation import Group, Reaction, Situation, Target
from assistant.games.rpf.tables import SIDES
from assistant.games.rpf.terms import BANDS, Band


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
    platoons = (
        Platoons()
        if aim.chance is None
        else form_platoons(group.figures, aim.chance, situation.firer.built_up)
    )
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
