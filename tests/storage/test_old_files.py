"""A saved file of each format and version must keep loading. Add files to tests/data; never change one."""

import pytest
from assistant.reports.battles import as_data

from assistant.games.profile import Profile
from assistant.storage import armies, battles, chart_csv, profiles, settings, situations
from tests.games.shots import DATA, MADE_UP, answer, situation


@pytest.mark.parametrize(
    ("storage", "name"),
    [
        (situations, "situation-rpf-{}.toml"),
        (situations, "situation-musket-pike-{}.toml"),
        (profiles, "profile-{}.toml"),
        (chart_csv, "made-up-chart-{}.csv"),
        (battles, "battle-rpf-{}.json"),
        (battles, "battle-musket-pike-{}.json"),
        (armies, "army-{}.json"),
        (settings, "settings-{}.json"),
    ],
)
def test_every_version_has_a_file_that_loads(storage, name):
    assert all(storage.load(DATA / name.format(version)) for version in range(1, storage.VERSION + 1))


def test_rpf_situation():
    """15 + 3¾ + 2 + 2 − 5 − 11 − 2 = 4¾, and 10 + 2½ + 1 − 3 − 2 = 8½."""
    found = answer(situations.load(DATA / "situation-rpf-1.toml"))
    assert [group["dice"] for group in found["groups"]] == [[5, 5, 5, 5, 2], [9, 9]]


def test_musket_pike_situation():
    found = answer(situations.load(DATA / "situation-musket-pike-1.toml"))
    assert [shot["modified_roll"] for shot in found["shots"]] == [6, 1]
    assert (found["effects"]["X"]["casualties"], found["effects"]["firer"]["formation"]) == (11, 7)


def test_profile():
    house = {
        "ranges": {"musket": {"point_blank": "2.5", "extreme": "-"}},
        "base": {"regular": {"long": 3}},
        "reaction": {"recruit": {"medium": 13}},
        "modifiers": {"flank": "1/4"},
    }
    club = situation(rulings={"depth": "stacked"}, house=house)
    assert profiles.load(DATA / "profile-1.toml") == Profile("Клуб «Ядро»", club.rulings, club.house, MADE_UP)


def test_battles():
    rpf, pike = (as_data(battles.load(DATA / f"battle-{game}-1.json")) for game in ("rpf", "musket-pike"))
    assert [unit["figures"] for unit in rpf["units"]] == [23, 24]
    assert [entry["hits"] for entry in rpf["log"]] == [1, 4, 2, 2, 1, 3]
    assert [unit["casualties"] for unit in pike["units"]] == [0, 2, 0, 1, 0]
    assert [(entry["shooter"], entry["faces"]) for entry in pike["log"]] == [("Horse", [0, 1, 2])]


def test_settings():
    found = settings.load(DATA / "settings-1.json")
    assert [found[key] for key in ("language", "theme", "text_size", "learner")] == [
        "ru",
        "dark",
        130,
        "Фёдор",
    ]
