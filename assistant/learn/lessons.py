"""The course: what each lesson has the learner do and asks. Its words are in content/<language>/."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from decimal import Decimal
from typing import Any, NamedTuple

from assistant.games import Game
from assistant.games.musket_pike.examples import BLANK as TWO_HEX
from assistant.games.musket_pike.situation import Firer, Result, Shot, Situation, Target
from assistant.games.musket_pike.terms import Action, Half, Hex, Order, Position
from assistant.games.musket_pike.terms import Kind as Arm
from assistant.games.profile import Profile
from assistant.games.rpf.terms import Band, Cover, Kind, Moved, Quality, Weapon
from assistant.learn.musket_pike import asking as pike
from assistant.learn.questions import Question
from assistant.learn.rpf import asking
from assistant.rulebook.trials import shot

Goal = Mapping[str, Any]  # the value that each of the form's controls must come to; see tasks.py


class Lesson(NamedTuple):
    game: Game
    picture: str
    rules: tuple[str, ...]  # its topic, in the learner's progress
    start: Any
    tasks: tuple[Goal, ...]
    question: Callable[[Profile], Question]


def _ask(kind: str, **facts: Any) -> Callable[[Profile], Question]:
    return lambda profile: asking.question(kind, profile.govern(shot(**facts)))


def _rules(number: str, anchors: str) -> tuple[str, ...]:
    return tuple(f"{number}/{anchor}" for anchor in anchors.split())


def _action(action: Action, firer: Firer, place: Hex = Hex.FRONT_LEFT, replies: int = 1) -> Situation:
    return Situation(action, firer, {"X": Target(Arm.HEAVY_INFANTRY, replies)}, (Shot("X", place),))


_FOOT = Firer(Arm.HEAVY_INFANTRY, Order.MAKE_READY, name="A")
_CHARGING = replace(_FOOT, order=Order.CHARGE)
_HORSE = Firer(Arm.CAVALRY, name="A")
_LINE = replace(TWO_HEX, firer=replace(_FOOT, two_hex=True))
_BOTH_CHECK = replace(
    _LINE, shots=tuple(replace(each, result=Result(1, morale_check=True)) for each in _LINE.shots)
)

LESSONS = {
    "platoons": Lesson(
        Game.RPF,
        "platoons",
        ("14.3/platoon",),
        shot(group_figures=4, group_band=Band.MEDIUM),
        ({"group.figures": 12}, {"dice": True}),
        _ask("dice", group_figures=28, group_band=Band.MEDIUM),
    ),
    "range": Lesson(
        Game.RPF,
        "bands",
        _rules("14.3", "ranges base"),
        shot(),
        (
            {"group.distance_cm": Decimal(12)},
            {"shooter.weapon": Weapon.RIFLE},
            {"shooter.quality": Quality.RECRUIT},
        ),
        _ask("chance", shooter_quality=Quality.VETERAN, group_distance_cm=Decimal(5)),
    ),
    "bonuses": Lesson(
        Game.RPF,
        "depth",
        _rules("14.3", "first-volley depth flank cavalry rested stationary"),
        shot(shooter_quality=Quality.RECRUIT),
        (
            {"shooter.first_volley": True},
            {"target.stationary": True, "target.depth": 2},
            {"group.band": Band.LONG},
        ),
        _ask("chance", group_band=Band.MEDIUM, target_flank=True, target_stationary=True),
    ),
    "penalties": Lesson(
        Game.RPF,
        "order_of_sums",
        _rules("14.3", "modifiers movement cover mounted retreating open-order disordered fired-last-turn"),
        shot(),
        ({"shooter.moved": Moved.UP_TO_HALF}, {"target.cover": Cover.LIGHT}),
        _ask(
            "chance", shooter_quality=Quality.VETERAN, shooter_moved=Moved.UP_TO_HALF, target_cover=Cover.HARD
        ),
    ),
    "leftovers": Lesson(
        Game.RPF,
        "platoons",
        (*_rules("14.3", "partial over-20"), "14.2/built-up"),
        shot(group_figures=8),
        ({"group.figures": 11}, {"group.band": Band.POINT_BLANK, "target.flank": True}),
        _ask("partial", shooter_quality=Quality.VETERAN, group_figures=26),
    ),
    "bars": Lesson(
        Game.RPF,
        "arc",
        _rules("14.2", "restrictions arc gap sight"),
        shot(),
        ({"group.out_of_arc": True, "group.gap_cm": Decimal(8)}, {"shooter.skirmishers": True}),
        _ask("allowed", shooter_skirmishers=True, group_sight_blocked=True),
    ),
    "return-fire": Lesson(
        Game.RPF,
        "reply",
        _rules("14.1", "order return-fire"),
        shot(target_stationary=True),
        ({"shooter.moved": Moved.UP_TO_HALF}, {"return fire": True}),
        lambda profile: asking.reply(profile.govern(shot(group_figures=30)), lost=5),
    ),
    "reaction": Lesson(
        Game.RPF,
        "charge",
        ("reaction",),
        shot(target_kind=Kind.CAVALRY),
        (
            {"reaction": True},
            {"reaction.op": 3, "reaction.dp": 1, "reaction.roll": 9},
            {"shooter.disordered": True},
        ),
        _ask(
            "band",
            shooter_quality=Quality.VETERAN,
            reaction=True,
            reaction_op=4,
            reaction_dp=1,
            reaction_roll=12,
        ),
    ),
    "facing": Lesson(
        Game.MUSKET_PIKE,
        "facing",
        ("10.1.1", "10.1.2", "10.1.3"),
        _action(Action.SKIRMISHING, _FOOT),
        ({"hex": Hex.REAR_RIGHT}, {"hex": Hex.FLANK_LEFT}, {"firer.two_hex": True}),
        lambda profile: pike.allowed(
            replace(_LINE, shots=(Shot("X", Hex.FRONT_RIGHT, Half.LEFT),)), "10.1.3"
        ),
    ),
    "fire-types": Lesson(
        Game.MUSKET_PIKE,
        "fire_types",
        ("10.3.1", "10.3.2", "10.3.4"),
        _action(Action.SKIRMISHING, _FOOT),
        (
            {"action": (Action.RETREATING, False)},
            {"firer.order": Order.CHARGE},
            {"action": (Action.ADVANCING, False)},
        ),
        lambda profile: pike.allowed(_action(Action.ADVANCING, replace(_CHARGING, broken=True)), "10.3.2"),
    ),
    "replies": Lesson(
        Game.MUSKET_PIKE,
        "fire_types",
        ("10.3.3",),
        _action(Action.SKIRMISHING, _FOOT, replies=0),
        ({"enemy.replies": 1}, {"action": (Action.RETREATING, False)}, {"stage": 1, "eliminated": True}),
        lambda profile: pike.who_next(_action(Action.ADVANCING, _CHARGING), 1),
    ),
    "two-shots": Lesson(
        Game.MUSKET_PIKE,
        "two_shots",
        ("10.1.4",),
        _LINE,
        ({"stage": 0, "result.morale_check": True}, {"stage": 1, "result.morale_check": True}),
        lambda profile: pike.checks(_BOTH_CHECK),
    ),
    "pistols": Lesson(
        Game.MUSKET_PIKE,
        "pistols",
        ("pistols",),
        _action(Action.PISTOL, _HORSE),
        ({"firer.pistols_loaded": 1, "firer.fired_this_action": True}, {"firer.won_interception": True}),
        lambda profile: pike.allowed(
            _action(Action.PISTOL, replace(_HORSE, close_combat=True), Hex.REAR_LEFT), "pistols"
        ),
    ),
    "guns": Lesson(
        Game.MUSKET_PIKE,
        "stack",
        ("10.1.5", "10.3.5"),
        _action(Action.SKIRMISHING, _FOOT),
        (
            {"firer.regimental_guns": True},
            {"firer.position": Position.BENEATH},
            {"action": (Action.ADVANCING, True)},
        ),
        lambda profile: pike.table(_action(Action.SKIRMISHING, replace(_FOOT, regimental_guns=True))),
    ),
}


def course(game: Game) -> list[str]:
    return [name for name, lesson in LESSONS.items() if lesson.game is game]
