"""The questions that can be asked about a volley: told in words, or read from a table drawn to scale."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from assistant.battle.record import Side
from assistant.battle.rpf import Unit
from assistant.core.errors import InputError
from assistant.core.messages import Msg, RunOn, _, joined, ngettext
from assistant.core.steps import Section, Step
from assistant.games.rpf import editing, verdicts, working
from assistant.games.rpf.modifiers import MODIFIERS
from assistant.games.rpf.rulings import SWITCHES
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.table import moves
from assistant.games.rpf.table.pieces import SHOOTER, Ground
from assistant.games.rpf.table.plane import between
from assistant.games.rpf.table.shapes import area_of, body_of
from assistant.games.rpf.tables import PLATOON, SIDES
from assistant.games.rpf.terms import BANDS, Band, Cover
from assistant.games.rpf.volley import GroupFire, resolve
from assistant.learn.questions import YES_OR_NO, Deferred, Options, Question, rules_of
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
_NUDGE = 0.3  # cm; no answer may hang on less than the eye can judge
_TEST_HINT = _("Take OP off the roll and add DP; then read the row of the unit’s quality.")


def tables_of(kind: str, situation: Situation, fire: GroupFire) -> tuple[str, ...]:
    by_tape = () if fire.group.distance_cm is None else ("14.3/ranges",)
    measured = ("reaction",) if situation.reaction else by_tape
    if kind == "band":
        return measured
    if kind == "dice" or (kind == "allowed" and situation.table):
        return ()
    if kind == "allowed":
        return ("14.3/ranges", "14.3/base") if measured or fire.aim.band is Band.EXTREME else ()
    steps = (*fire.aim.steps, *fire.aim.unused)
    return (*measured, *rules_of(step for step in steps if step.value is not None or step.id in MODIFIERS))


def _asked(
    kind: str, situation: Situation, prompt: Msg, answer: Hashable, hint: Msg | None, *reasons: Step
) -> Question:
    """About a volley told in words, or beside its table. It exercises the rules that its reasons cite."""
    table, worked = situation.table, Deferred(lambda: working.sections(resolve(situation)))
    told, scene = (
        (story.beside_scene(situation), story.scene(table)) if table else (story.tell(situation), None)
    )
    asked = Question(kind, situation, told, prompt, answer, hint=hint, reasons=reasons, scene=scene)
    return asked._replace(working=worked, rules=rules_of(reasons))


def question(kind: str, situation: Situation) -> Question:
    """Of a shot that the rules forbid, the only question is whether it is allowed."""
    fire = resolve(situation).groups[0]
    kind = kind if fire.allowed else "allowed"
    ask, cited = ASKS[kind], fire.aim.steps + fire.aim.unused if kind == "chance" else fire.steps
    hint = _TEST_HINT if kind == "band" and situation.reaction else ask.hint
    reasons = (*(arithmetic.shelter(situation) if kind == "chance" else ()), *ask.reasons(situation, fire))
    return _asked(kind, situation, ask.prompt, ask.answer(fire), hint, *reasons)._replace(
        options=ask.options,
        slips=tuple(ask.slips(situation, fire)),
        rules=rules_of(fire.aim.refusals or [step for step in cited if step.rule.startswith(ask.rules)]),
        tables=tables_of(kind, situation, fire),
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


def _runs(found: list[verdicts.Verdict], rule: str) -> Iterator[Step]:
    """Neighbouring platoons that fare alike share a line."""
    first = 1
    for _key, run in groupby(found, lambda each: (rules_of(each.refusals[:1]), each.allowed and each.target)):
        verdict, *others = run
        fires = _("fire at {name}", name=verdict.target) if verdict.target else _("nothing bars the shot")
        step = verdict.refusals[0] if verdict.refusals else Step("fires", rule, fires)
        which = _("Platoons {first}–{last}", first=first, last=first + len(others))
        which = which if others else _("Platoon {number}", number=first)
        yield step._replace(text=joined([which, RunOn(step.text)], ": "))
        first += 1 + len(others)


def firing(situation: Situation, rule: str = "14.2/arc") -> Question:
    found = verdicts.verdicts(situation)
    count = sum(each.allowed for each in found)
    hint = _("Take each base by itself: its arc, its sight, its range.")
    asked = _asked("firing", situation, _("How many platoons can fire?"), count, hint, *_runs(found, rule))
    slip = Step("whole_unit", asked.rules[0], _("Each platoon is judged by itself, not the unit as a whole."))
    return asked._replace(slips=((len(found), slip), (0, slip)) if 0 < count < len(found) else ())


def second_target(situation: Situation) -> Question:
    assert situation.table
    found, (first, second) = verdicts.verdicts(situation), (each.name for each in situation.table.enemies)
    prompt = _(
        "The chosen target is {first}. How many platoons may fire at {second} instead?",
        first=first,
        second=second,
    )
    count = sum(each.allowed and each.target == second for each in found)
    hint = _("Only a platoon that does not have the chosen target in its arc may pick another.")
    return _asked("firing", situation, prompt, count, hint, *_runs(found, "14.2/split-fire"))


def platoon_band(situation: Situation, number: int) -> Question:
    """`number` counts from 1, from the shooter's left."""
    alone = situation.measures.platoons[number - 1] if situation.measures else situation.groups[0]
    shot = Situation(situation.shooter, (alone,), rulings=situation.rulings, house=situation.house)
    of_platoon = question("band", shot)
    if of_platoon.ask != "band":
        return firing(situation)
    prompt = _("What is the range band of platoon {number}?", number=number)
    text = _("Each platoon is measured by itself, to the nearest point of the enemy")
    own = Step("own_tape", "14.2/measuring", text)
    hint = _("Take this platoon’s own distance, not its neighbour’s.")
    asked = _asked("band", situation, prompt, of_platoon.answer, hint, own, *of_platoon.reasons)
    return asked._replace(options=of_platoon.options, slips=of_platoon.slips, tables=of_platoon.tables)


