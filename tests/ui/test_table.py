from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from assistant.games.rpf.examples import BLANK
from assistant.games.rpf.layouts import SAMPLE_BASE, laid_out
from assistant.games.rpf.table.pieces import Base
from assistant.games.rpf.terms import Band, Cover
from assistant.games.rpf.volley import resolve
from assistant.games.rpf.working import sections
from assistant.rulebook.rpf.layouts import LAYOUTS
from assistant.storage import situations
from assistant.ui import dialogs, printing
from assistant.ui.diagrams.rpf.canvas import TableCanvas
from tests.ui.battles import aim, chances, chip, figures, muster
from tests.ui.player import settle

LEFT = Qt.MouseButton.LeftButton


def drag(canvas, start, end):
    """Between two places on the table, or from a point on the screen."""
    start, end = (p if isinstance(p, QPoint) else canvas.view.screen(p).toPoint() for p in (start, end))
    QTest.mousePress(canvas, LEFT, pos=start)
    QTest.mouseMove(canvas, (start + end) / 2)
    QTest.mouseMove(canvas, end)
    QTest.mouseRelease(canvas, LEFT, pos=end)
    settle()


def measure(player):
    player.click("measure")
    player.dialog.activateWindow()
    assert QTest.qWaitForWindowActive(player.dialog)
    return player.dialog.canvas


def close(player):
    player.click("accept")
    player.window.activateWindow()
    assert QTest.qWaitForWindowActive(player.window)


def lines(player):
    return [line.text for line in player.dialog.pane.steps.lines]


def test_a_drag_fills_in_the_form_and_is_one_step_to_undo(player):
    canvas = measure(player)
    assert player.dialog.view.headline.text == "6 dice at 14 or less"
    drag(canvas, (0, 4), (0, 6))
    drag(canvas, (0, 6), (0, 8))
    assert player.dialog.view.headline.text == "6 dice at 10 or less"
    assert "cm · Medium" in lines(player)[1]
    close(player)
    assert player.find("group.band").segments[Band.MEDIUM].isChecked()
    assert "On the table" in player.find("measure").text()
    player.click("undo")
    assert player.shot.situation == BLANK


def test_the_answer_follows_while_the_piece_is_still_held_and_esc_puts_it_back(player):
    canvas = measure(player)
    QTest.mousePress(canvas, LEFT, pos=canvas.view.screen((0, 4)).toPoint())
    QTest.mouseMove(canvas, canvas.view.screen((0, 8)).toPoint())
    assert player.dialog.view.headline.text == "6 dice at 10 or less"
    player.press("Esc")
    assert player.dialog.view.headline.text == "6 dice at 14 or less"
    QTest.mouseRelease(canvas, LEFT)


def test_the_handle_turns_a_unit_away_from_its_target(player):
    canvas = measure(player)
    drag(canvas, (0, 4), (0, 9))
    drag(canvas, (0, -1), (0, -1))
    drag(canvas, canvas.handle().toPoint(), (-6, 0))
    assert canvas.table.shooter.facing == pytest.approx(180, abs=1)
    assert player.dialog.view.headline.text == "Cannot fire"
    assert player.dialog.pane.steps.lines[1].step.rule == "14.2/arc"


def test_a_finger_drags_a_unit(player):
    canvas, finger = measure(player), QTest.createTouchDevice()
    window = player.dialog.windowHandle()
    start, end = (canvas.mapTo(player.dialog, canvas.view.screen(p).toPoint()) for p in ((0, 4), (0, 8)))
    for act, point in (("press", start), ("move", end), ("release", end)):
        getattr(QTest.touchEvent(window, finger, False), act)(0, point, window).commit()
        settle()
    assert chances(player) == [10]


