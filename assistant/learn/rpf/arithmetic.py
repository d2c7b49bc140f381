"""The rules' own steps, said as the sums that a player does in the head."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction

from assistant.core.messages import Msg, _, joined, mixed, ngettext
from assistant.core.steps import Step
from assistant.games.rpf import verdicts
from assistant.games.rpf.modifiers import MODIFIERS
from assistant.games.rpf.rulings import Penalties
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.tables import BUILT_UP_RATIO, PLATOON, SIDES
from assistant.games.rpf.terms import RANGES, Band
from assistant.games.rpf.volley import GroupFire

_UNBROKEN = "\N{NO-BREAK SPACE}"  # a sum stays on one line
PARTLY_SEEN = Step("partly_seen", "14.2/sight", _("A target that is partly hidden can still be shot at."))
_LAST_TURN = Step("last_turn", "14.2/restrictions", _("Having fired last turn is a penalty, not a bar"))


def _said(step: Step, *parts: object) -> Step:
    return Step(step.id, step.rule, joined(parts, ": "), notes=step.notes)


def summed(kind: str, rule: str, name: Msg, total: object) -> Step:
    """A sum that the rules have no step of their own for."""
    return Step(kind, rule, joined([name, total], ": "))


def near_limit(tops: Mapping[Band, Decimal | None], top: Decimal) -> Decimal:
    """Where the band that has this distance begins."""
    return max((each for each in tops.values() if each is not None and each < top), default=Decimal())


def _modified(situation: Situation, step: Step, before: Fraction, after: Fraction) -> Step:
    change = abs(after - before)
    sign = "−" if after < before else "+"
    total: object = f"{mixed(before)} {sign} {mixed(change)} = {mixed(after)}".replace(" ", _UNBROKEN)
    row = MODIFIERS.get(step.id) or situation.house.own_modifiers.get(step.id)
    if row and not row.flat and change and (row.bonus or situation.rulings.penalties is Penalties.CHAINED):
        share = abs(situation.house.value(step.id))
        part = _("{share} of {whole} is {part}", share=share, whole=change / share, part=change)
        total = joined([part, total], "; ")
    return _said(step, step.text, total)


def band(situation: Situation, fire: GroupFire) -> Iterator[Step]:
    distance, found = fire.group.distance_cm, fire.aim.band
    for step in fire.aim.steps:
        if step.id == "range" and distance is not None and found:
            tops = situation.house.reach(situation.shooter.weapon)
            near, far = near_limit(tops, distance), tops[found]
            text = _("{distance} cm is over {near} and not over {far}", distance=distance, near=near, far=far)
            yield _said(step, text, RANGES[found])
        elif step.rule == "reaction" and step.value is None:
            yield step


def shelter(situation: Situation) -> list[Step]:
    """On a table, how many of the target's bases are in cover."""
    steps = verdicts.sections(situation, verdicts.verdicts(situation))[0].steps if situation.table else ()
    return [step for step in steps if step.id == "shelter"]


def chance(situation: Situation, fire: GroupFire) -> Iterator[Step]:
    yield from band(situation, fire)
    before = Fraction()
    for step in fire.aim.steps:
        if step.value is None:
            continue
        if step.id == "base":
            yield Step(step.id, step.rule, joined([step.text, step.value], " — "), notes=step.notes)
        elif step.id in ("round", "zero"):
            yield _said(step, step.text, f"{mixed(before)} → {mixed(step.value)}")
        else:
            yield _modified(situation, step, before, step.value)
        before = step.value
    yield from (step for step in fire.aim.unused if step.id != "skirmishers")


def _platoons(fire: GroupFire) -> Iterator[Step]:
    platoons, figures = fire.platoons, fire.group.figures
    for step in platoons.steps:
        if step.id == "built_up":
            yield _said(step, _("Built-up area"), f"{figures} ÷ {BUILT_UP_RATIO} = {step.result}")
    total: Msg | str = f"{platoons.full * PLATOON + platoons.left_over} ÷ {PLATOON} = {platoons.full}"
    if platoons.left_over:
        total = joined([total, ngettext("{n} figure to spare", "{n} figures to spare", platoons.left_over)])
    yield summed("platoons", "14.3/platoon", _("Full platoons"), total)


def _only(fire: GroupFire, *ids: str) -> Iterator[Step]:
    return (step for step in fire.steps if step.id in ids)


def dice(situation: Situation, fire: GroupFire) -> Iterator[Step]:
    platoons = fire.platoons
    yield from _platoons(fire)
    yield from _only(fire, "over_20", "partial_over_20", "no_die")
    if platoons.partial_chance % SIDES:
        total = f"{len(platoons.dice) - 1} + 1 = {len(platoons.dice)}"
        yield summed("partial", "14.3/partial", _("One more die for the partial platoon"), total)


def _partial(fire: GroupFire) -> Step:
    full, spare = fire.aim.chance or 0, fire.platoons.left_over
    exact = Fraction(full * spare, PLATOON)
    total: Msg | str = f"{full} × {mixed(Fraction(spare, PLATOON))} = {mixed(exact)}"
    if exact.denominator > 1:
        total = _("{sum}, rounded down to {chance}", sum=total, chance=fire.platoons.partial_chance)
    return summed("partial", "14.3/partial", _("The partial platoon"), total)


def partial(situation: Situation, fire: GroupFire) -> Iterator[Step]:
    yield from (*chance(situation, fire), *_platoons(fire), _partial(fire))


def automatic(situation: Situation, fire: GroupFire) -> Iterator[Step]:
    platoons = fire.platoons
    yield from (*chance(situation, fire), *_platoons(fire), *_only(fire, "over_20", "partial_over_20"))
    total = f"{platoons.full} × {(fire.aim.chance or 0) // SIDES}"
    total += f" + {platoons.partial_chance // SIDES}" * (platoons.partial_chance >= SIDES)
    yield summed("automatic", "14.3/over-20", _("In all"), f"{total} = {platoons.automatic_hits}")


def allowed(situation: Situation, fire: GroupFire) -> Iterator[Step]:
    passed = [step for step in fire.aim.steps if step.rule in ("14.2/arc", "14.2/gap")]
    if fire.group.sight_partial:
        passed.append(PARTLY_SEEN)
    if situation.shooter.fired_last_turn:
        passed.append(_LAST_TURN)
    yield from fire.aim.refusals or passed or band(situation, fire)


def running(kind: str, fire: GroupFire) -> tuple[Fraction, ...]:
    """The numbers that a player passes on the way to the answer of this kind of question."""
    platoons, full = fire.platoons, Fraction(fire.aim.chance or 0)
    chances = [step.value for step in fire.aim.steps if step.value is not None and step.id != "round"]
    figures = Fraction(platoons.full * PLATOON + platoons.left_over)
    halved = [Fraction(fire.group.figures, BUILT_UP_RATIO), figures] if figures < fire.group.figures else []
    ways: dict[str, Sequence[Fraction | int]] = {
        "chance": chances,
        "partial": [*chances, full, full * platoons.left_over / PLATOON],
        "dice": [*halved, figures / PLATOON, platoons.full],
        "automatic": [*chances, full, full // SIDES, full // SIDES * platoons.full],
    }
    return tuple(map(Fraction, ways.get(kind, ())))
