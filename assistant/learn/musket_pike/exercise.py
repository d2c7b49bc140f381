"""One exchange from the first look at the hexes to the reply, as a run of questions."""

from dataclasses import replace
from random import Random

from assistant.core.dice import D10
from assistant.core.messages import _, joined
from assistant.games.musket_pike.exchange import resolve
from assistant.games.musket_pike.terms import MOVING, Action, Hex
from assistant.games.profile import Profile
from assistant.learn.musket_pike import board_questions, drills, fire_questions, practice, story
from assistant.learn.seam import Exercise


def exercise(profile: Profile, random: Random) -> Exercise:
    while True:
        action = random.choice((Action.SKIRMISHING, *MOVING))
        situation = drills.lawful(action, True, random)
        shots = (replace(shot, target="X", hex=Hex.FRONT_CENTRE) for shot in situation.shots)
        situation = drills.surrounded(drills.at_one(situation, *shots), 2, random)
        if len(situation.shots) == 2 < len(firings := resolve(situation).firings):
            break
    rolls = [random.randint(D10.low + 2, D10.high) for _shot in range(3)]
    results = (practice.row_for(roll + each.drm).cells[0] for roll, each in zip(rolls, firings, strict=False))
    hit = replace(
        situation, shots=tuple(replace(s, result=r) for s, r in zip(situation.shots, results, strict=False))
    )
    told = story.declared(situation)  # the replies are to be read from the hexes
    first = fire_questions.who_next(situation, 0)._replace(story=told)
    checks = fire_questions.checks(hit)
    return [
        (_("May it fire?"), board_questions.open_types(situation)),
        (_("Open hexes"), board_questions.open_hexes(situation)),
        (_("Modifiers"), first._replace(reasons=first.reasons[:2])),
        (_("First die"), board_questions.result(situation, 0, rolls[0])._replace(story=told)),
        (_("Second die"), board_questions.result(situation, 1, rolls[1])._replace(story=told)),
        (_("Losses"), checks._replace(story=joined([told, fire_questions.table_gave(hit)], " "))),
        (_("Who replies"), board_questions.replying(situation)),
        (_("The reply"), board_questions.result(situation, 2, rolls[2])._replace(story=told)),
    ]
