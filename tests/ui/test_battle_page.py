import errno
import os
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from assistant.battle.record import Side
from assistant.games import Game
from assistant.games.profile import Profile
from assistant.games.rpf.terms import Band, Moved
from assistant.storage import battles, chart_csv
from assistant.ui import dialogs
from tests.ui.player import settle
from tests.ui.test_club_page import DATA

FIREFIGHT = Path(__file__).parents[2] / "docs" / "examples" / "firefight.json"


def muster(player, first="A, regulars, 32", second="B, veterans, 28"):
    player.press("Ctrl+2")
    player.type("add first", first, then="Return")
    player.type("add second", second, then="Return")


def figures(player):
    return [unit.figures for unit in player.battle.units]


def shoot(player, chances, faces):
    assert [fire.aim.chance for fire in player.shot.volley.groups] == chances
    player.type("faces", faces)


def two_groups(player, medium):
    player.type("group.figures", 16)
    player.click("group.band", Band.CLOSE)
    player.click("add group")
    player.type("group.figures", medium)


def test_the_firefight_is_played_from_the_units_memory(player):
    muster(player)
    player.click("fire first")
    player.click("shooter.moved", Moved.OVER_HALF)
    player.click("group.band", Band.MEDIUM)
    shoot(player, [7], "18 12 13 11 16 9 17 5")
    player.click("return fire")
    assert player.shot.situation.figures == 28
    shoot(player, [11], "11 12 18 6 5 5 20")
    player.click("apply")
    player.click("next turn")

    player.press("Ctrl+2", "F5")
    player.click("shooter.moved", Moved.UP_TO_HALF)
    two_groups(player, 12)
    shoot(player, [8, 6], "17 11 20 14, 19 3 2")
    player.press("F6")
    two_groups(player, 11)
    shoot(player, [11, 7], "6 12 6 12, 11 17 10")
    player.press("F9", "Ctrl+2", "Ctrl+8", "F5")

    player.click("shooter.disordered")
    shoot(player, [5], "15 2 16 13 8 7 19")
    player.press("F6")
    shoot(player, [12], "20 17 5 20 2 13 3")
    player.press("F9")

    played, shipped = battles.load(player.session.desk.path), battles.load(FIREFIGHT)
    assert figures(player) == [23, 24]
    assert [sum(entry.hits) for entry in played.log] == [1, 4, 2, 2, 1, 3]
    assert [(e.turn, e.chances, e.faces) for e in played.log] == [
        (e.turn, e.chances, e.faces) for e in shipped.log
    ]


def test_the_form_marks_what_came_from_memory_until_it_is_overridden(player):
    muster(player)
    player.press("F5")
    assert player.find("shooter.first_volley").remembered
    player.click("shooter.first_volley")
    assert not player.find("shooter.first_volley").remembered


def test_a_shot_out_of_order_is_warned_of_but_not_locked(player):
    muster(player)
    player.press("F6")
    assert player.page.steps.lines[1].step.rule == "14.1/order"
    player.press("F5", "F9")
    assert len(player.battle.log) == 1


def test_redo_brings_back_the_same_dice(player):
    muster(player, first="A, recruits, 32")
    player.press("F5", "F5", "F9", "Ctrl+2")
    entry = player.battle.log[0]
    player.press("F11")
    assert (figures(player), player.page.log.shots.keys) == ([32, 28], range(0))
    player.press("F12")
    assert player.battle.log == (entry,)
    assert len(entry.faces) == 8


@pytest.mark.parametrize("keys", [("Ctrl+8",), ("Ctrl+2", "Ctrl+8"), ("Ctrl+2", "F6")])
def test_a_result_is_not_dropped_without_a_question(player, monkeypatch, keys):
    asked = []
    monkeypatch.setattr(dialogs, "confirm", lambda _parent, question: asked.append(question))
    muster(player)
    player.press("F5", "F5", *keys)
    assert (len(asked), player.battle.turn) == (1, 1)
    assert player.shot.thrown.score


def test_hits_typed_again_after_applying_correct_the_shot(player):
    muster(player)
    player.press("F5")
    player.click("group.band", Band.MEDIUM)
    player.type("hits", 1, then="F9")
    player.type("hits", 2, then="F9")
    assert (figures(player), len(player.battle.log)) == ([32, 26], 1)
    assert player.battle.log[0].situation.shooter.first_volley


def test_return_fire_is_at_the_same_distance_not_the_same_band(player):
    muster(player, second="B, cavalry, carbine, 12")
    player.press("F5")
    player.click("group.band", Band.MEDIUM)  # 5 to 10 cm, which is a carbine's long range
    player.press("F5", "F6")
    assert player.shot.volley.groups[0].aim.band is Band.LONG
    assert "other range bands" in player.notices


def test_a_unit_with_no_figures_does_not_fire_with_anothers(player):
    muster(player, second="B, 0")
    player.press("F5", "F5", "F6")
    assert player.shot.shooter_name == "A"
    assert "B: no figures left" in player.notices


def test_undo_straight_after_next_turn_takes_the_turn_back(player):
    muster(player)
    player.press("F5", "F5", "F9", "Ctrl+8", "F11")
    assert (player.battle.turn, len(player.battle.log)) == (1, 1)


def test_split_fire_shares_out_the_figures_and_keeps_the_first_target(player):
    muster(player)
    player.type("add second", "C, 10", then="Return")
    player.pick(player.page.sides[Side.SECOND].units, "B")
    player.press("F5")
    player.click("add group")
    player.type("target.name", "C", then="Return")
    groups = player.shot.volley.groups
    assert [(fire.group.figures, fire.target.name) for fire in groups] == [(28, "B"), (4, "C")]


