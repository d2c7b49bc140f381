"""Plausible volleys to practise on, each built round one rule."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from decimal import Decimal
from functools import partial
from random import Random
from typing import NamedTuple

from assistant.core.errors import InputError
from assistant.games.profile import Profile
from assistant.games.rpf import editing
from assistant.games.rpf.examples import BLANK
from assistant.games.rpf.facts import FACTS
from assistant.games.rpf.layouts import SAMPLE_BASE, laid_out
from assistant.games.rpf.own_rows import RULE
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.tables import NARROWEST_GAP, PLATOON, SIDES
from assistant.games.rpf.terms import Band, Cover, Kind, Moved, Quality, Weapon
from assistant.learn.questions import Question
from assistant.learn.rpf import arithmetic, layouts, questions
from assistant.learn.rpf.questions import question
from assistant.learn.seam import Topic

Facts = Mapping[str, object]  # by the form's fields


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


_DRAWS = 12
_AS_SCENE = 0.35  # how often a shot that could be told in words is drawn instead
_SKIRMISHERS = {"shooter.skirmishers": True}
_NARROW, _WIDE = ({"group.gap_cm": Decimal(NARROWEST_GAP + more)} for more in (-2, 0))
_SADDLE = {"shooter.mounted": True, "shooter.weapon": Weapon.CARBINE}
_NEAR: dict[str, object] = {"group.band": Band.POINT_BLANK}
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
        *[{"shooter.fired_in_charge_phase": True}] * 2, {"shooter.fired_last_turn": True}
    ),
    "14.2/measuring": Theme(2, "band"),
    "14.2/partial-cover": Theme(2, "cover"),
    "14.2/split-fire": Theme(3, "firing"),
    "14.1/return-fire": Theme(2, "reply"),
    "14.2/built-up": Theme(3, "dice", _one_of({"shooter.built_up": True})),
    "14.3/over-20": Theme(
        4, "automatic", _one_of(_NEAR | {"shooter.first_volley": True}, _NEAR | {"target.flank": True})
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
EASY = ("14.3/platoon", "14.3/base", "14.3/ranges", "14.2/restrictions", "14.1/return-fire")
_ONLY_DRAWN = ("14.2/measuring", "14.2/partial-cover", "14.2/split-fire")
_OFTEN_DRAWN = ("14.2/arc", "14.2/gap", "14.2/sight")
_DASHES = {  # now and then, in place of the usual question
    "14.3/ranges": _bar(
        _FAR | _SADDLE,
        {"group.distance_cm": Decimal(22)},
        {"group.distance_cm": Decimal(22), "shooter.weapon": Weapon.RIFLE},
    ),
    "14.3/base": _bar(
        *(_FAR | {"shooter.quality": quality} for quality in (Quality.RECRUIT, Quality.REGULAR))
    ),
}
_MODIFIERS = {rule: theme for rule, theme in THEMES.items() if theme.ask == "chance" and theme.level > 1}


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


def topics(profile: Profile) -> dict[str, Topic]:
    found = themes(profile).items()
    return {rule: Topic(theme.level, rule in EASY, partial(drill, rule)) for rule, theme in found}


def set_up(profile: Profile, *facts: Facts) -> Situation:
    """A blank shot under the club's rules, with these facts set in turn."""
    situation = profile.govern(BLANK)
    for each in facts:
        for path, value in each.items():
            situation = editing.change(situation, 0, path, value)
    return situation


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
    near = arithmetic.near_limit(tops, top)
    return top - Decimal(random.randrange(max(int((top - near) * 2), 1))) / 2


