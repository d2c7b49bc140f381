"""Corrections, undo and restarts, in the window."""

import errno
import os
import shutil

import pytest
from PySide6.QtTest import QTest

from assistant.battle.draft import Range
from assistant.battle.record import Side
from assistant.games import Game
from assistant.games.rpf.terms import Band, Cover, Moved
from assistant.storage import battles
from assistant.ui import dialogs
from assistant.ui.state.battles import DRAFT_DELAY, stored_battles
from tests.games.shots import DATA
from tests.ui.battles import FIREFIGHT, aim, chances, chip, figures, muster


def path_of(player):
    return player.session.battles.file(player.session.game).path


def restart(player, sit_down):
    player.session.close()
    return sit_down()


def shoot(player, wanted, faces):
    assert chances(player) == wanted
    player.type("faces", faces)


def two_groups(player, medium):
    player.click("group.band", Band.CLOSE)
    player.click("add group")
    player.type("group.figures", medium)


def test_the_firefight_is_played_corrected_in_turn_3_and_the_correction_undone_after_a_restart(sit_down):
    player = sit_down()
    muster(player)
    aim(player)
    chip(player, "more shooter", "Over half")
    shoot(player, [7], "18 12 13 11 16 9 17 5")
    player.click("return fire")
    shoot(player, [11], "11 12 18 6 5 5 20")
    player.press("Return", "Ctrl+8")
    player.unit("A")
    chip(player, "more shooter", "Up to half")
    two_groups(player, 12)
    shoot(player, [8, 6], "17 11 20 14, 19 3 2")
    player.press("F6")
    two_groups(player, 11)
    shoot(player, [11, 7], "6 12 6 12, 11 17 10")
    player.press("F9", "Ctrl+8")
    aim(player, band=Band.CLOSE)
    chip(player, "more shooter", "Disordered")
    shoot(player, [5], "15 2 16 13 8 7 19")
    player.press("F6")
    shoot(player, [12], "20 17 5 20 2 13 3")
    player.press("F9")
    played, shipped = battles.load(path_of(player)), battles.load(FIREFIGHT)
    assert [(e.turn, e.chances, e.faces, e.hits) for e in played.log] == [
        (e.turn, e.chances, e.faces, e.hits) for e in shipped.log
    ]

    # A had not moved: 10 + 1 + 2 = 13, and 12, 13, 11, 9 and 5 hit.
    player.clicks = 0
    player.entry(0)
    chip(player, "shooter.moved", "No move")
    player.press("F9")
    assert (figures(player), len(player.battle.log), player.clicks) == ([23, 20], 6, 3)
    rows = player.page.log.entries
    assert [rows.row_of(key).flagged for key in reversed(rows.keys)] == [
        False,
        True,
        False,
        True,
        False,
        True,
    ]
    player = restart(player, sit_down)
    assert (figures(player), player.session.page) == ([23, 20], "battle")
    player.click("undo")
    assert (figures(player), "Undone: the correction of A → B" in player.notices) == ([23, 24], True)


def test_a_changed_modifier_corrects_the_applied_shot_with_the_same_dice(player):
    """13 hits on 5 faces; in light cover 9¾ is 10, and 3 of them hit."""
    muster(player, second="B, 25")
    aim(player)
    player.type("faces", "1 2 10 11 13 20 20 20", then="Return")
    assert figures(player) == [32, 20]
    player.click("full form")
    player.click("target.cover", Cover.LIGHT)
    player.click("apply")
    assert (figures(player), len(player.battle.log)) == ([32, 22], 1)
    player.click("fire again")
    player.type("hits", 1, then="F9")
    assert (figures(player), len(player.battle.log)) == ([32, 21], 2)


def test_only_the_dice_that_are_missing_are_rolled(player):
    muster(player)
    aim(player)
    player.type("group.figures", 24)
    player.type("faces", "1 2 3 4 5 6")
    player.type("group.figures", 32)
    assert "Faces still to type: 2" in player.page.panel.view.dice.remark.text()
    player.press("F5")
    assert (player.shot.thrown.faces[:6], player.shot.thrown.missing) == ((1, 2, 3, 4, 5, 6), 0)


