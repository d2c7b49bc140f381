"""The printed tables of ranges, base chances and the reaction test, and a club's changes to them."""

from collections.abc import Collection, Container, Iterable, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Any, TypeVar

from assistant.core.errors import InputError, within
from assistant.core.messages import Msg, Signed, _, signed, verbatim
from assistant.core.steps import Note, house_rule
from assistant.core.values import Key, OrDash, Ratio, Whole, fold, not_one_of
from assistant.games.facts import Fact, with_fields
from assistant.games.rpf.facts import FACTS
from assistant.games.rpf.modifiers import MODIFIERS, Modifier
from assistant.games.rpf.own_rows import MAX_CONDITIONS, MAX_WEAPONS, REACH, Condition, OwnWeapon, Whose
from assistant.games.rpf.terms import WEAPONS, Band, Quality, Weapon

T = TypeVar("T")
Own = TypeVar("Own", bound=Condition | OwnWeapon)
PLATOON = 4
SIDES = 20
NARROWEST_GAP = 10  # cm
ARC = 30  # degrees
BUILT_UP_RATIO = 2
DISORDER_ON_TEST = 5


def _row(*cells: T) -> dict[Band, T]:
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
    "ranges": REACH,
    "base": OrDash(Whole(0, 100)),
    "reaction": Whole(1, SIDES - 1),
}
MODIFIER_VALUE = Ratio(20)
# The keys of a shot and of a unit, which a condition's key would be taken for.
TAKEN_KEYS = frozenset(
    {*MODIFIERS, *(fact.key for fact in FACTS.values())}
    | {"name", "side", "id", "brigade", "figures", "losses", "start", "conditions"}
    | {"fired_this_turn", "seen_moving", "just_lost"}
)
_TAKEN_LABELS = [*(row.label for row in MODIFIERS.values()), *(fact.label for fact in FACTS.values())]


