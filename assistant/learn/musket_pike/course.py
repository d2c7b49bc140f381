"""The Musket & Pike course: its lessons, its example and its guided exchange. Their words are in content/."""

from dataclasses import replace
from functools import partial

from assistant.battle.musket_pike import Entry, Unit
from assistant.battle.play import Play
from assistant.battle.record import Side
from assistant.core.dice import D10
from assistant.core.messages import _, ngettext, signed
from assistant.games import Game
from assistant.games.musket_pike import editing, examples, layout, placing
from assistant.games.musket_pike.exchange import SECOND_CHECK, resolve
from assistant.games.musket_pike.firing import MOVING_FIRE
from assistant.games.musket_pike.situation import PISTOLS, Firer, Place, Result, Shot, Situation
from assistant.games.musket_pike.terms import Action, Half, Hex, Kind, Order, Position
from assistant.games.profile import Profile
from assistant.i18n import say
from assistant.learn.musket_pike import drills, practice, questions
from assistant.learn.questions import Question
from assistant.learn.seam import Asking, Course, Cues, Example, Goal, Lesson, Practice, Tasks, controls
from assistant.rulebook.musket_pike.example_shots import one_shot


def _action(action: Action, firer: Firer, place: Hex = Hex.FRONT_LEFT, replies: int = 1) -> Situation:
    return placing.placed(one_shot(action, firer, place, replies))


def _distance(hexes: int) -> Question:
    guns = Firer(Kind.ARTILLERY, range=hexes + 1, name="A")
    far = placing.placed(one_shot(Action.ARTILLERY, guns, Hex.FRONT_RIGHT, replies=0, distance=hexes))
    return questions.distance(far)._replace(story=_("Two counters stand on the map."))


def _other_half(profile: Profile) -> Question:
    asked = questions.allowed(replace(_LINE, shots=(Shot("X", Hex.FRONT_RIGHT, Half.LEFT),)), "10.1.3")
    story = _("The left half of the two-hex unit A aims at X, in the right front hex.")
    return asked._replace(story=story, hint=_("Which half touches that hex?"))


_lesson = partial(Lesson[Situation], Game.MUSKET_PIKE)
_FOOT = Firer(Kind.HEAVY_INFANTRY, Order.MAKE_READY, name="A")
_CHARGING = replace(_FOOT, order=Order.CHARGE)
_HORSE = Firer(Kind.CAVALRY, name="A")
_LINE = replace(examples.BLANK, firer=replace(_FOOT, two_hex=True))
_BOTH_CHECK = replace(
    _LINE, shots=tuple(replace(each, result=Result(1, morale_check=True)) for each in _LINE.shots)
)
_PLAIN = _action(Action.SKIRMISHING, _FOOT)
_WIDE = placing.resize(_PLAIN, "X", True)

LESSONS = {
    "counters": _lesson(
        "counters",
        (),
        _PLAIN,
        ({"hex": Hex.FRONT_RIGHT}, {"facing": 8}),
        lambda profile: _distance(3),
        lambda profile, random: _distance(random.choice((2, 4, 5))),
    ),
    "facing": _lesson(
        "facing",
        ("10.1.1", "10.1.2", "10.1.3"),
        _PLAIN,
        ({"hex": Hex.REAR_RIGHT}, {"hex": Hex.FLANK_LEFT}, {"firer.two_hex": True}),
        _other_half,
    ),
    "fire-types": _lesson(
        "fire_types",
        ("10.3.1", "10.3.2", "10.3.4"),
        _PLAIN,
        (
            {"action": (Action.RETREATING, False)},
            {"firer.order": Order.CHARGE},
            {"action": (Action.ADVANCING, False)},
        ),
        lambda profile: questions.allowed(
            _action(Action.ADVANCING, replace(_CHARGING, broken=True)), "10.3.2"
        ),
    ),
    "chart": _lesson(
        "fire_types",
        ("charts",),
        _action(Action.SKIRMISHING, _FOOT, replies=0),
        (
            {"stage": 0, "roll": 7},
            {"from": _action(Action.RETREATING, _FOOT, replies=0), "stage": 0, "roll": 7},
        ),
        lambda profile: questions.result(_action(Action.ADVANCING, _CHARGING, replies=0), 0, 5),
    ),
    "replies": _lesson(
        "fire_types",
        ("10.3.3",),
        _PLAIN,
        (
            {"facing": 12},
            {"from": _PLAIN, "action": (Action.RETREATING, False)},
            {"enemy.eliminated": True},
        ),
        lambda profile: questions.replying(_WIDE),
    ),
    "two-shots": _lesson(
        "two_shots",
        ("10.1.4",),
        _LINE,
        ({"stage": 0, "roll": 6}, {"stage": 1, "roll": 8}),
        lambda profile: questions.checks(_BOTH_CHECK),
    ),
    "pistols": _lesson(
        "pistols",
        ("pistols",),
        _action(Action.PISTOL, _HORSE),
        ({"firer.pistols_loaded": 1, "firer.fired_this_action": True}, {"firer.won_interception": True}),
        lambda profile: questions.allowed(
            _action(Action.PISTOL, replace(_HORSE, close_combat=True), Hex.REAR_LEFT), "pistols"
        ),
    ),
    "guns": _lesson(
        "stack",
        ("10.1.5", "10.3.5"),
        _PLAIN,
        (
            {"firer.regimental_guns": True},
            {"firer.position": Position.BENEATH},
            {"action": (Action.ADVANCING, True)},
        ),
        lambda profile: questions.table(_action(Action.SKIRMISHING, replace(_FOOT, regimental_guns=True))),
    ),
}
EXAMPLES = {
    "steps": Example(
        Game.MUSKET_PIKE, _("Steps A to H"), "example", tuple(each for _title, each in examples.LAID_OUT)
    ),
}


