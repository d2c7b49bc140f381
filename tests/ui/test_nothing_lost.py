"""Half-filled editors, Undo on the Club page, and a profile that is off, missing or set aside."""

import shutil
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from PySide6.QtWidgets import QApplication, QLineEdit

from assistant.games import Game
from assistant.games.profile import Profile
from assistant.games.rpf.rulings import Penalties, Rulings
from assistant.games.rpf.tables import House
from assistant.games.rpf.terms import Band, Cover, Quality
from assistant.learn.progress import Learner, Progress
from assistant.storage import drafts, profiles, progress
from assistant.storage.schema import structure
from assistant.ui.rpf.rows_draft import TypedRows
from assistant.ui.state.session import Session
from tests.games.shots import MADE_UP
from tests.ui.battles import chip, muster
from tests.ui.player import settle
from tests.ui.test_conditions import add_in_club, fill

DATA = Path(__file__).parent.parent / "data"
RAIN = structure({"conditions": {"rain": {"label": "Rain", "value": -2, "of": "battle"}}}, House)
GUN = structure({"weapons": {"gun": {"label": "Wall gun", "ranges": {"point_blank": 4}}}}, House)
OURS = Profile("Ours", Rulings(penalties=Penalties.SUMMED), RAIN, MADE_UP)
PUPILS = Progress({"Anna": Learner(("volley",))})
# What each part of a profile is called, and a change to it alone.
PARTS = {
    "rulings": lambda club: replace(club, rulings=OURS.rulings),
    "tables": lambda club: replace(club, house=club.house.with_cell("base", Quality.REGULAR, Band.CLOSE, 13)),
    "conditions": lambda club: replace(club, house=club.house.with_rows(RAIN)),
    "weapons": lambda club: replace(club, house=club.house.with_rows(GUN)),
    "fire chart": lambda club: replace(club, chart=MADE_UP),
    "tests": lambda club: replace(club, tests=profiles.load(DATA / "profile-3.toml").tests),
}


def open_rows(player):
    player.session.go("club", Game.RPF)
    player.click(player.page.tabs, "own")


def test_undo_on_the_club_page_undoes_the_ruling_and_not_the_hidden_form(player):
    player.click("target.cover", Cover.HARD)
    player.press("Ctrl+5")
    assert not player.find("undo").isEnabled()
    player.click(player.page.part.options["penalties"].segments[Penalties.SUMMED])
    player.click(player.page.tabs, "house")
    player.click("undo")
    assert (player.session.profile, player.shot.situation.target.cover) == (Profile(), Cover.HARD)
    assert player.said == "Undone: a change to the profile (rulings)"
    assert player.page.part.options["penalties"].segments[Penalties.CHAINED].isVisible()
    assert not player.find("undo").isEnabled()
    player.press("Ctrl+Y")
    assert player.session.profile.rulings.penalties is Penalties.SUMMED


def test_an_empty_battle_page_does_not_undo_the_hidden_form(player):
    player.click("target.cover", Cover.HARD)
    player.press("Ctrl+2", "Ctrl+Z")
    assert (player.find("undo").isEnabled(), player.shot.situation.target.cover) == (False, Cover.HARD)


@pytest.mark.parametrize("seed", range(3))
def test_the_header_names_every_part_in_force_and_undo_walks_back_through_them(player, seed):
    player.session.go("club")
    club, names, states = player.session.club, Random(seed).sample(list(PARTS), len(PARTS)), []
    for count, name in enumerate(names, 1):
        states.append(club.stored)
        club.keep(PARTS[name](club.stored))
        settle()
        shown = player.find("club").text().replace("\n", " ")
        assert {each for each in PARTS if each in shown.replace("standard rulings", "")} == set(names[:count])
    for state in reversed(states):
        player.press("Ctrl+Z")
        assert club.stored == profiles.load(club.file.path) == state


def test_the_header_names_a_shots_own_rulings(player):
    player.session.show_shot(replace(player.shot.situation, rulings=OURS.rulings))
    settle()
    assert player.find("club").text() == "★ Rules of this battle or shot\nrulings"


def test_undo_leaves_another_windows_change(sit_down, tmp_path):
    one, other = sit_down(folder=tmp_path), sit_down(folder=tmp_path)
    one.session.club.keep(Profile(house=RAIN))
    other.session.club.keep(Profile(chart=MADE_UP))
    one.session.folder.sync()
    one.session.club.go(-1)
    assert profiles.load(tmp_path / "profile.toml") == Profile(chart=MADE_UP)


def test_the_plus_button_adds_a_condition_that_is_filled_in(player):
    open_rows(player)
    fill(player, "Smoke", "-30")
    player.click("new condition")
    assert ("“-30”" in player.said, player.find("label en").text()) == (True, "Smoke")
    player.type("value", "-3")
    player.click("new condition")
    assert player.said == "“Smoke” is in the club’s profile."
    assert (list(player.session.profile.house.conditions), player.find("label en").text()) == (["smoke"], "")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_whatever_is_typed_into_rows_outlasts_any_interruption(sit_down, seed):
    random, player, typed = Random(seed), sit_down(), {}
    player.session.club.keep(Profile(house=RAIN.with_rows(GUN)))
    places = [("conditions", "rain"), ("weapons", "gun"), ("conditions", ""), ("weapons", "")]

    def show(place):
        open_rows(player)
        if place in player.page.part.rows.keys:
            player.pick(player.page.part.rows, place)
        else:
            player.click(f"new {place[0][:-1]}")

    for place in random.sample(places, len(places)):
        show(place)
        field = random.choice([each for each in player.page.part.findChildren(QLineEdit) if each.isVisible()])
        typed[place] = field.objectName(), random.choice([" -1/", "Дым <b>", "4,", '"'])
        player.type(*typed[place])
        if keys := random.choice([(), ("F8",), ("Ctrl+1",), ("Ctrl+6", "Ctrl+6")]):
            player.press(*keys)
        else:
            player.session.close()
            player = sit_down()
    player.session.close()
    player = sit_down()
    for place, (name, text) in typed.items():
        show(place)
        assert player.find(name).text() == text


