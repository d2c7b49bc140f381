"""One volley from the first look at the table to the reply, as a run of questions."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random

from assistant.core import dice
from assistant.core.messages import _, joined
from assistant.core.steps import Step
from assistant.games.profile import Profile
from assistant.games.rpf import editing, score
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.terms import Moved, Quality
from assistant.games.rpf.volley import Volley, resolve
from assistant.learn.questions import Question
from assistant.learn.rpf import drills, layouts, table_questions
from assistant.learn.rpf.arithmetic import summed
from assistant.learn.rpf.volley_questions import question, reply
from assistant.learn.seam import Exercise

_DRAWS = 200
_NO_AUTOMATIC = Step("no_automatic", "14.3/over-20", _("You left out the automatic hits."))
_EQUAL_ROLL = Step("equal_roll", "14.3/platoon", _("A die that shows exactly the chance is a hit."))
_HIGH_ROLLS = Step("high_rolls", "14.3/platoon", _("The low rolls hit, not the high ones."))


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
        if _suits(situation) and table_questions.clear_cut(table_questions.firing, situation):
            break
    else:
        return [(_("May it fire?"), table_questions.firing(situation))]
    assert situation.table
    volley, how_many = resolve(situation), question("dice", situation)
    faces = dice.roll(dice.D20, len(volley.dice), random)
    figures = situation.table.enemies[0].figures
    lost = min(score.from_faces(volley, faces).hits, figures - 1)
    answer = editing.with_group(editing.swap(situation, 0, None), 0, "figures", figures)
    back = reply(answer, lost)
    return [
        (_("May it fire?"), table_questions.firing(situation)),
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
