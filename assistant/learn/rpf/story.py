"""A volley told in words, with every fact that its answer needs."""

from assistant.core.messages import Msg, _, joined, ngettext, signed
from assistant.games.rpf.facts import FACTS
from assistant.games.rpf.situation import Group, Shooter, Situation, Target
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
    Cover.NONE: _("is in the open"),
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
    else:
        facts.append(
            _("fired last turn") if shooter.fired_last_turn else _("have fired before, but not last turn")
        )
    return _("They {facts}.", facts=listed(facts))


def _target(target: Target, group: Group, charging: bool) -> Msg:
    facts = [_("is charging") if charging else _("has not moved") if target.stationary else _("has moved")]
    facts.append(_COVERS[target.cover])
    if target.depth > 1:
        facts.append(ngettext("stands {n} base deep", "stands {n} bases deep", target.depth))
    facts += _told("target", target) + _told("group", group)
    if group.gap_cm is not None:
        facts.append(_("is seen through a gap of {gap} cm between friendly units", gap=group.gap_cm))
    return _("The target, {kind}, {facts}.", kind=_KINDS[target.kind], facts=listed(facts))


def _opening(situation: Situation, group: Group) -> Msg:
    test, weapon = situation.reaction, situation.shooter.weapon
    where = _AT[group.band] if group.band else _("from {distance} cm", distance=group.distance_cm)
    who = _(
        "{quality} {weapon} ({figures})",
        quality=QUALITIES[situation.shooter.quality],
        weapon=_WEAPONS.get(weapon)
        or _("with the weapon “{name}”", name=situation.house.weapon_names[weapon]),
        figures=ngettext("{n} figure", "{n} figures", group.figures),
    )
    if not test:
        return _("{who} fire {where}.", who=who, where=where)
    charged = _("{who} receive a charge with OP {op} and DP {dp}.", who=who, op=test.op, dp=test.dp)
    return joined([charged, *([_("The test’s d20 shows {roll}.", roll=test.roll)] if test.roll else [])], " ")


def tell(situation: Situation, index: int = 0) -> Msg:
    """One group's shot."""
    group = situation.groups[index]
    parts = [
        _opening(situation, group),
        _shooters(situation.shooter),
        _target(situation.target_of(group), group, situation.reaction is not None),
    ]
    if own := [situation.house.conditions[key].label for key in situation.held(group)]:
        parts.append(_("The club’s conditions that hold: {names}.", names=joined(own)))
    if situation.scenario.points:
        parts.append(_("The scenario gives {points}.", points=signed(situation.scenario.points)))
    return joined(parts, " ")
