"""Changes made on the form, the what-ifs beside them, and return fire without a battle."""

from decimal import Decimal

from hypothesis import given
from hypothesis import strategies as st

from assistant.games.rpf import editing, terms
from assistant.games.rpf.volley import resolve
from assistant.games.rpf.what_if import WhatIf
from assistant.storage.situations import from_data, to_record
from tests.games.shots import situation
from tests.strategies import volleys

FLAGS = {"shooter": terms.SHOOTER_FLAGS, "target": terms.TARGET_FLAGS, "group": terms.GROUP_FLAGS}
ALWAYS = [
    *((f"{part}.{flag}", on) for part, flags in FLAGS.items() for flag in flags for on in (True, False)),
    *(("shooter.weapon", weapon) for weapon in terms.Weapon),
    *(("target.kind", kind) for kind in terms.Kind),
    ("group.figures", 7),
    ("scenario.points", -2),
    ("reaction", True),
    ("reaction", False),
]
RANGED = [("group.band", terms.Band.LONG), ("group.distance_cm", Decimal("4.5"))]
REACTING = [("reaction.op", 3), ("reaction.roll", 14), ("reaction.roll", None)]


@given(volleys, st.randoms(use_true_random=True))
def test_no_run_of_edits_leaves_a_contradiction(shot, random):
    for _edit in range(30):
        index = random.randrange(len(shot.groups))
        path, value = random.choice(REACTING if shot.reaction else RANGED)
        if (luck := random.random()) < 0.6:
            path, value = random.choice(ALWAYS)
        shot = editing.change(shot, index, path, value)
        assert editing.current(shot, index, path) == value
        if luck < 0.05:
            shot = editing.add_group(shot)
        elif luck < 0.1 and len(shot.groups) > 1:
            shot = editing.remove_group(shot, index)
        elif luck < 0.13:
            shot = editing.swap(shot, index, None)
    assert from_data(to_record(shot)) == shot
    assert len(resolve(shot).groups) == len(shot.groups)


def test_first_volley_and_fired_last_turn_switch_each_other_off():
    fired = editing.change(situation({"first_volley": True}), 0, "shooter.fired_last_turn", True)
    assert fired == situation({"fired_last_turn": True})
    assert editing.change(fired, 0, "shooter.first_volley", True) == situation({"first_volley": True})


def test_the_last_group_keeps_its_own_target():
    group = {"figures": 4, "band": "close"}
    shot = situation(groups=[group, group | {"target": {"kind": "cavalry"}}])
    assert editing.remove_group(shot, 0) == situation(target={"kind": "cavalry"})


def test_what_if():
    """From Example 1: 17½, 7 and 16, each × ¾ × ¾."""
    what_if = WhatIf(resolve(situation({"moved": "up_to_half"}, {"cover": "light"})), 0)
    options = ("shooter.first_volley", "shooter.disordered", "target.stationary", "group.sight_blocked")
    assert (what_if.now, [what_if.given(path, True) for path in options]) == (8, [10, 4, 9, None])


def test_return_fire_swaps_what_the_sides_know_of_each_other():
    shot = situation(
        {"name": "A", "moved": "over_half", "first_volley": True},
        {"name": "B", "kind": "skirmishers", "stationary": True, "fired_last_turn": True},
    )
    back = situation({"name": "B", "skirmishers": True, "fired_last_turn": True}, {"name": "A"})
    assert editing.swap(shot, 0, None) == back