def reach(situation: Situation, path: str, goal: Goal) -> Situation:
    """Besides the form's fields: the enemy's "hex" and "facing"; and the "roll" of the shot at "stage"."""
    value, enemy = goal[path], situation.shots[0].target
    if path == "hex":
        return placing.move(situation, enemy, layout.cell_of(Place(value), situation.firer.two_hex))
    if path == "facing":
        while not met(situation, {path: value}):
            situation = placing.turn(situation, enemy, 1)
        return situation
    if path == "roll":
        firing = resolve(situation).firings[goal["stage"]]
        return editing.with_throw(situation, firing.slot, replace(firing.throw, roll=value))
    return editing.changed(situation, enemy, path, value)


def _value(situation: Situation, path: str, goal: Goal) -> object:
    enemy = situation.shots[0].target
    if path in ("hex", "facing"):
        return getattr(situation.targets[enemy].stands, path, None)
    if path == "roll":
        return next((each.throw.roll for each in resolve(situation).firings[goal["stage"] :]), None)
    return editing.value(situation, enemy, path)


def met(situation: Situation, goal: Goal) -> bool:
    return all(_value(situation, path, goal) == goal[path] for path in controls(goal))


def numbers(profile: Profile, situation: Situation | None = None) -> dict[str, object]:
    return {
        "moving_fire": signed(MOVING_FIRE),
        "second_check": signed(SECOND_CHECK),
        "pistols": ngettext("{n} pistol", "{n} pistols", PISTOLS.high),
        "d10_low": D10.low,
        "d10_high": D10.high,
    }


def armies(language: str) -> list[Unit]:
    return [
        Unit(name=say(_("Swedes"), language), side=Side.FIRST, order=Order.CHARGE, two_hex=True, strength=14),
        Unit(name=say(_("Imperials"), language), side=Side.SECOND, strength=16),
    ]


def cues(play: Play[Situation, Unit, Entry]) -> Cues:
    battle = play.battle
    ours, theirs = (play.history.folded.names[number] for number in (1, 2))
    shots = [entry for entry in battle.log if entry.shooter == ours]
    advancing = (shots[0].situation if shots else play.draft.situation).action is Action.ADVANCING
    fighting = sum(not unit.eliminated for unit in battle.units) > 1
    aim = _(
        "You command “{ours}”, under a Charge order. Click them, and then their target, “{theirs}”.",
        ours=ours,
        theirs=theirs,
    )
    fire = _(
        "Press “Roll”. The results are from a made-up table. "
        "Answer any question as you like, and press “Apply”."
    )
    correct = _("The log has another fire type. Click the entry, pick Advancing Fire and apply it again.")
    reply = _(
        "Now it is the enemy’s activation. Fire “{theirs}” by yourself: firer, target, Skirmishing, dice.",
        theirs=theirs,
    )
    return [
        (aim, bool(shots) or play.names[:2] == [ours, theirs]),
        (_("Pick Advancing Fire, and see the modifier on both halves’ shots."), bool(shots) or advancing),
        (fire, bool(shots)),
        (correct, not shots or advancing),
        (reply, not fighting or any(entry.shooter == theirs for entry in battle.log)),
        (_("Both sides have fired. Press “End turn”."), battle.turn > 1),
    ]


_ASKING = Asking(drills.topics, drills.exercise, questions.walk, questions.SLIPS)
_PRACTICE = Practice(armies, cues, practice.practising, editing.void)
COURSE = Course(LESSONS, EXAMPLES, Tasks(reach, numbers), _ASKING, _PRACTICE)
