"""Fire actions that show a rule at work: the articles' "Try it"."""

from dataclasses import replace

from assistant.games.musket_pike.examples import BLANK, STEPS_A_B, STEPS_C_F, STEPS_G_H
from assistant.games.musket_pike.situation import Firer, Result, Shot, Situation, Target
from assistant.games.musket_pike.terms import Action, Half, Hex, Kind, Order, Position


def one_shot(
    action: Action, firer: Firer, place: Hex = Hex.FRONT_LEFT, replies: int = 1, distance: int = 1
) -> Situation:
    """At X, which is heavy infantry."""
    targets = {"X": Target(Kind.HEAVY_INFANTRY, replies)}
    return Situation(action, firer, targets, (Shot("X", place, distance=distance),), bool(firer.position))


_CHECKED = Result(casualties=1, morale_check=True)
_FOOT = Firer(Kind.HEAVY_INFANTRY, Order.MAKE_READY)

TRIALS = {
    "10.1.1": replace(BLANK, targets={"X": Target(Kind.WAGON)}),
    "10.1.2": one_shot(Action.ARTILLERY, Firer(Kind.ARTILLERY, range=4), replies=0, distance=3),
    "10.1.3": one_shot(Action.SKIRMISHING, _FOOT, Hex.FLANK_RIGHT),
    "10.1.4": replace(
        BLANK,
        shots=(
            Shot("X", Hex.FRONT_LEFT, Half.LEFT, result=_CHECKED),
            Shot("X", Hex.FRONT_CENTRE, Half.RIGHT, result=_CHECKED),
        ),
    ),
    "10.1.5": one_shot(Action.SKIRMISHING, replace(_FOOT, regimental_guns=True)),
    "pistols": one_shot(
        Action.PISTOL, Firer(Kind.CAVALRY, pistols_loaded=1, fired_this_action=True, won_interception=True)
    ),
    "example": STEPS_A_B,
    "10.3.1": one_shot(Action.SKIRMISHING, replace(_FOOT, already_acted=True)),
    "10.3.2": STEPS_A_B,
    "10.3.3": STEPS_C_F,
    "10.3.4": STEPS_G_H,
    "10.3.5": one_shot(Action.ADVANCING, replace(_FOOT, position=Position.BENEATH)),
    "charts": BLANK,
}