@dataclass(frozen=True)
class House:
    """House rules: the cells and the modifiers that a club has changed, and the rows that it has added."""

    ranges: Mapping[Weapon, Mapping[Band, Annotated[Decimal | None, CELLS["ranges"]]]] = field(
        default_factory=dict
    )
    base: Mapping[Quality, Mapping[Band, Annotated[int | None, CELLS["base"]]]] = field(default_factory=dict)
    reaction: Mapping[Quality, Mapping[Band, Annotated[int, CELLS["reaction"]]]] = field(default_factory=dict)
    modifiers: Mapping[str, Annotated[Fraction, MODIFIER_VALUE]] = field(default_factory=dict)
    conditions: Mapping[Key, Condition] = field(default_factory=dict)
    weapons: Mapping[Key, OwnWeapon] = field(default_factory=dict)

    def __post_init__(self) -> None:
        _check_rows("conditions", self.conditions, MAX_CONDITIONS, TAKEN_KEYS, _TAKEN_LABELS)
        _check_rows("weapons", self.weapons, MAX_WEAPONS, WEAPONS, WEAPONS.values())
        for weapon in (*self.ranges, *self.weapons):
            limits = list(self.reach(weapon).values())
            if limits[0] is None or any(
                far is not None and (near is None or far <= near) for near, far in pairwise(limits)
            ):
                raise InputError(
                    _("Each band must end farther than the one before; only the last bands may be dashes."),
                    f"weapons.{weapon}.ranges" if weapon in self.weapons else f"ranges.{weapon}",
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

    @cached_property
    def own_modifiers(self) -> dict[str, Modifier]:
        return {key: row.modifier(key) for key, row in self.conditions.items()}

    @cached_property
    def changes(self) -> dict[str, Signed]:
        """The value in force of every modifier, the club's own among them."""
        printed = {key: signed(self.modifiers.get(key, row.printed)) for key, row in MODIFIERS.items()}
        return printed | {key: row.value.change for key, row in self.conditions.items()}

    @cached_property
    def weapon_names(self) -> dict[str, Msg]:
        own = ((key, verbatim(row.label)) for key, row in self.weapons.items())
        return dict([*WEAPONS.items(), *own])

    @cached_property
    def facts(self) -> dict[str, Fact]:
        """The printed facts and the club's, by path."""
        weapon = FACTS["shooter.weapon"]._replace(values=self.weapon_names)
        own = (row.fact(key) for key, row in self.conditions.items())
        return {fact.path: fact for fact in (*FACTS.values(), weapon, *own)}

    def rows(self, keys: Collection[str], weapons: Collection[str | None]) -> "House":
        """Only these of the club's own rows."""
        return House(
            conditions={key: row for key, row in self.conditions.items() if key in keys},
            weapons={key: row for key, row in self.weapons.items() if key in weapons},
        )

    def owned(self, keys: Iterable[str], *owners: Whose) -> tuple[str, ...]:
        """Those of these conditions that the club has, and that are these owners'."""
        return tuple(key for key in keys if key in self.conditions and self.conditions[key].of in owners)

    def with_rows(self, other: "House") -> "House":
        """With the other's own rows, which win over these where a key or a name is the same."""
        conditions = _with_theirs(self.conditions, other.conditions, MAX_CONDITIONS)
        weapons = _with_theirs(self.weapons, other.weapons, MAX_WEAPONS)
        same = (conditions, weapons) == (self.conditions, self.weapons)
        return self if same else replace(self, conditions=conditions, weapons=weapons)

    def reach(self, weapon: str) -> Mapping[Band, Decimal | None]:
        if own := self.weapons.get(weapon):
            return {band: own.ranges.get(band) for band in Band}
        return self.row("ranges", weapon)

    def chances(self, quality: Quality) -> Mapping[Band, int | None]:
        return self.row("base", quality)

    def test_tops(self, quality: Quality) -> Mapping[Band, int]:
        return self.row("reaction", quality)

    def row(self, table: str, key: str) -> Mapping[Band, Any]:
        changed = getattr(self, table).get(key)
        return {**PRINTED[table][key], **changed} if changed else PRINTED[table][key]

    def value(self, modifier: str) -> Fraction:
        return Fraction(self.changes[modifier].amount)

    def band_at(self, weapon: str, distance: Decimal) -> Band | None:
        return next(
            (band for band, top in self.reach(weapon).items() if top is not None and distance <= top), None
        )

    def with_cell(self, table: str, key: Weapon | Quality, band: Band, value: object) -> "House":
        cells = {**self.row(table, key), band: value}
        changed = {band: cell for band, cell in cells.items() if cell != PRINTED[table][key][band]}
        rows = {name: row for name, row in {**getattr(self, table), key: changed}.items() if row}
        return with_fields(self, {table: rows})

    def with_modifier(self, modifier: str, value: Fraction) -> "House":
        values = {**self.modifiers, modifier: value}
        return replace(
            self, modifiers={name: new for name, new in values.items() if new != MODIFIERS[name].printed}
        )


def _with_theirs(ours: Mapping[str, Own], theirs: Mapping[str, Own], most: int) -> dict[str, Own]:
    names = {fold(name) for row in theirs.values() for name in row.label}
    spare = [key for key, row in ours.items() if key not in theirs and names.isdisjoint(map(fold, row.label))]
    kept = {*theirs, *spare[: max(most - len(theirs), 0)]}
    return {key: row for key, row in ours.items() if key in kept} | dict(theirs)


def _check_rows(
    table: str, rows: Mapping[str, Own], most: int, keys: Container[object], labels: Collection[Msg]
) -> None:
    if len(rows) > most:
        raise InputError(_("A club may add at most {most} of these.", most=most), table)
    taken = {fold(label.text) for label in labels} if rows else set()
    for key, row in rows.items():
        names = {fold(name): name for name in row.label}
        if clash := key if key in keys else next((names[name] for name in names if name in taken), None):
            raise name_taken(clash, f"{table}.{key}")
        taken |= names.keys()


def name_taken(name: str, *where: str) -> InputError:
    return InputError(_("The name “{name}” is taken. Choose another.", name=name), *where)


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
    return house_rule(_("The printed value is {value}", value="—" if printed is None else printed))
