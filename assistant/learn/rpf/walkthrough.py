"""A volley's working a step at a time, with a guess before each step that finds something."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil, floor

from assistant.core.messages import Msg, _, joined, verbatim
from assistant.core.steps import Section, Step, Tone
from assistant.games.rpf import working
from assistant.games.rpf.modifiers import MODIFIERS
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.terms import BANDS
from assistant.games.rpf.volley import GroupFire, resolve
from assistant.learn.questions import YES_OR_NO, Question
from assistant.learn.rpf import common_mistakes
from assistant.learn.rpf.story import tell
from assistant.learn.rpf.volley_questions import ASKS, tables_of
from assistant.learn.seam import Piece, Walk

_BONUSES = {"14.3/first-volley": _("First volley"), "14.3/depth": _("The target’s depth")}


def _numbers(
    asked: Question, prompt: Msg, answer: Fraction | int, *others: Fraction | int | None
) -> Question:
    """Four to pick from: the answer, the likely wrong ones, and its neighbours if those are too few."""
    values = dict.fromkeys(each for each in (answer, *others, answer + 1, answer + 2) if each is not None)
    options = {value: verbatim(value) for value in sorted(list(values)[:4])}
    return asked._replace(prompt=prompt, answer=answer, options=options)


def _running(
    asked: Question, situation: Situation, step: Step, value: Fraction, before: Fraction
) -> Question:
    if step.id in ("round", "zero"):
        prompt = _("The chance has come to {value}. What is rolled for?", value=before)
        if step.id == "round":
            asked = asked._replace(slips=((floor(before), common_mistakes.ROUNDED_DOWN),))
        return _numbers(asked, prompt, value, floor(before), ceil(before))
    prompt = _(
        "The chance so far is {value}. {modifier}: {change}. What is the chance now?",
        modifier=step.text,
        change=step.change,
        value=before,
    )
    points = before + situation.house.value(step.id) if step.id in MODIFIERS else None
    if step.id in MODIFIERS and not MODIFIERS[step.id].flat:
        asked = asked._replace(slips=((points, common_mistakes.AS_POINTS),))
    return _numbers(asked, prompt, value, points, 2 * before - value, before, abs(value - before))


def _guess(
    asked: Question, situation: Situation, fire: GroupFire, step: Step, before: Fraction
) -> Question | None:
    """`before` is the chance so far."""
    platoons, band, figures = fire.platoons, fire.aim.band, fire.group.figures
    if step.id == "base" and step.value is not None:
        row = situation.house.chances(situation.shooter.quality)
        slips = tuple((start, common_mistakes.wrong_column(read, band)) for read, start in row.items())
        return _numbers(asked._replace(slips=slips), _("What is the base chance?"), step.value, *row.values())
    if step.value is not None:
        return _running(asked, situation, step, step.value, before)
    if step.id == "test_band" or (step.id == "range" and fire.group.distance_cm is not None):
        return asked._replace(prompt=ASKS["band"].prompt, answer=band, options=BANDS)
    if step.id == "built_up":
        return _numbers(asked, _("How many figures count?"), int(step.result), figures)
    if step.id == "platoons":
        prompt = _("How many full platoons are there?")
        return _numbers(asked, prompt, platoons.full, platoons.full - 1, figures)
    if step.id == "partial":
        return _numbers(asked, ASKS["partial"].prompt, platoons.partial_chance, fire.aim.chance or 0)
    if step.id == "over_20":
        return _numbers(asked, ASKS["automatic"].prompt, platoons.automatic_hits, 0, 1)
    return None


def _group(situation: Situation, index: int, fire: GroupFire) -> Iterator[Piece]:
    asked = Question("walk", situation, tell(situation, index), ASKS["allowed"].prompt, False, YES_OR_NO)
    asked = asked._replace(tables=tables_of("chance", situation, fire))
    before, waiting = Fraction(0), [step for step in fire.aim.unused if step.id in MODIFIERS]
    for step in fire.steps:
        yield Section(None, (step,)), _guess(asked, situation, fire, step, before)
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
    ending = Section(joined([_("The answer"), working.headline(volley)], ": "), ())
    return pieces, [*working.sections(volley), ending]
