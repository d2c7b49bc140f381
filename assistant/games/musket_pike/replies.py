"""What the rules of fire leave of an enemy's reply."""

from typing import NamedTuple

from assistant.core.messages import Msg, _
from assistant.core.steps import Note, Step, absent, ruling
from assistant.games.musket_pike import layout, terms
from assistant.games.musket_pike.situation import Situation
from assistant.games.musket_pike.terms import MOVING, Action, Kind

_BOUND = ruling(_("A reply obeys the same rules as any fire"))


class Reply(NamedTuple):
    aspect: str | None  # None if the counter's facing is not known
    distance: int
    ends: tuple[layout.Cell, layout.Cell] | None = None


def _no_reply(rule: str, text: Msg, notes: tuple[Note, ...] = ()) -> Step:
    return Step("no_reply", rule, text, notes=notes)


def _bar(situation: Situation, name: str) -> Step | None:
    target = situation.targets[name]
    if target.lost:
        return _no_reply("10.3.3", _("{name} did not survive: no return fire", name=name))
    if target.kind not in terms.FIRERS:
        return _no_reply("10.1.1", _("{name} has no fire of its own: no return fire", name=name))
    if situation.action is Action.REACTION:
        notes = ruling(_("The excerpt gives replies to inactive units"))
        return _no_reply("10.1.1", _("{name} is moving: no return fire", name=name), notes)
    if not situation.shots_at(name) and situation.action not in MOVING:
        notes = absent(_("Who else may react is in 9.4"))
        return _no_reply("10.3.3", _("{name} was not fired at: no return fire", name=name), notes)
    if target.kind is Kind.CAVALRY and not target.pistols_loaded:
        return _no_reply("pistols", _("{name} has no loaded pistol: no return fire", name=name), _BOUND)
    if target.kind is Kind.ARTILLERY and target.fired_this_turn:
        return _no_reply("10.1.5", _("{name} has fired this turn: no return fire", name=name), _BOUND)
    return None


def _lines(situation: Situation, name: str) -> list[list[Reply]]:
    """For each of its hexes, the lines to the firer's hexes."""
    target, two_hex = situation.targets[name], situation.firer.two_hex
    if not (place := target.stands):
        distance = min((shot.distance for shot in situation.shots_at(name)), default=1)
        return [[Reply("front" if target.kind is Kind.ARTILLERY else None, distance)]] * target.replies
    return [
        [
            Reply(layout.aspect(cell, place.facing, own), layout.between(cell, own), (cell, own))
            for own in layout.own_cells(two_hex).values()
        ]
        for cell in layout.covered(place, two_hex)
    ]


def replies(situation: Situation, name: str) -> tuple[list[Reply], Step | None]:
    """The shots that this enemy fires back; and why, if the rules leave fewer than the player gave it."""
    target, bar = situation.targets[name], _bar(situation, name)
    if bar or not target.replies:  # the player's own "no reply" needs no reason, but the rules' does
        return [], bar if target.replies or situation.shots_at(name) else None
    reach, hexes = target.range if target.kind is Kind.ARTILLERY else 1, _lines(situation, name)
    near = [[line for line in lines if reach is None or line.distance <= reach] for lines in hexes]
    if not any(near):
        text = _("{name} has a range of one hex: no return fire", name=name)
        if target.kind is Kind.ARTILLERY:
            text = _("{name} has a range of {reach}: too far for return fire", name=name, reach=reach)
        return [], _no_reply("10.1.2", text)
    closed = ("flank", "rear") if target.kind is Kind.ARTILLERY else ("rear",)
    if target.kind is Kind.CAVALRY and situation.firer.close_combat:
        closed = ("",)
    bearing = [[line for line in lines if line.aspect not in closed] for lines in near]
    found = [min(lines, key=lambda line: line.aspect != "front") for lines in bearing if lines]
    if not found:
        return [], _no_reply("10.1.3", _("{name} faces away: no return fire", name=name), _BOUND)
    found = sorted(found, key=lambda line: line.aspect != "front")[: target.replies]
    if len(found) > 1 and target.kind is not Kind.HEAVY_INFANTRY:
        text = _("{name} fires once: only heavy infantry has two hexes", name=name)
        return found[:1], Step("one_reply", "10.1.4", text, notes=_BOUND)
    if len(found) < min(target.replies, len(hexes)):
        return found, Step("one_reply", "10.1.3", _("{name}: only one half bears on the firer", name=name))
    if len(found) < target.replies:
        return found, Step("one_reply", "10.1.4", _("{name} has one hex, and so fires once", name=name))
    if reach is None and found[0].distance > 1:
        text = _("{name}: its range is not given; check that it reaches the firer", name=name)
        return found, Step("unknown_range", "10.1.2", text)
    return found, None
