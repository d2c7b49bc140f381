"""For each article of 14.2, a table that shows it at work."""

from assistant.games.rpf.layouts import SAMPLE_BASE, patch
from assistant.games.rpf.situation import Shooter, Situation
from assistant.games.rpf.table.pieces import Enemy, Ground, Stand, Table, Terrain
from assistant.games.rpf.terms import Quality

_OURS = Stand(0, 0, 0, 20)


def _shot(
    *enemies: Enemy, shooter: Stand = _OURS, friends: tuple[Stand, ...] = (), area: Terrain | None = None
) -> Situation:
    table = Table(SAMPLE_BASE, shooter, enemies, friends, (area,) if area else ())
    return Situation(Shooter(Quality.REGULAR), table=table)


LAYOUTS = {
    "14.2/measuring": _shot(Enemy(2, 5.5, 205, 20)),
    "14.2/arc": _shot(Enemy(9, 6, 180, 12)),
    "14.2/split-fire": _shot(Enemy(-8, 6, 170, 12), Enemy(8, 4.5, 190, 12)),
    "14.2/sight": _shot(Enemy(0, 8, 180, 16), area=patch(Ground.BLOCKS_SIGHT, 2.5, 2, 9, 4.5)),
    "14.2/gap": _shot(
        Enemy(0, 8, 180, 8), shooter=Stand(0, 0, 0, 8), friends=(Stand(-7, 4.5, 0, 8), Stand(7, 4.5, 0, 8))
    ),
    "14.2/partial-cover": _shot(Enemy(0, 7, 180, 16), area=patch(Ground.LIGHT, -7, 5.2, 0.3, 6.4)),
    "14.2/built-up": _shot(
        Enemy(0, 4.5, 180, 20), area=patch(Ground.HARD, -8.5, -2.4, 1.8, 0.6, built_up=True)
    ),
}
