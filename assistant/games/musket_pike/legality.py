"""Every reason why a fire action is forbidden."""

from collections import Counter
from collections.abc import Iterator

from assistant.core.messages import _, ngettext
from assistant.core.steps import Step, absent, ruling
from assistant.games.musket_pike import layout, terms
from assistant.games.musket_pike.situation import Firer, Shot, Situation
from assistant.games.musket_pike.terms import ACTION_RULES, MOVING, Action, Guns, Kind, Order, Position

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
    if firer.kind is not Kind.CAVALRY:
        yield Step("not_cavalry", "pistols", _("Only cavalry fires pistols"))
        return
    if firer.pistols_loaded < shots:
        notes = absent(_("Reloading is in 10.7"))
        yield Step("pistols_empty", "pistols", _("No loaded pistol is left for this shot"), notes=notes)
    if shots + firer.fired_this_action > 1 + firer.won_interception:
        text = _("One pistol an action; a second only after winning an interception")
        yield Step("one_pistol", "pistols", text)


def _guns(firer: Firer) -> Iterator[Step]:
    if firer.kind is not Kind.ARTILLERY:
        yield Step("not_artillery", "10.1.5", _("Only an artillery unit fires as artillery"))
    elif firer.fired_this_turn:
        yield Step("fired_this_turn", "10.1.5", _("Artillery fires once a turn, and these guns have fired"))


def firer_refusals(firer: Firer, action: Action, in_hex: bool, shots: int = 1) -> Iterator[Step]:
    """What closes a fire type to this unit, whatever its target."""
    if firer.two_hex and firer.kind is not Kind.HEAVY_INFANTRY:
        notes = ruling(_("The excerpt knows no other two-hex units"))
        yield Step("two_hex", "10.1.4", _("Only heavy infantry fires as two halves"), notes=notes)
    if action is Action.REACTION and firer.kind in terms.INFANTRY:
        return
    if action is Action.REACTION:  # pistols and guns are bound as in their own fire
        action = fire_types(firer)[0][0]
    if action is Action.PISTOL:
        yield from _pistols(firer, shots)
    elif action is Action.ARTILLERY:
        yield from _guns(firer)
    elif firer.kind not in terms.INFANTRY:
        yield Step("not_infantry", "10.3.1", _("This fire type is for infantry"))
    elif firer.already_acted:
        yield Step("already_acted", "10.3.1", _("Infantry cannot fire after another action"))
    if action in MOVING:
        yield from _moving(firer, action, in_hex)


def hex_refusals(firer: Firer, action: Action, shot: Shot) -> Iterator[Step]:
    """What keeps a shot out of its hex."""
    place = shot.hex.label
    if firer.kind is Kind.CAVALRY and firer.close_combat:
        return
    if shot.hex.aspect == "rear":
        yield Step("rear", "10.1.3", _("No unit fires to its rear: {hex}", hex=place))
    elif shot.hex.aspect == "flank" and firer.kind is Kind.ARTILLERY:
        text = _("Artillery fires only to its front, not through the {hex}", hex=place)
        yield Step("guns_front", "10.1.3", text)
    elif shot.hex.aspect == "flank" and action in MOVING:
        notes = ruling(_("Infantry fires to a flank by Skirmishing alone"))
        text = _("This fire type goes only into a front hex, not the {hex}", hex=place)
        yield Step("front_only", ACTION_RULES[action], text, notes=notes)
    if shot.half and not layout.touches(shot.half, shot.hex):
        text = _("{half} does not touch the {hex}", half=shot.half.label, hex=place)
        yield Step("other_half", "10.1.3", text)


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
        for shot in situation.shots_at(name):
            if cells and (shot.hex, shot.distance) not in held:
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
