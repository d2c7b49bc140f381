"""A table of the reference."""

from typing import NamedTuple

from assistant.core.messages import Msg


class Cell(NamedTuple):
    text: object
    light: int = 0  # 1 in the current shot's row or column, 2 where they cross
    house: bool = False
    short: Msg | None = None  # its text, where the room is narrow


class Grid(NamedTuple):
    title: Msg
    rows: list[list[Cell]]  # the header first
    upright: bool = False  # it is never turned on its side
