"""A club's own conditions and weapons, in the window. Regulars at close range start from 14."""

from dataclasses import replace

import pytest

from assistant.games.profile import Profile
from assistant.games.rpf.examples import BLANK
from assistant.games.rpf.situation import Scenario
from assistant.games.rpf.terms import Band
from assistant.storage import battles
from tests.ui.battles import aim, chances, chip, muster
from tests.ui.test_battle_page import accept


def fill(player, name, value, whose="battle", lasts=None):
    player.type("label en", name)
    player.type("value", value)
    player.click("whose", whose)
    if lasts:
        player.click("lasts", lasts)


def add_in_club(player, *row):
    player.press("Ctrl+5")
    player.click(player.page.tabs, "own")
    player.click("new condition")
    fill(player, *row)
    player.click("keep row")


def test_a_condition_is_added_from_the_form_and_behaves_like_a_printed_one(player):
    player.click("add condition")
    fill(player, "Smoke", "-25%", "target")
    accept(player)
    assert (chances(player), ("Smoke", "10½") in player.working()) == ([11], True)
    assert player.find("target.smoke").preview.text == "↓ −0.9"  # six platoons at 11, not 14
    player.press("F1")
    player.write("smok")
    player.press("Return")
    assert "Smoke" in player.page.browser.toPlainText()


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [("Лёгкое укрытие", "-1", "is taken"), ("Fog", "-30", "“-30”"), (" ", "1", "a name")],
)
def test_a_refusal_keeps_what_was_typed(player, name, value, words):
    player.click("add condition")
    fill(player, name, value)
    player.click(player.dialog.verb)
    assert (words in player.said, player.find("label en").text()) == (True, name)
    assert player.session.profile.standard


def test_a_condition_of_the_battle_holds_through_a_restart_and_the_clubs_changes_until_lifted(
    sit_down, tmp_path
):
    player = sit_down()
    add_in_club(player, "Rain", "-2")
    muster(player)
    chip(player, "add weather", "Rain")
    aim(player)
    player.type("hits", 0, then="Return")
    player.session.club.keep(Profile())
    player.session.close()
    player = sit_down()
    aim(player, "B", "A")
    assert chances(player) == [11]  # 10 + 1 + 2 − 2
    assert battles.load(player.session.battles.file(player.session.game).path).log[0].chances == (11,)
    player.click("battle.rain")
    assert chances(player) == [13]


@pytest.mark.parametrize(
    ("lasts", "holds"), [("shot", [False] * 3), ("turn", [True, False, False]), ("unit", [True, False, True])]
)
def test_a_targets_condition_lasts_as_its_row_says_and_never_leaks_to_another(player, lasts, holds):
    add_in_club(player, "Smoke", "-1/2", "target", lasts)
    muster(player, "A, 32\nC, 8", "B, 28\nD, 8")
    aim(player)
    chip(player, "more target", "Smoke")
    player.type("hits", 0, then="Return")
    found = []
    for target, keys in (("B", ()), ("D", ()), ("B", ("Ctrl+8",))):
        player.press(*keys)
        aim(player, "C", target)
        found.append(player.shot.value("target.smoke"))
    assert found == holds


def test_a_weapon_and_a_lasting_condition_are_read_from_a_list_and_shown_in_the_editor(player):
    add_in_club(player, "Sharpshooters", "+2", "shooter", "unit")
    player.click("new weapon")
    for name, text in (("label en", "Wall gun"), ("limit point_blank", "4,5"), ("limit close", "12")):
        player.type(name, text)
    player.click("keep row")
    muster(player, "A, wall gun, sharpshooters, 8")
    aim(player, band=None)
    player.write("11")
    assert (player.shot.value("group.band"), chances(player)) == (Band.CLOSE, [22])  # 14 × 1¼ + 2 + 2
    player.unit("A")
    player.press("F4")
    assert player.find("unit.sharpshooters").isChecked()
    assert player.find("unit.weapon").segments["wall_gun"].isChecked()


def test_a_stored_scenario_keeps_its_arithmetic_and_shows_until_lifted(player):
    player.session.show_shot(replace(BLANK, scenario=Scenario("Dusk", -2)))
    assert (chances(player), "Dusk −2" in player.find("scenario").text()) == ([12], True)
    player.click("scenario")
    assert chances(player) == [14]
