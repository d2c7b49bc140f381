"""The RPF! course: its lessons, its examples and its guided firefight. Their words are in content/."""

from collections.abc import Callable
from decimal import Decimal
from functools import partial

from assistant.battle.play import Play
from assistant.battle.record import Side
from assistant.battle.rpf import Entry, Unit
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
from assistant.games.rpf.table.pieces import Enemy
from assistant.games.rpf.terms import RANGES, Band, Cover, Kind, Moved, Quality, Weapon
from assistant.games.rpf.volley import resolve
from assistant.i18n import say
from assistant.learn.questions import Question
from assistant.learn.rpf import arithmetic, common_mistakes, drills, layouts, questions, table_tasks
from assistant.learn.rpf.step_by_step import exercise, walk
from assistant.learn.seam import Asking, Course, Cues, Example, Goal, Lesson, Practice, Tasks
from assistant.rulebook.rpf.example_shots import shot

_DISTANCE = Decimal(4)  # of the guided firefight's first shot
_lesson = partial(Lesson[Situation], Game.RPF)


def _ask(kind: str, **facts: object) -> Callable[[Profile], Question]:
    return lambda profile: questions.question(kind, profile.govern(shot(**facts)))


def _facing(profile: Profile, platoons: int, enemy: Enemy, **facts: object) -> Situation:
    """On a table, with one enemy."""
    return editing.on_table(profile.govern(shot(**facts)), layouts.table(layouts.unit(platoons), enemy))


def _figures(profile: Profile, count: int) -> Question:
    return questions.figures(_facing(profile, 4, Enemy(0, 5, 180, count)))


def _dice(profile: Profile) -> Question:
    count = 28
    story = ngettext("Your battalion of {n} figure fires.", "Your battalion of {n} figures fires.", count)
    return _ask("dice", group_figures=count, group_band=Band.MEDIUM)(profile)._replace(story=story)


def _base_chance(profile: Profile) -> Question:
    situation = _facing(profile, 4, layouts.enemy(4, 0, 5), shooter_quality=Quality.VETERAN)
    hint = _("Find the band in the weapon’s row. Then read the row of the troops’ quality, under that band.")
    return questions.question("chance", situation)._replace(hint=hint)


def _rules(number: str, anchors: str) -> tuple[str, ...]:
    return tuple(f"{number}/{anchor}" for anchor in anchors.split())


def _worth(bonus: bool) -> tuple[str, ...]:
    """The rules of the flags that are modifiers by themselves."""
    return tuple(fact.worth[0] for fact in FACTS.values() if fact.worth and (fact.worth[1] > 0) is bonus)


LESSONS = {
    "table": _lesson(
        "parts",
        (),
        shot(),
        (table_tasks.APPROACH, table_tasks.FACE),
        lambda profile: _figures(profile, 18),
        lambda profile, random: _figures(profile, random.choice((10, 13, 15, 17, 21, 23))),
    ),
    "platoons": _lesson(
        "platoons",
        ("14.3/platoon",),
        shot(group_figures=4, group_band=Band.MEDIUM),
        ({"group.figures": 12}, {"dice": True}),
        _dice,
    ),
    "range": _lesson(
        "bands",
        (*_rules("14.3", "ranges base"), "14.2/measuring"),
        shot(),
        (
            {"group.distance_cm": Decimal(12)},
            {"shooter.weapon": Weapon.RIFLE},
            {"shooter.quality": Quality.RECRUIT},
            table_tasks.CLOSE_IN,
        ),
        _base_chance,
    ),
    "bonuses": _lesson(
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
    "penalties": _lesson(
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
    "leftovers": _lesson(
        "platoons",
        (*_rules("14.3", "partial over-20"), "14.2/built-up"),
        shot(group_figures=8),
        ({"group.figures": 11}, {"group.band": Band.POINT_BLANK, "target.flank": True}),
        _ask("partial", shooter_quality=Quality.VETERAN, group_figures=26),
    ),
    "bars": _lesson(
        "arc",
        _rules("14.2", "restrictions arc split-fire gap sight"),
        shot(),
        (
            table_tasks.BEAR,
            table_tasks.WIDEN,
            {"from": shot(group_out_of_arc=True, group_gap_cm=Decimal(8)), "shooter.skirmishers": True},
        ),
        lambda profile: questions.firing(_facing(profile, 6, layouts.enemy(3, 10.5, 5))),
    ),
    "return-fire": _lesson(
        "reply",
        _rules("14.1", "order return-fire"),
        shot(target_stationary=True),
        ({"shooter.moved": Moved.UP_TO_HALF}, {"return fire": True}),
        lambda profile: questions.reply(profile.govern(shot(group_figures=30)), lost=5),
    ),
    "reaction": _lesson(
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


def armies(language: str) -> list[Unit]:
    return [
        Unit(name=say(_("Grenadiers"), language), side=Side.FIRST, figures=24, quality=Quality.VETERAN),
        Unit(name=say(_("Musketeers"), language), side=Side.SECOND, figures=28),
    ]


def cues(play: Play[Situation, Unit, Entry]) -> Cues:
    battle, draft = play.battle, play.draft
    ours, theirs = (play.history.folded.names[number] for number in (1, 2))
    shots = [entry for entry in battle.log if entry.shooter == ours]
    first = shots[0].situation if shots else draft.situation
    unit = battle.named.get(ours)
    measured = first.groups[0].distance_cm == _DISTANCE
    move = _(
        "You command “{ours}”. They have walked up to the enemy: click them, then "
        "“Up to half” under the rosters.",
        ours=ours,
    )
    aim = _(
        "Now fire. Click the shooter, “{ours}”, and then the target, “{theirs}”.", ours=ours, theirs=theirs
    )
    fire = _(
        "Volley remembers the move and the first volley. Read the working, press “Roll”, and then “Apply”."
    )
    correct = _(
        "The log has another shot than the one at {distance} cm after a move of up to half. "
        "Click it there, put it right and apply it again.",
        distance=_DISTANCE,
    )
    reply = _("The losses are off the roster. Now the enemy replies: press “Return fire”, roll and apply.")
    again = _(
        "Fire again by yourself: shooter, target, dice. See what the last turn has changed in the working."
    )
    return [
        (move, bool(shots) or (unit is not None and unit.moved is Moved.UP_TO_HALF)),
        (aim, bool(shots) or play.names[:2] == [ours, theirs]),
        (_("The tape shows {distance} cm. Type that in.", distance=_DISTANCE), bool(shots) or measured),
        (fire, bool(shots)),
        (correct, not shots or (measured and first.shooter.moved is Moved.UP_TO_HALF)),
        (reply, any(entry.shooter == theirs for entry in battle.log)),
        (_("Both sides have fired. Press “End turn”."), battle.turn > 1),
        (again, any(entry.turn > 1 for entry in shots)),
    ]


_ASKING = Asking(drills.topics, exercise, walk, common_mistakes.NAMES)
COURSE = Course(LESSONS, EXAMPLES, Tasks(reach, numbers), _ASKING, Practice[Situation](armies, cues))
