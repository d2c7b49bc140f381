"""One volley from the first look at the table to the reply, as a run of questions."""

from random import Random

from assistant.core import dice
from assistant.core.messages import Msg, _, joined
from assistant.core.steps import Step
from assistant.games.profile import Profile
from assistant.games.rpf import editing, score, side_swap
from assistant.games.rpf.examples import BLANK
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.table import moves
from assistant.games.rpf.terms import Moved, Quality
from assistant.games.rpf.volley import resolve
from assistant.learn.questions import Question
from assistant.learn.rpf import layouts, table_questions, volley_questions

_DRAWS = 200


def _situation(profile: Profile, random: Random) -> Situation:
    facts = {
        "shooter.quality": random.choice(list(Quality)),
        "shooter.moved": random.choice((Moved.NO, Moved.UP_TO_HALF)),
        "shooter.first_volley": random.random() < 0.4,
        "target.stationary": random.random() < 0.6,
    }
    situation = profile.govern(BLANK)
    for path, value in facts.items():
        situation = editing.change(situation, 0, path, value)
    side = random.choice((-1, 1))
    target = layouts.enemy(4, side * random.randint(2, 5), random.choice((3, 4, 6, 7, 8)))
    return moves.on_table(
        situation, layouts.hedged(layouts.unit(random.randint(6, 7)), target, random.randint(1, 3), side)
    )


def _suits(situation: Situation) -> bool:
    """The platoons that can fire are one group."""
    volley = resolve(situation)
    return sum(fire.allowed for fire in volley.groups) == 1 and bool(volley.dice) and volley.mean < 8


def _losses(situation: Situation, asked: Question, chance: int, random: Random) -> Question:
    """It goes on from the question about the dice."""
    volley = resolve(situation)
    faces = dice.roll(dice.D20, len(volley.dice), random)
    need, sure, hits = volley.dice[0], volley.automatic_hits, score.from_faces(volley, faces).hits
    low = [face for face in faces if face <= need]
    reasons = [
        Step(
            "hits",
            "14.3/platoon",
            _("At {need} or less: {faces}", need=need, faces=joined(low) if low else "—"),
        )
    ]
    if sure:
        text = joined([_("With the automatic hits"), f"{len(low)} + {sure} = {hits}"], ": ")
        reasons.append(Step("automatic", "14.3/over-20", text))
    slips = (
        (len(low), Step("no_automatic", "14.3/over-20", _("You left out the automatic hits."))),
        (
            hits - faces.count(need),
            Step("equal_roll", "14.3/platoon", _("A die that shows exactly the chance is a hit.")),
        ),
        (
            sure + len(faces) - len(low),
            Step("high_rolls", "14.3/platoon", _("The low rolls hit, not the high ones.")),
        ),
    )
    return asked._replace(
        ask="losses",
        story=joined([asked.story, _("The chance is {chance}.", chance=chance)], " "),
        prompt=_("The dice show {faces}. How many figures does the enemy lose?", faces=joined(faces)),
        answer=hits,
        slips=slips,
        hint=_("Each die that shows the chance or less takes one figure."),
        reasons=tuple(reasons),
    )


def _by_enemy(question: Question) -> Question:
    """The picture beside it still calls the pupil's own unit the shooter."""
    told = _("Now the enemy fires, and your unit is the target.")
    return question._replace(story=joined([told, question.story], " "))


def exercise(profile: Profile, random: Random) -> list[tuple[Msg, Question]]:
    """Only its first step, if the club's rules leave no such shot."""
    for _draw in range(_DRAWS):
        situation = _situation(profile, random)
        if _suits(situation) and table_questions.clear_cut(table_questions.firing, situation):
            break
    else:
        return [(_("May it fire?"), table_questions.firing(situation))]
    assert situation.table
    chance, how_many = (
        volley_questions.question("chance", situation),
        volley_questions.question("dice", situation),
    )
    losses = _losses(situation, how_many, chance.answer, random)
    answer = editing.with_group(
        side_swap.swap(situation, 0, None), 0, "figures", situation.table.enemies[0].figures
    )
    back = volley_questions.reply(answer, min(losses.answer, answer.figures - 1))
    reply = volley_questions.question("chance", editing.with_group(answer, 0, "figures", back.answer))
    return [
        (_("May it fire?"), table_questions.firing(situation)),
        (_("Range"), volley_questions.question("band", situation)),
        (_("Modifiers"), chance),
        (_("Dice"), how_many),
        (_("Losses"), losses),
        (_("Who replies"), _by_enemy(back)),
        (_("The reply"), _by_enemy(reply)),
    ]
