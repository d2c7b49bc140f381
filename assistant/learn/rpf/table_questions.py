"""Questions whose facts are read from a table drawn to scale."""

from collections.abc import Callable, Hashable, Iterator
from itertools import groupby

from assistant.core.errors import InputError
from assistant.core.messages import Msg, RunOn, _, joined, ngettext
from assistant.core.steps import Step
from assistant.games.rpf import editing, verdicts, working
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.table import moves
from assistant.games.rpf.table.pieces import SHOOTER, Ground
from assistant.games.rpf.table.plane import between
from assistant.games.rpf.table.shapes import area_of, body_of
from assistant.games.rpf.terms import Cover
from assistant.games.rpf.volley import resolve
from assistant.learn.questions import YES_OR_NO, Question, rules_of
from assistant.learn.rpf import arithmetic, story, volley_questions

_NUDGE = 0.3  # cm; no answer may hang on less than the eye can judge


def _asked(
    kind: str, situation: Situation, prompt: Msg, answer: Hashable, hint: Msg, *reasons: Step
) -> Question:
    assert situation.table
    return Question(
        kind,
        situation,
        story.beside_scene(situation),
        prompt,
        answer,
        working=tuple(working.sections(resolve(situation))),
        rules=rules_of(reasons),
        hint=hint,
        reasons=reasons,
        scene=story.scene(situation.table),
    )


def _runs(found: list[verdicts.Verdict], rule: str) -> Iterator[Step]:
    """Neighbouring platoons that fare alike share a line."""
    first = 1
    for _key, run in groupby(found, lambda each: (rules_of(each.refusals[:1]), each.allowed and each.target)):
        verdict, *others = run
        fires = _("fire at {name}", name=verdict.target) if verdict.target else _("nothing bars the shot")
        step = verdict.refusals[0] if verdict.refusals else Step("fires", rule, fires)
        which = _("Platoons {first}–{last}", first=first, last=first + len(others))
        yield step._replace(
            text=joined([which if others else _("Platoon {number}", number=first), RunOn(step.text)], ": ")
        )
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
    of_platoon = volley_questions.question(
        "band", Situation(situation.shooter, (alone,), rulings=situation.rulings, house=situation.house)
    )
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
    asked = _asked(
        "cover", situation, _("Does the target count as being in cover?"), answer, hint, half, *steps
    )
    return asked._replace(options=YES_OR_NO)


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
