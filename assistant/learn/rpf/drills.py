"""Plausible volleys to practise on, each built round one rule."""

from collections.abc import Callable
from decimal import Decimal
from random import Random
from typing import Any, NamedTuple

from assistant.games.profile import Profile
from assistant.games.rpf import editing
from assistant.games.rpf.examples import BLANK
from assistant.games.rpf.facts import FACTS
from assistant.games.rpf.own_rows import RULE
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.tables import NARROWEST_GAP, PLATOON, SIDES
from assistant.games.rpf.terms import Band, Cover, Kind, Moved, Quality, Weapon
from assistant.learn.questions import Question
from assistant.learn.rpf.asking import question

Facts = dict[str, Any]  # by the form's fields


class Theme(NamedTuple):
    level: int  # the first at which it comes up
    ask: str
    facts: Callable[[Random], Facts] = lambda random: {}


def _one_of(*options: Facts) -> Callable[[Random], Facts]:
    return lambda random: random.choice(options)


def _modifier(level: int, *options: Facts) -> Theme:
    return Theme(level, "chance", _one_of(*options))


def _bar(*options: Facts) -> Theme:
    return Theme(2, "allowed", _one_of(*options))


_DRAWS = 5
_SKIRMISHERS = {"shooter.skirmishers": True}
_NARROW, _WIDE = ({"group.gap_cm": Decimal(NARROWEST_GAP + more)} for more in (-2, 0))
_SADDLE = {"shooter.mounted": True, "shooter.weapon": Weapon.CARBINE}
_FAR = {"group.band": Band.EXTREME}

THEMES = {
    "14.3/platoon": Theme(1, "dice"),
    "14.3/ranges": Theme(1, "band", lambda random: {"shooter.weapon": random.choice(list(Weapon))}),
    "14.3/base": Theme(1, "chance"),
    "14.3/partial": Theme(2, "partial"),
    "14.3/first-volley": _modifier(2, {"shooter.first_volley": True}),
    "14.3/flank": _modifier(
        2,
        {"target.flank": True},
        {"target.kind": Kind.SQUARE},
        {"target.kind": Kind.SQUARE, "target.flank": True},
    ),
    "14.3/cavalry": _modifier(2, {"target.kind": Kind.CAVALRY}),
    "14.3/rested": _modifier(2, {"shooter.rested": True}),
    "14.3/stationary": _modifier(2, {"target.stationary": True}),
    "14.3/movement": _modifier(2, {"shooter.moved": Moved.UP_TO_HALF}, {"shooter.moved": Moved.OVER_HALF}),
    "14.3/cover": _modifier(2, *({"target.cover": cover} for cover in list(Cover)[1:])),
    "14.3/disordered": _modifier(2, {"shooter.disordered": True}),
    "14.3/open-order": _modifier(2, {"target.kind": Kind.SKIRMISHERS}, {"target.kind": Kind.ARTILLERY}),
    "14.3/depth": _modifier(3, *({"target.depth": depth} for depth in (2, 3, 4))),
    "14.3/mounted": _modifier(3, _SADDLE),
    "14.3/retreating": _modifier(3, {"shooter.retreating": True, "shooter.moved": Moved.UP_TO_HALF}),
    "14.3/fired-last-turn": _modifier(3, {"shooter.fired_last_turn": True}, {"target.fired_last_turn": True}),
    "14.3/modifiers": _modifier(3, {"shooter.moved": Moved.UP_TO_HALF, "target.cover": Cover.LIGHT}),
    "14.2/arc": _bar({"group.out_of_arc": True}, {"group.out_of_arc": True, **_SKIRMISHERS}),
    "14.2/gap": _bar(_NARROW, _WIDE, _NARROW | _SKIRMISHERS),
    "14.2/sight": _bar({"group.sight_blocked": True}, {"group.sight_partial": True}),
    "14.2/restrictions": _bar(
        {"shooter.fired_in_charge_phase": True},
        {"shooter.fired_last_turn": True},
        _FAR | _SADDLE,
        _FAR | {"shooter.quality": Quality.RECRUIT},
        {"group.distance_cm": Decimal(22)},
        {"group.distance_cm": Decimal(22), "shooter.weapon": Weapon.RIFLE},
    ),
    "14.2/built-up": Theme(3, "dice", _one_of({"shooter.built_up": True})),
    "14.3/over-20": Theme(
        4,
        "automatic",
        _one_of(
            *(
                {"group.band": Band.POINT_BLANK, path: True}
                for path in ("shooter.first_volley", "target.flank")
            )
        ),
    ),
    "reaction": Theme(
        4,
        "band",
        lambda random: {
            "reaction": True,
            "reaction.op": random.randint(0, 5),
            "reaction.dp": random.randint(0, 3),
            "reaction.roll": random.randint(1, SIDES),
            "shooter.disordered": random.random() < 0.3,
            "target.kind": random.choice((Kind.INFANTRY, Kind.CAVALRY)),
        },
    ),
}
THEMES |= {
    fact.worth[0]: _modifier(3, {path: True})
    for path, fact in FACTS.items()
    if fact.worth and fact.worth[0] not in THEMES
}
_MODIFIERS = [theme for theme in THEMES.values() if theme.ask == "chance" and theme.level > 1]


