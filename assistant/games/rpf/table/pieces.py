"""What stands on the table. Lengths are centimetres, and the field names are the keys of a file."""

import re
from dataclasses import dataclass
from decimal import Decimal
from math import ceil
from typing import Annotated, NamedTuple

from assistant.core.errors import InputError
from assistant.core.messages import Labelled, Msg, _, verbatim
from assistant.core.values import DASHES, Name, centimetres, excerpt, misread
from assistant.games.rpf.facts import DEPTH
from assistant.games.rpf.tables import PLATOON
from assistant.games.rpf.units import UNIT_FIGURES as UNIT_FIGURES
from assistant.games.rpf.units import Target

Point = tuple[float, float]
MAX_UNITS = 24
MAX_TERRAIN = 24
MAX_CORNERS = 100


class Real(NamedTuple):
    low: Decimal | int
    high: int
    length: bool = True  # it may be given in mm or inches

    def read(self, value: object) -> float:
        given = centimetres(value) if self.length and isinstance(value, str) else None
        text = str(value) if isinstance(value, Decimal | float) else excerpt(value)
        text = re.sub(r"(?i)\s*(cm|см|°)\.?$", "", text).translate(DASHES).replace(",", ".")
        text = text if given is None else str(given)
        spelt = re.fullmatch(r"(?i)[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)(e[+-]?[0-9]+)?", text)
        if not spelt or not float(self.low) <= float(text) <= self.high:
            problem = _("“{value}” is not a number from {low} to {high}.", low=self.low, high=self.high)
            raise misread(value, problem)
        return float(text)


BASE_SIDE = Real(Decimal("0.5"), 30)
COORDINATE = Real(-10_000, 10_000)
ANGLE = Real(-3600, 3600, length=False)


class _OutlineReader:
    def read(self, value: object) -> tuple[Point, ...]:
        """A corner that is given twice in a row, as the first may be at the end, counts once."""
        if not isinstance(value, list | tuple) or any(
            not isinstance(pair, list | tuple) or len(pair) != 2 for pair in value
        ):
            raise InputError(_("An outline is a list of corners, such as [[0, 0], [8, 0], [8, 5]]."))
        points = [(COORDINATE.read(x), COORDINATE.read(y)) for x, y in value]
        points = [point for index, point in enumerate(points) if not index or point != points[index - 1]]
        return tuple(points[:-1] if len(points) > 1 and points[0] == points[-1] else points)


class Ground(Labelled):
    LIGHT = "light", _("Light cover")
    HARD = "hard", _("Hard cover")
    FORTIFIED = "fortified", _("Fortification")
    BLOCKS_SIGHT = "blocks_sight", _("Blocks sight")


GROUNDS = Ground.labels()


@dataclass(frozen=True)
class Base:
    """The size of one platoon's base, which the source does not give."""

    width: Annotated[float, BASE_SIDE]
    depth: Annotated[float, BASE_SIDE]


@dataclass(frozen=True)
class Stand:
    """A unit on the table: the middle of its front edge, and its facing in degrees clockwise from +y."""

    x: Annotated[float, COORDINATE]
    y: Annotated[float, COORDINATE]
    facing: Annotated[float, ANGLE]
    figures: Annotated[int, UNIT_FIGURES]
    ranks: Annotated[int, DEPTH] = 1
    name: Name = ""

    @property
    def bases(self) -> int:
        return ceil(self.figures / PLATOON)

    @property
    def files(self) -> int:
        return ceil(self.bases / self.ranks)

    @property
    def rows(self) -> int:
        """The ranks that its bases fill."""
        return ceil(self.bases / self.files)

    def on_base(self, index: int) -> int:
        return min(self.figures - index * PLATOON, PLATOON)


@dataclass(frozen=True)
class Enemy(Stand):
    target: Target | None = None  # what no tape can measure; by default, the situation's common target


@dataclass(frozen=True)
class Terrain:
    kind: Ground
    points: Annotated[tuple[Point, ...], _OutlineReader()]
    built_up: bool = False

    def __post_init__(self) -> None:
        if not 3 <= len(self.points) <= MAX_CORNERS:
            raise InputError(_("An outline has from 3 to {most} corners.", most=MAX_CORNERS), "points")


class Piece(NamedTuple):
    """Where a piece is kept in a table: "shooter", "enemies", "friends" or "terrain", and its place there."""

    part: str
    place: int = 0

    @property
    def key(self) -> str:
        return self.part if self.part == "shooter" else f"{self.part}[{self.place + 1}]"


SHOOTER = Piece("shooter")


def called(name: str) -> Msg | None:
    """A unit's name as it is shown by itself."""
    if numbered := re.fullmatch(r"#([1-9][0-9]?)", name):
        return _("Enemy #{number}", number=int(numbered[1]))
    return verbatim(name) if name else None


@dataclass(frozen=True)
class Table:
    base: Base
    shooter: Stand
    enemies: tuple[Enemy, ...]  # in the order of the player's choice
    friends: tuple[Stand, ...] = ()
    terrain: tuple[Terrain, ...] = ()

    def __post_init__(self) -> None:
        if not self.enemies:
            raise InputError(_("The table needs at least one enemy."), "enemies")
        if 1 + len(self.enemies) + len(self.friends) > MAX_UNITS:
            larger = "enemies" if len(self.enemies) > len(self.friends) else "friends"
            raise InputError(_("The table holds at most {most} units.", most=MAX_UNITS), larger)
        if len(self.terrain) > MAX_TERRAIN:
            raise InputError(
                _("The table holds at most {most} pieces of terrain.", most=MAX_TERRAIN), "terrain"
            )

    @property
    def units(self) -> dict[Piece, Stand]:
        return {
            SHOOTER: self.shooter,
            **{Piece("enemies", place): unit for place, unit in enumerate(self.enemies)},
            **{Piece("friends", place): unit for place, unit in enumerate(self.friends)},
        }

    @property
    def pieces(self) -> dict[Piece, Stand | Terrain]:
        return {**self.units, **{Piece("terrain", place): area for place, area in enumerate(self.terrain)}}

    def enemy_name(self, place: int) -> str:
        """One of several that has no name is known by its number."""
        enemy = self.enemies[place]
        given = enemy.name or (enemy.target.name if enemy.target else "")
        return given or (f"#{place + 1}" if len(self.enemies) > 1 else "")

    def title(self, piece: Piece) -> Msg:
        if piece.part == "terrain":
            area = self.terrain[piece.place]
            return _("Buildings") if area.built_up else GROUNDS[area.kind]
        if piece.part == "enemies":
            return called(self.enemy_name(piece.place)) or _("Enemy")
        if name := self.units[piece].name:
            return verbatim(name)
        return _("Shooter") if piece == SHOOTER else _("Friends {number}", number=piece.place + 1)