@pytest.mark.parametrize("on_a_piece", [True, False])
def test_in_an_article_a_finger_moves_a_piece_or_else_the_page(player, on_a_piece):
    player.window.resize(1024, 560)
    player.session.read("14.2/gap")
    QTest.qWait(50)
    canvas, finger, window = (
        player.visible(TableCanvas)[0],
        QTest.createTouchDevice(),
        player.window.windowHandle(),
    )
    before, enemy = canvas.table, canvas.table.enemies[0]
    start = canvas.view.screen((enemy.x, enemy.y + 1)).toPoint() if on_a_piece else QPoint(12, 60)
    start = canvas.mapTo(player.window, start)
    for step, act in enumerate(["press", *["move"] * 12, "release"]):
        getattr(QTest.touchEvent(window, finger, False), act)(0, start - QPoint(0, 3 * step), window).commit()
        QTest.qWait(20)
    scrolled = player.page.browser.verticalScrollBar().value() > 0
    assert (canvas.table != before, scrolled) == (on_a_piece, not on_a_piece)


def test_keys_pick_move_turn_reshape_and_remove(player):
    canvas = measure(player)
    player.press("Space", "Space", "Up", "Up", "Shift+Right", "Ctrl+Right", "Ctrl+Shift+Left")
    enemy = player.shot.situation.table.enemies[0]
    assert (enemy.x, enemy.y, enemy.facing) == (0.1, 4.2, 184)
    player.menu("add terrain", "Hedge")
    assert player.shot.value("target.cover") is Cover.LIGHT
    before = canvas.table.terrain[0].points
    player.press("Ctrl+Down", "Left")
    assert canvas.table.terrain[0].points == ((before[0][0] - 0.5, before[0][1]), *before[1:])
    player.press("Del")
    assert player.shot.value("target.cover") is Cover.NONE
    player.press("Ctrl+Z")
    assert player.shot.value("target.cover") is Cover.LIGHT


def test_overlapping_units_are_named_and_stay_out_of_the_shot(player):
    canvas = measure(player)
    drag(canvas, (0, 4), (0, -0.5))
    assert "Two units overlap: Shooter and Enemy" in lines(player)[0]
    player.click("accept")
    assert "overlap" in player.said
    assert player.shot.situation == BLANK


def test_a_second_enemy_splits_the_fire_and_has_its_own_facts(player):
    canvas = measure(player)
    drag(canvas, (0, 4), (-11, 4))
    player.click("add enemy")
    second = canvas.table.enemies[1]
    drag(canvas, (second.x, second.y + 1), (6, 4))
    player.type("piece.name", "<b>Horse")
    chip(player, "more piece", "Shot in the flank")
    assert [(f.target.name, f.aim.chance) for f in player.shot.volley.groups] == [
        ("#1", 14),
        ("<b>Horse", 21),
    ]
    player.click("first choice")
    assert player.shot.volley.groups[0].target.name == "<b>Horse"
    assert player.find("piece.name").text() == "<b>Horse"
    player.click("remove piece")
    drag(canvas, (-11, 4), (-11, 4))
    player.click("remove piece")
    assert "at least one enemy" in player.said


def test_a_band_picked_on_the_form_puts_the_table_away_and_says_so(player):
    measure(player)
    player.menu("presets", "hedge")
    close(player)
    player.click("target.flank")
    assert (chances(player), bool(player.shot.situation.table)) == ([12], True)  # 15 × ¾
    player.click("group.band", Band.CLOSE)
    assert (chances(player), player.shot.situation.table) == ([16], None)  # 21 × ¾
    assert "no longer follows the table" in player.notices


def test_the_club_keeps_its_size_of_base(player):
    measure(player)
    player.type("base.width", "2,5", then="Return")
    close(player)
    player.click("clear")
    assert measure(player).table.base == Base(2.5, 2)