def sheltered(situation: Situation) -> Question:
    if not (steps := arithmetic.shelter(situation)):
        return firing(situation)
    answer = situation.target_of(situation.groups[0]).cover is not Cover.NONE
    half = Step("half", "14.2/partial-cover", _("Cover needs half of the target’s bases."))
    hint = _("Count the bases that are in the cover, and then all of them.")
    prompt = _("Does the target count as being in cover?")
    return _asked("cover", situation, prompt, answer, hint, half, *steps)._replace(options=YES_OR_NO)


def figures(situation: Situation) -> Question:
    assert situation.table
    unit = situation.table.enemies[0]
    counts = [str(unit.on_base(index)) for index in range(unit.bases)]
    bases, total = ngettext("{n} base", "{n} bases", unit.bases), f"{' + '.join(counts)} = {unit.figures}"
    counted = arithmetic.summed("figures", "14.3/platoon", bases, total)
    prompt = _("How many figures does the enemy have?")
    hint = _("Each dot is a figure. One base is not full.")
    asked = _asked("figures", situation, prompt, unit.figures, hint, counted)
    return asked._replace(story=_("Two units face each other."), rules=())


def clear_cut(ask: Callable[[Situation], Question], situation: Situation) -> Question | None:
    """None if a nudge to the shooter would change the answer, or if cover shields a base outside it."""
    assert situation.table and situation.measures
    table = situation.table
    areas = [area_of(area.points) for area in table.terrain if area.kind is not Ground.BLOCKS_SIGHT]
    middles = (between(base[0], base[2]) for base in body_of(table.enemies[0], table.base).bases)
    inside = sum(any(area.holds(middle) for area in areas) for middle in middles)
    if areas and any(each.covered != inside for each in situation.measures.survey.shelters.values()):
        return None
    asked = ask(situation)
    for right, up in ((_NUDGE, 0), (-_NUDGE, 0), (0, _NUDGE), (0, -_NUDGE)):
        try:
            nudged = editing.on_table(situation, moves.moved(situation.table, SHOOTER, right, up))
        except InputError:
            return None
        if ask(nudged).answer != asked.answer:
            return None
    return asked
