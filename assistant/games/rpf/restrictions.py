"""What bars a shot (14.2), and the range band that it falls in (14.3)."""

from decimal import Decimal

from assistant.core.messages import _
from assistant.core.steps import Note, Step, house_rule, ruling
from assistant.games.rpf import tables
from assistant.games.rpf.situation import Group, Situation
from assistant.games.rpf.terms import QUALITIES, RANGES, Band

_PRINTED = tables.House()
_DASH = ruling(_("A dash in the table means no shot, whatever the bonuses"))
_AGAIN = ruling(_("The bar is printed for the Shooting Phase; we apply it to a second reaction too"))
_OWN_WEAPON = house_rule(_("The club’s own weapon"))


def _reach_note(situation: Situation, band: Band) -> tuple[Note, ...]:
    """Marks a band's limit that is the club's."""
    weapon, house = situation.shooter.weapon, situation.house
    if weapon in house.weapons:
        return _OWN_WEAPON
    return tables.house_note(_PRINTED.reach(weapon)[band], house.reach(weapon)[band])


def obstacles(situation: Situation, group: Group) -> tuple[list[Step], list[Step]]:
    """The refusals of 14.2, and the steps that say why something in the way does not bar the shot."""
    shooter = situation.shooter
    refusals, passed = [], []
    if shooter.fired_in_charge_phase:
        text, notes = (
            _("The unit has already fired in the Charge Phase"),
            _AGAIN if situation.reaction else (),
        )
        refusals.append(Step("fired_in_charge_phase", "14.2/restrictions", text, notes=notes))
    if group.out_of_arc and shooter.skirmishers:
        passed.append(Step("all_round", "14.2/arc", _("Skirmishers fire all round")))
    elif group.out_of_arc:
        refusals.append(
            Step("out_of_arc", "14.2/arc", _("The target is outside the {arc}° arc", arc=tables.ARC))
        )
    if group.sight_blocked:
        refusals.append(Step("sight_blocked", "14.2/sight", _("There is no line of sight to the target")))
    if group.gap_cm is not None:
        if group.gap_cm >= tables.NARROWEST_GAP:
            passed.append(Step("gap", "14.2/gap", _("A gap of {gap} cm is wide enough", gap=group.gap_cm)))
        elif shooter.skirmishers:
            notes = ruling(_("The exception is for skirmishers who fire"))
            passed.append(Step("any_gap", "14.2/gap", _("Skirmishers fire through any gap"), notes=notes))
        else:
            text = _(
                "The gap between friends is {gap} cm; it must be at least {least} cm",
                gap=group.gap_cm,
                least=tables.NARROWEST_GAP,
            )
            refusals.append(Step("narrow_gap", "14.2/gap", text))
    return refusals, passed


def _band_note(situation: Situation, distance: Decimal, band: Band | None) -> tuple[Note, ...]:
    """Marks a measured band that the club's ranges have a part in."""
    weapon, house = situation.shooter.weapon, situation.house
    if weapon in house.weapons:
        return _OWN_WEAPON
    printed = _PRINTED.band_at(weapon, distance)
    if printed is band and not (band and _reach_note(situation, band)):
        return ()
    said = RANGES[printed] if printed else _("out of range")
    return house_rule(_("The club’s ranges; by the printed ones: {range}", range=said))


def measure(situation: Situation, group: Group) -> tuple[Band | None, list[Step], list[Step]]:
    """The group's band, the refusal if it has none, and the step that finds it."""
    distance, weapon, house = group.distance_cm, situation.shooter.weapon, situation.house
    if distance is None:
        return group.band, [], []
    band, name = house.band_at(weapon, distance), house.weapon_names[weapon]
    limits = [top for top in house.reach(weapon).values() if top is not None]
    notes = _band_note(situation, distance, band)
    if band is None:
        text = _(
            "{weapon}: {distance} cm is beyond its reach of {farthest} cm",
            weapon=name,
            distance=distance,
            farthest=max(limits),
        )
        return None, [Step("out_of_range", "14.3/ranges", text, notes=notes)], []
    if any(0 < (distance - top) * 10 < 1 for top in limits):
        notes += ruling(_("Anything past a band’s limit is in the next band"))
    text = _("{weapon} at {distance} cm: {range}", weapon=name, distance=distance, range=RANGES[band])
    return band, [], [Step("range", "14.3/ranges", text, notes=notes)]


def dashes(situation: Situation, band: Band) -> list[Step]:
    """The refusals where the tables have no entry for this weapon or these troops."""
    weapon, quality, house = situation.shooter.weapon, situation.shooter.quality, situation.house
    refusals = []
    if house.reach(weapon)[band] is None:
        text = _("{who}: {range} is not in the table", who=house.weapon_names[weapon], range=RANGES[band])
        notes = _reach_note(situation, band) or _DASH
        refusals.append(Step("weapon_range", "14.3/ranges", text, notes=notes))
    if house.chances(quality)[band] is None:
        text = _("{who}: {range} is not in the table", who=QUALITIES[quality], range=RANGES[band])
        notes = tables.house_note(tables.BASE[quality][band], None) or _DASH
        refusals.append(Step("quality_range", "14.3/base", text, notes=notes))
    return refusals


def added_band(situation: Situation, group: Group, band: Band) -> list[Step]:
    """Marks a picked band that the weapon has only by a house rule."""
    weapon, house = situation.shooter.weapon, situation.house
    printed = weapon not in house.weapons and _PRINTED.reach(weapon)[band] is not None
    if group.distance_cm is not None or printed:
        return []
    text = _("{weapon}: {range}", weapon=house.weapon_names[weapon], range=RANGES[band])
    return [Step("range", "14.3/ranges", text, notes=_reach_note(situation, band))]
