"""The printed tables of ranges, base chances and the reaction test, and a club's changes to them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from typing import Annotated, Any

from assistant.core.errors import InputError, within
from assistant.core.messages import _, verbatim
from assistant.core.steps import Note, Source
from assistant.core.values import Length, OrDash, Ratio, Whole, not_one_of
from assistant.games.rpf.modifiers import MODIFIERS
from assistant.games.rpf.terms import Band, Quality, Weapon

PLATOON = 4
SIDES = 20
NARROWEST_GAP = 10  # cm
ARC = 30  # degrees
BUILT_UP_RATIO = 2
DISORDER_ON_TEST = 5


def _row(*cells: Any) -> dict[Band, Any]:
    return dict(zip(Band, cells, strict=False))


# Each band's upper limit in centimetres. None is the table's dash.
RANGES: dict[Weapon, dict[Band, Decimal | None]] = {
    Weapon.MUSKET: _row(Decimal("1.5"), *map(Decimal, (5, 10, 15, 20))),
    Weapon.CARBINE: _row(*map(Decimal, (1, 3, 5, 10)), None),
    Weapon.RIFLE: _row(*map(Decimal, (3, 7, 13, 18, 25))),
}
BASE: dict[Quality, dict[Band, int | None]] = {
    Quality.ELITE: _row(19, 15, 11, 5, 1),
    Quality.VETERAN: _row(18, 15, 10, 4, 1),
    Quality.REGULAR: _row(18, 14, 10, 2, 1),
    Quality.RECRUIT: _row(16, 12, 8, 2, None),
}
# The highest test result that gives each band; anything higher is long range.
REACTION: dict[Quality, dict[Band, int]] = {
    Quality.ELITE: _row(7, 12, 18),
    Quality.VETERAN: _row(5, 10, 17),
    Quality.REGULAR: _row(3, 8, 16),
    Quality.RECRUIT: _row(1, 5, 14),
}
PRINTED: dict[str, Mapping[Any, Mapping[Band, Any]]] = {"ranges": RANGES, "base": BASE, "reaction": REACTION}
CELLS: dict[str, OrDash | Whole] = {
    "ranges": OrDash(Length(1000)),
    "base": OrDash(Whole(0, 100)),
    "reaction": Whole(1, SIDES - 1),
}
MODIFIER_VALUE = Ratio(20)


@dataclass(frozen=True)
class House:
    """House rules: only the cells and the modifiers that a club has changed."""

    ranges: Mapping[Weapon, Mapping[Band, Annotated[Decimal | None, CELLS["ranges"]]]] = field(
        default_factory=dict
    )
    base: Mapping[Quality, Mapping[Band, Annotated[int | None, CELLS["base"]]]] = field(default_factory=dict)
    reaction: Mapping[Quality, Mapping[Band, Annotated[int, CELLS["reaction"]]]] = field(default_factory=dict)
    modifiers: Mapping[str, Annotated[Fraction, MODIFIER_VALUE]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for weapon in self.ranges:
            limits = list(self.reach(weapon).values())
            if limits[0] is None or any(
                far is not None and (near is None or far <= near) for near, far in pairwise(limits)
            ):
                raise InputError(
                    _("Each band must end farther than the one before; only the last bands may be dashes."),
                    f"ranges.{weapon}",
                )
        for quality in self.reaction:
            tops = self.test_tops(quality)
            if len(tops) > len(REACTION[quality]) or any(b <= a for a, b in pairwise(tops.values())):
                raise InputError(
                    _("Give rising limits for point-blank, close and medium; the rest is long range."),
                    f"reaction.{quality}",
                )
        for name, value in self.modifiers.items():
            with within(f"modifiers.{name}"):
                _check_modifier(name, value)

    def reach(self, weapon: Weapon) -> Mapping[Band, Decimal | None]:
        return self.row("ranges", weapon)

    def chances(self, quality: Quality) -> Mapping[Band, int | None]:
        return self.row("base", quality)

    def test_tops(self, quality: Quality) -> Mapping[Band, int]:
        return self.row("reaction", quality)

    def row(self, table: str, key: Weapon | Quality) -> Mapping[Band, Any]:
        changed = getattr(self, table).get(key)
        return {**PRINTED[table][key], **changed} if changed else PRINTED[table][key]

    def value(self, modifier: str) -> Fraction:
        return self.modifiers.get(modifier, MODIFIERS[modifier].printed)

    def band_at(self, weapon: Weapon, distance: Decimal) -> Band | None:
        return next(
            (band for band, top in self.reach(weapon).items() if top is not None and distance <= top), None
        )

    def with_cell(self, table: str, key: Weapon | Quality, band: Band, value: object) -> "House":
        cells = {**self.row(table, key), band: value}
        changed = {band: cell for band, cell in cells.items() if cell != PRINTED[table][key][band]}
        rows: Any = {name: row for name, row in {**getattr(self, table), key: changed}.items() if row}
        return replace(self, **{table: rows})

    def with_modifier(self, modifier: str, value: Fraction) -> "House":
        values = {**self.modifiers, modifier: value}
        return replace(
            self, modifiers={name: new for name, new in values.items() if new != MODIFIERS[name].printed}
        )


def _check_modifier(name: str, value: Fraction) -> None:
    if name not in MODIFIERS:
        raise not_one_of(name, MODIFIERS)
    row = MODIFIERS[name]
    if row.bonus and value < 0:
        raise InputError(_("A bonus cannot be negative."))
    if not row.bonus and value > 0:
        raise InputError(_("A penalty is written with a minus sign."))
    if row.flat and value.denominator != 1:
        raise InputError(_("This modifier is a whole number of points."))
    if not row.flat and abs(value) > 1:
        raise InputError(_("This modifier is a share of the chance, of at most 1."))


def house_note(printed: object, used: object) -> tuple[Note, ...]:
    """Marks a value that a club has changed."""
    if printed == used:
        return ()
    return (
        Note(
            Source.HOUSE,
            _("The printed value is {value}", value=verbatim("—") if printed is None else printed),
        ),
    )
