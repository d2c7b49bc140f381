"""Plausible fire actions to practise on: a question built round one rule, or a whole exchange."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, NamedTuple

from assistant.core.dice import D10
from assistant.core.errors import InputError
from assistant.core.messages import _, joined
from assistant.games.musket_pike import placing
from assistant.games.musket_pike.exchange import resolve
from assistant.games.musket_pike.layout import neighbours
from assistant.games.musket_pike.situation import Firer, Result, Shot, Situation, Target
from assistant.games.musket_pike.terms import MOVING, Action, Guns, Half, Hex, Kind, Order, Position
from assistant.games.profile import Profile
from assistant.learn.musket_pike import practice, questions, story
from assistant.learn.questions import Question
from assistant.learn.seam import Exercise, Topic

Twists = tuple[dict[str, Any], ...]  # changes to the firer, one of which is made
_FOOT = Kind.HEAVY_INFANTRY
_INFANTRY_FIRE = (Action.SKIRMISHING, *MOVING)
_STANDING = (Order.MAKE_READY, Order.RECEIVE_CHARGE)
_TROUBLE: Twists = (
    {"broken": True},
    {"changes_facing": True},
    {"path_blocked": True},
    *({"order": order} for order in (Order.CHARGE, *_STANDING)),
)


class Theme(NamedTuple):
    level: int  # the first at which it comes up
    actions: tuple[Action, ...]
    twists: Twists = ({},)
    sequence: float = 0  # how often the question is who fires next


THEMES = {
    "10.1.1": Theme(1, (Action.SKIRMISHING, Action.ARTILLERY)),
    "10.1.3": Theme(1, (*_INFANTRY_FIRE, Action.ARTILLERY, Action.PISTOL)),
    "10.3.3": Theme(1, (Action.SKIRMISHING,), sequence=0.35),
    "charts": Theme(1, _INFANTRY_FIRE),
    "10.3.2": Theme(2, (Action.ADVANCING,), _TROUBLE, 0.35),
    "10.3.4": Theme(2, (Action.RETREATING,), _TROUBLE, 0.35),
    "10.3.1": Theme(
        2,
        _INFANTRY_FIRE,
        ({"already_acted": True}, {"kind": Kind.LIGHT_INFANTRY}, {"kind": Kind.CAVALRY, "order": None}),
    ),
    "10.1.2": Theme(2, (Action.ARTILLERY, Action.ARTILLERY, Action.SKIRMISHING)),
    "10.1.4": Theme(3, _INFANTRY_FIRE, sequence=0.4),
    "10.1.5": Theme(3, (Action.ARTILLERY, Action.SKIRMISHING), ({"fired_this_turn": True}, {})),
    "pistols": Theme(
        3,
        (Action.PISTOL,),
        (
            {"pistols_loaded": 0},
            {"pistols_loaded": 1},
            {"pistols_loaded": 1, "fired_this_action": True},
            {"pistols_loaded": 1, "fired_this_action": True, "won_interception": True},
            {"kind": Kind.LIGHT_INFANTRY, "order": Order.MAKE_READY},
        ),
    ),
    "10.3.5": Theme(
        4,
        MOVING,
        (
            {},
            *({"position": position, "guns": guns} for position in Position for guns in Guns),
            *({"position": position, "order": order} for position in Position for order in Order),
        ),
    ),
}
EASY = ("10.1.1", "10.1.2")


def lawful(action: Action, two_hex: bool, random: Random) -> Situation:
    if action is Action.PISTOL:
        firer = Firer(Kind.CAVALRY, name="A")
    elif action is Action.ARTILLERY:
        firer = Firer(Kind.ARTILLERY, range=random.randint(3, 6), name="A")
    else:
        order = Order.CHARGE if action is Action.ADVANCING else random.choice(_STANDING)
        firer = Firer(_FOOT, order, two_hex, name="A")
    shots: tuple[Shot, ...] = (Shot("X", random.choice((Hex.FRONT_LEFT, Hex.FRONT_RIGHT))),)
    if firer.two_hex:
        right = (Shot("X", Hex.FRONT_CENTRE, Half.RIGHT), Shot("Y", Hex.FRONT_RIGHT, Half.RIGHT))
        shots = (Shot("X", Hex.FRONT_LEFT, Half.LEFT), random.choice(right))
    return Situation(action, firer, {shot.target: Target(_FOOT, replies=1) for shot in shots}, shots)


def _first_shot(situation: Situation, shot: Shot) -> Situation:
    return replace(situation, shots=(shot, *situation.shots[1:]))


def _at_one(situation: Situation, *shots: Shot) -> Situation:
    """With these shots, and no enemy but X."""
    return replace(situation, shots=shots, targets={"X": situation.targets["X"]})


def _sequence(situation: Situation, level: int, random: Random) -> Question:
    targets = {}
    for name in situation.targets:
        replies = random.randint(1, len(situation.shots))
        targets[name] = Target(_FOOT, replies, eliminated=random.random() < 0.06 * level)
    situation = replace(situation, targets=targets)
    made = random.randint(situation.action not in MOVING, len(resolve(situation).firings))
    return questions.who_next(situation, made)


def _twisted(rule: str, situation: Situation, random: Random) -> Situation:
    shot = situation.shots[0]
    if rule == "10.1.1":
        kind = random.choice((Kind.WAGON, Kind.LEADER, _FOOT, _FOOT))
        shot = replace(shot, sight_blocked=kind is _FOOT and random.random() < 0.6)
        return _first_shot(replace(situation, targets={"X": Target(kind)}), shot)
    if rule == "10.1.2":
        shot = replace(shot, distance=(situation.firer.range or 1) + random.randint(0, 1))
        return _first_shot(replace(situation, targets={"X": Target(_FOOT)}), shot)
    if rule == "10.1.3":
        return _at_one(situation, replace(shot, hex=random.choice(neighbours(situation.firer.two_hex))))
    if rule == "10.1.4":
        light = replace(situation, firer=replace(situation.firer, kind=Kind.LIGHT_INFANTRY))
        return random.choice((light, _at_one(situation, shot, shot), situation))
    firer = replace(situation.firer, **random.choice(THEMES[rule].twists))
    if rule == "10.1.5" and firer.kind is _FOOT:
        firer = replace(firer, regimental_guns=True, fired_this_turn=False)
        return replace(situation, firer=firer, action=Action.ARTILLERY)
    return replace(situation, firer=firer, in_hex=rule == "10.3.5")


def surrounded(situation: Situation, level: int, random: Random) -> Situation:
    """The enemy's counters are put on the hexes, sized and turned at random; the fire stays lawful."""
    situation = placing.placed(situation)
    for name in ("X", "Y")[: 1 + (level > 2)]:
        with suppress(InputError):
            trial = situation if name in situation.targets else placing.add(situation, name)
            trial = placing.resize(trial, name, random.random() < 0.15 * level + 0.2)
            for _turn in range(random.choice((0, 0, 1, 2, 3, 4, 5))):
                trial = placing.turn(trial, name, 1)
            situation = trial if resolve(trial).allowed else situation
    free = {
        name: replace(each, replies=1 + bool(each.stands and each.stands.half))
        for name, each in situation.targets.items()
    }
    return replace(situation, targets=free)


