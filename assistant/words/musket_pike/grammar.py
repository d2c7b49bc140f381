"""The keys of a fire action that a sentence can set, and the situation that they make."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from assistant.core.messages import _
from assistant.games import Game
from assistant.games.musket_pike import terms
from assistant.games.musket_pike.facts import FORM
from assistant.games.musket_pike.situation import Firer, Shot, Situation, Target
from assistant.games.musket_pike.terms import FIRERS, INFANTRY, Action, Half, Hex, Kind, Order
from assistant.words import names
from assistant.words.lexicon import Meaning, Phrase
from assistant.words.seam import Claim, Context, Field, Values
from assistant.words.sides import Keys, Stood, stands
from assistant.words.vocabulary import Entry

TARGETS = ("X", "Y")  # what a sentence's targets are called, one for each half
OWN_FIRE = {Kind.CAVALRY: Action.PISTOL, Kind.ARTILLERY: Action.ARTILLERY}
AHEAD = (Hex.FRONT_LEFT, Hex.FRONT_CENTRE)  # where the first shot and the second go, unless it is said
_KEYS = Keys(
    unit=("firer.kind", "firer.name"),
    state=("firer.order", "firer.broken", "firer.two_hex", "firer.position", "firer.already_acted"),
    range=("shot.distance",),
)
_FIELDS = {
    "action": Field(_("Fire type"), dict(terms.ACTIONS.items()), bare=True),
    "in_hex": Field(_("Inside the hex"), default=False),
    "hex": Field(_("Hex"), dict(terms.HEXES.items()), bare=True),
    "half": Field(_("Half"), dict(terms.HALVES.items()), bare=True),
}


def _owned(stood: Stood) -> Sequence[Meaning]:
    """A fact that both sides can have goes to the one that it stands with."""
    phrase, stand = stood
    if stood.ours and stood.theirs:
        if stand.with_target and stand.adrift:
            return (*stood.ours, *stood.theirs)
        return stood.theirs if stand.with_target else stood.ours
    describes_target = stand.attached and phrase.means(*_KEYS.state) and not phrase.means("firer.order")
    if stand.with_target and (describes_target or (stand.opens and phrase.means("firer."))):
        return ()
    return () if stand.attached and not stand.with_target and phrase.means("target.kind") else phrase.meanings


def _keyed(key: str, shot: int, target: str) -> str:
    """As in a situation file."""
    whose, _dot, name = key.partition(".")
    holder = {"shot": f"shots[{shot}]", "target": f"targets.{target}"}.get(whose, whose)
    return name if name in ("action", "in_hex") else f"{holder}.{name}"


def _part(values: Values, holder: str) -> dict[str, Any]:
    return {key.removeprefix(holder): value for key, value in values.items() if key.startswith(holder)}


class FireGrammar:
    section = Game.MUSKET_PIKE

    def __init__(self, context: Context) -> None:
        self._context = context

    def own_words(self) -> Iterator[Entry]:
        return names.of_units(self._context.units, ["firer.name", "target.name"], self.section)

    def claims(self, phrases: Sequence[Phrase]) -> list[Claim]:
        """A second half begins a second shot, and a second target if it names one."""
        found = [stood.claim(_owned(stood)) for stood in stands(phrases, _KEYS)]
        keys = [{key for key, _value in claim.meanings} for claim in found]
        halves = [at for at, each in enumerate(keys) if "shot.half" in each]
        second = halves[1] if len(halves) > 1 else len(found)
        split = all(
            set().union(*part) & {"target.kind", "target.name"} for part in (keys[:second], keys[second:])
        )
        for at, claim in enumerate(found):
            shot, target = 1 + (at >= second), TARGETS[split and at >= second]
            found[at] = claim._replace(
                meanings=tuple(Meaning(_keyed(k, shot, target), v) for k, v in claim.meanings)
            )
        return found

    def field(self, key: str) -> Field:
        name, ours = key.rpartition(".")[2], key.startswith("firer.")
        if not key.startswith(("firer.", "targets.", "shots[", "action", "in_hex")):
            raise KeyError(key)
        if name == "name":
            return names.unit_field(_("Target") if not ours else _("Firer"), self._context.units)
        if name in _FIELDS:
            return _FIELDS[name]
        fact = FORM[f"{'firer' if ours else 'enemy'}.{name}"]
        default = getattr(Firer if ours else Shot if key.startswith("shots") else Target, name, None)
        usual = range(3) if name == "pistols_loaded" else range(1, 9)
        return Field(fact.label, fact.values, default, usual, name in ("kind", "order", "position"))

    def rivals(self, values: Values) -> Iterator[tuple[str, str]]:
        halved = [
            key
            for key, value in values.items()
            if key.endswith(".half") or value in (Hex.FRONT_CENTRE, Hex.REAR_CENTRE)
        ]
        if values.get("firer.two_hex") is False:
            yield from (("firer.two_hex", key) for key in halved)

    def _remembered(self, values: Values) -> Situation | None:
        recall, firer = self._context.recall, values.get("firer.name")
        situation = recall(str(firer), str(values.get("targets.X.name", ""))) if recall and firer else None
        return situation if isinstance(situation, Situation) else None

    def implied(self, values: Values) -> Values:
        """Cavalry and guns have one fire type each. A shot goes ahead, and from both halves."""
        remembered, found = self._remembered(values), dict[str, Action | Half | Hex | bool]()
        kind = values.get("firer.kind", remembered and remembered.firer.kind)
        if isinstance(kind, Kind) and kind in OWN_FIRE:
            found["action"] = OWN_FIRE[kind]
        if any(
            isinstance(value, Half) or value in (Hex.FRONT_CENTRE, Hex.REAR_CENTRE)
            for value in values.values()
        ):
            found["firer.two_hex"] = True
        if not remembered:
            found["shots[1].hex"] = AHEAD[values.get("shots[1].half") is Half.RIGHT]
        if "shots[2].half" in values:
            found["shots[2].hex"] = AHEAD[values["shots[2].half"] is Half.RIGHT]
        return {key: value for key, value in found.items() if key not in values}

    def needed(self, values: Values, named: Iterable[str]) -> Iterator[str]:
        kind = values.get("firer.kind")
        if "firer.name" in named and self._context.recall:
            yield from ("targets.X.name", "action")
            return
        yield from ("firer.kind", "action", "targets.X.kind")
        if kind is None or kind in INFANTRY:
            yield "firer.order"
        if kind is Kind.ARTILLERY:
            yield "firer.range"

    def describes(self, named: Sequence[str], asking: bool) -> bool:
        if "firer.name" in named:
            return "targets.X.name" in named or ("action" in named and not asking)
        aimed = any(key.startswith("targets.") for key in named)
        said = ("firer.kind" in named) + aimed + ("action" in named) + ("firer.order" in named)
        return said > 2 if asking else said > 1 and ("firer.kind" in named or len(named) > 2)

    def build(self, values: Values) -> Situation:
        base = self._remembered(values)
        said = _part(values, "firer.")
        kind = said.get("kind") or (base.firer.kind if base else FIRERS[0])
        stand_ins = (
            {"order": Order.MAKE_READY}
            if kind in INFANTRY
            else {"range": 1}
            if kind is Kind.ARTILLERY
            else {}
        )
        firer = (
            replace(base.firer, **said)
            if base and kind is base.firer.kind
            else Firer(**{"kind": kind, **stand_ins, **said})
        )

        targets: dict[str, Target] = {}
        for letter in TARGETS:
            if (said := _part(values, f"targets.{letter}.")) or not targets:
                name = said.pop("name", letter)
                known = self._remembered({**values, "targets.X.name": name})
                targets[name] = replace(
                    known.targets.get(name, Target(FIRERS[0])) if known else Target(FIRERS[0]), **said
                )
        aims = [said for number in (1, 2) if (said := _part(values, f"shots[{number}]."))]
        shots = (
            base.shots
            if base and not aims and firer.two_hex == base.firer.two_hex
            else _shots(aims, list(targets), firer)
        )
        if base and shots is not base.shots:
            targets = {name: replace(target, stands=None) for name, target in targets.items()}
        action = Action(str(values.get("action", Action.SKIRMISHING)))
        shots = tuple(
            shot if shot.target in targets else replace(shot, target=next(iter(targets))) for shot in shots
        )
        return Situation(action, firer, targets, shots, bool(values.get("in_hex")))


def _shots(aims: Sequence[dict[str, Any]], targets: Sequence[str], firer: Firer) -> tuple[Shot, ...]:
    """A two-hex unit that names no half fires with each half that touches the target."""
    shots = [
        Shot(targets[min(at, len(targets) - 1)], **{"hex": AHEAD[0], **aim})
        for at, aim in enumerate(aims or [{}])
    ]
    first = shots[0]
    if not firer.two_hex:
        return (replace(first, half=None, hex=Hex(first.hex.replace("centre", "left"))),)
    if first.half:
        return tuple(shot if shot.half else replace(shot, half=Half.RIGHT) for shot in shots)
    if first.hex.aspect != "front" and first.hex.side != "centre":
        return (replace(first, half=Half(first.hex.side)),)
    centre = Hex(f"{first.hex.aspect}_centre")
    return tuple(
        replace(first, half=half, hex=first.hex if first.hex.side == half else centre) for half in Half
    )
