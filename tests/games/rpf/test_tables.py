"""Every cell of the tables of ranges and base chances (14.3)."""

from decimal import Decimal

import pytest

from tests.games.shots import fire, ids, sources

BANDS = ["point_blank", "close", "medium", "long", "extreme"]
LIMITS = {"musket": "1.5 5 10 15 20", "carbine": "1 3 5 10", "rifle": "3 7 13 18 25"}
BASE = {
    "elite": [19, 15, 11, 5, 1],
    "veteran": [18, 15, 10, 4, 1],
    "regular": [18, 14, 10, 2, 1],
    "recruit": [16, 12, 8, 2, None],
}


@pytest.mark.parametrize("quality", BASE)
def test_base_chances(quality):
    assert [fire({"quality": quality}, group={"band": band})["chance"] for band in BANDS] == BASE[quality]


@pytest.mark.parametrize("weapon", LIMITS)
def test_a_limit_is_in_its_band_and_anything_past_it_is_not(weapon):
    def bands(distances):
        return [fire({"weapon": weapon}, group={"distance_cm": cm})["band"] for cm in distances]

    limits = [Decimal(cm) for cm in LIMITS[weapon].split()]
    assert bands([0, *limits]) == ["point_blank", *BANDS[: len(limits)]]
    assert bands(cm + Decimal("0.05") for cm in limits) == [*BANDS[1 : len(limits)], None]


@pytest.mark.parametrize(
    ("shooter", "group", "refusals"),
    [
        ({"quality": "recruit"}, {"band": "extreme"}, ["quality_range"]),
        ({"weapon": "carbine"}, {"band": "extreme"}, ["weapon_range"]),
        ({"weapon": "carbine", "quality": "recruit"}, {"band": "extreme"}, ["weapon_range", "quality_range"]),
        ({}, {"distance_cm": "20,05"}, ["out_of_range"]),
    ],
)
def test_no_bonus_overcomes_a_dash(shooter, group, refusals):
    found = fire(shooter, {"flank": True}, group, rulings={"extreme_bonuses": True}, scenario={"points": 9})
    assert (found["allowed"], found["dice"], ids(found["refusals"])) == (False, [], refusals)


def test_the_gap_between_printed_bands_is_marked_as_a_ruling():
    assert sources(fire(group={"distance_cm": "1.55"})["steps"]) == {"ruling"}
    assert sources(fire(group={"distance_cm": "1.6"})["steps"]) == set()
