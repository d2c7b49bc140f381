"""Enemy counters are placed and turned; the shots and the replies follow from where they stand."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.core.steps import Step
from assistant.games.musket_pike import layout, legality
from assistant.games.musket_pike.layout import Cell, neighbours, touches
from assistant.games.musket_pike.replies import replies
from assistant.games.musket_pike.situation import Place, Shot, Situation, Target, Throw
from assistant.games.musket_pike.terms import Half, Hex, Kind

NEW_ENEMY = Target(Kind.HEAVY_INFANTRY, replies=1)
_FACINGS = (6, 4, 8, 2, 10, 12)  # towards the firer first
_HALVES = (Half.RIGHT, Half.LEFT)


def _stand(situation: Situation, name: str, place: Place | None) -> Situation:
    return situation.with_target(name, replace(situation.targets[name], stands=place))


def cells(situation: Situation, name: str) -> list[Cell]:
    place = situation.targets[name].stands
    return layout.covered(place, situation.firer.two_hex) if place else []


def _fits(situation: Situation, name: str, place: Place) -> bool:
    two_hex = situation.firer.two_hex
    others = {cell for other in situation.targets if other != name for cell in cells(situation, other)}
    return not {*others, *layout.own_cells(two_hex).values()}.intersection(layout.covered(place, two_hex))


def _poses(place: Place, two_hex: bool) -> Iterator[Place]:
    """Every way to stand in this hex, the nearest to the present one first."""
    for facing in dict.fromkeys((place.facing, *_FACINGS)):
        for half in dict.fromkeys((place.half or Half.RIGHT, *_HALVES)) if two_hex else (None,):
            yield replace(place, facing=facing, half=half)


def _anywhere(situation: Situation, name: str, wanted: Place, two_hex: bool) -> Place | None:
    hexes = neighbours(situation.firer.two_hex)
    places = [wanted, *(replace(wanted, hex=each, distance=1, aside=0) for each in hexes)]
    poses = (pose for place in places if place.hex in hexes for pose in _poses(place, two_hex))
    return next((pose for pose in poses if _fits(situation, name, pose)), None)


def _inferred(situation: Situation, name: str) -> Place | None:
    target, firer = situation.targets[name], situation.firer
    shots = [Place(shot.hex, distance=shot.distance) for shot in situation.shots_at(name)]
    needed = {layout.cell_of(place, firer.two_hex) for place in shots}
    two_hex = target.kind is Kind.HEAVY_INFANTRY and max(target.replies, len(needed)) > 1
    for pose in _poses(shots[0], two_hex) if shots else ():
        trial = _stand(situation, name, pose)
        if _fits(situation, name, pose) and needed <= set(cells(trial, name)):
            bearing = len(replies(trial, name)[0]) >= len(replies(situation, name)[0])
            if bearing and layout.aspect(cells(trial, name)[0], pose.facing, (0, 0)) == "front":
                return pose
    return _anywhere(situation, name, shots[0] if shots else Place(Hex.FRONT_RIGHT), two_hex)


def placed(situation: Situation) -> Situation:
    """A counter that has no place gets one that agrees with the shots at it, facing the firer."""
    for name in situation.enemies:
        if not situation.targets[name].stands:
            situation = _stand(situation, name, _inferred(situation, name))
    return situation


def closed(situation: Situation, cell: Cell) -> list[Step]:
    """Why the firer cannot fire into this hex."""
    if (place := layout.locate(cell, situation.firer.two_hex)) is None:
        return [Step("out_of_range", "10.1.2", _("The firer does not touch this hex"))]
    shot = Shot("", place.hex, distance=place.distance)
    far = [
        step._replace(text=_("This hex is beyond the firer’s range"))
        for step in legality.range_refusals(situation.firer, shot)
    ]
    return [*legality.hex_refusals(situation.firer, situation.action, shot), *far]


def aims(situation: Situation, half: Half | None, lawful: bool = True) -> list[Shot]:
    """The shots that this half has, into front hexes and at near ones first."""
    found = []
    for name in situation.targets:
        for cell in cells(situation, name):
            place = layout.locate(cell, situation.firer.two_hex)
            if place and touches(half, place.hex) and not (lawful and closed(situation, cell)):
                found.append(Shot(name, place.hex, half, place.distance))
    return sorted(found, key=lambda shot: (shot.hex.aspect != "front", shot.distance))


def _with_shots(situation: Situation, shots: Iterable[Shot]) -> Situation:
    """A shot keeps its die. Its modifiers hold while its target is the same."""
    kept = []
    for shot in sorted(shots, key=lambda shot: shot.half or ""):
        same = situation.shots_at(shot.target)
        own = next((old for old in situation.shots if old.half is shot.half), None)
        throw = replace(own.throw if own else Throw(), modifiers=same[0].throw.modifiers if same else ())
        blocked = any(old.sight_blocked for old in same)
        kept.append(replace(shot, throw=throw, result=own.result if own else None, sight_blocked=blocked))
    return replace(situation, shots=tuple(kept))


def aimed(situation: Situation, before: Situation, first: str = "") -> Situation:
    """Each half keeps its target if it can, or takes another; one that held its fire goes on holding it.

    `first` is an enemy that has just been placed: a half that can be spared turns to it.
    """
    shots: dict[Half | None, Shot] = {}
    halves = list(layout.own_cells(situation.firer.two_hex))
    for half in halves:
        old = next((shot for shot in situation.shots if shot.half is half), None)
        held = not old and before.firer.two_hex and any(s.target != first for s in aims(before, half))
        if (options := aims(situation, half)) and not held:
            same = [shot for shot in options if old and shot.target == old.target]
            exact = [s for s in same if old and s.hex is old.hex and s.hex.aspect == same[0].hex.aspect]
            shots[half] = (exact or same or options)[0]
    targets = {shot.target for shot in shots.values()}
    if first not in targets and len(shots) > len(targets):
        spared = [shot for half in reversed(halves) for shot in aims(situation, half) if shot.target == first]
        shots |= {shot.half: shot for shot in spared[:1]}
    if not shots:  # the answer then says why
        any_shot = [shot for half in halves for shot in aims(situation, half, False)]
        lawful = [shot for half in halves for shot in aims(situation, half)]
        wanted = first or situation.shots[0].target
        chosen = sorted(lawful or any_shot, key=lambda shot: shot.target != wanted)[:1]
        shots = {shot.half: shot for shot in chosen}
    return _with_shots(situation, shots.values()) if shots else situation


def fitted(situation: Situation, before: Situation) -> Situation:
    """After a change to the firer or to an enemy's kind, which may leave a counter where it cannot be."""
    wanted = {name: target.stands for name, target in situation.targets.items() if target.stands}
    if not wanted:
        return situation
    for name in wanted:
        situation = _stand(situation, name, None)
    for name, place in wanted.items():
        if situation.firer.kind is not Kind.ARTILLERY:
            place = replace(place, distance=1, aside=0)
        two_hex = bool(place.half) and situation.targets[name].kind is Kind.HEAVY_INFANTRY
        situation = _stand(situation, name, _anywhere(situation, name, place, two_hex))
    return aimed(placed(situation), before)


