"""A forecast in words: each turn's working, and how two plans differ."""

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction

from assistant.battle.record import Side
from assistant.battle.rpf.forecast.odds import Fire, Forecast, Losses
from assistant.battle.rpf.forecast.plan import Plan, Turn
from assistant.battle.rpf.units import AS_SMALL_ARMS
from assistant.core.messages import Msg, _, joined, percent, tenths, verbatim
from assistant.core.steps import Section, Step, Tone, absent, ruling
from assistant.games.rpf import working
from assistant.games.rpf.rulings import SWITCHES
from assistant.games.rpf.terms import RANGES, Kind, Moved
from assistant.games.rpf.volley import form_platoons, throws

NO_MORALE = _("Morale is not in the source and is not counted: nobody runs.")
BETTER = _("To come off better is to lose fewer figures, or to be the only one left.")
ALIKE = 0.02  # plans whose edges differ by less are much the same
_EVEN = 0.1  # odds that differ by less make an even fight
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
    parts = working.dice_parts(*throws(situation.figures, aim.chance, situation.shooter.built_up))
    text = _("With all {figures}: {dice}", figures=situation.figures, dice=joined(parts))
    platoons = form_platoons(situation.figures, aim.chance, situation.shooter.built_up)
    halved = [step for step in platoons.steps if step.id == "built_up"]
    steps = (*aim.steps, *halved, Step("dice", "14.3/platoon", text), *[AS_SMALL_ARMS] * guns)
    unused = [Section(_("Set, but earns nothing"), aim.unused, Tone.ASIDE)] if aim.unused else []
    return [Section(_("{name}: chance {chance}", name=name, chance=aim.chance), steps), *unused]


def turn_title(plan: Plan, index: int) -> Msg:
    return _("Turn {number}: {range}", number=index + 1, range=range_said(plan.turns[index]))


def turn_sections(made: Forecast, index: int, names: Mapping[Side, Msg]) -> list[Section]:
    now, found = made.rounds[index], []
    for side in Side:
        found += _volley(names[side], now.fires[side], made.plan.unit(side).kind is Kind.ARTILLERY)
    totals = tuple(Step("losses", "", losses_said(names[side], now.losses[side])) for side in Side)
    return [*found, Section(_("Losses by the end of turn {number}", number=index + 1), totals)]


def firing_said(name: Msg, plan: Plan, side: Side) -> Msg:
    """How many of this side are taken to fire, and what may make that too many."""
    unit = plan.unit(side)
    if unit.firing is not None and unit.firing < unit.figures:
        return _(
            "{name}: at most {firing} of {figures} fire.", name=name, firing=unit.firing, figures=unit.figures
        )
    doubts = [_("its depth ({depth})", depth=unit.depth)] * (unit.depth > 1)
    doubts += [_("the fire into its flank")] * any(turn.order(side.other).flank for turn in plan.turns)
    doubts += [_("being in square")] * (unit.kind is Kind.SQUARE)
    if not doubts:
        return _("{name}: all {figures} fire.", name=name, figures=unit.figures)
    return _(
        "{name}: all {figures} fire, despite {doubts}; if fewer can, say how many above.",
        name=name,
        figures=unit.figures,
        doubts=joined(doubts),
    )


def basis(plan: Plan) -> Section:
    every = ruling(_("Each side fires with every figure that it has left, until one has none"))
    names = side_names(plan)
    limited = [side for side in Side if plan.unit(side).firing is not None]
    steps = (
        Step("order", "14.1/order", _("The phasing side fires first, then the other."), notes=every),
        Step("reply", "14.1/return-fire", SWITCHES["casualties_fire_back"].reading(plan.rulings)),
        *(Step("firing", "14.2/arc", firing_said(names[side], plan, side)) for side in limited),
        Step("morale", "", _("Morale"), notes=absent(_("It is not counted: nobody runs"))),
    )
    return Section(_("What the forecast assumes"), steps, Tone.ASIDE)


def plan_title(plan: Plan, own: Side) -> Msg:
    firing = [number for number, turn in enumerate(plan.turns, 1) if not turn.order(own).holds]
    if not firing:
        return _("Hold fire throughout")
    if firing[0] > 1:
        return _("Hold until turn {number}", number=firing[0])
    if any(turn.order(own).moved not in (None, Moved.NO) for turn in plan.turns[1:]):
        return _("Advance, firing")
    standing = len({(turn.band, turn.distance_cm) for turn in plan.turns}) == 1
    return _("Stand and fire") if standing else _("Fire now")


def _odds(made: Forecast, side: Side) -> str:
    return percent(Fraction(made.better[side]))


def edge(made: Forecast, side: Side) -> float:
    """How much likelier this side is to come off better than the other."""
    return made.better[side] - made.better[side.other]


def verdict(made: Forecast) -> Msg:
    """For a reader who is on neither side."""
    names, leader = side_names(made.plan), max(Side, key=made.better.__getitem__)
    said = [joined([names[side], _odds(made, side)], " ") for side in (leader, leader.other)]
    if edge(made, leader) < _EVEN:
        return _("An even fight. The odds of coming off better: {odds}", odds=joined(said))
    return _(
        "{name} comes off better in {odds} of fights, and worse in {other}",
        name=names[leader],
        odds=_odds(made, leader),
        other=_odds(made, leader.other),
    )


def own_verdict(made: Forecast, own: Side) -> Msg:
    ours, theirs = _odds(made, own), _odds(made, own.other)
    if abs(edge(made, own)) < _EVEN:
        return _("An even fight: {ours} for you, {theirs} for the enemy", ours=ours, theirs=theirs)
    if edge(made, own) > 0:
        return _("You come off better in {ours} of fights, the enemy in {theirs}", ours=ours, theirs=theirs)
    return _("The enemy comes off better in {theirs} of fights, you in {ours}", ours=ours, theirs=theirs)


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