def themes(profile: Profile) -> dict[str, Theme]:
    """With one for the club's own conditions, and its weapons among the others."""
    house, found = profile.house, dict(THEMES)
    if house.conditions:
        found[RULE] = _modifier(2, *({row.fact(key).path: True} for key, row in house.conditions.items()))
    if house.weapons:
        found["14.3/ranges"] = Theme(
            1, "band", _one_of(*({"shooter.weapon": key} for key in house.weapon_names))
        )
    return found


def _plausible(facts: Facts) -> bool:
    def has(*paths: str) -> bool:
        return any(facts.get(path) for path in paths)

    kind, sheltered = facts.get("target.kind"), facts.get("target.cover") in (Cover.HARD, Cover.FORTIFIED)
    return not (
        (has("shooter.rested", "shooter.built_up") and has("shooter.moved", "shooter.mounted"))
        or (has("shooter.first_volley") and has("shooter.fired_last_turn"))
        or (kind in (Kind.CAVALRY, Kind.SQUARE) and sheltered)
        or (kind in (Kind.SKIRMISHERS, Kind.ARTILLERY, Kind.SQUARE) and has("target.depth"))
        or (kind is Kind.SKIRMISHERS and has("target.flank"))
    )


def _distance(situation: Situation, band: Band, random: Random) -> Decimal | None:
    """A distance in the band; often just on its limit."""
    tops = situation.house.reach(situation.shooter.weapon)
    if (top := tops[band]) is None:
        return None
    near = max((each for each in tops.values() if each is not None and each < top), default=Decimal(0))
    return top - Decimal(random.randrange(max(int((top - near) * 2), 1))) / 2


def _situation(theme: Theme, level: int, profile: Profile, random: Random) -> Situation:
    facts = dict(theme.facts(random))
    for _extra in range(level - 2 if theme.ask in ("chance", "partial") and theme.level > 1 else 0):
        if _plausible(more := random.choice(_MODIFIERS).facts(random) | facts):
            facts = more
    platoons = (
        random.randint(2, 4)
        if {"shooter.mounted", "shooter.skirmishers"} & set(facts)
        else random.randint(4, 9)
    )
    spare = random.randint(theme.ask == "partial", PLATOON - 1) if level > 1 else 0
    usual = {
        "shooter.quality": random.choice(list(Quality)),
        "group.figures": platoons * PLATOON + spare,
        "group.band": random.choices(list(Band), (3, 6, 6, 2 * (level > 2), level > 4))[0],
    }
    situation = profile.govern(BLANK)
    for path, value in (*usual.items(), *facts.items()):
        situation = editing.change(situation, 0, path, value)
    band = situation.groups[0].band
    if band and "group.band" not in facts and (theme.ask == "band" or level > 3):
        band = random.choice(list(Band)) if theme.ask == "band" else band
        if distance := _distance(situation, band, random):
            situation = editing.change(situation, 0, "group.distance_cm", distance)
    return situation


def drill(rule: str, level: int, profile: Profile, random: Random) -> Question:
    theme = themes(profile)[rule]
    # A dash in a table can turn the question into whether the shot is allowed; another draw will not.
    drawn = [question(theme.ask, _situation(theme, level, profile, random))]
    while drawn[-1].ask != theme.ask and len(drawn) < _DRAWS:
        drawn.append(question(theme.ask, _situation(theme, level, profile, random)))
    return drawn[-1]
