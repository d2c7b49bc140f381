"""The club's own conditions and weapons, as a battle carries them."""

from collections.abc import Iterable

from assistant.battle.record import Battle, E, U, Unit
from assistant.games.profile import House, Profile


def in_force(battle: Battle[U, E], profile: Profile) -> House:
    """A battle keeps each of the club's conditions and weapons as it was when first used."""
    return profile.house.with_rows(battle.house) if battle.house else profile.house


def carried(battle: Battle[U, E], house: House | None, keys: Iterable[object] | None) -> House | None:
    """The battle's rows and those of these keys; with no keys, its own as `house` has them."""
    own = battle.house
    if house is None:
        return own
    if keys is None:
        held = [*own.conditions, *own.weapons] if own else []
        return own.with_rows(house.rows(held, held)) if own and held else None
    named = [key for key in keys if isinstance(key, str)]
    rows = house.rows(named, named)
    return rows.with_rows(own or House()) if rows.conditions or rows.weapons else own


def rows_used(units: Iterable[Unit]) -> list[str | None]:
    return [key for unit in units for key in unit.rows]
