"""Fire actions that show a rule at work: the articles' "Try it"."""

from dataclasses import replace

from assistant.games.musket_pike import examples as pike
from assistant.games.musket_pike import situation as mp
from assistant.games.musket_pike.terms import Action, Half, Hex, Order, Position
from assistant.games.musket_pike.terms import Kind as Arm


def _action(action: Action, firer: mp.Firer, place: Hex = Hex.FRONT_LEFT, distance: int = 1) -> mp.Situation:
    targets = {"X": mp.Target(Arm.HEAVY_INFANTRY, replies=int(distance == 1))}
    return mp.Situation(
        action, firer, targets, (mp.Shot("X", place, distance=distance),), bool(firer.position)
    )


_CHECKED = mp.Result(casualties=1, morale_check=True)
_FOOT = mp.Firer(Arm.HEAVY_INFANTRY, Order.MAKE_READY)

TRIALS = {
    "10.1.1": replace(pike.BLANK, targets={"X": mp.Target(Arm.WAGON)}),
    "10.1.2": _action(Action.ARTILLERY, mp.Firer(Arm.ARTILLERY, range=4), distance=3),
    "10.1.3": _action(Action.SKIRMISHING, _FOOT, Hex.FLANK_RIGHT),
    "10.1.4": replace(
        pike.BLANK,
        shots=(
            mp.Shot("X", Hex.FRONT_LEFT, Half.LEFT, result=_CHECKED),
            mp.Shot("X", Hex.FRONT_CENTRE, Half.RIGHT, result=_CHECKED),
        ),
    ),
    "10.1.5": _action(Action.SKIRMISHING, replace(_FOOT, regimental_guns=True)),
    "pistols": _action(
        Action.PISTOL, mp.Firer(Arm.CAVALRY, pistols_loaded=1, fired_this_action=True, won_interception=True)
    ),
    "example": pike.STEPS_A_B,
    "10.3.1": _action(Action.SKIRMISHING, replace(_FOOT, already_acted=True)),
    "10.3.2": pike.STEPS_A_B,
    "10.3.3": pike.STEPS_C_F,
    "10.3.4": pike.STEPS_G_H,
    "10.3.5": _action(Action.ADVANCING, replace(_FOOT, position=Position.BENEATH)),
    "charts": pike.BLANK,
}