def _counted(rule: str, situation: Situation, level: int, random: Random) -> Question | None:
    """One of the questions that is not answered by yes or no, if the rule has one for this situation."""
    firer = replace(situation.firer, **random.choice(THEMES[rule].twists))
    if rule == "charts" or (rule in ("10.3.2", "10.3.4") and random.random() < 0.4):
        number = random.randrange(len(resolve(situation).firings)) * (level > 2)
        return questions.result(situation, number, random.randint(D10.low, D10.high))
    if rule == "10.3.3":
        return questions.replying(surrounded(situation, level, random))
    if rule == "10.1.3":
        return questions.open_hexes(situation)
    if rule == "10.1.2" and firer.range:
        far = replace(situation.shots[0], distance=random.randint(2, min(firer.range, 5)))
        return questions.distance(placing.placed(_first_shot(situation, far)))
    if rule == "pistols" and firer.kind is Kind.CAVALRY:
        return questions.pistols_left(replace(situation, firer=firer))
    if rule in ("10.3.1", "10.3.2", "10.3.4") and firer.kind is not Kind.CAVALRY:
        return questions.open_types(replace(situation, firer=firer))
    return None


def drill(rule: str, level: int, profile: Profile, random: Random, topics: Collection[str] = ()) -> Question:
    theme = THEMES[rule]
    sequence = random.random() < theme.sequence
    two_hex = rule == "10.1.4" or (
        (sequence or rule in ("10.1.3", "10.3.3")) and random.random() < 0.2 * (level - 1)
    )
    situation = lawful(random.choice(theme.actions), two_hex, random)
    if sequence:
        return _sequence(situation, level, random)
    counted = rule in ("charts", "10.3.3") or random.random() < 0.7
    if counted and (asked := _counted(rule, situation, level, random)):
        return asked
    if rule == "10.1.4" and random.random() < 0.6:
        results = {half: Result(random.randint(1, 2), morale_check=random.random() < 0.7) for half in Half}
        shots = (Shot("X", Hex.FRONT_CENTRE, half, result=result) for half, result in results.items())
        return questions.checks(_at_one(situation, *shots))
    if rule == "10.1.5" and situation.firer.kind is _FOOT and random.random() < 0.7:
        firer = replace(situation.firer, regimental_guns=random.random() < 0.7)
        return questions.table(replace(situation, firer=firer))
    return questions.allowed(_twisted(rule, situation, random), rule)


def topics(profile: Profile) -> dict[str, Topic]:
    return {rule: Topic(theme.level, rule in EASY, partial(drill, rule)) for rule, theme in THEMES.items()}


def exercise(profile: Profile, random: Random) -> Exercise:
    while True:
        action = random.choice((Action.SKIRMISHING, *MOVING))
        situation = lawful(action, True, random)
        shots = (replace(shot, target="X", hex=Hex.FRONT_CENTRE) for shot in situation.shots)
        situation = surrounded(_at_one(situation, *shots), 2, random)
        if len(situation.shots) == 2 < len(firings := resolve(situation).firings):
            break
    rolls = [random.randint(D10.low + 2, D10.high) for _shot in range(3)]
    results = (practice.row_for(roll + each.drm).cells[0] for roll, each in zip(rolls, firings, strict=False))
    hit = replace(
        situation, shots=tuple(replace(s, result=r) for s, r in zip(situation.shots, results, strict=False))
    )
    told = story.declared(situation)  # the replies are to be read from the hexes
    first = questions.who_next(situation, 0)._replace(story=told)
    checks = questions.checks(hit)
    return [
        (_("May it fire?"), questions.open_types(situation)),
        (_("Open hexes"), questions.open_hexes(situation)),
        (_("Modifiers"), first._replace(reasons=first.reasons[:2])),
        (_("First die"), questions.result(situation, 0, rolls[0])._replace(story=told)),
        (_("Second die"), questions.result(situation, 1, rolls[1])._replace(story=told)),
        (_("Losses"), checks._replace(story=joined([told, questions.table_gave(hit)], " "))),
        (_("Who replies"), questions.replying(situation)),
        (_("The reply"), questions.result(situation, 2, rolls[2])._replace(story=told)),
    ]
