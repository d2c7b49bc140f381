"""What the common slips would give. Each goes through the rules' own steps with one thing done wrong."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from math import ceil, floor

from assistant.core.messages import Msg, _
from assistant.core.steps import Step
from assistant.games.rpf import reaction
from assistant.games.rpf.chance import Claim, running, sort_claims, work_out
from assistant.games.rpf.modifiers import MODIFIERS
from assistant.games.rpf.rulings import SWITCHES, FlatPenalty, Penalties
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.tables import PLATOON, SIDES
from assistant.games.rpf.terms import BANDS, QUALITIES, Band, Kind
from assistant.games.rpf.volley import GroupFire, form_platoons, take_aim
from assistant.learn.questions import Mistake, misread_column
from assistant.learn.rpf.arithmetic import PARTLY_SEEN

Slips = Iterator[Mistake]
_SUMS = "14.3/modifiers"


ROUNDED_DOWN = Step("rounded_down", _SUMS, _("You rounded down. A full platoon’s chance is rounded up."))
AS_POINTS = Step(
    "as_points", _SUMS, _("A fraction in the table is a share of the chance, not a number of points.")
)


def wrong_column(band: Band, right: Band | None = None) -> Step:
    return Step("wrong_column", "14.3/base", misread_column(BANDS[band], right and BANDS[right]))


def _wrong_row(read: object, right: object) -> Msg:
    return _("You read the row “{read}”. The one to read is “{right}”.", read=read, right=right)


def _arithmetic(situation: Situation, band: Band, base: int, earned: Sequence[Claim]) -> Slips:
    def unrounded(claims: Sequence[Claim]) -> Fraction:
        return running([step for step in work_out(situation, band, base, claims) if step.id != "round"])

    yield floor(unrounded(earned)), ROUNDED_DOWN
    shares = [situation.house.value(c.row.id) for c in earned if not c.row.bonus and not c.row.flat]
    rulings = situation.rulings
    if not shares or rulings.penalties is not Penalties.CHAINED:
        return
    early = [c for c in earned if c.row.bonus or (c.row.flat and rulings.flat_penalty is FlatPenalty.FIRST)]
    raised = unrounded(early)
    late = sum(situation.house.value(c.row.id) for c in earned if c.row.flat and c not in early)
    text = _("You added the fractions together. Each penalty is taken from what the last one left.")
    yield max(ceil(raised * (1 + sum(shares)) + late), 0), Step("fractions_added", _SUMS, text)
    stepwise = Fraction(ceil(raised))
    for share in shares:
        stepwise = Fraction(ceil(stepwise * (1 + share)))
    text = _("You rounded on the way. Round once, at the end.")
    yield max(stepwise + late, Fraction()), Step("rounded_early", _SUMS, text)


def chance(situation: Situation, fire: GroupFire) -> Slips:
    band, quality, house = fire.aim.band, situation.shooter.quality, situation.house
    if band is None or (base := house.chances(quality)[band]) is None:
        return
    earned, lost = sort_claims(situation, fire.group, band)

    def with_claims(claims: Sequence[Claim], start: int = base) -> int:
        return int(running(work_out(situation, band, start, claims)))

    for claim in earned:
        row, others = claim.row, [each for each in earned if each is not claim]
        text = _("You left out a modifier: {name}.", name=row.label)
        yield with_claims(others), Step("forgotten", row.rule, text)
        if row.rule == "14.3/depth":
            text = _("You counted the front base too. Only the bases behind it count.")
            deeper = claim._replace(times=claim.times + 1)
            yield with_claims([*others, deeper]), Step("front_base", row.rule, text)
    for claim, reason in lost:
        text = _("You counted a bonus that does not apply. {reason}.", reason=reason.text)
        yield with_claims([*earned, claim]), Step("out_of_range", reason.rule, text)
    if fire.target.flank and fire.target.kind is Kind.SQUARE:
        text = _("You counted both the flank and the square. They are one bonus.")
        yield with_claims([*earned, Claim(MODIFIERS["flank"], 1)]), Step("twice", "14.3/flank", text)
    yield from _arithmetic(situation, band, base, earned)
    for switch in SWITCHES.values():
        other = take_aim(replace(situation, rulings=switch.flipped(situation.rulings)), fire.group).chance
        text = _(
            "That is another reading. The one in use: {reading}.", reading=switch.reading(situation.rulings)
        )
        yield other, Step("other_reading", switch.rule, text)
    for other_band, start in house.chances(quality).items() if len(earned) < 2 else ():
        if start is not None and abs(list(Band).index(other_band) - list(Band).index(band)) == 1:
            yield with_claims(earned, start), wrong_column(other_band, band)
    for other_quality, name in QUALITIES.items() if not earned else ():
        text = _wrong_row(name, QUALITIES[quality])
        yield house.chances(other_quality)[band], Step("wrong_row", "14.3/base", text)


def partial(situation: Situation, fire: GroupFire) -> Slips:
    full, spare = fire.aim.chance or 0, fire.platoons.left_over
    text = _("You rounded the partial platoon up. It alone is rounded down.")
    yield ceil(Fraction(full * spare, PLATOON)), Step("partial_up", "14.3/partial", text)
    text = _("That is a full platoon’s chance. Each spare figure has only a quarter of it.")
    yield full, Step("partial_full", "14.3/partial", text)
    for wrong, slip in chance(situation, fire):
        if isinstance(wrong, int | Fraction) and wrong != full:
            yield wrong * spare // PLATOON, slip


def dice(situation: Situation, fire: GroupFire) -> Slips:
    platoons, figures = fire.platoons, fire.group.figures
    if platoons.partial_chance % SIDES:
        text = _("You left out the partial platoon. Spare figures throw a die too.")
        yield len(platoons.dice) - 1, Step("no_partial", "14.3/partial", text)
    elif platoons.left_over and not platoons.partial_chance:
        text = _("The partial platoon’s chance comes to 0, so it throws no die.")
        yield len(platoons.dice) + 1, Step("die_at_zero", "14.3/partial", text)
    text = _("A die is thrown for each platoon, not for each figure.")
    yield figures, Step("die_a_figure", "14.3/platoon", text)
    if situation.firer.built_up:
        whole = form_platoons(figures, fire.aim.chance or 0, False)
        text = _("You counted every figure. From a built-up area, only half of them count.")
        yield len(whole.dice), Step("not_halved", "14.2/built-up", text)


def automatic(situation: Situation, fire: GroupFire) -> Slips:
    text = _("A full {sides} of chance is a hit with no roll.", sides=SIDES)
    yield 0, Step("no_automatic", "14.3/over-20", text)
    text = _("That is one platoon’s share. Every platoon scores its own automatic hits.")
    yield (fire.aim.chance or 0) // SIDES, Step("one_platoon", "14.3/over-20", text)


def band(situation: Situation, fire: GroupFire) -> Slips:
    shooter, house, distance = situation.shooter, situation.house, fire.group.distance_cm
    if (test := situation.reaction) and test.roll:
        text = _("OP is taken off the roll, and DP is added.")
        swapped = replace(test, op=test.dp, dp=test.op)
        yield reaction.take_test(situation, swapped, test.roll)[0], Step("sign", "reaction", text)
        text = _("You read the bare roll. OP and DP change it.")
        bare = replace(test, op=0, dp=0)
        yield reaction.take_test(situation, bare, test.roll)[0], Step("bare_roll", "reaction", text)
        text = _("You left out disorder, which raises the test’s result.")
        steady = replace(situation, shooter=replace(shooter, disordered=False))
        yield reaction.take_test(steady, test, test.roll)[0], Step("steady", "reaction", text)
    elif distance is not None:
        text = _("A distance exactly on a band’s limit is still inside that band.")
        yield house.band_at(shooter.weapon, distance.next_plus()), Step("edge", "14.3/ranges", text)
        for weapon, name in house.weapon_names.items():
            text = _wrong_row(name, house.weapon_names[shooter.weapon])
            yield house.band_at(weapon, distance), Step("wrong_weapon", "14.3/ranges", text)


def allowed(situation: Situation, fire: GroupFire) -> Slips:
    for refusal in fire.aim.refusals:
        yield True, refusal
    for step in fire.steps:
        if step.rule in ("14.2/arc", "14.2/gap"):
            yield False, step
    if fire.group.sight_partial:
        yield False, PARTLY_SEEN


NAMES = {
    "forgotten": _("Leaves the modifier out"),
    "out_of_range": _("Overlooks a range limit"),
    "front_base": _("Counts the front base"),
    "twice": _("Counts one bonus twice"),
    "rounded_down": _("Rounds down"),
    "rounded_early": _("Rounds on the way"),
    "fractions_added": _("Adds the penalties together"),
    "other_reading": _("Uses another reading"),
    "wrong_column": _("Reads the wrong column"),
    "wrong_row": _("Reads the wrong row"),
    "wrong_weapon": _("Reads the wrong row"),
    "edge": _("Puts a limit in the farther band"),
    "partial_up": _("Rounds up"),
    "partial_full": _("Gives spare figures the full chance"),
    "no_partial": _("Forgets the spare figures"),
    "die_a_figure": _("Throws a die for each figure"),
    "not_halved": _("Does not halve the figures"),
    "no_automatic": _("Forgets the automatic hits"),
    "one_platoon": _("Counts one platoon only"),
    "whole_unit": _("Judges the unit as a whole"),
    "high_rolls": _("Counts the high rolls"),
    "equal_roll": _("Misses a roll equal to the chance"),
    "sign": _("Mixes up OP and DP"),
    "bare_roll": _("Leaves out OP and DP"),
    **dict.fromkeys(
        ("out_of_arc", "narrow_gap", "sight_blocked", "fired_in_charge_phase"), _("Misses the bar")
    ),
}
