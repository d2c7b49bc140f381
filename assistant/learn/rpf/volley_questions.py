"""The questions that can be asked about a volley."""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from assistant.battle.record import Side
from assistant.battle.rpf import Unit
from assistant.core.messages import Msg, _, joined
from assistant.core.steps import Section, Step
from assistant.games.rpf import working
from assistant.games.rpf.modifiers import MODIFIERS
from assistant.games.rpf.rulings import SWITCHES
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.tables import PLATOON, SIDES
from assistant.games.rpf.terms import BANDS, Band
from assistant.games.rpf.volley import GroupFire, resolve
from assistant.learn.questions import YES_OR_NO, Options, Question, rules_of
from assistant.learn.rpf import arithmetic, common_mistakes, story


class Ask(NamedTuple):
    prompt: Msg
    answer: Callable[[GroupFire], Hashable]
    slips: Callable[[Situation, GroupFire], common_mistakes.Slips]
    rules: tuple[str, ...]  # prefixes of the rules that it tests, of those that the shot cites
    options: Options | None = None
    hint: Msg | None = None
    reasons: Callable[[Situation, GroupFire], Iterable[Step]] = arithmetic.chance


ASKS = {
    "band": Ask(
        _("What is the range band?"),
        lambda fire: fire.aim.band,
        common_mistakes.band,
        ("14.3/ranges", "reaction"),
        BANDS,
        hint=_("Go along the weapon’s row to the first limit that the distance does not pass."),
        reasons=arithmetic.band,
    ),
    "chance": Ask(
        _("What is a full platoon’s chance?"),
        lambda fire: fire.aim.chance,
        common_mistakes.chance,
        ("",),
        hint=_(
            "Start from the base chance. Go through the modifiers one by one, and round up once, at the end."
        ),
    ),
    "dice": Ask(
        _("How many dice are thrown?"),
        lambda fire: len(fire.platoons.dice),
        common_mistakes.dice,
        ("14.3/platoon", "14.3/partial", "14.3/over-20", "14.2/built-up"),
        hint=_("Count the figures that fire, and divide them into platoons of {figures}.", figures=PLATOON),
        reasons=arithmetic.dice,
    ),
    "partial": Ask(
        _("What is the partial platoon’s chance?"),
        lambda fire: fire.platoons.partial_chance,
        common_mistakes.partial,
        ("14.3/partial",),
        hint=_("Find a full platoon’s chance first. Each spare figure has a quarter of it."),
        reasons=arithmetic.partial,
    ),
    "automatic": Ask(
        _("How many hits are automatic, in all?"),
        lambda fire: fire.platoons.automatic_hits,
        common_mistakes.automatic,
        ("14.3/over-20",),
        hint=_("Find the chance first. Each platoon has an automatic hit for a full {sides}.", sides=SIDES),
        reasons=arithmetic.automatic,
    ),
    "allowed": Ask(
        _("May they fire?"),
        lambda fire: fire.allowed,
        common_mistakes.allowed,
        ("14.2/",),
        YES_OR_NO,
        hint=_("Check the Charge Phase, sight, the arc, the gap, and a dash in either table."),
        reasons=arithmetic.allowed,
    ),
}
_TEST_HINT = _("Take OP off the roll and add DP; then read the row of the unit’s quality.")


def tables_of(kind: str, situation: Situation, fire: GroupFire) -> tuple[str, ...]:
    measured = (
        ("reaction",) if situation.reaction else ("14.3/ranges",) * (fire.group.distance_cm is not None)
    )
    if kind == "band":
        return measured
    if kind == "dice" or (kind == "allowed" and situation.table):
        return ()
    if kind == "allowed":
        return ("14.3/ranges", "14.3/base") if measured or fire.aim.band is Band.EXTREME else ()
    counted = (
        step for step in (*fire.aim.steps, *fire.aim.unused) if step.value is not None or step.id in MODIFIERS
    )
    return (*measured, *rules_of(counted))


def question(kind: str, situation: Situation) -> Question:
    """Of a shot that the rules forbid, the only question is whether it is allowed."""
    volley = resolve(situation)
    fire = volley.groups[0]
    kind = kind if fire.allowed else "allowed"
    ask, cited = ASKS[kind], fire.aim.steps + fire.aim.unused if kind == "chance" else fire.steps
    rules = rules_of(fire.aim.refusals) or tuple(
        rule for rule in rules_of(cited) if rule.startswith(ask.rules)
    )
    return Question(
        kind,
        situation,
        story.beside_scene(situation) if situation.table else story.tell(situation),
        ask.prompt,
        ask.answer(fire),
        ask.options,
        tuple(ask.slips(situation, fire)),
        tuple(working.sections(volley)),
        rules,
        _TEST_HINT if kind == "band" and situation.reaction else ask.hint,
        (*(arithmetic.shelter(situation) if kind == "chance" else ()), *ask.reasons(situation, fire)),
        story.scene(situation.table) if situation.table else None,
        tables_of(kind, situation, fire),
        running=arithmetic.running(kind, fire),
    )


def reply(situation: Situation, lost: int) -> Question:
    """How many figures of the shooter's fire back, just after it has lost some."""
    switch, rulings, before = SWITCHES["casualties_fire_back"], situation.rulings, situation.figures
    unit = Unit(name="B", side=Side.SECOND, figures=before - lost, just_lost=lost)
    answer = unit.able_to_fire(rulings)
    step = Step("reply", switch.rule, switch.reading(rulings))
    return Question(
        "reply",
        situation,
        _(
            "A unit of {before} figures loses {lost} to the phasing side’s fire, and replies.",
            before=before,
            lost=lost,
        ),
        _("How many figures fire back?"),
        answer,
        slips=((unit.able_to_fire(switch.flipped(rulings)), step),),
        working=(Section(None, (step._replace(result=str(answer)),)),),
        rules=(switch.rule,),
        hint=_("Do the figures that have just been lost take part?"),
        reasons=(step._replace(text=joined([step.text, answer], ": ")),),
    )
