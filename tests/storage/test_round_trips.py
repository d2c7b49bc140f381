"""What is saved loads as it was."""

from decimal import Decimal

import pytest
from hypothesis import given, settings

from assistant.games.profile import Profile
from assistant.games.rpf.rulings import SWITCHES, Penalties, Rulings
from assistant.games.rpf.tables import House
from assistant.games.rpf.terms import Band, Quality
from assistant.storage import chart_csv, profiles, situations
from tests import strategies
from tests.games.shots import situation

CLUB = Profile("Club", Rulings(Penalties.SUMMED), House().with_cell("base", Quality.REGULAR, Band.CLOSE, 9))


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("saved") / "Клуб Ядро" / "Новая папка" / "файл"


@given(shot=strategies.volleys | strategies.actions())
def test_situation_is_the_same_under_any_profile(path, shot):
    situations.save(path, shot)
    assert situations.load(path) == situations.load(path, CLUB) == shot


@pytest.mark.parametrize("distance", ["1.5", "1.50000000000000000001", "0.0000001", "1000"])
def test_distance_stays_exact(path, distance):
    situations.save(path, situation(group={"distance_cm": distance}))
    assert situations.load(path).groups[0].distance_cm == Decimal(distance)


def test_every_switch_is_written(path):
    situations.save(path, situation())
    assert all(f"\n{key} = " in path.read_text("utf-8") for key in SWITCHES)


@settings(max_examples=50)
@given(profile=strategies.profiles)
def test_profile(path, profile):
    profiles.save(path, profile)
    assert profiles.load(path) == profile


@settings(max_examples=50)
@given(chart=strategies.made_up_charts)
def test_chart(path, chart):
    for language in ("en", "ru"):
        chart_csv.save(path, chart, language)
        assert chart_csv.load(path) == chart
