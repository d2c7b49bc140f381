"""Battles played as the window plays them."""

from dataclasses import replace

from assistant.battle import rpf
from assistant.battle.record import Battle, Side
from assistant.games import Game
from assistant.games.rpf import editing, score
from assistant.games.rpf.examples import BLANK
from assistant.games.rpf.situation import Group
from assistant.games.rpf.terms import Band, Moved, Quality
from assistant.games.rpf.volley import resolve

START = Battle(Game.RPF, "Firefight").add(
    [
        rpf.Unit(name="A", side=Side.FIRST, figures=32),
        rpf.Unit(name="B", side=Side.SECOND, figures=28, quality=Quality.VETERAN),
    ]
)


def having(battle, name, **state):
    unit = battle.named[name]
    for key, value in state.items():
        unit = unit.changed(key, value)
    return battle.swap({name: unit})


def aimed(battle, shooter, target, last=BLANK, **overrides):
    """The form filled in from memory; an override is named as part_key."""
    shot = rpf.begin(battle, last, shooter, target)
    for path, value in overrides.items():
        shot = editing.change(shot, 0, path.replace("_", ".", 1), value)
    return shot


def fired(battle, shot, faces=None, hits=None):
    """Unless told otherwise, every die misses."""
    volley = resolve(shot)
    if hits is not None:
        return rpf.apply(battle, volley, score.from_hits(volley, hits))
    return rpf.apply(battle, volley, score.from_faces(volley, faces or [20] * len(volley.dice)))


def _in_two_bands(shot):
    return replace(shot, groups=(Group(16, Band.CLOSE), Group(shot.figures - 16, Band.MEDIUM)))


def firefight():
    """docs/examples/firefight.json. Only ranges, A's moves and disorder, and faces are given."""
    battle, medium = START, {"group_band": Band.MEDIUM}
    shot = aimed(battle, "A", "B", shooter_moved=Moved.OVER_HALF, **medium)
    battle = fired(battle, shot, [18, 12, 13, 11, 16, 9, 17, 5])
    battle = fired(battle, aimed(battle, "B", "A", **medium), [11, 12, 18, 6, 5, 5, 20]).next_turn()
    shot = _in_two_bands(aimed(battle, "A", "B", shooter_moved=Moved.UP_TO_HALF))
    battle = fired(battle, shot, [17, 11, 20, 14, 19, 3, 2])
    battle = fired(battle, _in_two_bands(aimed(battle, "B", "A")), [6, 12, 6, 12, 11, 17, 10]).next_turn()
    battle = fired(battle, aimed(battle, "A", "B", shooter_disordered=True), [15, 2, 16, 13, 8, 7, 19])
    return fired(battle, aimed(battle, "B", "A"), [20, 17, 5, 20, 2, 13, 3])
