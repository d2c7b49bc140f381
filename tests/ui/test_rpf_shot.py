import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from assistant.games.rpf.terms import Band, Cover, Kind, Moved, Quality
from assistant.ui.widgets.segments import Choice, Toggle

EXAMPLE_1 = {"en": "7 dice at 8 or less, 1 die at 6", "ru": "7 кубиков на 8 и менее, 1 кубик на 6"}


def enter_example_1(player):
    player.type("group.figures", 31)
    player.click("shooter.moved", Moved.UP_TO_HALF)
    player.click("target.cover", Cover.LIGHT)


def test_example_1_takes_two_clicks_and_the_figures(sit_down, language):
    player = sit_down(language)
    enter_example_1(player)
    assert player.page.view.headline.text == EXAMPLE_1[language]
    assert [number for _text, number in player.working()][:6] == ["14", "10½", "7⅞", "8", "8", "6"]
    assert player.clicks == 2


def test_example_1_by_keyboard_alone(player):
    def tab_to(name):
        for _ in range(40):
            player.press("Tab")
            if QApplication.focusWidget().parentWidget().objectName() == name:
                return
        raise AssertionError(name)

    player.write("31")
    tab_to("shooter.moved")
    player.press("Right")
    tab_to("target.cover")
    player.press("Right")
    assert player.page.view.headline.text == EXAMPLE_1["en"]
    player.press("F5")
    assert len(player.page.view.dice.tray.dice) == 8


@pytest.mark.parametrize(("title", "answer"), [("Example 1", EXAMPLE_1["en"]), ("Example 2", "10 dice at 1")])
def test_the_printed_examples_load_from_the_menu(player, title, answer):
    player.menu("examples", title)
    assert player.page.view.headline.text == answer


def test_each_option_shows_what_it_would_do_to_the_average_hits(player):
    """Six platoons at 14 average 4.2 hits; at 11, 7, 4 and 21 they average 3.3, 2.1, 1.2 and 6.3."""
    covers = player.find("target.cover").segments
    assert [covers[cover].preview.text for cover in Cover] == ["≈4.2", "↓ −0.9", "↓ −2.1", "↓ −3"]
    assert player.find("target.flank").preview.text == "↑ +2.1"
    player.click("fold target")
    assert player.find("group.out_of_arc").preview.text == "✕"


def test_typed_faces_are_counted_and_counted_again_after_an_edit(player):
    enter_example_1(player)
    player.type("faces", "8 9 1 20 3 15 12 7")
    assert player.page.view.dice.result.text == "3 hits"
    player.click("target.flank")  # 21 × ¾ × ¾ is 12, and 9 for the partial platoon
    assert player.page.view.dice.result.text == "6 hits"
    player.press("Ctrl+Z")
    assert player.page.view.dice.result.text == "3 hits"


def test_hits_alone_can_be_typed_but_not_more_than_the_dice(player):
    player.type("hits", 4)
    assert player.page.view.dice.result.text == "4 hits"
    player.type("hits", 7)
    assert player.page.view.dice.result.text == ""
    assert "from 0 to 6" in player.page.view.dice.remark.text()


def test_reaction_fire_from_the_odds_to_the_volley(player):
    player.click("reaction")
    player.type("reaction.op", 3)
    player.type("reaction.dp", 1)
    assert player.page.view.headline.text == "Roll a d20 for the range"
    # Regulars: 1-3, 4-8, 9-16 and 17-20, with 2 off the roll.
    odds = [
        line.step.change
        for line in player.page.view.pane.steps.lines
        if line.step and line.step.id.startswith("if_")
    ]
    assert odds == ["25%", "25%", "40%", "10%"]
    player.type("reaction.roll", 9)
    assert player.page.view.headline.text == "6 dice at 14 or less"
    player.type("reaction.roll", "")
    player.press("F5")
    assert player.shot.situation.reaction.roll in range(1, 21)
    assert player.shot.thrown.missing == 6
    player.press("F5")
    assert player.shot.thrown.missing == 0


def test_split_fire_keeps_each_target_to_its_group(player):
    player.click("target.stationary")
    player.click("add group")
    player.click("group.target")
    player.click("group.band", Band.CLOSE)
    assert player.page.view.headline.text == "6 dice at 16 or less, 1 die at 14"


