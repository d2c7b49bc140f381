"""Every reason why a fire action is forbidden, and what the same rules leave of a reply."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from assistant.core.messages import _, ngettext
from assistant.core.steps import Note, Step, absent, ruling
from assistant.games.musket_pike import layout
from assistant.games.musket_pike.layout import touches
from assistant.games.musket_pike.situation import Firer, Shot, Situation, Target
from assistant.games.musket_pike.terms import (
    ACTION_RULES,
    FIRERS,
    HALVES,
    HEXES,
    INFANTRY,
    MOVING,
    Action,
    Guns,
    Kind,
    Order,
    Position,
)

INHERITED = ruling(_("10.3.5 does not repeat this; we carry it over"))


def fire_types(firer: Firer) -> list[tuple[Action, bool]]:
    """The actions that this kind of unit has, each with whether it is fired inside the hex."""
    if firer.kind is Kind.CAVALRY:
        return [(Action.PISTOL, False), (Action.REACTION, False)]
    if firer.kind is Kind.ARTILLERY:
        return [(Action.ARTILLERY, False), (Action.REACTION, False)]
    usual = [(action, False) for action in (Action.ADVANCING, Action.SKIRMISHING, Action.RETREATING)]
    return usual + [(action, True) for action in MOVING if firer.position] + [(Action.REACTION, False)]


def _stack(firer: Firer, action: Action) -> Iterator[Step]:
    if firer.position is None:
        yield Step("not_stacked", "10.3.5", _("Only infantry stacked with artillery fires inside its hex"))
    elif action is Action.ADVANCING and firer.position is not Position.BENEATH:
        yield Step("not_beneath", "10.3.5", _("The infantry must start beneath the guns"))
    elif action is Action.RETREATING and firer.position is not Position.ON_TOP:
        yield Step("not_on_top", "10.3.5", _("The infantry must start on top of the guns"))
    if firer.guns in (Guns.DISABLED, Guns.CAPTURED):
        yield Step("guns_lost", "10.3.5", _("The guns in the hex are Disabled or Captured"))


def _moving(firer: Firer, action: Action, in_hex: bool) -> Iterator[Step]:
    rule, inherited = ACTION_RULES[action], INHERITED if in_hex else ()
    if action is Action.ADVANCING and not in_hex and firer.order is not Order.CHARGE:
        yield Step("needs_charge", rule, _("It needs a Charge order"))
    if action is Action.RETREATING and firer.order is Order.CHARGE:
        yield Step("under_charge", "10.3.5" if in_hex else rule, _("It is not allowed under a Charge order"))
    if firer.broken:
        yield Step("broken", rule, _("The unit is broken"), notes=inherited)
    if firer.changes_facing:
        yield Step("changes_facing", rule, _("The unit must keep its facing"), notes=inherited)
    if in_hex:
        yield from _stack(firer, action)
    elif firer.path_blocked:
        yield Step("path_blocked", rule, _("The unit cannot enter the hex that it would move into"))


def _pistols(firer: Firer, shots: int) -> Iterator[Step]:
    if firer.pistols_loaded < shots:
        notes = absent(_("Reloading is in 10.7"))
        yield Step("pistols_empty", "pistols", _("No loaded pistol is left for this shot"), notes=notes)
    if shots + firer.fired_this_action > 1 + firer.won_interception:
        yield Step(
            "one_pistol", "pistols", _("One pistol an action; a second only after winning an interception")
        )


def firer_refusals(firer: Firer, action: Action, in_hex: bool, shots: int = 1) -> Iterator[Step]:
    """What closes a fire type to this unit, whatever its target."""
    if firer.two_hex and firer.kind is not Kind.HEAVY_INFANTRY:
        notes = ruling(_("The excerpt knows no other two-hex units"))
        yield Step("two_hex", "10.1.4", _("Only heavy infantry fires as two halves"), notes=notes)
    if action is Action.REACTION:
        if firer.kind not in INFANTRY:
            yield from _of_action(firer, fire_types(firer)[0][0], False, shots)
    else:
        yield from _of_action(firer, action, in_hex, shots)


def _of_action(firer: Firer, action: Action, in_hex: bool, shots: int) -> Iterator[Step]:
    if action is Action.PISTOL:
        if firer.kind is Kind.CAVALRY:
            yield from _pistols(firer, shots)
        else:
            yield Step("not_cavalry", "pistols", _("Only cavalry fires pistols"))
    elif action is Action.ARTILLERY:
        if firer.kind is not Kind.ARTILLERY:
            yield Step("not_artillery", "10.1.5", _("Only an artillery unit fires as artillery"))
        elif firer.fired_this_turn:
            yield Step(
                "fired_this_turn", "10.1.5", _("Artillery fires once a turn, and these guns have fired")
            )
    else:
        if firer.kind not in INFANTRY:
            yield Step("not_infantry", "10.3.1", _("This fire type is for infantry"))
        elif firer.already_acted:
            yield Step("already_acted", "10.3.1", _("Infantry cannot fire after another action"))
        if action in MOVING:
            yield from _moving(firer, action, in_hex)


def hex_refusals(firer: Firer, action: Action, shot: Shot) -> Iterator[Step]:
    """What keeps a shot out of its hex."""
    place = HEXES[shot.hex]
    if firer.kind is Kind.CAVALRY and firer.close_combat:
        return
    if shot.hex.aspect == "rear":
        yield Step("rear", "10.1.3", _("No unit fires to its rear: {hex}", hex=place))
    elif shot.hex.aspect == "flank" and firer.kind is Kind.ARTILLERY:
        yield Step(
            "guns_front", "10.1.3", _("Artillery fires only to its front, not through the {hex}", hex=place)
        )
    elif shot.hex.aspect == "flank" and action in MOVING:
        notes: tuple[Note, ...] = ruling(_("Infantry fires to a flank by Skirmishing alone"))
        text = _("This fire type goes only into a front hex, not the {hex}", hex=place)
        yield Step("front_only", ACTION_RULES[action], text, notes=notes)
    if shot.half and not touches(shot.half, shot.hex):
        yield Step(
            "other_half", "10.1.3", _("{half} does not touch the {hex}", half=HALVES[shot.half], hex=place)
        )


def range_refusals(firer: Firer, shot: Shot) -> Iterator[Step]:
    reach = firer.range if firer.kind is Kind.ARTILLERY and firer.range else 1
    if shot.distance > reach:
        text = _(
            "{name} is {distance} away; the range is {reach}",
            name=shot.target,
            distance=ngettext("{n} hex", "{n} hexes", shot.distance),
            reach=ngettext("{n} hex", "{n} hexes", reach),
        )
        yield Step("out_of_range", "10.1.2", text)


def _misplaced(situation: Situation) -> Iterator[Step]:
    two_hex = situation.firer.two_hex
    taken = set(layout.own_cells(two_hex).values())
    for name, target in situation.targets.items():
        cells = layout.covered(target.stands, two_hex) if target.stands else []
        if taken.intersection(cells):
            yield Step("overlap", "10.1.3", _("{name} stands in another unit’s hex", name=name))
        taken.update(cells)
        held = {(at.hex, at.distance) for cell in cells if (at := layout.locate(cell, two_hex))}
        for shot in situation.shots:
            if cells and shot.target == name and (shot.hex, shot.distance) not in held:
                text = _("{name} does not stand in the hex that is fired at", name=name)
                yield Step("elsewhere", "10.1.4", text)


def _shot_refusals(situation: Situation, shot: Shot) -> Iterator[Step]:
    firer = situation.firer
    yield from hex_refusals(firer, situation.action, shot)
    if situation.targets[shot.target].kind is Kind.WAGON:
        yield Step("wagon", "10.1.1", _("{name} is a wagon, and wagons are not targets", name=shot.target))
    yield from range_refusals(firer, shot)
    if shot.sight_blocked:
        yield Step("sight_blocked", "10.1.1", _("There is no line of sight to {name}", name=shot.target))


def refusals(situation: Situation) -> tuple[Step, ...]:
    found = list(firer_refusals(situation.firer, situation.action, situation.in_hex, len(situation.shots)))
    pistols = situation.action is Action.PISTOL or situation.firer.kind is Kind.CAVALRY
    if not pistols and max(Counter(s.half for s in situation.shots).values()) > 1:
        found.append(Step("one_shot_a_hex", "10.1.4", _("Each hex of a unit fires once in an action")))
    for shot in situation.shots:
        found += [step for step in _shot_refusals(situation, shot) if step not in found]
    return (*found, *_misplaced(situation))


_BOUND = ruling(_("A reply obeys the same rules as any fire"))


class Reply(NamedTuple):
    aspect: str | None  # None if the counter's facing is not known
    distance: int
    ends: tuple[layout.Cell, layout.Cell] | None = None


def _distance(situation: Situation, name: str) -> int:
    return min((shot.distance for shot in situation.shots if shot.target == name), default=1)


def _reach(target: Target) -> int | None:
    return target.range if target.kind is Kind.ARTILLERY else 1


def _bar(situation: Situation, name: str) -> Step | None:
    target, shot_at = situation.targets[name], any(shot.target == name for shot in situation.shots)
    if target.lost:
        return Step("no_reply", "10.3.3", _("{name} did not survive: no return fire", name=name))
    if target.kind not in FIRERS:
        return Step("no_reply", "10.1.1", _("{name} has no fire of its own: no return fire", name=name))
    if situation.action is Action.REACTION:
        text = _("{name} is moving: no return fire", name=name)
        return Step(
            "no_reply", "10.1.1", text, notes=ruling(_("The excerpt gives replies to inactive units"))
        )
    if not shot_at and situation.action not in MOVING:
        text = _("{name} was not fired at: no return fire", name=name)
        return Step("no_reply", "10.3.3", text, notes=absent(_("Who else may react is in 9.4")))
    if target.kind is Kind.CAVALRY and not target.pistols_loaded:
        text = _("{name} has no loaded pistol: no return fire", name=name)
        return Step("no_reply", "pistols", text, notes=_BOUND)
    if target.kind is Kind.ARTILLERY and target.fired_this_turn:
        text = _("{name} has fired this turn: no return fire", name=name)
        return Step("no_reply", "10.1.5", text, notes=_BOUND)
    return None


def _lines(situation: Situation, name: str) -> list[list[Reply]]:
    """For each of its hexes, the lines to the firer's hexes."""
    target, two_hex = situation.targets[name], situation.firer.two_hex
    if not (place := target.stands):
        line = Reply("front" if target.kind is Kind.ARTILLERY else None, _distance(situation, name))
        return [[line]] * target.replies
    return [
        [
            Reply(layout.aspect(cell, place.facing, own), layout.between(cell, own), (cell, own))
            for own in layout.own_cells(two_hex).values()
        ]
        for cell in layout.covered(place, two_hex)
    ]