def test_the_buttons_stay_put_when_a_notice_comes(player):
    muster(player)
    player.press("F5", "F5")
    apply = player.find("apply")
    before = apply.mapTo(player.window, apply.rect().center()).y()
    player.click(apply)
    settle()
    assert apply.mapTo(player.window, apply.rect().center()).y() == before


def test_a_ruling_that_leaves_the_dice_alone_keeps_the_roll(player):
    muster(player)
    player.press("F5")
    player.click("group.band", Band.MEDIUM)
    player.press("F5", "Ctrl+5")
    faces = player.shot.thrown.faces
    player.click(player.page.switches.options["extreme_bonuses"].buttons[True])
    assert player.shot.thrown.faces == faces != ()


def test_the_log_unfolds_a_working_and_the_report_is_copied(player):
    player.window.open(FIREFIGHT)
    player.click(player.page.tabs, "log")
    player.pick(player.page.log.shots, 0)
    assert player.page.log.shots.row_of(0).details[1] == "Dice typed: 18 12 13 11 16 9 17 5"
    assert "Moved over half" in [line.text for line in player.page.log.steps.lines]
    player.press("F7")
    assert "Turn 3" in QApplication.clipboard().text()


def test_units_are_pasted_filtered_sorted_duplicated_and_removed(player):
    player.press("Ctrl+2")
    QApplication.clipboard().setText("10th\tэлита\t24\n2nd\tveterans\t12\nЕгеря\tштуцер\t8\n")
    player.find("add first").setFocus()
    player.press("Ctrl+V")
    units = player.page.sides[Side.FIRST].units
    assert units.keys == ["10th", "2nd", "Егеря"]
    player.menu("sort", "By name")
    assert units.keys == ["2nd", "10th", "Егеря"]
    player.type("filter", "RIFLE")
    assert units.keys == ["Егеря"]
    player.click("duplicate")
    assert units.keys == ["Егеря", "Егеря (2)"]
    units.setFocus()
    player.press("Del")
    assert units.keys == ["Егеря"]


def test_a_bad_unit_is_named_and_what_was_typed_stays(player):
    player.press("Ctrl+2")
    player.type("add first", "Guards, eleet, 24", then="Return")
    assert "“eleet”" in player.notices
    assert player.find("add first").text() == "Guards, eleet, 24"


def test_a_unit_is_edited_and_cannot_take_anothers_name(player):
    muster(player)
    player.type("unit.figures", 20)
    player.click("shooter.disordered")
    player.type("unit name", "A", then="Return")
    unit = player.battle.units[1]
    assert (unit.name, unit.figures, unit.disordered) == ("B", 20, True)


def test_a_unit_is_taken_from_the_shot_form(player):
    player.type("shooter.name", "Guards")
    player.menu("files", "Side 2")
    unit = player.battle.units[0]
    assert (unit.name, unit.side, unit.figures) == ("Guards", Side.SECOND, 24)


def test_the_next_start_offers_to_go_on(sit_down):
    first = sit_down()
    muster(first)
    first.session.close()
    second = sit_down()
    second.click("offer resume")
    assert figures(second) == [32, 28]
    assert second.session.desk.path.exists()


def test_a_second_window_plays_a_copy(sit_down):
    first = sit_down()
    muster(first)
    kept = first.session.desk.path.read_bytes()
    second = sit_down()
    second.click("offer resume")
    second.click("next turn")
    assert first.session.desk.path.read_bytes() == kept
    assert battles.load(second.session.desk.path).turn == 2


def test_a_full_disk_gets_a_message_while_play_goes_on(player, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "full")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        muster(player)
    assert "The disk is full" in player.notices
    assert player.session.unsaved
    player.click("next turn")
    assert "The disk is full" not in player.notices
    assert len(battles.load(player.session.desk.path).units) == 2


def test_a_damaged_battle_is_refused_and_kept(player, tmp_path):
    muster(player)
    cut = tmp_path / "cut.json"
    cut.write_bytes(FIREFIGHT.read_bytes()[:300])
    player.window.open(cut)
    assert "cut.json" in player.notices
    assert (figures(player), cut.stat().st_size) == ([32, 28], 300)


def test_musket_and_pike_remembers_pistols_and_hits(player):
    player.session.go("battle", Game.MUSKET_PIKE)
    muster(player, "Horse, cavalry", "Foot, light infantry")
    player.press("F5")
    player.type("result.casualties", 1)
    player.press("F6", "F6")
    player.click("no effect")
    player.press("F9")
    horse, foot = player.battle.units
    assert (horse.pistols_loaded, foot.casualties) == (1, 1)


@pytest.mark.parametrize("correction", ["column", "eliminated"])
def test_a_column_or_a_survival_changed_after_applying_corrects_the_exchange(player, correction):
    player.session.club.keep(Profile(chart=chart_csv.load(DATA / "made-up-chart-1.csv")))
    player.session.go("battle", Game.MUSKET_PIKE)
    muster(player, "A, heavy infantry", "B, leader")
    player.press("F5")
    player.menu("column", "Teapots")
    player.type("throw.roll", 5, then="F9")
    if correction == "column":
        player.menu("column", "Spoons")
    else:
        player.press("F6")
        player.click("eliminated")
    player.press("F9")
    battle = player.battle
    assert len(battle.log) == 1
    assert (battle.units[1].casualties, battle.units[1].eliminated) == (
        (22, False) if correction == "column" else (11, True)
    )