def _posed(situation: Situation, name: str, poses: Iterable[Place]) -> Situation:
    """In the first of these ways that there is room for."""
    situation = placed(situation)
    if (pose := next((pose for pose in poses if _fits(situation, name, pose)), None)) is None:
        raise InputError(_("There is no room for the counter there."))
    return aimed(_stand(situation, name, pose), situation, name)


def _place(situation: Situation, name: str) -> Place:
    return placed(situation).targets[name].stands or Place(Hex.FRONT_LEFT)


def move(situation: Situation, name: str, cell: Cell) -> Situation:
    """The counter keeps its facing, if it has room to."""
    old, new = _place(situation, name), layout.locate(cell, situation.firer.two_hex)
    poses = _poses(replace(new, facing=old.facing, half=old.half), bool(old.half)) if new else ()
    return _posed(situation, name, poses)


def set_distance(situation: Situation, name: str, distance: int) -> Situation:
    place = replace(_place(situation, name), distance=distance, aside=0)
    return _posed(situation, name, _poses(place, bool(place.half)))


def turn(situation: Situation, name: str, by: int) -> Situation:
    """To the next corner that it has room to face: clockwise with 1, anticlockwise with −1."""
    old = _place(situation, name)
    facings = [(old.facing + 2 * by * turns - 1) % 12 + 1 for turns in range(1, 6)]
    halves = dict.fromkeys((old.half, *_HALVES)) if old.half else (None,)
    return _posed(situation, name, (replace(old, facing=to, half=half) for to in facings for half in halves))


def shift(situation: Situation, name: str) -> Situation:
    """A two-hex counter's other half goes to the other side."""
    old = _place(situation, name)
    halves = [half for half in Half if old.half and half != old.half]
    return _posed(situation, name, (replace(old, half=half) for half in halves))


def resize(situation: Situation, name: str, two_hex: bool) -> Situation:
    situation = placed(situation)
    target, place = situation.targets[name], _place(situation, name)
    if not two_hex:  # it keeps the hex that more of the firer touches
        held = (layout.locate(cell, situation.firer.two_hex) for cell in cells(situation, name))
        central = (replace(at, facing=place.facing) for at in held if at and at.hex.side == "centre")
        place = next(central, place)
    elif not place.half and place.hex.side != Half.LEFT:
        place = replace(place, half=Half.LEFT if place.hex.side == Half.RIGHT else Half.RIGHT)
    count = min(target.replies * 2, 1 + two_hex)
    target = replace(target, replies=count, reply_throws=(), reply_results=())
    return _posed(situation.with_target(name, target), name, _poses(place, two_hex))


def add(situation: Situation, name: str) -> Situation:
    """Another enemy: a second target, or one that only reacts."""
    before = placed(situation)
    situation = before.with_target(name, NEW_ENEMY)
    place = _anywhere(situation, name, Place(Hex.FRONT_RIGHT), False)
    if place is None:
        raise InputError(_("There is no room for the counter there."))
    return aimed(_stand(situation, name, place), before, name)


def remove(situation: Situation, name: str) -> Situation:
    before = placed(situation)
    targets = {key: target for key, target in before.targets.items() if key != name}
    heir = next(iter(targets))
    shots = tuple(
        replace(shot, target=heir, throw=Throw()) if shot.target == name else shot for shot in before.shots
    )
    return aimed(replace(before, targets=targets, shots=shots), before)


def aim(situation: Situation, half: Half | None, shot: Shot | None) -> Situation:
    """With no shot, this half holds its fire."""
    others = [each for each in situation.shots if each.half is not half]
    return _with_shots(situation, [*others, shot] if shot else others)
