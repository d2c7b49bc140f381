"""The RPF! course: what each lesson has the learner do and asks. Its words are in content/<language>/."""

from collections.abc import Callable
from decimal import Decimal

from assistant.core.dice import D20
from assistant.core.messages import _, ngettext, signed
from assistant.games import Game
from assistant.games.profile import Profile
from assistant.games.rpf import editing, examples, tables, working
from assistant.games.rpf.facts import FACTS
from assistant.games.rpf.modifiers import MODIFIERS
from assistant.games.rpf.own_rows import RULE
from assistant.games.rpf.rulings import SWITCHES
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.table.pieces import Enemy, Table
from assistant.games.rpf.terms import RANGES, Band, Cover, Kind, Moved, Quality, Weapon
from assistant.games.rpf.volley import resolve
from assistant.learn.questions import Question
from assistant.learn.rpf import (
    arithmetic,
    common_mistakes,
    drills,
    firefight,
    layouts,
    table_questions,
    table_tasks,
    volley_questions,
)
from assistant.learn.rpf.exercise import exercise
from assistant.learn.rpf.walkthrough import walk
from assistant.learn.seam import Course, Example, Goal, Lesson, Practice
from assistant.rulebook.rpf.example_shots import shot


def _ask(kind: str, **facts: object) -> Callable[[Profile], Question]:
    return lambda profile: volley_questions.question(kind, profile.govern(shot(**facts)))


def _look(
    ask: Callable[[Situation], Question], table: Table, **facts: object
) -> Callable[[Profile], Question]:
    return lambda profile: ask(editing.on_table(profile.govern(shot(**facts)), table))


def _figures(profile: Profile, count: int) -> Question:
    return _look(table_questions.figures, layouts.table(layouts.unit(4), Enemy(0, 5, 180, count)))(profile)


def _dice(situation: Situation) -> Question:
    story = ngettext(
        "Your battalion of {n} figure fires.", "Your battalion of {n} figures fires.", situation.figures
    )
    return volley_questions.question("dice", situation)._replace(story=story)


def _base_chance(situation: Situation) -> Question:
    hint = _("Find the band in the weapon’s row. Then read the row of the troops’ quality, under that band.")
    return volley_questions.question("chance", situation)._replace(hint=hint)


def _rules(number: str, anchors: str) -> tuple[str, ...]:
    return tuple(f"{number}/{anchor}" for anchor in anchors.split())


def _worth(bonus: bool) -> tuple[str, ...]:
    """The rules of the flags that are modifiers by themselves."""
    return tuple(fact.worth[0] for fact in FACTS.values() if fact.worth and (fact.worth[1] > 0) is bonus)


