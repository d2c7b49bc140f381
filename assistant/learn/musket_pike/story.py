"""A fire action told in words, with every fact that its answer needs."""

from dataclasses import replace

from assistant.core.messages import Msg, _, joined, ngettext, pgettext
from assistant.games.musket_pike.facts import FACTS
from assistant.games.musket_pike.situation import Firer, Shot, Situation, Target
from assistant.games.musket_pike.terms import GUNS, HEXES, INFANTRY, ORDERS, Half, Kind, Position
from assistant.games.musket_pike.working import action_name

IN_BRIEF = {  # as a question's reasons and the reference sheet give these rules
    "10.1.1": _("Any enemy but a wagon is a target, if it is in range and in sight."),
    "10.1.2": _("Infantry and cavalry reach the next hex; a gun, the range on its counter."),
    "10.1.3": _("Front or flank; artillery to the front alone; nobody to the rear."),
    "10.1.4": _("Each half of a two-hex unit fires once; both fire before any reply."),
    "10.1.5": _("Regimental guns change the table. Other artillery fires once a turn."),
}
_KINDS = {
    Kind.HEAVY_INFANTRY: _("heavy infantry"),
    Kind.LIGHT_INFANTRY: _("light infantry"),
    Kind.CAVALRY: _("cavalry"),
    Kind.ARTILLERY: _("artillery"),
    Kind.LEADER: _("a leader"),
    Kind.WAGON: _("a wagon"),
}
_FLAGS = {fact.key: fact.told for fact in FACTS.values() if fact.told}
_POSITIONS = {Position.BENEATH: _("stacked beneath guns"), Position.ON_TOP: _("stacked on top of guns")}
_HALVES = {Half.LEFT: _("left half"), Half.RIGHT: _("right half")}


def of_firer(firer: Firer) -> Msg:
    facts = [_KINDS[firer.kind]]
    if firer.kind in INFANTRY and firer.order:
        facts.append(_("under a {order} order", order=ORDERS[firer.order]))
    if firer.kind is Kind.CAVALRY:
        facts.append(_("pistols loaded: {count}", count=firer.pistols_loaded))
    if firer.range:
        facts.append(_("range {hexes}", hexes=ngettext("{n} hex", "{n} hexes", firer.range)))
    facts += [text for key, text in _FLAGS.items() if getattr(firer, key)]
    if firer.position:
        stacked = _POSITIONS[firer.position]
        facts.append(_("{position} (marked “{guns}”)", position=stacked, guns=GUNS[firer.guns]))
    return _("{name}: {facts}.", name=firer.name or _("Firer"), facts=joined(facts))


def _shot(shot: Shot) -> Msg:
    where = [HEXES[shot.hex]]
    if shot.distance > 1:
        where.append(_("{hexes} away", hexes=ngettext("{n} hex", "{n} hexes", shot.distance)))
    if shot.sight_blocked:
        where.append(_("out of sight"))
    text = _("at {name} ({where})", name=shot.target, where=joined(where))
    return _("{half} {shot}", half=_HALVES[shot.half], shot=text) if shot.half else text


def _enemy(name: str, target: Target) -> Msg:
    facts = [_KINDS[target.kind], *([_FLAGS["regimental_guns"]] if target.regimental_guns else [])]
    facts.append(
        ngettext("bears on the firer with {n} hex", "bears on the firer with {n} hexes", target.replies)
        if target.replies
        else pgettext("story", "may not react")
    )
    if target.eliminated:
        facts.append(_("does not survive the fire"))
    return _("{name}: {facts}.", name=name, facts=joined(facts))


def declared(situation: Situation) -> Msg:
    """The firer and its fire type, with nothing that the diagram shows."""
    action = _("It declares {action}.", action=action_name(situation.action, situation.in_hex))
    return joined([of_firer(situation.firer), action], " ")


def scene(situation: Situation) -> Msg:
    """The diagram, for those who cannot see it."""
    parts = [_("The firer faces 12 o’clock.")]
    for name, target in situation.targets.items():
        if place := target.stands:
            facts = [_KINDS[target.kind], *([_FLAGS["two_hex"], _HALVES[place.half]] if place.half else [])]
            facts += [HEXES[place.hex], _("facing {hour} o’clock", hour=place.facing)]
            if place.distance > 1:
                facts.append(_("hexes between it and the firer: {count}", count=place.distance - 1))
            parts.append(_("{name}: {facts}.", name=name, facts=joined(facts)))
    shots = joined(_shot(replace(each, distance=1)) for each in situation.shots)
    return joined([*parts, _("The shots: {shots}.", shots=shots)], " ")


def tell(situation: Situation) -> Msg:
    name, shots = action_name(situation.action, situation.in_hex), joined(map(_shot, situation.shots))
    action = _("It declares {action}: {shots}.", action=name, shots=shots)
    enemies = (_enemy(*each) for each in situation.targets.items())
    return joined([of_firer(situation.firer), action, *enemies], " ")
