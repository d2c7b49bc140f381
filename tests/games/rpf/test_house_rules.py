import pytest

from assistant.core.errors import InputError
from assistant.games.rpf.tables import House
from assistant.games.rpf.terms import Band, Quality
from tests.games.shots import fire, situation, sources

USED = [
    ({"base": {"regular": {"close": 13}}}, {}, 13),
    ({"base": {"regular": {"close": "-"}}}, {}, None),
    (
        {"base": {"recruit": {"extreme": 1}}},
        {"shooter": {"quality": "recruit"}, "group": {"band": "extreme"}},
        1,
    ),
    ({"ranges": {"musket": {"close": 6}}}, {"group": {"distance_cm": 6}}, 14),
    ({"ranges": {"musket": {"close": 4}}}, {"group": {"distance_cm": 5}}, 10),
    ({"ranges": {"musket": {"extreme": "-"}}}, {"group": {"distance_cm": 16}}, None),
    (
        {"ranges": {"carbine": {"extreme": 12}}},
        {"shooter": {"weapon": "carbine"}, "group": {"band": "extreme"}},
        1,
    ),
    ({"reaction": {"regular": {"close": 9}}}, {"reaction": {"roll": 9}}, 14),
    ({"reaction": {"regular": {"close": 9}}}, {"reaction": {}}, None),
    ({"base": {"regular": {"close": 13}}}, {"reaction": {}}, None),
    ({"modifiers": {"light_cover": "-1/2"}}, {"target": {"cover": "light"}}, 7),
    ({"modifiers": {"stationary": 0}}, {"target": {"stationary": True}}, 14),
    ({"modifiers": {"depth_near": 3}}, {"target": {"depth": 3}}, 20),
    ({"modifiers": {"flank": 1}}, {"target": {"flank": True}}, 28),
]


@pytest.mark.parametrize(("house", "shot", "chance"), USED)
def test_a_changed_value_is_used_and_marked(house, shot, chance):
    found = fire(**shot, house=house)
    assert found["chance"] == chance
    assert "house_rule" in sources(found["steps"] + found["refusals"])


def test_a_shot_that_uses_no_changed_value_is_not_marked():
    house = {"base": {"regular": {"long": 3}}, "modifiers": {"flank": 1}, "ranges": {"rifle": {"close": 8}}}
    assert fire(group={"distance_cm": 4}, house=house) == fire(group={"distance_cm": 4})


def test_setting_the_printed_value_again_ends_the_house_rule():
    house = House().with_cell("base", Quality.REGULAR, Band.CLOSE, 13)
    assert house.with_cell("base", Quality.REGULAR, Band.CLOSE, 14) == House()


@pytest.mark.parametrize(
    "house",
    [
        {"ranges": {"musket": {"close": 10}}},
        {"ranges": {"musket": {"medium": "-"}}},
        {"reaction": {"elite": {"close": 7}}},
        {"reaction": {"elite": {"long": 19}}},
        {"modifiers": {"flank": "-1/2"}},
        {"modifiers": {"light_cover": "1/4"}},
        {"modifiers": {"light_cover": -2}},
        {"modifiers": {"stationary": "1/2"}},
        {"modifiers": {"luck": 1}},
    ],
    ids=str,
)
def test_senseless_house_rule_is_refused_by_key(house):
    [(table, rows)] = house.items()
    with pytest.raises(InputError) as caught:
        situation(house=house)
    assert caught.value.where[0] == f"house.{table}.{next(iter(rows))}"