def _situation(
    theme: Theme, level: int, profile: Profile, random: Random, topics: Collection[str]
) -> Situation:
    facts, extras = dict(theme.facts(random)), [each for rule, each in _MODIFIERS.items() if rule in topics]
    for _extra in range(level - 2 if theme.ask in ("chance", "partial") and extras else 0):
        if _plausible(more := {**random.choice(extras).facts(random), **facts}):
            facts = more
    small = "shooter.mounted" in facts or "shooter.skirmishers" in facts
    platoons = random.randint(2, 4) if small else random.randint(4, 8)
    with_spare = level > 1 and "14.3/partial" in topics
    spare = random.randint(theme.ask == "partial", PLATOON - 1) if with_spare else 0
    usual = {
        "shooter.quality": random.choice(list(Quality)),
        "group.figures": platoons * PLATOON + spare,
        "group.band": random.choices(list(Band), (3, 6, 6, 2 * (level > 2), level > 4))[0],
    }
    situation = set_up(profile, usual, facts)
    band = situation.groups[0].band
    measured = theme.ask == "band" or (level > 3 and "14.3/ranges" in topics)
    if band and measured and "group.band" not in facts:
        band = random.choice(list(Band)) if theme.ask == "band" else band
        if distance := _distance(situation, band, random):
            situation = editing.change(situation, 0, "group.distance_cm", distance)
    return situation


def _drawn(situation: Situation) -> Situation:
    """The same shot on a table, if a table can show it."""
    group = situation.groups[0]
    target = situation.target_of(group)
    if not (situation.reaction or target.flank or target.kind is Kind.SQUARE or target.depth > 3):
        with suppress(InputError):
            drawn = laid_out(
                situation, SAMPLE_BASE, {"": -(-group.figures // PLATOON) * PLATOON * target.depth}
            )
            if len(drawn.groups) == 1 and (drawn.groups[0].distance_cm or 0) >= 1:
                return drawn
    return situation


def _in_words(
    rule: str, level: int, profile: Profile, random: Random, topics: Collection[str]
) -> Question | None:
    theme = themes(profile)[rule]
    theme = _DASHES[rule] if rule in _DASHES and level in (2, 3) and random.random() < 0.25 else theme
    situation = _situation(theme, level, profile, random, topics)
    if theme.ask == "reply":
        return questions.reply(situation, random.randint(2, 7))
    if theme.ask != "allowed" and random.random() < _AS_SCENE:
        situation = _drawn(situation)
    # A dash in a table can turn the question into whether the shot is allowed; another draw will not.
    asked = question(theme.ask, situation)
    return asked if asked.ask == theme.ask and asked.reasons else None


def _on_table(rule: str, level: int, profile: Profile, random: Random) -> Question | None:
    hard = level > 3
    count = partial(questions.firing, rule=rule)
    kinds: dict[str, tuple[layouts.Layout, Callable[[Situation], Question]]] = {
        "14.2/arc": (layouts.aside, count),
        "14.2/sight": (layouts.wood, count),
        "14.2/gap": (partial(layouts.gap, platoons=5), count)
        if hard
        else (layouts.gap, partial(question, "allowed")),
        "14.2/split-fire": (layouts.two_enemies, questions.second_target),
        "14.2/measuring": (
            layouts.oblique,
            partial(questions.platoon_band, number=random.randint(1, 4)),
        ),
        "14.2/partial-cover": (
            layouts.cover,
            partial(question, "chance") if hard else questions.sheltered,
        ),
    }
    layout, ask = kinds[rule]
    facts = {"shooter.quality": random.choice(list(Quality))}
    loose = _SKIRMISHERS if rule == "14.2/gap" and random.random() < 0.2 else {}
    try:
        situation = editing.on_table(set_up(profile, facts, loose), layout(random))
    except InputError:
        return None
    asked = ask(situation) if rule == "14.2/measuring" else questions.clear_cut(ask, situation)
    all_or_none = asked and rule in ("14.2/arc", "14.2/sight") and not asked.slips
    return None if all_or_none else asked


def drill(rule: str, level: int, profile: Profile, random: Random, topics: Collection[str] = ()) -> Question:
    """Whether a shot is barred is too easy to tell in words, so at the higher levels it is always drawn."""
    topics = topics or themes(profile)
    drawn = rule in _ONLY_DRAWN or (rule in _OFTEN_DRAWN and random.random() < level / 4)
    make = _on_table if drawn else partial(_in_words, topics=topics)
    draws = (make(rule, level, profile, random) for _draw in range(_DRAWS))
    return next(filter(None, draws), None) or question(
        "allowed", _situation(themes(profile)[rule], level, profile, random, topics)
    )
