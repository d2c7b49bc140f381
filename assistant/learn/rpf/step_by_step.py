"""One volley as a run of questions: a guess at each step of its working, or a whole shot and its reply."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil, floor
from random import Random

from assistant.core import dice
from assistant.core.messages import Msg, _, joined, verbatim
from assistant.core.steps import Section, Step, Tone
from assistant.games.profile import Profile
from assistant.games.rpf import editing, score, working
from assistant.games.rpf.modifiers import MODIFIERS
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.terms import BANDS, Moved, Quality
from assistant.games.rpf.volley import GroupFire, Volley, resolve
from assistant.learn.questions import YES_OR_NO, Question
from assistant.learn.rpf import common_mistakes, drills, layouts, questions
from assistant.learn.rpf.arithmetic import summed
from assistant.learn.rpf.questions import ASKS, question, reply, tables_of
from assistant.learn.rpf.story import tell
from assistant.learn.seam import Exercise, Piece, Walk

_DRAWS = 200
_NO_AUTOMATIC = Step("no_automatic", "14.3/over-20", _("You left out the automatic hits."))
_EQUAL_ROLL = Step("equal_roll", "14.3/platoon", _("A die that shows exactly the chance is a hit."))
_HIGH_ROLLS = Step("high_rolls", "14.3/platoon", _("The low rolls hit, not the high ones."))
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


def _situation(profile: Profile, random: Random) -> Situation:
    facts = {
        "shooter.quality": random.choice(list(Quality)),
        "shooter.moved": random.choice((Moved.NO, Moved.UP_TO_HALF)),
        "shooter.first_volley": random.random() < 0.4,
        "target.stationary": random.random() < 0.6,
    }
    side = random.choice((-1, 1))
    target = layouts.enemy(4, side * random.randint(2, 5), random.choice((3, 4, 6, 7, 8)))
    table = layouts.hedged(layouts.unit(random.randint(6, 7)), target, random.randint(1, 3), side)
    return editing.on_table(drills.set_up(profile, facts), table)


def _suits(situation: Situation) -> bool:
    """The platoons that can fire are one group."""
    volley = resolve(situation)
    return sum(fire.allowed for fire in volley.groups) == 1 and bool(volley.dice) and volley.mean < 8


def _losses(asked: Question, volley: Volley, faces: Sequence[int]) -> Question:
    """It goes on from the question about the dice."""
    need, sure, hits = volley.dice[0], volley.automatic_hits, score.from_faces(volley, faces).hits
    low = [face for face in faces if face <= need]
    text = _("At {need} or less: {faces}", need=need, faces=joined(low) if low else "—")
    reasons = [Step("hits", "14.3/platoon", text)]
    if sure:
        total = f"{len(low)} + {sure} = {hits}"
        reasons.append(summed("automatic", "14.3/over-20", _("With the automatic hits"), total))
    slips = (
        (len(low), _NO_AUTOMATIC),
        (hits - faces.count(need), _EQUAL_ROLL),
        (sure + len(faces) - len(low), _HIGH_ROLLS),
    )
    return asked._replace(
        ask="losses",
        story=joined([asked.story, _("The chance is {chance}.", chance=volley.groups[0].aim.chance)], " "),
        prompt=_("The dice show {faces}. How many figures does the enemy lose?", faces=joined(faces)),
        answer=hits,
        slips=slips,
        hint=_("Each die that shows the chance or less takes one figure."),
        reasons=tuple(reasons),
        running=(Fraction(len(low)),),
    )


def _by_enemy(asked: Question) -> Question:
    """The picture beside it still calls the pupil's own unit the shooter."""
    told = _("Now the enemy fires, and your unit is the target.")
    return asked._replace(story=joined([told, asked.story], " "))


def exercise(profile: Profile, random: Random) -> Exercise:
    """Only its first step, if the club's rules leave no such shot."""
    for _draw in range(_DRAWS):
        situation = _situation(profile, random)
        if _suits(situation) and questions.clear_cut(questions.firing, situation):
            break
    else:
        return [(_("May it fire?"), questions.firing(situation))]
    assert situation.table
    volley, how_many = resolve(situation), question("dice", situation)
    faces = dice.roll(dice.D20, len(volley.dice), random)
    figures = situation.table.enemies[0].figures
    lost = min(score.from_faces(volley, faces).hits, figures - 1)
    answer = editing.with_group(editing.swap(situation, 0, None), 0, "figures", figures)
    back = reply(answer, lost)
    return [
        (_("May it fire?"), questions.firing(situation)),
        (_("Range"), question("band", situation)),
        (_("Modifiers"), question("chance", situation)),
        (_("Dice"), how_many),
        (_("Losses"), _losses(how_many, volley, faces)),
        (_("Who replies"), _by_enemy(back)),
        (
            _("The reply"),
            _by_enemy(question("chance", editing.with_group(answer, 0, "figures", back.answer))),
        ),
    ]
