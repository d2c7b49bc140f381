"""A fire action from a sentence's keys, and as a sentence."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from assistant.core.messages import _
from assistant.games import Game
from assistant.games.facts import Value, with_fields
from assistant.games.musket_pike import terms
from assistant.games.musket_pike.facts import FORM
from assistant.games.musket_pike.situation import Firer, Shot, Situation, Target
from assistant.games.musket_pike.terms import FIRERS, INFANTRY, Action, Half, Hex, Kind, Order
from assistant.words import names
from assistant.words.lexicon import Meaning, Phrase
from assistant.words.seam import Context, Field, Grammar, Values
from assistant.words.sides import Claim, Keys, placed
from assistant.words.vocabulary import Entry, entries, section, unusual, written

_TARGETS = ("X", "Y")  # what a sentence's targets are called, one for each half
_OWN_FIRE = {Kind.CAVALRY: Action.PISTOL, Kind.ARTILLERY: Action.ARTILLERY}
_AHEAD = (Hex.FRONT_LEFT, Hex.FRONT_CENTRE)  # where the first shot and the second go, unless it is said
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


def _owned(claim: Claim) -> Sequence[Meaning]:
    """A fact that both sides can have goes to the one that it stands with."""
    if claim.ours and claim.theirs:
        if claim.with_target and claim.adrift:
            return (*claim.ours, *claim.theirs)
        return claim.theirs if claim.with_target else claim.ours
    describes_target = claim.attached and claim.means(*_KEYS.state) and not claim.means("firer.order")
    if claim.with_target and (describes_target or (claim.opens and claim.means("firer."))):
        return ()
    return () if claim.attached and not claim.with_target and claim.means("target.kind") else claim.meanings


def _keyed(key: str, shot: int, target: str) -> str:
    """As in a situation file."""
    whose, _dot, name = key.partition(".")
    holder = {"shot": f"shots[{shot}]", "target": f"targets.{target}"}.get(whose, whose)
    return name if name in ("action", "in_hex") else f"{holder}.{name}"


def _part(values: Values, holder: str) -> dict[str, Value]:
    return {key.removeprefix(holder): value for key, value in values.items() if key.startswith(holder)}


def _halved(values: Values) -> list[str]:
    """The keys whose values only a two-hex firer can have."""
    centres = (Hex.FRONT_CENTRE, Hex.REAR_CENTRE)
    return [key for key, value in values.items() if key.endswith(".half") or value in centres]


class FireGrammar(Grammar[Situation]):
    section = Game.MUSKET_PIKE

    def __init__(self, context: Context) -> None:
        self._context = context

    def own_words(self) -> Iterator[Entry]:
        return names.of_units(self._context.units, ["firer.name", "target.name"], self.section)

    def claims(self, phrases: Sequence[Phrase]) -> list[Claim]:
        """A second half begins a second shot, and a second target if it names one."""
        found = [claim.meaning(_owned(claim)) for claim in placed(phrases, _KEYS)]
        halves = [at for at, claim in enumerate(found) if claim.means("shot.half")]
        second = halves[1] if len(halves) > 1 else len(found)
        shots = found[:second], found[second:]
        split = all(any(claim.means("target.kind", "target.name") for claim in shot) for shot in shots)
        return [
            claim.keyed(partial(_keyed, shot=index + 1, target=_TARGETS[split and index]))
            for index, shot in enumerate(shots)
            for claim in shot
        ]

    def field(self, key: str) -> Field:
        name, ours = key.rpartition(".")[2], key.startswith("firer.")
        if not key.startswith(("firer.", "targets.", "shots[", "action", "in_hex")):
            raise KeyError(key)
        if name == "name":
            return self._context.unit_field(_("Firer") if ours else _("Target"))
        if name in _FIELDS:
            return _FIELDS[name]
        fact = FORM[f"{'firer' if ours else 'enemy'}.{name}"]
        default = getattr(Firer if ours else Shot if key.startswith("shots") else Target, name, None)
        usual = range(3) if name == "pistols_loaded" else range(1, 9)
        return Field(fact.label, fact.values, default, usual, name in ("kind", "order", "position"))

    def rivals(self, values: Values) -> Iterator[tuple[str, str]]:
        if values.get("firer.two_hex") is False:
            yield from (("firer.two_hex", key) for key in _halved(values))

    def _remembered(self, values: Values, target: Value = None) -> Situation | None:
        return self._context.remembered(
            Situation, values.get("firer.name"), target or values.get("targets.X.name")
        )

    def implied(self, values: Values) -> Values:
        """Cavalry and guns have one fire type each. A shot goes ahead, and from both halves."""
        remembered, found = self._remembered(values), dict[str, Action | Half | Hex | bool]()
        kind = values.get("firer.kind", remembered and remembered.firer.kind)
        if isinstance(kind, Kind) and kind in _OWN_FIRE:
            found["action"] = _OWN_FIRE[kind]
        if _halved(values):
            found["firer.two_hex"] = True
        if not remembered:
            found["shots[1].hex"] = _AHEAD[values.get("shots[1].half") is Half.RIGHT]
        if "shots[2].half" in values:
            found["shots[2].hex"] = _AHEAD[values["shots[2].half"] is Half.RIGHT]
        return found

    def needed(self, values: Values, named: Sequence[str]) -> Iterator[str]:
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
        base, said = self._remembered(values), _part(values, "firer.")
        kind = Kind(str(said.get("kind", base.firer.kind if base else FIRERS[0])))
        order, reach = Order.MAKE_READY if kind in INFANTRY else None, 1 if kind is Kind.ARTILLERY else None
        firer = with_fields(
            base.firer if base and kind is base.firer.kind else Firer(kind, order, range=reach), said
        )

        targets: dict[str, Target] = {}
        for letter in _TARGETS:
            if (said := _part(values, f"targets.{letter}.")) or not targets:
                known = self._remembered(values, name := str(said.pop("name", letter)))
                targets[name] = with_fields(
                    (known.targets if known else {}).get(name, Target(FIRERS[0])), said
                )
        aims = [said for number in (1, 2) if (said := _part(values, f"shots[{number}]."))]
        if base and not aims and firer.two_hex == base.firer.two_hex:
            first = next(iter(targets))
            shots = tuple(
                shot if shot.target in targets else replace(shot, target=first) for shot in base.shots
            )
        else:
            shots = _shots(aims, list(targets), firer)
            targets = {name: replace(target, stands=None) for name, target in targets.items()}
        action = Action(str(values.get("action", Action.SKIRMISHING)))
        return Situation(action, firer, targets, shots, bool(values.get("in_hex")))


def _shots(aims: Sequence[Values], targets: Sequence[str], firer: Firer) -> tuple[Shot, ...]:
    """A two-hex unit that names no half fires with each half that touches the target."""
    aimed = zip((targets[0], targets[-1]), aims or [{}], strict=False)
    shots = [with_fields(Shot(target, _AHEAD[0]), aim) for target, aim in aimed]
    first = shots[0]
    if not firer.two_hex:
        return (replace(first, half=None, hex=Hex(first.hex.replace("centre", "left"))),)
    if first.half:
        return tuple(shot if shot.half else replace(shot, half=Half.RIGHT) for shot in shots)
    if first.hex.aspect != "front" and first.hex.side != "centre":
        return (replace(first, half=Half(first.hex.side)),)
    centre = Hex(f"{first.hex.aspect}_centre")
    return tuple(
        replace(first, half=each, hex=first.hex if first.hex.side == each else centre) for each in Half
    )


def sentence(situation: Situation, language: str) -> str:
    """The firer and its fire type, and then each shot."""
    worded = {entry.key for entry in entries(Game.MUSKET_PIKE)}

    def facts(whose: str, values: Mapping[str, object]) -> list[str]:
        said = {f"{whose}.{name}": value for name, value in values.items() if value is not None}
        return [
            written(Game.MUSKET_PIKE, key, value, language) for key, value in said.items() if key in worded
        ]

    firer, at = situation.firer, section("grammar", language)["at"].partition(",")[0]
    action = None if situation.action is _OWN_FIRE.get(firer.kind) and firer.range else situation.action
    opening = facts("firer", unusual(firer) | {"action": action, "in_hex": situation.in_hex or None})
    shots, unnamed = [], dict(situation.targets)
    for shot in situation.shots:
        parts = facts("target", unusual(unnamed.pop(shot.target))) if shot.target in unnamed else []
        parts[:1] = [f"{at} {kind}" for kind in parts[:1]]
        place = None if shot.hex is _AHEAD[0] and not shot.half else shot.hex
        parts += facts("shot", unusual(shot) | {"hex": place, "half": None})
        shots.append(" ".join([*facts("shot", {"half": shot.half}), ", ".join(parts)]))
    return f"{', '.join(opening)}: {'; '.join(shots)}"
