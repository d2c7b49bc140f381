"""An evening on the Battle page. Clicks are counted besides typing, and no test leaves the page."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from assistant.battle.draft import Range
from assistant.battle.record import Side
from assistant.games.rpf.terms import Band, Moved
from assistant.storage import armies
from assistant.storage.unit_lists import Role
from assistant.ui import dialogs
from tests.ui.battles import aim, chances, figures, muster
from tests.ui.player import settle

RUSSIANS = "Left:\nA, 32\nC, 24\nRight:\nE, 16\nTotal, 72"
PRUSSIANS = "B, veterans, 28\nD, 20"
MISS = " 20" * 7


def paste(player, side, text):
    QApplication.clipboard().setText(text)
    player.find(f"add {side}").setFocus()
    player.press("Ctrl+V")


def accept(player):
    player.click(player.dialog.verb)
    player.window.activateWindow()
    settle()


@pytest.fixture
def umpire(player):
    player.press("Ctrl+2")
    for side, text in zip(Side, (RUSSIANS, PRUSSIANS), strict=True):
        paste(player, side, text)
        accept(player)
    player.clicks, pages = 0, []
    player.session.page_changed.connect(lambda: pages.append(player.session.page))
    yield player
    assert set(pages) <= {"battle"}


def strength(player, name):
    return player.battle.named[name].figures


def test_a_volley_takes_three_clicks_and_return_fire_one(umpire):
    aim(umpire, band=None)
    umpire.write("7,5")
    umpire.press("Return")
    umpire.write("1" + MISS)
    umpire.click("apply")
    assert (strength(umpire, "B"), umpire.clicks) == (27, 3)
    aim(umpire, "C", "D")
    umpire.write("1 1 20 20 20 20")
    umpire.click("return fire")
    assert (strength(umpire, "D"), umpire.clicks, umpire.session.play.names) == (18, 3 + 3 + 1, ["D", "C"])
    umpire.write("1 1 1 20 20")
    umpire.press("Return")
    assert (strength(umpire, "C"), umpire.clicks) == (21, 7)


def test_last_turns_pair_takes_two_and_shows_its_range_as_remembered(umpire):
    aim(umpire)
    umpire.write("1" + MISS)
    umpire.press("Return", "Ctrl+8")
    umpire.clicks = 0
    umpire.unit("A")
    assert umpire.find("group.band").segments[Band.MEDIUM].remembered
    umpire.write("1" + MISS)
    umpire.click("apply")
    assert (strength(umpire, "B"), umpire.clicks) == (26, 2)


def test_another_pair_is_asked_for_its_range(umpire):
    aim(umpire, band=None)
    umpire.write("6")
    umpire.unit("D")
    assert (umpire.page.panel.view.headline.text, umpire.find("group.distance_cm").text()) == (
        "Pick the range",
        "",
    )
    assert not umpire.find("apply").isEnabled()


def test_reaction_fire_takes_four(umpire):
    aim(umpire, "B", "A", None)
    umpire.click("reaction")
    umpire.write("12")
    umpire.press("Return")
    umpire.write("1" + " 20" * 6)
    umpire.click("apply")
    assert (strength(umpire, "A"), umpire.battle.named["B"].fired_in_charge_phase, umpire.clicks) == (
        31,
        True,
        4,
    )


def test_two_bands_and_two_targets_take_seven_and_share_the_figures(umpire):
    aim(umpire)
    umpire.click("add group")
    umpire.type("group.figures", 12)
    umpire.click("group.band", Band.LONG)
    umpire.unit("D")
    assert [tab.label for tab in umpire.page.panel.place.parts.form.range.groups.segments.values()] == [
        "20 · Medium → B",
        "12 · Long → D",
    ]
    assert umpire.page.panel.view.dice.remark.text() == "Dice 1–5 → B, 6–8 → D"
    umpire.write("1 1 20 20 20 1 20 20")
    umpire.click("apply")
    assert (strength(umpire, "B"), strength(umpire, "D"), umpire.clicks) == (26, 19, 7)


def test_a_loss_takes_two_and_the_phasing_sides_artillery_is_fired_back_at(umpire):
    for name, cause in (("B", "artillery"), ("D", "melee")):
        umpire.unit(name)
        umpire.click(f"loss {cause}")
        umpire.write("3")
        umpire.press("Return")
    assert (strength(umpire, "B"), strength(umpire, "D"), umpire.clicks) == (25, 17, 4)
    for name, able in (("B", 28), ("D", 17)):
        aim(umpire, name, "A")
        assert umpire.shot.situation.figures == able
    umpire.entry(0)
    umpire.type("amount", 5, then="Return")
    assert strength(umpire, "B") == 23


def test_a_brigade_or_any_selection_moves_in_two(umpire):
    umpire.unit("Left")
    umpire.click("group field", Moved.UP_TO_HALF)
    assert ([unit.moved for unit in umpire.battle.units[:3]], umpire.clicks) == (
        ["up_to_half", "up_to_half", "no"],
        2,
    )
    roster = umpire.page.sides[Side.SECOND].roster
    first, last = (roster.visualRect(roster.model().index(row)).center() for row in (0, 1))
    QTest.mousePress(roster.viewport(), Qt.MouseButton.LeftButton, pos=first)
    QTest.mouseMove(roster.viewport(), last)
    QTest.mouseRelease(roster.viewport(), Qt.MouseButton.LeftButton, pos=last)
    umpire.click("group field", Moved.OVER_HALF)
    assert [unit.moved for unit in umpire.battle.units[3:]] == ["over_half"] * 2


def tab_to(player, name):
    for _stop in range(60):
        if player.window.focusWidget().objectName() == name:
            return
        player.press("Shift+Tab")
    raise AssertionError(name)


def test_the_whole_turn_is_played_from_the_keyboard_alone(umpire):
    umpire.page.sides[Side.FIRST].roster.setFocus()
    umpire.press("Home", "1", "Right", "End", "-")
    umpire.write("2")
    umpire.press("Return")
    assert (umpire.battle.named["C"].moved, strength(umpire, "D")) == (Moved.UP_TO_HALF, 18)
    umpire.press("Left", "Home", "Down", "Return", "Home", "Return")
    umpire.write("7")
    tab_to(umpire, "add group")
    umpire.press("Space")
    tab_to(umpire, "retarget")
    umpire.press("Space", "End", "Return")
    umpire.write("1 20 20 20 20 20 20 1")
    umpire.press("F6")
    assert (strength(umpire, "B"), strength(umpire, "D"), umpire.session.play.names) == (27, 17, ["D", "A"])
    tab_to(umpire, "reaction")
    umpire.press("Space")
    umpire.write("12")
    umpire.press("Return", "F5", "Return", "Ctrl+8", "Esc", "Left")
    assert (len(umpire.battle.log), umpire.battle.turn, umpire.clicks) == (2, 2, 0)


def test_playing_pair_by_pair_is_not_warned_of(umpire):
    aim(umpire)
    umpire.press("F5", "F6", "F5", "F9")
    aim(umpire, "C", "D")
    assert umpire.session.play.warnings() == ()


def test_the_roster_shows_strength_fire_and_first_volleys(umpire):
    aim(umpire)
    umpire.write("1" + MISS)
    umpire.press("Return")
    rows = [side.roster.row_of(key)[:4] for side in umpire.page.sides.values() for key in side.roster.keys]
    assert rows[:3] == [
        ("▾", "Left", "", "56 of 56"),
        ("●", "A", "✓", "32 of 32"),
        ("", "C", "①", "24 of 24"),
    ]
    assert rows[5] == ("◎", "B", "①", "27 of 28")


def test_return_fire_is_at_the_same_distance_not_the_same_band(player):
    muster(player, second="B, cavalry, carbine, 12")
    aim(player)  # 5 to 10 cm, which is a carbine's long range
    player.press("F5", "F6")
    assert (player.shot.volley.groups[0].aim.band, player.session.play.draft.range) == (
        Band.LONG,
        Range.REMEMBERED,
    )
    assert "other range bands" in player.notices


def test_a_unit_with_no_figures_does_not_fire_with_anothers(player):
    muster(player, second="B, 0")
    aim(player)
    player.press("F5", "F6")
    assert (player.session.play.names[0], "B: no figures left" in player.notices) == ("A", True)


def test_the_filter_needs_no_accents_and_units_are_sorted_copied_and_removed(player):
    muster(player, first="10th, 24\n2nd, 12\nJäger, rifle, 8\nKing’s (17), 8")
    roster = player.page.sides[Side.FIRST].roster

    def names():
        return [roster.row_of(key).name for key in roster.keys]

    player.menu("sort", "By name")
    assert names()[:2] == ["2nd", "10th"]
    for typed, found in (("jager", "Jäger"), ("RIFLE", "Jäger"), ("king's", "King’s (17)")):
        player.type("filter", typed)
        assert names() == [found]
    player.unit("King’s (17)")
    player.press("Ctrl+D")
    assert names() == ["King’s (17)", "King’s (17) (2)"]
    roster.setFocus()
    player.press("Del")
    assert names() == ["King’s (17)"]


@pytest.mark.parametrize(
    ("key", "control"), [(Qt.Key.Key_Delete, False), (Qt.Key.Key_8, True), (Qt.Key.Key_F12, False)]
)
def test_a_held_key_does_not_act_again(umpire, key, control):
    umpire.unit("A")
    roster, before = umpire.page.sides[Side.FIRST].roster, umpire.battle
    roster.setFocus()
    modifier = Qt.KeyboardModifier.ControlModifier if control else Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(roster, QKeyEvent(QEvent.Type.KeyPress, key, modifier, "", True))
    assert umpire.battle is before
    assert not any(action.autoRepeat() for action in umpire.page.actions())


def test_a_bad_unit_is_named_and_what_was_typed_stays(player):
    player.press("Ctrl+2")
    player.type("add first", "Guards, eleet, 24", then="Return")
    assert ("“eleet”" in player.notices, player.find("add first").text()) == (True, "Guards, eleet, 24")


def test_a_pasted_list_is_mended_in_its_preview_before_anything_is_added(player):
    player.press("Ctrl+2")
    paste(player, "first", "Line, 24\nGuards, 24, 32\nOdd\nMilitia, 16")
    preview = player.dialog
    player.click(preview.verb)
    assert (player.battle.units, player.said[:6]) == ((), "line 2")
    player.type("list line", "Guards, 32")
    player.pick(preview.rows, 3)
    player.click("list role", Role.BRIGADE)
    accept(player)
    assert [(u.name, u.figures, u.brigade) for u in player.battle.units] == [
        ("Line", 24, ""),
        ("Guards", 32, ""),
        ("Militia", 16, "Odd"),
    ]


def test_armies_are_kept_exported_and_picked_and_a_rematch_is_at_full_strength(
    umpire, monkeypatch, choose, tmp_path
):
    aim(umpire)
    umpire.type("hits", 4, then="Return")
    for side, name in zip(Side, ("Russians", "Prussians"), strict=True):
        monkeypatch.setattr(dialogs, "ask_text", lambda *args, name=name: name)
        umpire.menu(f"side {side}", "Keep this side")
    umpire.menu("battle menu", "Rematch")
    assert (figures(umpire), umpire.battle.log, umpire.battle.units[0].first_volley) == (
        [32, 24, 16, 28, 20],
        (),
        True,
    )
    umpire.menu("battle menu", "New battle")
    dialog = umpire.dialog
    umpire.type("new name", "Zorndorf")
    for side, row in zip(Side, (1, 2), strict=True):
        umpire.pick(dialog.lists[side], dialog.lists[side].keys[row])
    choose(tmp_path / "army.json")
    umpire.menu("armies first", "Export")
    accept(umpire)
    battle = umpire.battle
    assert (battle.name, battle.first_side, figures(umpire)) == (
        "Zorndorf",
        "Prussians",
        [28, 20, 32, 24, 16],
    )
    assert [unit.name for unit in armies.load(tmp_path / "army.json").units] == ["B", "D"]
    umpire.press("F3")
    assert [umpire.dialog.rows.row_of(key).title for key in umpire.dialog.rows.keys] == [
        "Zorndorf",
        "Battle",
        "Battle",
    ]


def test_the_report_takes_the_umpires_words_and_keeps_names_as_text(player, choose, tmp_path):
    muster(player, first="=1+1 <script>, 32")
    aim(player, "=1+1 <script>")
    assert chances(player) == [13]
    player.type("hits", 4, then="Return")
    player.menu("battle menu", "Report")
    player.type("result", "A <draw>")
    for name in ("html", "pdf"):
        choose(tmp_path / f"report.{name}")
        player.click(name)
    page = (tmp_path / "report.html").read_text("utf-8")
    assert all(
        part in page
        for part in ("A &lt;draw&gt;", "&lt;script&gt;", "<svg", "hits scored 4, expected 5.2 (−1.2)")
    )
    assert not any(part in page for part in ("<script", "http", "src="))
    assert (tmp_path / "report.pdf").read_bytes().startswith(b"%PDF")
    player.menu("copy", "table")
    assert "\t'=1+1 <script>\t32\t" in QApplication.clipboard().text()


def test_both_rosters_the_working_the_dice_and_the_log_are_in_view_in_russian(sit_down):
    player = sit_down("ru")
    player.click("dismiss welcome")
    player.press("Ctrl+2")
    player.click("example battle")
    player.unit("Ростовский")
    page = player.page
    assert not any(side.roster.verticalScrollBar().maximum() for side in page.sides.values())
    shown = page.panel.view.pane.steps.visibleRegion().boundingRect().height()
    assert sum(line.top + line.height <= shown for line in page.panel.view.pane.steps.lines) >= 4
    for part in (page.log.entries, page.log.chart, page.panel.view.dice.tray, player.find("apply")):
        assert part.visibleRegion().boundingRect().height() == part.height() > 20


def test_a_shot_that_is_out_of_sight_takes_no_keys(player):
    muster(player)
    aim(player)
    player.click("edit unit")
    player.press("F5", "F9")
    assert not player.battle.log
    player.press("Esc", "F5", "F9")
    assert len(player.battle.log) == 1


def test_after_a_loss_the_next_enemy_picked_is_the_target(umpire):
    umpire.unit("B")
    umpire.click("loss artillery")
    umpire.write("3")
    umpire.press("Return")
    assert umpire.page.panel.view.answer.headline[0].text == "Pick the target"
    umpire.unit("A")
    assert umpire.session.play.names == ["B", "A"]
    umpire.click("group.band", Band.MEDIUM)
    assert "B: 28 fire, not 25" in str(umpire.working())


def test_a_shot_without_a_target_still_takes_one_after_the_turn_has_ended(umpire):
    umpire.unit("A")
    umpire.press("Ctrl+8")
    umpire.unit("D")
    assert (umpire.battle.turn, umpire.session.play.names) == (2, ["A", "D"])


@pytest.mark.parametrize(("platoons", "whole"), [(3, True), (100, False)])
def test_the_log_draws_every_die_or_else_counts_the_hits_and_misses(player, platoons, whole):
    muster(player, f"A, regulars, {platoons * 4}", "B, 400")
    aim(player)
    player.type("faces", " ".join(["1"] + ["20"] * (platoons - 1)), then="Return")
    log = player.page.log.entries
    shown = log.shown_dice(log.row_of(log.keys[0]), 0, log.viewport().width())
    if whole:
        assert [(die.face, die.succeeds) for die, _count in shown] == [(1, True), (20, False), (20, False)]
    else:
        assert [count for _die, count in shown] == ["✓ 1", "✕ 99"]
    assert log.told(log.keys[0]).endswith("1" + " 20" * (platoons - 1))