def test_a_battles_shot_is_measured_applied_renamed_and_kept(player, sit_down):
    muster(player, second="B, veterans, 28\nC, recruits, 16")
    aim(player, band=None)
    canvas = measure(player)
    assert (canvas.table.shooter.figures, canvas.table.enemies[0].figures) == (32, 28)
    drag(canvas, (0, 4), (-14, 4))
    player.click("add enemy")
    player.type("piece.name", "C", then="Return")
    second = canvas.table.enemies[1]
    drag(canvas, (second.x, second.y + 1), (6, 4))
    close(player)
    assert [(f.target.name, f.group.figures, f.aim.chance) for f in player.shot.volley.groups] == [
        ("B", 16, 20),
        ("C", 16, 20),
    ]
    player.click("apply")
    assert figures(player) == [32, 24, 12]
    player.session.play.rename(player.battle.named["C"].id, "D")
    player.session.close()
    again = sit_down()
    assert [enemy.name for enemy in again.battle.log[0].situation.table.enemies] == ["B", "D"]
    assert figures(again) == [32, 24, 12]


def test_it_is_copied_saved_and_printed_with_its_picture(player, tmp_path, monkeypatch):
    monkeypatch.setattr(
        dialogs, "choose_file", lambda _parent, _title, suffix, *_name: tmp_path / f"shot.{suffix}"
    )
    measure(player)
    player.menu("presets", "oblique")
    player.click("copy picture")
    assert QApplication.clipboard().image().width() > 1000
    QApplication.clipboard().clear()
    player.menu("table files", "situation")
    assert situations.load(tmp_path / "shot.toml") == player.shot.situation
    player.menu("table files", "PDF")
    assert b"/Subtype /Image" in (tmp_path / "shot.pdf").read_bytes()
    close(player)
    assert "\ufffc" in printing.document(player.page.view.on_paper).toRawText()


def test_an_articles_table_is_live(player):
    player.session.read("14.2/gap")
    settle()
    canvas = player.find("table")
    assert canvas.parentWidget().answer.text() == "Cannot fire"
    drag(canvas, (7, 3.5), (9.5, 3.5))
    assert canvas.parentWidget().answer.text() == "2 dice at 10 or less"
    player.click("reset table")
    assert canvas.parentWidget().answer.text() == "Cannot fire"
    player.session.read("14.3/cover")
    settle()
    assert not player.visible(TableCanvas)


def test_a_canvas_may_be_read_only_and_hide_its_verdicts(player, qtbot):
    table = laid_out(BLANK, SAMPLE_BASE).table
    changes = []
    for read_only in (True, False):
        assert changes == []
        qtbot.addWidget(canvas := TableCanvas(table, read_only=read_only))
        canvas.changed.connect(changes.append)
        canvas.show()
        drag(canvas, (0, 4), (0, 8))
    assert changes[-1].enemies[0].y == pytest.approx(7.2, abs=0.2)

    def seen(weapon, verdicts):
        canvas.verdicts = verdicts
        canvas.present(table, replace(BLANK, shooter=replace(BLANK.shooter, weapon=weapon)))
        return canvas.grab().toImage()

    assert seen("musket", verdicts=False) == seen("rifle", verdicts=False)
    assert seen("musket", verdicts=True) != seen("rifle", verdicts=True)


def test_each_articles_table_shows_its_rule():
    for rule, shot in LAYOUTS.items():
        assert rule in {step.rule for section in sections(resolve(shot)) for step in section.steps}


def test_what_is_not_drawn_is_said_until_a_piece_moves_and_the_keys_stay_in_view(player):
    player.click("target.flank")
    canvas = measure(player)
    assert canvas.table.enemies[0].facing == 90
    assert player.dialog.undrawn.isVisible()
    assert player.dialog.undrawn.text().partition("really stand.")[2]
    player.press("Space", "Down")
    assert not player.dialog.undrawn.isVisible()
    keys = next(each for each in player.dialog.findChildren(QLabel) if "Space: the next piece" in each.text())
    assert keys.visibleRegion().boundingRect() == keys.rect()


def test_a_base_is_sized_in_millimetres_too(player):
    canvas = measure(player)
    player.type("base.width", "40 mm")
    assert canvas.table.base == Base(4, 2)