LESSONS = {
    "table": Lesson(
        Game.RPF,
        "parts",
        (),
        shot(),
        (table_tasks.APPROACH, table_tasks.FACE),
        lambda profile: _figures(profile, 18),
        lambda profile, random: _figures(profile, random.choice((10, 13, 15, 17, 21, 23))),
    ),
    "platoons": Lesson(
        Game.RPF,
        "platoons",
        ("14.3/platoon",),
        shot(group_figures=4, group_band=Band.MEDIUM),
        ({"group.figures": 12}, {"dice": True}),
        lambda profile: _dice(profile.govern(shot(group_figures=28, group_band=Band.MEDIUM))),
    ),
    "range": Lesson(
        Game.RPF,
        "bands",
        (*_rules("14.3", "ranges base"), "14.2/measuring"),
        shot(),
        (
            {"group.distance_cm": Decimal(12)},
            {"shooter.weapon": Weapon.RIFLE},
            {"shooter.quality": Quality.RECRUIT},
            table_tasks.CLOSE_IN,
        ),
        _look(
            _base_chance,
            layouts.table(layouts.unit(4), layouts.enemy(4, 0, 5)),
            shooter_quality=Quality.VETERAN,
        ),
    ),
    "bonuses": Lesson(
        Game.RPF,
        "depth",
        (*_rules("14.3", "first-volley depth flank cavalry rested stationary"), *_worth(True)),
        shot(shooter_quality=Quality.RECRUIT),
        (
            {"shooter.first_volley": True},
            {"target.stationary": True, "target.depth": 2},
            {"group.band": Band.LONG},
        ),
        _ask("chance", group_band=Band.MEDIUM, target_flank=True, target_stationary=True),
    ),
    "penalties": Lesson(
        Game.RPF,
        "order_of_sums",
        (
            *_rules("14.3", "modifiers movement cover"),
            "14.2/partial-cover",
            *_worth(False),
            *_rules("14.3", "open-order disordered fired-last-turn"),
            RULE,
        ),
        shot(),
        ({"shooter.moved": Moved.UP_TO_HALF}, {"target.cover": Cover.LIGHT}, table_tasks.TAKE_COVER),
        _ask(
            "chance", shooter_quality=Quality.VETERAN, shooter_moved=Moved.UP_TO_HALF, target_cover=Cover.HARD
        ),
    ),
    "leftovers": Lesson(
        Game.RPF,
        "platoons",
        (*_rules("14.3", "partial over-20"), "14.2/built-up"),
        shot(group_figures=8),
        ({"group.figures": 11}, {"group.band": Band.POINT_BLANK, "target.flank": True}),
        _ask("partial", shooter_quality=Quality.VETERAN, group_figures=26),
    ),
    "bars": Lesson(
        Game.RPF,
        "arc",
        _rules("14.2", "restrictions arc split-fire gap sight"),
        shot(),
        (
            table_tasks.BEAR,
            table_tasks.WIDEN,
            {"from": shot(group_out_of_arc=True, group_gap_cm=Decimal(8)), "shooter.skirmishers": True},
        ),
        _look(table_questions.firing, layouts.table(layouts.unit(6), layouts.enemy(3, 10.5, 5))),
    ),
    "return-fire": Lesson(
        Game.RPF,
        "reply",
        _rules("14.1", "order return-fire"),
        shot(target_stationary=True),
        ({"shooter.moved": Moved.UP_TO_HALF}, {"return fire": True}),
        lambda profile: volley_questions.reply(profile.govern(shot(group_figures=30)), lost=5),
    ),
    "reaction": Lesson(
        Game.RPF,
        "charge",
        ("reaction",),
        shot(target_kind=Kind.CAVALRY),
        (
            {"reaction": True},
            {"reaction.op": 3, "reaction.dp": 1, "reaction.roll": 9},
            {"shooter.disordered": True},
        ),
        _ask(
            "band",
            shooter_quality=Quality.VETERAN,
            reaction=True,
            reaction_op=4,
            reaction_dp=1,
            reaction_roll=12,
        ),
    ),
}


EXAMPLES = {
    "example-1": Example(Game.RPF, _("Example 1"), "14.3/example-1", (examples.EXAMPLE_1,)),
    "example-2": Example(Game.RPF, _("Example 2"), "14.3/example-2", (examples.EXAMPLE_2,)),
}


def reach(situation: Situation, path: str, goal: Goal) -> Situation:
    """Besides the form's fields: "dice" rolls them, "return fire" swaps the sides, and "table" is a Drag."""
    if path == "table":
        return editing.on_table(situation, goal[path].solved)
    if path == "return fire":
        return editing.swap(situation, 0, None)
    return situation if path == "dice" else editing.change(situation, 0, path, goal[path])


def _of_shot(situation: Situation) -> dict[str, object]:
    volley = resolve(situation)
    fire = volley.groups[0]
    values = arithmetic.running("chance", fire)
    return {
        "answer": working.headline(volley),
        "range": RANGES[fire.aim.band] if fire.aim.band else "—",
        "base": values[0] if values else "—",
        "exact": values[-1] if values else "—",
        "chance": "—" if fire.aim.chance is None else fire.aim.chance,
        "platoons": ngettext("{n} full platoon", "{n} full platoons", fire.platoons.full),
        "spare": ngettext("{n} figure", "{n} figures", fire.platoons.left_over),
        "partial": fire.platoons.partial_chance,
    }


def numbers(profile: Profile, situation: Situation | None = None) -> dict[str, object]:
    return {
        "platoon": ngettext("{n} figure", "{n} figures", tables.PLATOON),
        "sides": D20.high,
        "arc": tables.ARC,
        "gap": tables.NARROWEST_GAP,
        "test_disorder": signed(tables.DISORDER_ON_TEST),
        **{name: signed(profile.house.value(name)) for name in MODIFIERS},
        **{f"ruling_{key}": switch.reading(profile.rulings) for key, switch in SWITCHES.items()},
        **(_of_shot(situation) if situation else {}),
    }


COURSE = Course(
    LESSONS,
    EXAMPLES,
    common_mistakes.NAMES,
    Practice[Situation](firefight.armies, firefight.cues),
    drills.topics,
    exercise,
    walk,
    reach,
    numbers,
)
