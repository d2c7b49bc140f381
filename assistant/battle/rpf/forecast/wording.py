"""A forecast in words: each turn's working, and how two plans differ."""

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction

from assistant.battle.record import Side
from assistant.battle.rpf.forecast.odds import Forecast, Losses
from assistant.battle.rpf.forecast.plan import Plan, Turn
from assistant.battle.rpf.forecast.turns import Fire
from assistant.core.messages import Msg, _, joined, percent, tenths, verbatim
from assistant.core.steps import Section, Step, Tone, absent, ruling
from assistant.games.rpf import working
from assistant.games.rpf.platoons import form_platoons, throws
from assistant.games.rpf.rulings import SWITCHES
from assistant.games.rpf.terms import RANGES, Kind

NO_MORALE = _("Morale is not in the source and is not counted: nobody runs.")
_SIDES = {Side.FIRST: _("The phasing side"), Side.SECOND: _("The other side")}


def side_names(plan: Plan) -> dict[Side, Msg]:
    return {side: verbatim(name) if (name := plan.unit(side).name) else _SIDES[side] for side in Side}


def rounded(figures: float) -> Decimal:
    return tenths(Fraction(str(figures)))


def range_said(turn: Turn) -> Msg:
    return RANGES[turn.band] if turn.band else _("{distance} cm", distance=turn.distance_cm)


def losses_said(name: Msg, losses: Losses) -> Msg:
    fewest, most = losses.spread()
    said = _(
        "{name}: loses {mean} of {figures} on average, usually {spread}",
        name=name,
        mean=rounded(losses.mean),
        figures=losses.figures,
        spread=fewest if fewest == most else joined([fewest, most], "–"),
    )
    if losses.odds[-1] < 0.005:
        return said
    return joined([said, _("wiped out: {odds}", odds=percent(Fraction(losses.odds[-1])))], "; ")


def _volley(name: Msg, fire: Fire, guns: bool) -> list[Section]:
    aim, situation = fire.aim, fire.situation
    if aim.chance is None:
        return [Section(_("{name}: does not fire", name=name), aim.refusals)]
    text = _(
        "With all {figures}: {dice}",
        figures=situation.figures,
        dice=joined(working.dice_parts(*throws(situation.figures, aim.chance, situation.shooter.built_up))),
    )
    platoons = form_platoons(situation.figures, aim.chance, situation.shooter.built_up)
    halved = [step for step in platoons.steps if step.id == "built_up"]
    steps = [*aim.steps, *halved, Step("dice", "14.3/platoon", text)]
    if guns:
        steps.append(
            Step("guns", "14.2/artillery", _("Artillery fire is not in the source; this is small arms fire"))
        )
    parts = [Section(_("{name}: chance {chance}", name=name, chance=aim.chance), tuple(steps))]
    return parts + ([Section(_("Set, but earns nothing"), aim.unused, Tone.ASIDE)] if aim.unused else [])


def turn_title(plan: Plan, index: int) -> Msg:
    return _("Turn {number}: {range}", number=index + 1, range=range_said(plan.turns[index]))


def turn_sections(made: Forecast, index: int, names: Mapping[Side, Msg]) -> list[Section]:
    now, found = made.rounds[index], []
    for side in Side:
        found += _volley(names[side], now.fires[side], made.plan.unit(side).kind is Kind.ARTILLERY)
    totals = tuple(Step("losses", "", losses_said(names[side], now.losses[side])) for side in Side)
    return [*found, Section(_("Losses by the end of turn {number}", number=index + 1), totals)]


def basis(plan: Plan) -> Section:
    every = ruling(_("Each side fires with every figure that it has left, until one has none"))
    steps = (
        Step("order", "14.1/order", _("The phasing side fires first, then the other."), notes=every),
        Step("reply", "14.1/return-fire", SWITCHES["casualties_fire_back"].reading(plan.rulings)),
        Step("morale", "", _("Morale"), notes=absent(_("It is not counted: nobody runs"))),
    )
    return Section(_("What the forecast assumes"), steps, Tone.ASIDE)


def plan_title(plan: Plan, own: Side) -> Msg:
    firing = [number for number, turn in enumerate(plan.turns, 1) if not getattr(turn, own).holds]
    if not firing:
        return _("Hold fire throughout")
    return _("Fire now") if firing[0] == 1 else _("Hold until turn {number}", number=firing[0])


def _more(first: Losses, second: Losses) -> Msg:
    """The difference of the means as they are shown, so that the sentence agrees with the charts."""
    change = rounded(second.mean) - rounded(first.mean)
    if not change:
        return _("the same")
    return _("{count} higher", count=change) if change > 0 else _("{count} lower", count=-change)


def difference(first: Forecast, second: Forecast, own: Side) -> Msg:
    return _(
        "Under plan B, the enemy’s average losses after turn {turn} are {theirs}, and yours are {ours}.",
        turn=len(first.rounds),
        theirs=_more(first.losses[own.other], second.losses[own.other]),
        ours=_more(first.losses[own], second.losses[own]),
    )