@pytest.mark.parametrize("page", ["Ctrl+1", "Ctrl+2"])
def test_the_end_of_a_turn_shows_the_new_chance_and_is_undone_and_redone(player, page):
    muster(player)
    aim(player)
    player.press("F5", "F9", page, "Ctrl+8")
    assert (chances(player), player.session.play.draft.faces) == ([9], "")  # (10 + 2) × ¾
    player.press("Ctrl+Z", "F12")
    assert (player.battle.turn, player.notices.endswith("Redone: the end of turn 1")) == (2, True)
    player.press("Ctrl+8", "Ctrl+Z", "Ctrl+Z")
    assert (player.battle.turn, chances(player), player.session.play.draft.applied) == (1, [13], True)


@pytest.mark.parametrize("page", ["Ctrl+3", "Ctrl+4", "Ctrl+5"])
def test_undo_leaves_a_hidden_battle_alone_and_names_its_step_where_it_shows(player, page):
    muster(player)
    player.press(page, "Ctrl+Z")
    assert (player.find("undo").isEnabled(), player.said) == (False, "Nothing to undo on this page.")
    assert figures(player) == [32, 28]
    player.press("Ctrl+2")
    assert player.find("undo").statusTip() == "Undo (Ctrl+Z): B: joins the battle"
    player.press("Ctrl+Z")
    assert figures(player) == [32]


@pytest.mark.parametrize("renamed", ["A", "B"])
def test_a_rename_keeps_the_open_shot_and_reaches_a_copy_at_once(player, choose, tmp_path, renamed):
    muster(player)
    aim(player)
    player.type("hits", 5)
    player.press("F4")
    player.unit(renamed)
    player.type("unit name", "New")
    choose(tmp_path / "copy.json")
    player.press("F2")
    assert "New" in battles.load(tmp_path / "copy.json").named
    player.press("Esc", "F9")
    assert (figures(player), len(player.battle.log)) == ([32, 23], 1)


def test_a_half_rolled_shot_and_its_undo_survive_a_kill(sit_down, tmp_path):
    player = sit_down()
    muster(player)
    aim(player)
    before = path_of(player).read_bytes()
    player.type("faces", "4 19 7")
    assert path_of(player).read_bytes() == before  # not in the click
    QTest.qWait(DRAFT_DELAY + 200)
    killed = shutil.copytree(
        player.session.folder.path, tmp_path / "killed", ignore=shutil.ignore_patterns("*.lock")
    )
    player = sit_down(folder=killed)
    assert (player.find("faces").text(), player.session.play.names) == ("4 19 7", ["A", "B"])
    player.press("Ctrl+Z", "Ctrl+Z")
    assert player.session.play.draft.range is Range.ASKED


def test_an_entry_is_struck_out_and_restored(player):
    player.window.open(FIREFIGHT)
    player.entry(1)
    player.click("strike")
    assert (figures(player), player.clicks) == ([27, 24], 2)
    assert player.page.log.entries.row_of(player.session.play.draft.number).struck
    player.click("strike")
    assert figures(player) == [23, 24]


@pytest.mark.parametrize("act", ["Ctrl+8", "Esc", "unit"])
def test_a_result_is_not_dropped_without_a_question(player, monkeypatch, act):
    asked = []
    monkeypatch.setattr(dialogs, "confirm", lambda _parent, question: asked.append(question))
    muster(player, first="A, 32\nC, 8")
    aim(player)
    player.press("F5")
    player.unit("C") if act == "unit" else player.press(act)
    assert (len(asked), player.battle.turn, bool(player.shot.thrown.score)) == (1, 1, True)


@pytest.mark.parametrize("ending", ["", "-v2"])
def test_a_version_2_battle_goes_on_in_a_new_file_and_is_listed_once(sit_down, tmp_path, ending):
    (folder := tmp_path / "battles").mkdir()
    shutil.copy(DATA / "battle-rpf-1.json", folder / "rpf-1.json")
    old = shutil.copy(DATA / "battle-rpf-2.json", folder / f"rpf-1{ending}.json")
    player = sit_down(folder=tmp_path)
    player.press("Ctrl+8")
    player.session.close()
    assert old.read_bytes() == (DATA / "battle-rpf-2.json").read_bytes()
    (new,) = stored_battles(folder, Game.RPF)
    assert (battles.about(new).version, battles.load(new).turn) == (3, battles.load(old).turn + 1)


