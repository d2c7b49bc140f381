"""Who may fire at what (10.1, 10.3)."""

import pytest

from tests.games.shots import action, answer, ids

ORDERS = ["charge", "make_ready", "receive_charge", "rally"]
HEXES = ["front_left", "front_right", "flank_left", "flank_right", "rear_left", "rear_right"]
CHARGE = {"order": "charge"}
HORSE = {"kind": "cavalry"}
GUNS = {"kind": "artillery", "range": 6}
FIRERS = {"advancing": CHARGE, "skirmishing": {}, "retreating": {}, "pistol": HORSE, "artillery": GUNS}
STACKED = {"advancing": {"position": "beneath"}, "retreating": {"position": "on_top"}}


def allowed(*parts, **keys):
    return answer(action(*parts, **keys))["allowed"]


@pytest.mark.parametrize("kind", ["heavy_infantry", "light_infantry"])
@pytest.mark.parametrize(
    ("name", "in_hex", "orders"),
    [
        ("advancing", False, ORDERS[:1]),
        ("skirmishing", False, ORDERS),
        ("retreating", False, ORDERS[1:]),
        ("advancing", True, ORDERS),
        ("retreating", True, ORDERS[1:]),
    ],
)
def test_orders(kind, name, in_hex, orders):
    firer = {"kind": kind, **STACKED.get(name, {})}
    assert [order for order in ORDERS if allowed(name, firer | {"order": order}, in_hex=in_hex)] == orders


@pytest.mark.parametrize(
    ("name", "firer", "reached"),
    [
        ("skirmishing", {}, 4),
        ("skirmishing", {"kind": "light_infantry"}, 4),
        ("skirmishing", {"close_combat": True}, 4),
        ("advancing", CHARGE, 2),
        ("retreating", {}, 2),
        ("pistol", HORSE, 4),
        ("pistol", HORSE | {"close_combat": True}, 6),
        ("artillery", GUNS, 2),
    ],
)
def test_facing(name, firer, reached):
    assert [place for place in HEXES if allowed(name, firer, {"hex": place})] == HEXES[:reached]


@pytest.mark.parametrize("half", ["left", "right"])
def test_each_half_reaches_its_own_hexes(half):
    places = [*HEXES, "front_centre", "rear_centre"]
    reached = {p for p in places if allowed(firer={"two_hex": True}, shot={"hex": p, "half": half})}
    assert reached == {f"front_{half}", f"flank_{half}", "front_centre"}


@pytest.mark.parametrize("name", FIRERS)
def test_range_and_sight(name):
    reach = 6 if name == "artillery" else 1
    shots = ({"distance": reach}, {"distance": reach + 1}, {"sight_blocked": True})
    assert [allowed(name, FIRERS[name], shot) for shot in shots] == [True, False, False]


@pytest.mark.parametrize(
    ("firer", "open_types"),
    [({}, ["skirmishing", "retreating"]), (HORSE, ["pistol"]), (GUNS, ["artillery"])],
)
def test_each_arm_has_its_own_fire(firer, open_types):
    assert [name for name in FIRERS if allowed(name, firer)] == open_types


def test_a_leader_is_a_target_and_a_wagon_is_not():
    assert [allowed(target={"kind": kind}) for kind in ("leader", "wagon")] == [True, False]


@pytest.mark.parametrize(
    ("flag", "closed"),
    [
        ("broken", ["advancing", "retreating"]),
        ("path_blocked", ["advancing", "retreating"]),
        ("changes_facing", ["advancing", "retreating"]),
        ("already_acted", ["advancing", "skirmishing", "retreating"]),
        ("fired_this_turn", ["artillery"]),
        ("fired_this_action", ["pistol"]),
    ],
)
def test_what_a_state_closes(flag, closed):
    state = {flag: True, "regimental_guns": True}
    assert [name for name, firer in FIRERS.items() if not allowed(name, firer | state)] == closed


@pytest.mark.parametrize("name", STACKED)
def test_fire_inside_the_hex(name):
    def inside(**state):
        return allowed(name, STACKED[name] | state, in_hex=True)

    assert [inside(guns=guns) for guns in ("ready", "fired", "disabled", "captured")] == [1, 1, 0, 0]
    assert [inside(**{flag: True}) for flag in ("path_blocked", "broken", "changes_facing")] == [1, 0, 0]
    assert sum(inside(position=position) for position in ("beneath", "on_top")) == 1
    assert not allowed(name, {"regimental_guns": True}, in_hex=True)


@pytest.mark.parametrize(("loaded", "won", "most"), [(0, True, 0), (1, True, 1), (2, False, 1), (2, True, 2)])
def test_pistols(loaded, won, most):
    firer, shot = (
        HORSE | {"pistols_loaded": loaded, "won_interception": won},
        {"target": "X", "hex": HEXES[0]},
    )
    assert [allowed("pistol", firer, shots=[shot] * n) for n in (1, 2, 3)] == [n <= most for n in (1, 2, 3)]


def test_a_hex_fires_once():
    shot = {"target": "X", "hex": "front_left"}
    assert not allowed(shots=[shot] * 2)
    assert not allowed(firer={"two_hex": True}, shots=[shot | {"half": "left"}] * 2)


def test_every_reason_at_once():
    state = dict.fromkeys(["already_acted", "broken", "changes_facing", "path_blocked"], True)
    shot = {"hex": "rear_left", "distance": 2, "sight_blocked": True}
    found = answer(action("advancing", state, shot, {"kind": "wagon"}))
    reasons = {*state, "needs_charge", "rear", "out_of_range", "sight_blocked", "wagon"}
    assert (set(ids(found["refusals"])), found["shots"], found["effects"]) == (reasons, [], {})
