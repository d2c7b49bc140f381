"""The box in the header. What words mean is in tests/words; here, what they do to the window."""

import pytest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from assistant.battle.record import Side
from assistant.battle.rpf.units import Unit
from assistant.games import Game
from assistant.games.club_tests.examples import EXAMPLES
from assistant.games.profile import Profile
from assistant.games.rpf.terms import Band, Cover, Quality
from assistant.ui import dialogs
from assistant.ui.widgets.segments import Choice, Toggle

SHOT = "24 veterans at cavalry, close range"


def say(player, text):
    player.press("F1")
    player.write(text)


def chips(player):
    return [each.text() for each in player.visible(QPushButton) if each.objectName().startswith("box ")]


def from_menu(player, chip, text):
    player.click(chip)
    menu = QApplication.activePopupWidget()
    item = next(each for each in menu.actions() if each.text() == text)
    menu.close()
    item.trigger()


@pytest.fixture
def in_battle(player):
    units = [
        Unit(name="Rostov", side=Side.FIRST, figures=32, quality=Quality.VETERAN),
        Unit(name="Below", side=Side.SECOND, figures=24),
    ]
    player.session.play.join(units)
    player.press("Ctrl+2")
    return player


@pytest.mark.parametrize("text", [SHOT, "24 ветерана по кавалерии, ближняя"])
def test_a_sentence_fills_the_form_in_one_step_and_stays_on_the_page(player, text):
    before, pages = player.shot.situation, []
    player.session.page_changed.connect(lambda: pages.append(player.session.page))
    say(player, text)
    said = player.shot.situation
    assert (said.shooter.quality, said.figures, said.groups[0].band) == (Quality.VETERAN, 24, Band.CLOSE)
    assert (len(player.page.view.answer.dice), pages) == (6, [])  # a die for each four figures
    player.press("Ctrl+Z")
    assert player.shot.situation == before
    assert not player.find("undo").isEnabled()


def test_what_is_missing_is_asked_in_place_of_an_answer_and_keys_answer_it(player):
    say(player, "24 at cavalry, close range")
    assert (player.page.view.headline.text, player.page.view.answer.dice) == ("Quality?", ())
    player.press("Return")
    picked = QApplication.focusWidget().text()
    player.press("Return")
    assert picked in chips(player)
    assert player.page.view.dice.isAncestorOf(QApplication.focusWidget())


def lit(player, path):
    return [value for value, segment in player.find(path).segments.items() if segment.isChecked()]


def test_the_form_shows_no_stand_in_and_answers_the_box(player):
    say(player, "at cavalry in a wood, close range")
    assert (lit(player, "shooter.quality"), player.find("group.figures").field.text()) == ([], "")
    assert not any(each.preview.text for each in player.find("target.cover").segments.values())
    player.click("shooter.first_volley")
    player.type("group.figures", "16", then="Tab")
    assert player.page.view.headline.text == "Quality?"
    player.click("shooter.quality", Quality.REGULAR)
    # (14 + 14/4 + 14/4) × 3/4 = 15¾
    assert player.page.view.headline.text == "4 dice at 16 or less"


@pytest.mark.parametrize("words", ["24 at cavalry, close range ", "light infantry skirmishing at cavalry "])
def test_no_other_fact_of_the_form_makes_a_stand_in_pass_for_said(player, words):
    say(player, words)
    for control in [*player.visible(Toggle), *player.visible(Choice)]:
        name = control.objectName()
        if (
            control.isVisible()
            and "." in name
            and name not in ("shooter.quality", "firer.order", "firer.kind")
        ):
            player.click(control, [*getattr(control, "segments", [None])][-1])
            assert player.session.play.question, name
    player.type(player.find("shooter.name" if "24" in words else "firer.name"), "A")
    assert player.session.play.question


def test_a_musket_and_pike_form_answers_the_box_too(player):
    say(player, "light infantry skirmishing at heavy infantry ")
    assert lit(player, "firer.order") == []
    player.click("firer.order", "make_ready")
    assert (lit(player, "firer.order"), player.session.play.question) == (["make_ready"], None)


def test_an_unfinished_shot_goes_with_its_words(player):
    before = player.shot.situation
    say(player, "17 at cavalry, close range")
    assert player.shot.situation.figures == 17
    player.press("Esc")
    assert (player.shot.situation, chips(player)) == (before, [])


@pytest.mark.parametrize("then", [(), ("Esc",)])
def test_stand_ins_never_reach_the_file_that_a_crash_would_leave(player, then):
    player.click("target.cover", Cover.HARD)
    before, battles = player.shot.situation, player.session.battles
    say(player, "17 at cavalry, close range")
    player.press(*then)
    file = battles.file(Game.RPF)
    assert file.save()
    left = battles.read(file.path)
    assert left.draft.situation == before
    assert not left.go(1) or left.draft.situation == before


def test_stand_ins_are_not_saved_walked_through_or_enlisted(player):
    def offered():
        (menu := player.find("files").menu()).aboutToShow.emit()
        return [each.text() for each in menu.actions() if each.text() and each.isEnabled()]

    everything = offered()
    say(player, "17 at cavalry, close range")
    assert offered() == ["Open a situation…"]
    player.click("box answer 0")
    assert offered() == everything