def replies(situation: Situation, name: str) -> tuple[list[Reply], Step | None]:
    """The shots that this enemy fires back; and why, if the rules leave fewer than the player gave it."""
    target = situation.targets[name]
    if not target.replies:  # the player's own "no reply" needs no reason, but the rules' does
        return [], _bar(situation, name) if any(shot.target == name for shot in situation.shots) else None
    if bar := _bar(situation, name):
        return [], bar
    reach, hexes = _reach(target), _lines(situation, name)
    near = [[line for line in lines if reach is None or line.distance <= reach] for lines in hexes]
    if not any(near):
        text = _("{name} has a range of one hex: no return fire", name=name)
        if target.kind is Kind.ARTILLERY:
            text = _("{name} has a range of {reach}: too far for return fire", name=name, reach=reach)
        return [], Step("no_reply", "10.1.2", text)
    closed = ("flank", "rear") if target.kind is Kind.ARTILLERY else ("rear",)
    if target.kind is Kind.CAVALRY and situation.firer.close_combat:
        closed = ("",)
    bearing = [[line for line in lines if line.aspect not in closed] for lines in near]
    found = [min(lines, key=lambda line: line.aspect != "front") for lines in bearing if lines]
    if not found:
        return [], Step("no_reply", "10.1.3", _("{name} faces away: no return fire", name=name), notes=_BOUND)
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
