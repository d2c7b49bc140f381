"""A volley from a sentence's keys, and as a sentence."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from assistant.core.dice import D20
from assistant.core.messages import _, joined, ngettext, signed, verbatim
from assistant.games import Game
from assistant.games.rpf import editing, terms
from assistant.games.rpf.own_rows import Whose
from assistant.games.rpf.situation import DISTANCE, FIGURES, POINTS, Group, Shooter, Situation, Target
from assistant.games.rpf.terms import Band, Quality, Weapon
from assistant.i18n import say
from assistant.words import names
from assistant.words.lexicon import Meaning, Phrase
from assistant.words.rpf.claims import RANGE, claims_of
from assistant.words.seam import Context, Field, Grammar, Values
from assistant.words.sides import Claim
from assistant.words.vocabulary import Entry, unusual, written

_STAND_IN = Situation(Shooter(Quality.REGULAR), (Group(24, Band.CLOSE),))
_GROUP = re.compile(r"groups\[(\d+)\]\.")
_REACTION = "reaction"
_UNWRITTEN = ("name", "label", "conditions", "target", "figures", "kind")  # among the other facts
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


def _reacting(keys: Iterable[str], values: Values) -> list[str]:
    """Those of the keys that tell of reaction fire."""
    return [key for key in keys if key.startswith(_REACTION) and values.get(key) is not False]


def _group_count(keys: Iterable[str]) -> int:
    return 1 + max((_split(key)[0] for key in keys), default=0)


class VolleyGrammar(Grammar[Situation]):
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
            return self._context.unit_field(_("Target") if "target" in path else _("Shooter"))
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
        reaction, weapon = _reacting(values, values), str(values.get("shooter.weapon", Weapon.MUSKET))
        for key, value in values.items():
            group, _dot, name = key.partition(".")
            distance = values.get(f"{group}.distance_cm")
            if reaction and name in ("band", "distance_cm"):
                yield key, reaction[0]
            elif name == "band" and isinstance(distance, Decimal):
                if self._house.band_at(weapon, distance) != value:
                    yield key, f"{group}.distance_cm"
            elif name == "sight_partial" and value and values.get(f"{group}.sight_blocked"):
                yield key, f"{group}.sight_blocked"

    def needed(self, values: Values, named: Sequence[str]) -> Iterator[str]:
        count, remembered = _group_count(named), "shooter.name" in named and self._context.recall
        yield from ["target.name"] if remembered else ["shooter.quality"]
        for group in (f"groups[{number}]" for number in range(1, count + 1)):
            if count > 1 or not remembered:
                yield f"{group}.figures"
            if f"{group}.distance_cm" not in values and not _reacting(named, values):
                yield f"{group}.band"

    def describes(self, named: Sequence[str], asking: bool) -> bool:
        paths = {_split(key)[1] for key in named}
        ranged = any(path.startswith((*RANGE, _REACTION)) for path in paths)
        counted, trained = "group.figures" in paths, "shooter.quality" in paths
        if "shooter.name" in paths:
            return "target.name" in paths or (ranged and not asking)
        if asking:
            return counted and (trained or (ranged and len(paths) > 2))
        aimed = any(path.startswith("target.") for path in paths)
        return counted + trained + ranged + aimed > 1 and (counted or trained or len(paths) > 2)

    def build(self, values: Values) -> Situation:
        def remembered(target: str) -> Situation | None:
            return self._context.remembered(Situation, values.get("shooter.name"), values.get(target))

        blank = replace(_STAND_IN, rulings=self._context.profile.rulings, house=self._house)
        situation, count = remembered("target.name") or blank, _group_count(values)
        groups = [Group(1 if count > 1 else situation.figures, Band.CLOSE)] * count
        for index in {_split(key)[0] for key in values if ".target." in key}:
            theirs = remembered(f"groups[{index + 1}].target.name")
            groups[index] = replace(groups[index], target=theirs.target if theirs else Target())
        situation = replace(situation, groups=tuple(groups), reaction=None)
        if _reacting(values, values):
            situation = editing.with_reaction(situation, True)
        for key in sorted(values, key=lambda key: key.endswith("distance_cm")):
            index, path = _split(key)
            if path != _REACTION and not (situation.reaction and path in RANGE):
                situation = editing.change(situation, index, path, values[key])
        common = editing.whole_target(situation, 0)
        groups = [replace(each, target=None) if each.target == common else each for each in situation.groups]
        return replace(situation, groups=tuple(groups))


def sentence(situation: Situation, language: str) -> str:
    """The shooter, and then each group with its target and its range."""
    situation = editing.without_table(situation)
    rows, weapons = situation.house.conditions, situation.house.weapons

    def facts(record: object, whose: str) -> Iterator[object]:
        for key, value in unusual(record).items():
            if key == "weapon" and value in weapons:
                yield weapons[str(value)].label
            elif key not in _UNWRITTEN:
                shown = signed(value) if whose == "scenario" and isinstance(value, int) else value
                yield written(Game.RPF, f"{whose}.{key}", shown, language)

    opening = list(facts(situation.shooter, "shooter"))
    opening += [rows[key].label for key in situation.conditions if rows[key].of is not Whose.TARGET]
    opening += facts(situation.scenario, "scenario")
    if situation.reaction:
        opening += [written(Game.RPF, _REACTION, True, language), *facts(situation.reaction, _REACTION)]
    groups = []
    for index, group in enumerate(situation.groups):
        target = editing.whole_target(situation, index)
        figures = ngettext("{n} figure", "{n} figures", group.figures)
        kind = written(Game.RPF, "target.kind", target.kind, language)
        parts = [_("{figures} at {target}", figures=figures, target=kind), *facts(target, "target")]
        groups.append(
            joined([*parts, *(rows[key].label for key in target.conditions), *facts(group, "group")])
        )
    return say(joined([joined(opening), joined(groups, "; ")], ": "), language)
