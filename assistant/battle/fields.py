"""A unit's fields as the player sees them: in the list, in the editor and in a pasted roster."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from assistant.battle import musket_pike, rpf
from assistant.core.messages import Msg, _, joined, ngettext, pgettext
from assistant.core.values import Whole
from assistant.games import Game
from assistant.games.musket_pike import terms as pike_terms
from assistant.games.musket_pike.editing import KEYS
from assistant.games.musket_pike.situation import HEXES_AWAY, PISTOLS
from assistant.games.rpf import terms
from assistant.games.rpf.situation import DEPTH


class UnitField(NamedTuple):
    key: str
    label: Msg
    values: Mapping[Any, Msg] | Whole | None = None  # None is a flag


FIELDS = {
    Game.RPF: (
        UnitField("figures", _("Figures"), rpf.STRENGTH),
        UnitField("moved", _("Movement"), terms.MOVES),
        UnitField("cover", _("Cover"), terms.COVERS),
        UnitField("depth", _("Depth in bases"), DEPTH),
        *(
            UnitField(key, terms.SHOOTER_FLAGS[key])
            for key in ("disordered", "retreating", "rested", "built_up")
        ),
        UnitField("first_volley", _("First volley still to come")),
        UnitField("fired_this_turn", pgettext("RPF! unit", "Fired this turn")),
        *(UnitField(key, terms.SHOOTER_FLAGS[key]) for key in ("fired_last_turn", "fired_in_charge_phase")),
        UnitField("kind", _("Kind"), terms.KINDS),
        UnitField("quality", _("Quality"), terms.QUALITIES),
        UnitField("weapon", _("Weapon"), terms.WEAPONS),
    ),
    Game.MUSKET_PIKE: (
        UnitField("order", _("Order"), pike_terms.ORDERS),
        UnitField("casualties", _("Casualty hits"), musket_pike.HITS_TAKEN),
        UnitField("formation", _("Formation hits"), musket_pike.HITS_TAKEN),
        UnitField("pistols_loaded", _("Pistols loaded"), PISTOLS),
        UnitField("range", _("Range in hexes"), HEXES_AWAY),
        *(
            UnitField(key, pike_terms.FLAGS[key])
            for key in ("two_hex", "regimental_guns", "broken", "fired_this_turn")
        ),
        UnitField("eliminated", _("Eliminated")),
        UnitField("position", _("Stacked with artillery"), pike_terms.POSITIONS),
        UnitField("guns", _("The guns are"), pike_terms.GUNS),
        UnitField("kind", _("Kind"), pike_terms.KINDS),
    ),
}
UNITS: dict[Game, Any] = {Game.RPF: rpf.Unit, Game.MUSKET_PIKE: musket_pike.Unit}
_BY_KIND = {key for keys in KEYS.values() for key in keys}


def applies(unit: rpf.Unit | musket_pike.Unit, key: str) -> bool:
    """Whether this field means anything for this unit."""
    if isinstance(unit, rpf.Unit) or key not in _BY_KIND:
        return True
    return key in KEYS.get(unit.kind, ()) and (key != "guns" or unit.position is not None)


def troops(unit: rpf.Unit | musket_pike.Unit) -> Msg:
    if isinstance(unit, rpf.Unit):
        return joined(
            [terms.KINDS[unit.kind], terms.QUALITIES[unit.quality], terms.WEAPONS[unit.weapon]], " · "
        )
    extras = (
        pike_terms.FLAGS[key]
        for key in ("two_hex", "regimental_guns")
        if getattr(unit, key) and applies(unit, key)
    )
    return joined([pike_terms.KINDS[unit.kind], *extras], " · ")


def strength(unit: rpf.Unit | musket_pike.Unit) -> str:
    return str(unit.figures) if isinstance(unit, rpf.Unit) else f"{unit.casualties} / {unit.formation}"


def state(unit: rpf.Unit | musket_pike.Unit) -> Msg:
    """Whatever is worth knowing about the unit just now."""
    if isinstance(unit, rpf.Unit):
        parts = (
            [_("Moved")]
            if unit.seen_moving
            else [_("Movement: {moved}", moved=terms.MOVES[unit.moved])]
            if unit.moved != "no"
            else []
        )
        parts += [_("Cover: {cover}", cover=terms.COVERS[unit.cover])] if unit.cover != "none" else []
        flags = [field for field in FIELDS[Game.RPF] if field.key != "first_volley"]
    else:
        parts = [pike_terms.ORDERS[unit.order]]
        if applies(unit, "pistols_loaded"):
            parts.append(ngettext("{n} pistol", "{n} pistols", unit.pistols_loaded))
        if unit.position and applies(unit, "position"):
            parts.append(pike_terms.POSITIONS[unit.position])
        flags = [
            field for field in FIELDS[Game.MUSKET_PIKE] if field.key not in ("two_hex", "regimental_guns")
        ]
    parts += [f.label for f in flags if f.values is None and getattr(unit, f.key) and applies(unit, f.key)]
    return joined(parts, " · ")