def test_chips_show_what_was_mended_or_unread_and_change_the_shot(player):
    say(player, "24 vetrans at cavalry in a wood, close range, xylophone")
    assert "vetrans" in player.find("box shooter.quality").text()
    assert player.find("box unread").text() == "not read: xylophone"
    from_menu(player, "box target.cover", "Strike out")
    assert player.shot.situation.target.cover is Cover.NONE


@pytest.mark.parametrize("away", ["Ctrl+2", "Ctrl+3", "Ctrl+5"])
def test_a_shots_chips_do_not_stand_over_another_page(player, away):
    say(player, SHOT)
    shown = chips(player)
    player.press(away)
    assert chips(player) == []
    player.press("Ctrl+1")
    assert chips(player) == shown


def test_nothing_is_carried_over_to_the_next_sentence(player):
    say(player, "24 veterans at cavalry in a wood, close range")
    from_menu(player, "box groups[1].figures", "12")
    assert player.shot.situation.figures == 12
    say(player, SHOT)
    assert (player.shot.situation.figures, player.shot.situation.target.cover) == (24, Cover.NONE)


def test_a_form_changed_by_hand_is_no_longer_claimed(player):
    say(player, SHOT)
    player.click("shooter.quality", Quality.REGULAR)
    assert "Use the words again" in chips(player)
    assert not list(player.find("query").strip.marks())
    player.click("box go")
    assert player.shot.situation.shooter.quality is Quality.VETERAN


def test_a_hand_change_names_what_the_words_left_open(player):
    say(player, "24 at cavalry, close range")
    player.click("add group")
    assert any("not said: Quality" in each.text() for each in player.visible(QLabel))


def test_striking_out_too_much_stays_on_the_page(player):
    say(player, "24 veterans")
    from_menu(player, "box shooter.quality", "Strike out")
    assert player.session.page == "shot"


def test_the_other_games_words_switch_to_it_once(player):
    rebuilt = []
    player.session.settings.restyled.connect(lambda: rebuilt.append(player.session.game))
    say(player, text := "cavalry pistols at heavy infantry")
    assert (rebuilt, player.find("query").text()) == ([Game.MUSKET_PIKE], text)
    assert player.shot.situation.firer.kind == "cavalry"
    assert "is now open" in player.notices


def test_a_search_leaves_the_page_and_the_shot_until_enter(player):
    say(player, SHOT)
    said = player.shot.situation
    say(player, "flank")
    assert (player.session.page, player.find("box rule 14.3/flank").isVisible()) == ("shot", True)
    player.press("Return")
    assert (player.session.page, player.shot.situation) == ("rules", said)
    assert "14.3/flank" in player.page.results.keys


def test_units_are_set_up_from_memory_and_enter_goes_to_the_dice(in_battle):
    player = in_battle
    say(player, "Rostov at Below close")
    player.press("Return")
    assert (player.session.page, player.shot.situation.shooter.quality) == ("battle", Quality.VETERAN)
    player.write("1 1 1 20 20 20 20 20")
    assert player.session.play.draft.faces == "1 1 1 20 20 20 20 20"
    player.press("Return")
    assert ([each.shooter for each in player.battle.log], player.find("query").text()) == (["Rostov"], "")


def test_the_tools_under_the_rosters_turn_to_the_target_that_was_said(in_battle):
    in_battle.unit("Rostov")
    say(in_battle, "Rostov at Below close")
    assert [unit.name for unit in in_battle.session.play.picked] == ["Below"]


def test_dice_that_are_not_in_the_log_are_replaced_only_when_asked(in_battle, monkeypatch):
    player = in_battle
    monkeypatch.setattr(dialogs, "confirm", lambda *args: False)
    say(player, "Rostov at Below close")
    player.press("F5")
    thrown = player.session.play.draft
    say(player, "Below at Rostov close")
    player.press("Return")
    assert player.session.play.draft == thrown
    player.click("box go")
    assert player.session.play.names == ["Below", "Rostov"]


def test_a_clubs_test_opens_with_the_units_memory_and_what_is_said(in_battle):
    player = in_battle
    player.session.club.keep(Profile(tests={"morale": EXAMPLES["morale"]}))
    say(player, "Rostov morale check, attacked in the flank")
    test = player.session.play.draft.test
    assert (test.unit, test.use.column, test.use.modifier) == ("Rostov", 0, -2)
    player.press("Ctrl+Z")
    assert player.session.play.draft.test is None


def test_a_copied_sentence_gives_the_shot_and_says_what_it_lacks(in_battle):
    player = in_battle
    say(player, "Rostov at Below close")
    player.press("Ctrl+1", "F5")
    headline = player.page.view.headline.text
    player.menu("files", "Copy as a sentence")
    assert player.said == "Copied. The sentence leaves out the names, the dice."
    player.press("Ctrl+Z", "F4")
    say(player, QApplication.clipboard().text())
    assert player.page.view.headline.text == headline


def test_the_box_takes_500_characters(player):
    player.press("Ctrl+Space")
    player.find("query").insert("a " * 400)
    assert len(player.find("query").text()) == 500
