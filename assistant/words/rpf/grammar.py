"""The keys of a volley that a sentence can set, and the situation that they make."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from assistant.core.dice import D20
from assistant.core.messages import _, verbatim
from assistant.games import Game
from assistant.games.rpf import editing, terms
from assistant.games.rpf.situation import DISTANCE, FIGURES, POINTS, Group, Shooter, Situation, Target
from assistant.games.rpf.terms import Band, Quality, Weapon
from assistant.words import names
from assistant.words.lexicon import Meaning, Phrase
from assistant.words.rpf.claims import claims_of
from assistant.words.seam import Claim, Context, Field, Values
from assistant.words.vocabulary import Entry

_STAND_IN = Situation(Shooter(Quality.REGULAR), (Group(24, Band.CLOSE),))
_GROUP = re.compile(r"groups\[(\d+)\]\.")
_REACTION = "reaction"
_FIELDS = {
    "group.figures": Field(_("Figures"), FIGURES, usual=range(8, 41, 4)),
    "group.band": Field(_("Range"), dict(terms.BANDS.items())),
    "group.distance_cm": Field(_("Distance"), DISTANCE, bare=True),
    "group.gap_cm": Field(_("Gap"), DISTANCE, usual=(5, 10)),
    _REACTION: Field(_("Reaction fire"), default=False),
    "reaction.op": Field(verbatim("OP"), POINTS, 0),
    "reaction.dp": Field(verbatim("DP"), POINTS, 0),
    "reaction.roll": Field(_("Reaction test"), D20),
    "scenario.points": Field(_("Scenario"), POINTS, 0),
}


def _split(key: str) -> tuple[int, str]:
    """The group that a key is seen from, counted from 0, and the form's path for it."""
    if not (group := _GROUP.match(key)):
        return 0, key
    rest = key[group.end() :]
    return int(group[1]) - 1, rest if "." in rest else f"group.{rest}"


def _reacting(keys: Iterable[str]) -> bool:
    return any(key.startswith(_REACTION) for key in keys)


class VolleyGrammar:
    section = Game.RPF

    def __init__(self, context: Context) -> None:
        self._context, self._house = context, context.profile.house

    def own_words(self) -> Iterator[Entry]:
        house = self._house
        rows = [(key, row.label, Meaning(f"{row.of}.{key}", True)) for key, row in house.conditions.items()]
        rows += [(key, row.label, Meaning("shooter.weapon", key)) for key, row in house.weapons.items()]
        yield from names.of_rows(rows, self.section, sure=False)
        yield from names.of_units(self._context.units, ["shooter.name", "target.name"], self.section)

    def claims(self, phrases: Sequence[Phrase]) -> list[Claim]:
        return claims_of(phrases)

    def field(self, key: str) -> Field:
        _index, path = _split(key)
        if path in ("shooter.name", "target.name"):
            return names.unit_field(_("Target") if "target" in path else _("Shooter"), self._context.units)
        if path in _FIELDS:
            return _FIELDS[path]
        fact = self._house.facts[path]
        if fact.values is None:
            return Field(fact.label, default=False)
        default = None if path == "shooter.quality" else editing.current(_STAND_IN, 0, path)
        return Field(fact.label, fact.values, default, range(1, 7), fact.bare)

    def rivals(self, values: Values) -> Iterator[tuple[str, str]]:
        if values.get("shooter.first_volley") and values.get("shooter.fired_last_turn"):
            yield "shooter.first_volley", "shooter.fired_last_turn"
        reaction = next(
            (key for key, value in values.items() if _reacting([key]) and value is not False), None
        )
        weapon = str(values.get("shooter.weapon", Weapon.MUSKET))
        for key, value in values.items():
            group, _dot, name = key.partition(".")
            distance = values.get(f"{group}.distance_cm")
            if reaction and name in ("band", "distance_cm"):
                yield key, reaction
            elif (
                name == "band"
                and isinstance(distance, Decimal)
                and self._house.band_at(weapon, distance) != value
            ):
                yield key, f"{group}.distance_cm"
            elif name == "sight_partial" and value and values.get(f"{group}.sight_blocked"):
                yield key, f"{group}.sight_blocked"

    def implied(self, values: Values) -> Values:
        return {}

    def needed(self, values: Values, named: Iterable[str]) -> Iterator[str]:
        named = list(named)
        count = 1 + max((_split(key)[0] for key in named), default=0)
        remembered = "shooter.name" in named and self._context.recall
        yield from ["target.name"] if remembered else ["shooter.quality"]
        for group in (f"groups[{number}]" for number in range(1, count + 1)):
            if count > 1 or not remembered:
                yield f"{group}.figures"
            if f"{group}.distance_cm" not in values and not _reacting(
                k for k in named if values.get(k) is not False
            ):
                yield f"{group}.band"

    def describes(self, named: Sequence[str], asking: bool) -> bool:
        paths = {_split(key)[1] for key in named}
        ranged = bool(paths & {"group.band", "group.distance_cm"}) or _reacting(paths)
        counted, trained = "group.figures" in paths, "shooter.quality" in paths
        if "shooter.name" in paths:
            return "target.name" in paths or (ranged and not asking)
        if asking:
            return counted and (trained or (ranged and len(paths) > 2))
        aimed = any(path.startswith("target.") for path in paths)
        return counted + trained + ranged + aimed > 1 and (counted or trained or len(paths) > 2)

    def _remembered(self, shooter: object, target: object) -> Situation | None:
        recall = self._context.recall
        situation = recall(str(shooter), str(target or "")) if recall and shooter else None
        return situation if isinstance(situation, Situation) else None

    def build(self, values: Values) -> Situation:
        shooter, profile = values.get("shooter.name"), self._context.profile
        blank = replace(_STAND_IN, rulings=profile.rulings, house=profile.house)
        situation = self._remembered(shooter, values.get("target.name")) or blank
        count = 1 + max((_split(key)[0] for key in values), default=0)
        groups = [Group(1 if count > 1 else situation.figures, Band.CLOSE)] * count
        for index in {_split(key)[0] for key in values if _GROUP.match(key) and ".target." in key}:
            theirs = self._remembered(shooter, values.get(f"groups[{index + 1}].target.name"))
            groups[index] = replace(groups[index], target=theirs.target if theirs else Target())
        situation = replace(situation, groups=tuple(groups), reaction=None)

        for key, value in sorted(values.items(), key=lambda item: item[0].endswith("distance_cm")):
            index, path = _split(key)
            if _reacting([path]) and value is not False and not situation.reaction:
                situation = editing.with_reaction(situation, True)
            if path != _REACTION and not (situation.reaction and path in ("group.band", "group.distance_cm")):
                situation = editing.change(situation, index, path, value)
        common = editing.whole_target(situation, 0)
        groups = [
            replace(group, target=None) if group.target == common else group for group in situation.groups
        ]
        return replace(situation, groups=tuple(groups))
