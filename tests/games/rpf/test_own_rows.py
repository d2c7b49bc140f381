"""A club's conditions and weapons. Regulars at close range start from 14."""

import pytest

from assistant.core.errors import InputError
from assistant.games import Game
from assistant.games.profile import Profile
from assistant.i18n import say
from assistant.learn import drills
from assistant.reports import printed_pages
from assistant.reports.html import Html
from assistant.reports.parts import views_of
from assistant.rulebook.search import search
from assistant.storage import profiles, situations
from tests.games.shots import answer

RAIN = {"label": {"en": "Rain", "ru": "Дождь"}, "value": "-1/4", "of": "battle"}
GUN = {"label": "Wall gun", "ranges": {"point_blank": 2, "close": 6}}


def shot(row=None, conditions=("rain",), profile=None, **more):
    data = {"game": "rpf", "shooter": {"quality": "regular"}, "groups": [{"figures": 4, "band": "close"}]}
    house = (
        {} if profile else {"house": {"conditions": {"rain": RAIN | (row or {})}, "weapons": {"gun": GUN}}}
    )
    return situations.from_data(data | house | {"conditions": list(conditions)} | more, profile)


def chances(situation):
    return [group["chance"] for group in answer(situation)["groups"]]


@pytest.mark.parametrize(
    ("value", "chance"),
    [
        ("-1/4", 11),
        ("−25 %", 11),
        ("-0,25", 11),
        ("-¼", 11),
        ("+1/2", 21),
        (-2, 12),
        ("3", 17),
        ("-1", 13),
        ("-100%", 0),
        ("+100%", 28),
    ],
)
def test_a_share_or_whole_points_however_it_is_written(value, chance, tmp_path):
    situations.save(tmp_path / "shot.toml", shot({"value": value}))
    assert chances(situations.load(tmp_path / "shot.toml")) == [chance]


def test_the_step_is_a_house_rule_in_the_readers_language():
    for language, name in (("en", "Rain"), ("ru", "Дождь")):
        step = views_of(Game.RPF).explain(shot(), Profile(), language)[0]["groups"][0]["steps"][1]
        assert (step["text"], step["change"], step["notes"][0]["source"]) == (name, "−¼", "house_rule")


def test_a_targets_condition_covers_only_its_own_target():
    own = {"figures": 4, "band": "close"}
    groups = [own, own | {"target": {}}, own | {"target": {"conditions": ["RAIN"]}}]
    assert chances(shot({"of": "target"}, groups=groups)) == [11, 14, 11]
    assert chances(shot({"of": "target"}, (), groups=groups)) == [14, 14, 11]


def test_outside_its_bands_it_is_said_to_earn_nothing():
    group = answer(shot({"bands": ["long"]}))["groups"][0]
    assert (group["chance"], [step["id"] for step in group["unused"]]) == (14, ["rain"])


def test_a_weapon_has_its_own_bands():
    groups = [{"figures": 4, "distance_cm": cm} for cm in (2, 6, "6,1")]
    assert chances(shot(conditions=(), shooter={"quality": "regular", "weapon": "Gun"}, groups=groups)) == [
        18,
        14,
        None,
    ]


def test_a_saved_shot_keeps_its_rows_when_the_club_changes_them(tmp_path):
    profiles.save(tmp_path / "club.toml", Profile(house=shot().house))
    club = profiles.load(tmp_path / "club.toml")
    situations.save(tmp_path / "shot.toml", shot(profile=club))
    for later in (Profile(), Profile(house=shot({"value": 5}).house)):
        assert chances(situations.load(tmp_path / "shot.toml", later)) == [11]
    assert chances(Profile().govern(shot())) == [11]


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ({"row": {"value": 21}}, "house.conditions.rain.value"),
        ({"row": {"value": "150%"}}, "150%"),
        ({"row": {"value": 0}}, "neither a share"),
        ({"row": {"label": "light cover"}}, "is taken"),
        ({"row": {"label": {"de": "Regen"}}}, "en, ru"),
        ({"row": {"lasts": "turn"}}, "lasts"),
        ({"row": {"bands": []}}, "at least one"),
        ({"conditions": ["snow"]}, "“snow”"),
        ({"target": {"conditions": ["rain"]}}, "not a target’s"),
        ({"shooter": {"quality": "elite", "weapon": "bow"}}, "shooter.weapon"),
        ({"house": {"conditions": {"flank": RAIN}}}, "is taken"),
        ({"house": {"conditions": {"rain": RAIN, "Rain": RAIN}}}, "letter case"),
        ({"house": {"conditions": {"rain": RAIN, "wet": RAIN}}}, "is taken"),
        ({"house": {"conditions": {f"c{n}": RAIN | {"label": f"c{n}"} for n in range(51)}}}, "at most 50"),
        ({"house": {"weapons": {"musket": GUN}}}, "is taken"),
        (
            {"house": {"weapons": {"gun": GUN | {"ranges": {"point_blank": 4, "close": 3}}}}},
            "weapons.gun.ranges",
        ),
    ],
)
def test_a_bad_row_is_named(more, words):
    with pytest.raises(InputError) as caught:
        shot(**more)
    assert words in say(caught.value.message, "en")


def test_the_sheet_the_search_and_the_drills_follow_from_the_row():
    club = Profile(house=shot({"label": {"en": "Hail", "ru": "Град"}}).house)
    sheet = printed_pages.reference(Game.RPF, club, Html("ru"))
    assert ("Град" in sheet, "Wall gun" in sheet) == (True, True)
    assert search("градом", Game.RPF, views_of(Game.RPF).TABLES.own_words(club))[0] == "scenario"
    told = [say(question.text, "en") for question in drills.series(Game.RPF, 200, 1, club)]
    assert (any("Hail" in each for each in told), any("Wall gun" in each for each in told)) == (True, True)
