"""A volley's working a step at a time, with a guess before each step that finds something."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from math import ceil, floor

from assistant.core.messages import _, joined, verbatim
from assistant.core.steps import Section, Step, Tone
from assistant.games.rpf import working
from assistant.games.rpf.modifiers import MODIFIERS
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.terms import BANDS, Band
from assistant.games.rpf.volley import GroupFire, resolve
from assistant.learn.questions import YES_OR_NO, Mistake, Question
from assistant.learn.rpf import common_mistakes
from assistant.learn.rpf.story import tell
from assistant.learn.rpf.volley_questions import ASKS, tables_of
from assistant.learn.seam import Piece, Walk

_BONUSES = {"14.3/first-volley": _("First volley"), "14.3/depth": _("The target’s depth")}


def _numbers(asked: Question, answer: Fraction | int, *others: Fraction | int | None) -> Question:
    values = list(
        dict.fromkeys(each for each in (answer, *others, answer + 1, answer + 2) if each is not None)
    )
    return asked._replace(answer=answer, options={value: verbatim(value) for value in sorted(values[:4])})


def _base(
    asked: Question, chances: Mapping[Band, int | None], right: Band | None, value: Fraction
) -> Question:
    wrong = tuple((start, common_mistakes.wrong_column(band, right)) for band, start in chances.items())
    return _numbers(
        asked._replace(prompt=_("What is the base chance?"), slips=wrong), value, *chances.values()
    )


def _running(
    asked: Question, situation: Situation, step: Step, value: Fraction, before: Fraction
) -> Question:
    wrong: tuple[Mistake, ...]
    if step.id in ("round", "zero"):
        prompt = _("The chance has come to {value}. What is rolled for?", value=before)
        wrong = ((floor(before), common_mistakes.ROUNDED_DOWN),) if step.id == "round" else ()
        return _numbers(asked._replace(prompt=prompt, slips=wrong), value, floor(before), ceil(before))
    prompt = _(
        "The chance so far is {value}. {modifier}: {change}. What is the chance now?",
        modifier=step.text,
        change=step.change,
        value=before,
    )
    points = before + situation.house.value(step.id) if step.id in MODIFIERS else None
    share = step.id in MODIFIERS and not MODIFIERS[step.id].flat
    wrong = ((points, common_mistakes.AS_POINTS),) if share else ()
    near = (points, 2 * before - value, before, abs(value - before))
    return _numbers(asked._replace(prompt=prompt, slips=wrong), value, *near)


def _guess(asked: Question, fire: GroupFire, step: Step) -> Question | None:
    platoons, chance = fire.platoons, fire.aim.chance or 0
    if step.id == "test_band" or (step.id == "range" and fire.group.distance_cm is not None):
        return asked._replace(prompt=ASKS["band"].prompt, answer=fire.aim.band, options=BANDS)
    if step.id == "built_up":
        asked = asked._replace(prompt=_("How many figures count?"))
        return _numbers(asked, int(step.result), fire.group.figures)
    if step.id == "platoons":
        asked = asked._replace(prompt=_("How many full platoons are there?"))
        return _numbers(asked, platoons.full, platoons.full - 1, fire.group.figures)
    if step.id == "partial":
        return _numbers(asked._replace(prompt=ASKS["partial"].prompt), platoons.partial_chance, chance)
    if step.id == "over_20":
        return _numbers(asked._replace(prompt=ASKS["automatic"].prompt), platoons.automatic_hits, 0, 1)
    return None


def _group(situation: Situation, index: int, fire: GroupFire) -> Iterator[Piece]:
    asked = Question("walk", situation, tell(situation, index), ASKS["allowed"].prompt, False, YES_OR_NO)
    asked = asked._replace(tables=tables_of("chance", situation, fire))
    before, waiting = Fraction(0), [step for step in fire.aim.unused if step.id in MODIFIERS]
    for step in fire.steps:
        if step.value is None:
            guess = _guess(asked, fire, step)
        elif step.id == "base":
            guess = _base(
                asked, situation.house.chances(situation.shooter.quality), fire.aim.band, step.value
            )
        else:
            guess = _running(asked, situation, step, step.value, before)
        yield Section(None, (step,)), guess
        before = before if step.value is None else step.value
        for lost in waiting if step.id == "base" else ():
            name = MODIFIERS[lost.id].label
            prompt = _("{modifier}: does this bonus count here?", modifier=_BONUSES.get(lost.rule, name))
            yield Section(None, (lost,), Tone.ASIDE), asked._replace(prompt=prompt)
    if fire.aim.refusals:
        yield Section(None, fire.aim.refusals, Tone.REFUSAL), asked


def walk(situation: Situation) -> Walk:
    """Each piece of the working with the guess that comes before it, and the whole working for the end."""
    volley = resolve(situation)
    pieces: list[Piece] = []
    for index, fire in enumerate(volley.groups):
        if len(volley.groups) > 1:
            pieces.append((Section(_("Group {number}", number=index + 1), ()), None))
        pieces += _group(situation, index, fire)
    return pieces, [
        *working.sections(volley),
        Section(joined([_("The answer"), working.headline(volley)], ": "), ()),
    ]
