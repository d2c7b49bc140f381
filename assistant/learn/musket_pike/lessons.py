"""The Musket & Pike course: what each lesson has the learner do and asks."""

from dataclasses import replace

from assistant.core.messages import _
from assistant.games import Game
from assistant.games.musket_pike import placing
from assistant.games.musket_pike.examples import BLANK as TWO_HEX
from assistant.games.musket_pike.placing import placed
from assistant.games.musket_pike.situation import Firer, Result, Shot, Situation, Target
from assistant.games.musket_pike.terms import Action, Half, Hex, Order, Position
from assistant.games.musket_pike.terms import Kind as Arm
from assistant.learn.musket_pike import board_questions
from assistant.learn.musket_pike import fire_questions as pike
from assistant.learn.seam import Lesson


def _action(action: Action, firer: Firer, place: Hex = Hex.FRONT_LEFT, replies: int = 1) -> Situation:
    return placed(Situation(action, firer, {"X": Target(Arm.HEAVY_INFANTRY, replies)}, (Shot("X", place),)))


_FOOT = Firer(Arm.HEAVY_INFANTRY, Order.MAKE_READY, name="A")
_CHARGING = replace(_FOOT, order=Order.CHARGE)
_HORSE = Firer(Arm.CAVALRY, name="A")
_LINE = replace(TWO_HEX, firer=replace(_FOOT, two_hex=True))
_BOTH_CHECK = replace(
    _LINE, shots=tuple(replace(each, result=Result(1, morale_check=True)) for each in _LINE.shots)
)

_GUNS = Firer(Arm.ARTILLERY, range=4, name="A")
_FAR = placed(
    Situation(
        Action.ARTILLERY, _GUNS, {"X": Target(Arm.HEAVY_INFANTRY)}, (Shot("X", Hex.FRONT_RIGHT, distance=3),)
    )
)
_WIDE = placing.resize(_action(Action.SKIRMISHING, _FOOT), "X", True)

LESSONS = {
    "counters": Lesson(
        Game.MUSKET_PIKE,
        "counters",
        (),
        _action(Action.SKIRMISHING, _FOOT),
        ({"hex": Hex.FRONT_RIGHT}, {"facing": 8}),
        lambda profile: board_questions.distance(_FAR)._replace(story=_("Two counters stand on the map.")),
    ),
    "facing": Lesson(
        Game.MUSKET_PIKE,
        "facing",
        ("10.1.1", "10.1.2", "10.1.3"),
        _action(Action.SKIRMISHING, _FOOT),
        ({"hex": Hex.REAR_RIGHT}, {"hex": Hex.FLANK_LEFT}, {"firer.two_hex": True}),
        lambda profile: pike.allowed(
            replace(_LINE, shots=(Shot("X", Hex.FRONT_RIGHT, Half.LEFT),)), "10.1.3"
        )._replace(
            story=_("The left half of the two-hex unit A aims at X, in the right front hex."),
            hint=_("Which half touches that hex?"),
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
    "chart": Lesson(
        Game.MUSKET_PIKE,
        "fire_types",
        ("charts",),
        _action(Action.SKIRMISHING, _FOOT, replies=0),
        (
            {"stage": 0, "roll": 7},
            {"from": _action(Action.RETREATING, _FOOT, replies=0), "stage": 0, "roll": 7},
        ),
        lambda profile: board_questions.result(_action(Action.ADVANCING, _CHARGING, replies=0), 0, 5),
    ),
    "replies": Lesson(
        Game.MUSKET_PIKE,
        "fire_types",
        ("10.3.3",),
        _action(Action.SKIRMISHING, _FOOT),
        (
            {"facing": 12},
            {"from": _action(Action.SKIRMISHING, _FOOT), "action": (Action.RETREATING, False)},
            {"enemy.eliminated": True},
        ),
        lambda profile: board_questions.replying(_WIDE),
    ),
    "two-shots": Lesson(
        Game.MUSKET_PIKE,
        "two_shots",
        ("10.1.4",),
        _LINE,
        ({"stage": 0, "roll": 6}, {"stage": 1, "roll": 8}),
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