def test_a_half_typed_chart_outlasts_a_restart_until_it_is_discarded(sit_down):
    player = sit_down()
    player.session.go("club", Game.MUSKET_PIKE)
    QApplication.clipboard().setText("Roll\tToy\n1-3\t-\n5+\tMC\n")
    player.click("paste table")
    typed = player.page.part.tables.draft.value
    assert player.window.close()
    player = sit_down("ru")
    player.session.go("club", Game.MUSKET_PIKE)
    assert (player.page.part.tables.draft.value, bool(typed.grids)) == (typed, True)
    player.click("revert table")
    player.session.close()
    assert not list(player.session.folder.path.glob("drafts/*.json"))


def test_a_condition_begun_beside_a_shot_is_there_on_the_club_page(player):
    player.click("add condition")
    player.type("label en", "Fog")
    player.click("cancel")
    open_rows(player)
    assert player.find("label en").text() == "Fog"


def test_a_stored_draft_opens():
    [(place, typed)] = drafts.load(DATA / "draft-1.json", TypedRows).rows.items()
    assert (place, typed.texts, typed.bands) == (("conditions", ""), {"label ru": "Дым"}, (Band.CLOSE,))


def test_switching_the_profile_off_says_what_is_off_and_what_is_not(sit_down):
    player = sit_down()
    player.session.club.keep(replace(OURS, house=House()))
    add_in_club(player, "Rain", "-2")
    muster(player)
    chip(player, "add weather", "Rain")
    player.click("standard")
    assert player.said == (
        "Switched off: rulings, conditions. Still in force: fire chart. "
        "This battle or shot keeps the conditions that it already uses."
    )
    assert player.find("club").text() == "★ Club rules are off\nstill: conditions, fire chart"
    player.session.close()
    player = sit_down()
    assert "The club’s profile is switched off: rulings, conditions." in player.notices
    player.click("offer switched off")
    assert player.session.profile.rulings == OURS.rulings


def test_what_an_older_volley_has_set_aside_comes_back(sit_down, tmp_path):
    profiles.save(tmp_path / "profile.toml.damaged-1", OURS)
    progress.save(tmp_path / "progress.json.damaged-1", PUPILS)
    player = sit_down(folder=tmp_path)
    assert (player.session.profile, progress.load(tmp_path / "progress.json")) == (OURS, PUPILS)
    assert player.notices.count("the file was missing, and is restored from") == 2
    assert "profile" not in sit_down(folder=tmp_path).notices


def test_lost_progress_is_restored_at_the_start(sit_down, tmp_path):
    sit_down(folder=tmp_path).session.folder.progress().change(PUPILS)
    (tmp_path / "progress.json").unlink()
    assert "The learners’ progress: the file was missing" in sit_down(folder=tmp_path).notices
    assert progress.load(tmp_path / "progress.json") == PUPILS


def test_a_whole_copy_beside_a_newer_file_is_offered_once_and_merged(sit_down, tmp_path):
    profiles.save(tmp_path / "profile.toml.damaged-1", OURS)
    profiles.save(tmp_path / "profile.toml", Profile(house=GUN))
    player = sit_down(folder=tmp_path)
    assert "profile.toml.damaged-1 was set aside, but is whole" in player.notices
    player.click("offer aside profile.toml.damaged-1")
    assert player.session.play.profile == replace(OURS, house=RAIN.with_rows(GUN))
    assert "set aside" not in sit_down(folder=tmp_path).notices


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("spoil", ["deleted", "set aside", "cut", "emptied"])
def test_no_mishap_to_the_file_brings_the_standard_rules_quietly(qapp, tmp_path, spoil, restart):
    session, path = Session(tmp_path), tmp_path / "profile.toml"
    session.club.keep(OURS)
    {
        "deleted": path.unlink,
        "set aside": lambda: path.rename(f"{path}.damaged-1"),
        "cut": lambda: path.write_bytes(path.read_bytes()[:200]),
        "emptied": lambda: path.write_text(""),
    }[spoil]()
    session = Session(tmp_path) if restart else session
    session.folder.sync()
    assert (session.profile, profiles.load(path), bool(session.notices.shown)) == (OURS, OURS, True)


@pytest.mark.parametrize("comes_back", [True, False])
def test_the_rules_in_hand_stay_when_the_folder_vanishes(sit_down, tmp_path, comes_back):
    player = sit_down(folder=(stick := tmp_path / "stick"))
    player.session.club.keep(OURS)
    muster(player)
    shutil.move(stick, tmp_path / "pocket")
    player.session.folder.sync()
    assert (player.session.play.profile, "is gone" in player.notices, stick.exists()) == (OURS, True, False)
    if comes_back:
        shutil.move(tmp_path / "pocket", stick)
        player.session.folder.sync()
    else:
        settle()
        player.click("offer keeping profile.toml")
    assert (profiles.load(stick / "profile.toml"), "is gone" in player.notices) == (OURS, False)
