"""How each game's units are written in a list."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from assistant.battle.record import Unit
from assistant.games import Game
from assistant.games.facts import Value
from assistant.games.musket_pike import terms as pike
from assistant.games.rpf.terms import Kind, Weapon


class Listed(NamedTuple):
    required: str  # the field without which a line is no unit, if there is one
    bare: tuple[str, ...]  # the fields whose values may stand in any column
    synonyms: Mapping[str, str]  # for a field, the vocabulary's entry that has players' words for it
    numbers: Callable[[Mapping[str, Value]], tuple[str, ...]]  # the fields that bare numbers fill
    unsaid: Mapping[str, Value] = {}  # what a unit has where its line is silent, if not the default
    usual: Callable[[Unit], Unit] = replace  # with that filled in, where it is safe to
    read: Callable[[str], list[tuple[str, Value]]] = lambda word: []  # any notation of the game's own


def _with_muskets(unit: Unit) -> Unit:
    unarmed = not unit.get("weapon") and unit.get("kind") not in (Kind.CAVALRY, Kind.ARTILLERY)
    return unit.changed("weapon", Weapon.MUSKET) if unarmed else unit


def _counter(word: str) -> list[tuple[str, Value]]:
    """Strength and morale as a counter prints them: 12-7."""
    found = re.fullmatch(r"(\d\d?)-(\d\d?)", word)
    return [("strength", int(found[1])), ("morale", int(found[2]))] if found else []


LISTED = {
    Game.RPF: Listed(
        "figures",
        ("kind", "quality", "weapon"),
        {"kind": "target.kind"} | {key: f"shooter.{key}" for key in ("quality", "weapon")},
        lambda given: ("figures",),
        {"weapon": None},
        _with_muskets,
    ),
    Game.MUSKET_PIKE: Listed(
        "",
        ("kind", "order"),
        {key: f"firer.{key}" for key in ("kind", "order", "two_hex", "regimental_guns", "strength", "range")},
        lambda given: ("range",) if given.get("kind") is pike.Kind.ARTILLERY else ("strength",),
        read=_counter,
    ),
}
