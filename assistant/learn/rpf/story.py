"""A volley told in words, with every fact that its answer needs."""

from decimal import Decimal

from assistant.core.messages import Msg, _, joined, ngettext, signed, verbatim
from assistant.games.rpf.facts import FACTS
from assistant.games.rpf.situation import Group, Shooter, Situation, Target
from assistant.games.rpf.table.pieces import Table, Terrain
from assistant.games.rpf.terms import QUALITIES, Band, Cover, Kind, Moved, Weapon

_WEAPONS: dict[str, Msg] = {
    Weapon.MUSKET: _("with muskets"),
    Weapon.CARBINE: _("with carbines"),
    Weapon.RIFLE: _("with rifles"),
}
_AT = {
    Band.POINT_BLANK: _("at point-blank range"),
    Band.CLOSE: _("at close range"),
    Band.MEDIUM: _("at medium range"),
    Band.LONG: _("at long range"),
    Band.EXTREME: _("at extreme range"),
}
_MOVES = {
    Moved.NO: _("have not moved"),
    Moved.UP_TO_HALF: _("have used up to half of their move"),
    Moved.OVER_HALF: _("have used over half of their move"),
}
_KINDS = {
    Kind.INFANTRY: _("infantry"),
    Kind.SQUARE: _("a square"),
    Kind.CAVALRY: _("cavalry"),
    Kind.SKIRMISHERS: _("a skirmish line"),
    Kind.ARTILLERY: _("a deployed battery"),
}
_COVERS = {
    Cover.LIGHT: _("is in light cover"),
    Cover.HARD: _("is in hard cover"),
    Cover.FORTIFIED: _("is in fortifications"),
}


def _told(whose: str, holder: object) -> list[Msg]:
    return [
        fact.told
        for fact in FACTS.values()
        if fact.told and fact.whose == whose and getattr(holder, fact.key)
    ]


def listed(parts: list[Msg]) -> Msg:
    *first, last = parts
    return _("{first} and {last}", first=joined(first), last=last) if first else last


def _shooters(shooter: Shooter) -> Msg:
    facts = [_MOVES[shooter.moved], *_told("shooter", shooter)]
    if shooter.first_volley:
        facts.append(_("are giving their first volley"))
    elif shooter.fired_last_turn:
        facts.append(_("fired last turn"))
    return _("They {facts}.", facts=listed(facts))


def _target(target: Target, group: Group, charging: bool) -> list[Msg]:
    facts = [_("is charging") if charging else _("has not moved") if target.stationary else _("has moved")]
    if target.cover in _COVERS:
        facts.append(_COVERS[target.cover])
    if target.depth > 1:
        facts.append(ngettext("stands {n} base deep", "stands {n} bases deep", target.depth))
    facts += _told("target", target) + _told("group", group)
    if group.gap_cm is not None:
        facts.append(_("is seen through a gap of {gap} cm between friendly units", gap=group.gap_cm))
    return facts


def _troops(situation: Situation) -> Msg:
    weapon = situation.shooter.weapon
    arms = _WEAPONS.get(weapon) or _("with the weapon “{name}”", name=situation.house.weapon_names[weapon])
    return joined([QUALITIES[situation.shooter.quality], arms], " ")


def _opening(situation: Situation, group: Group) -> Msg:
    test = situation.reaction
    where = _AT[group.band] if group.band else _("from {distance} cm", distance=group.distance_cm)
    figures = ngettext("{n} figure", "{n} figures", group.figures)
    who = Msg("{troops} ({figures})", {"troops": _troops(situation), "figures": figures})
    if not test:
        return _("{who} fire {where}.", who=who, where=where)
    charged = _("{who} receive a charge with OP {op} and DP {dp}.", who=who, op=test.op, dp=test.dp)
    return joined([charged, *([_("The test’s d20 shows {roll}.", roll=test.roll)] if test.roll else [])], " ")


def tell(situation: Situation, index: int = 0) -> Msg:
    """One group's shot."""
    group = situation.groups[index]
    target = _target(situation.target_of(group), group, situation.reaction is not None)
    return _story(_opening(situation, group), situation, group, target)


def _story(opening: Msg, situation: Situation, group: Group, seen: list[Msg]) -> Msg:
    """`seen` is what it says of the target."""
    target = _(
        "The target, {kind}, {facts}.", kind=_KINDS[situation.target_of(group).kind], facts=listed(seen)
    )
    parts = [opening, _shooters(situation.shooter), target]
    if own := [situation.house.conditions[key].label for key in situation.held(group)]:
        parts.append(_("The club’s conditions that hold: {names}.", names=joined(own)))
    if situation.scenario.points:
        parts.append(_("The scenario gives {points}.", points=signed(situation.scenario.points)))
    return joined(parts, " ")


def beside_scene(situation: Situation) -> Msg:
    """Only what the table does not show."""
    group = situation.groups[0]
    target = situation.target_of(group)
    facts = [_("has not moved") if target.stationary else _("has moved"), *_told("target", target)]
    return _story(_("{troops} are about to fire.", troops=_troops(situation)), situation, group, facts)


def _spot(x: float, y: float) -> Msg:
    return Msg("({x}; {y})", {"x": Decimal(f"{x + 0:g}"), "y": Decimal(f"{y + 0:g}")})


def scene(table: Table) -> Msg:
    """For those who cannot see the picture."""
    width, depth = (Decimal(f"{side:g}") for side in (table.base.width, table.base.depth))
    parts = [
        _(
            "The table, in cm: a base is {width} × {depth}; a unit is placed by the middle of its front, "
            "and its facing is clockwise from the second axis.",
            width=width,
            depth=depth,
        )
    ]
    for piece, held in table.pieces.items():
        if isinstance(held, Terrain):
            facts = [joined((_spot(*point) for point in held.points), " – ")]
        else:
            facts = [ngettext("{n} figure", "{n} figures", held.figures), _spot(held.x, held.y)]
            facts += [verbatim(f"{held.facing:g}°")]
            facts += [ngettext("stands {n} base deep", "stands {n} bases deep", held.rows)] * (held.rows > 1)
        parts.append(Msg("{name}: {facts}.", {"name": table.title(piece), "facts": joined(facts)}))
    return joined(parts, " ")