def test_an_old_battle_goes_on_in_a_new_file_and_its_own_is_kept(sit_down, tmp_path):
    (folder := tmp_path / "battles").mkdir()
    old = shutil.copy(DATA / "battle-rpf-1.json", folder / "rpf-2026-12-25-1634-dbd677.json")
    player = sit_down(folder=tmp_path)
    player.press("Ctrl+8")
    player.session.close()
    assert old.read_bytes() == (DATA / "battle-rpf-1.json").read_bytes()
    player = sit_down(folder=tmp_path)
    player.press("F3")
    rows = player.dialog.rows
    assert (player.battle.turn, [rows.row_of(key)[:2] for key in rows.keys]) == (
        4,
        [("Firefight", ("25 December 2026 · Turn 4",))],
    )


def test_a_second_window_plays_a_copy(sit_down):
    first = sit_down()
    muster(first)
    kept = path_of(first).read_bytes()
    second = sit_down()
    second.click("next turn")
    assert (path_of(first).read_bytes(), battles.load(path_of(second)).turn) == (kept, 2)


def refuse_writes(monkeypatch, folder):
    real = os.replace

    def replace(source, target):
        if folder in target.parents:
            raise OSError(errno.ENOSPC, "full")
        real(source, target)

    monkeypatch.setattr(os, "replace", replace)


def test_a_full_disk_gets_a_message_while_play_goes_on(player, monkeypatch):
    with monkeypatch.context() as patch:
        refuse_writes(patch, player.session.folder.path)
        muster(player)
        assert ("The disk is full" in player.notices, player.session.unsaved) == (True, True)
    player.click("next turn")
    assert ("The disk is full" in player.notices, len(battles.load(path_of(player)).units)) == (False, 2)


def test_after_a_failed_save_the_next_start_leads_to_the_copy(sit_down, monkeypatch, choose, tmp_path):
    player = sit_down()
    muster(player)
    choose(tmp_path / "copy.json")
    with monkeypatch.context() as patch:
        refuse_writes(patch, player.session.folder.path)
        player.press("Ctrl+8", "F2")
        assert not player.session.unsaved
        player.session.close()
    player = sit_down()
    assert (player.battle.turn, "copy.json" in player.notices) == (1, True)
    player.click("offer resume")
    assert player.battle.turn == 2


def test_a_damaged_battle_is_refused_and_kept(player, tmp_path):
    muster(player)
    (cut := tmp_path / "cut.json").write_bytes(FIREFIGHT.read_bytes()[:300])
    player.window.open(cut)
    assert ("cut.json" in player.notices, figures(player), cut.stat().st_size) == (True, [32, 28], 300)


def test_a_ruling_changed_keeps_the_roll(player):
    muster(player)
    aim(player)
    player.press("F5", "Ctrl+5")
    faces = player.shot.thrown.faces
    player.click(player.page.part.options["extreme_bonuses"].segments[True])
    assert (player.shot.thrown.faces, player.shot.situation.rulings.extreme_bonuses) == (faces, True)


def test_a_change_by_hand_is_logged_and_corrected(player):
    muster(player)
    player.unit("A")
    player.click("group field", Moved.OVER_HALF)
    player.entry(0)
    player.click("value", Moved.UP_TO_HALF)
    player.click("record")
    assert player.battle.named["A"].moved is Moved.UP_TO_HALF
    player.press("F4")
    player.type("unit.figures", 29)
    player.type("unit.start", 30)
    unit = player.battle.named["A"]
    assert (unit.start, unit.figures, dict(unit.losses)) == (30, 27, {"other": 3})


def test_a_unit_is_taken_from_the_shot_form(player):
    player.type("shooter.name", "Guards")
    player.menu("files", "Side 2")
    unit = player.battle.units[0]
    assert (unit.name, unit.side, unit.figures) == ("Guards", Side.SECOND, 24)
