"""Units from a typed line or a pasted list, all at once."""

from dataclasses import replace

from assistant.battle.record import Side, Unit
from assistant.games import Game
from assistant.storage.unit_lists import lines_of, read_list, units_of
from assistant.storage.unit_lists.parts import LISTED


def read_units(text: str, game: Game, side: Side) -> tuple[list[Unit], list[str]]:
    """The units, and the names of any columns and rows left out. One bad row refuses the whole list."""
    read, usual = read_list(lines_of(text), game), LISTED[game].usual
    units = [replace(usual(unit), side=side) for unit in units_of(read, numbered=False)]
    return units, [name for line in read for name in line.left_out]