@pytest.mark.parametrize("typed", ["1.5", "1,5"])
def test_either_decimal_mark_is_read(sit_down, language, typed):
    player = sit_down(language)
    player.type("group.distance_cm", typed)
    assert player.find("group.band").segments[Band.POINT_BLANK].isChecked()


@pytest.mark.parametrize("typed", ["-3", "2.5", "99999", "nan", "abc"])
def test_a_bad_number_is_named_and_the_form_keeps_what_it_had(player, typed):
    player.type("group.figures", typed)
    assert player.shot.situation.figures == 24
    assert player.notices.count("Figures:") == 1


def test_the_form_cannot_hold_a_contradiction(player):
    player.click("shooter.first_volley")
    player.click("shooter.fired_last_turn")
    assert not player.find("shooter.first_volley").isChecked()


def test_the_wheel_changes_no_field(player):
    before = player.shot.situation
    for widget in (*player.visible(QLineEdit), *player.visible(Choice)):
        none = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False
        QApplication.sendEvent(
            widget, QWheelEvent(QPointF(3, 3), QPointF(), QPoint(), QPoint(0, -120), *none)
        )
    assert player.shot.situation == before


def test_setting_and_unsetting_any_switch_leaves_no_trace(player):
    player.click("fold shooter")
    fresh = player.working()
    for toggle in player.visible(Toggle):
        player.click(toggle)
        assert player.working() != fresh, toggle.objectName()
        player.click(toggle)
        assert player.working() == fresh, toggle.objectName()


def test_a_citation_opens_its_rule_beside_the_form(player):
    enter_example_1(player)
    steps = player.page.view.pane.steps
    line = next(line for line in steps.lines if line.step.id == "light_cover")
    player.click(steps, at=steps.citation_rect(line).center())
    assert "Light cover is vegetation" in player.page.view.pane.article.browser.toPlainText()
    assert player.find("target.cover").isVisible()
    player.press("Esc")
    assert not player.page.view.pane.article.isVisible()


def test_the_language_switches_with_the_form_and_dice_kept_and_is_remembered(sit_down):
    player = sit_down()
    enter_example_1(player)
    player.press("F5")
    faces = player.page.view.dice.tray.dice
    player.press("F8")
    assert (player.page.view.headline.text, player.page.view.dice.tray.dice) == (EXAMPLE_1["ru"], faces)
    assert sit_down(language=None).session.settings.language == "ru"


def test_one_key_clears_the_form_and_undo_brings_it_back(player):
    enter_example_1(player)
    player.press("F4")
    assert player.page.view.headline.text == "6 dice at 14 or less"
    player.press("Ctrl+Z")
    assert player.page.view.headline.text == EXAMPLE_1["en"]


def test_return_fire_swaps_the_sides_in_one_click(player):
    player.click("shooter.moved", Moved.OVER_HALF)
    player.click("target.kind", Kind.CAVALRY)
    player.click("target.stationary")
    player.click("return fire")
    situation = player.shot.situation
    assert (situation.shooter.mounted, situation.shooter.moved) == (True, Moved.NO)
    assert (situation.target.kind, situation.target.stationary) == (Kind.INFANTRY, False)


def test_a_situation_is_saved_opened_and_copied(player, choose, tmp_path):
    choose(tmp_path / "выстрел.toml")
    enter_example_1(player)
    player.press("F2", "F4", "F3", "F7")
    assert QApplication.clipboard().text().startswith(EXAMPLE_1["en"])


def test_a_bad_file_is_named_and_the_form_kept(sit_down, language, choose, tmp_path):
    player = sit_down(language)
    (tmp_path / "bad.toml").write_text(
        'game = "rpf"\n[shooter]\nqualty = "elite"\n[[groups]]\nfigures = 4\nband = "close"\n'
    )
    choose(tmp_path / "bad.toml")
    player.click("shooter.quality", Quality.VETERAN)
    player.press("F3")
    assert "bad.toml" in player.notices
    assert "qualty" in player.notices
    assert player.shot.situation.shooter.quality is Quality.VETERAN
