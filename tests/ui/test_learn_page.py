from fractions import Fraction

import pytest
from assistant.ui.musket_pike.hex_picker import HexPicker
from PySide6.QtWidgets import QApplication

from assistant.games import Game
from assistant.learn import tasks
from assistant.learn.lessons import LESSONS, course
from assistant.storage import progress
from assistant.ui import dialogs
from assistant.ui.look import tr
from assistant.ui.musket_pike.fire_types import FireTypes
from assistant.ui.widgets.choices import Choice, Toggle

# Worked out from the rule texts.
ANSWERS = {
    "platoons": 7,
    "range": 15,
    "bonuses": 17,
    "penalties": 6,
    "leftovers": 7,
    "bars": False,
    "return-fire": 30,
    "reaction": "close",
    "facing": False,
    "fire-types": False,
    "replies": ("X", 0),
    "two-shots": (1, 1),
    "pistols": True,
    "guns": "heavy_infantry_with_guns",
}


def do(player, path, value):
    if path == "hex":
        hexes = player.visible(HexPicker)[0]
        player.click(hexes, at=hexes.centre(value).toPoint())
    elif path == "action":
        player.click(player.visible(FireTypes)[0].rows[value][0])
    elif path in ("dice", "return fire"):
        player.click("roll" if path == "dice" else path)
    elif isinstance(player.find(path), Choice | Toggle):
        player.click(path, value)
    else:
        player.type(path, value)


def answer(player, value):
    quiz = player.page.view.quiz
    player.click(quiz.options[value]) if quiz.options else player.type("answer", value, then="Return")
    return quiz.verdict.text()


@pytest.mark.parametrize("game", Game)
def test_every_lesson_is_completed_with_the_real_controls(sit_down, language, game):
    player = sit_down(language)
    player.session.settings.change(game=game.value)
    player.click("offer welcome")
    for name in course(game):
        assert player.page.contents.current == name
        for goal in LESSONS[name].tasks:
            assert not player.find("next").isEnabled()
            for path in tasks.controls(goal):
                do(player, path, goal[path])
            assert player.page.view.practice.done.isVisible(), (name, goal)
            player.click("next")
        assert answer(player, ANSWERS[name]).startswith("✓"), name
        player.click("next")
    assert list(progress.load(player.session.folder.path / "progress.json").learners[""].lessons) == course(
        game
    )


def test_the_first_start_offers_a_lesson_once_and_leaves_the_form_ready(sit_down):
    player = sit_down()
    assert QApplication.focusWidget() is player.find("group.figures").field
    player.click("dismiss welcome")
    assert sit_down().notices == ""


def test_a_lesson_survives_a_change_of_language(player):
    player.press("Ctrl+3")
    player.click("show me")
    player.press("F8")
    assert player.page.view.practice.done.text().startswith("✓ Получилось 3 полных плутонга")


def test_a_wrong_answer_names_the_slip(player):
    player.press("Ctrl+3")
    player.pick(player.page.contents, "penalties")
    for _task in LESSONS["penalties"].tasks:
        player.click("show me")
        player.click("next")
    assert answer(player, 4) == "✕ Not quite. The answer: 6"
    assert [line.step.id for line in player.page.view.quiz.slips.lines] == ["fractions_added"]


def walk(player):
    """Guesses rightly at every stop, and returns the answers."""
    said = []
    while player.session.page == "learn" and player.page.view.quiz.isVisible():
        question = player.page.view.place.attempt.question
        said.append(tr(question.solution))
        answer(player, question.answer)
        player.click("next")
    return said


def test_example_1_is_guessed_a_step_at_a_time(player):
    player.press("Ctrl+3")
    player.pick(player.page.contents, "example-1")
    assert player.page.view.steps.lines == []
    assert walk(player) == ["14", "10½", "7⅞", "8", "7", "6"]


def test_example_2_ends_with_its_two_faults(player):
    player.press("Ctrl+3")
    player.pick(player.page.contents, "example-2")
    assert walk(player) == ["1", "No", "No", "No", "10"]
    assert "two faults" in player.page.view.article.toPlainText()


def test_steps_a_to_h_play_on_a_reconstruction(player):
    player.session.go("learn", Game.MUSKET_PIKE)
    player.pick(player.page.contents, "steps")
    assert any("reconstruction" in text for text in player.snapshot())
    assert [said.replace(", no penalty", "") for said in walk(player)] == [
        *("A at −3", "A at −3", "X", "X"),
        *("B", "B", "Y", "Z", "Z"),
        *("C at −3", "Z at −3"),
    ]


def test_the_shot_on_the_form_is_walked_and_returned_to(player):
    player.click("target.flank")
    player.press("Ctrl+7")
    assert walk(player) == ["14", "21", "6", "6"]
    assert player.session.page == "shot"


def test_drills_raise_the_level_and_each_learner_keeps_their_own(player, monkeypatch):
    monkeypatch.setattr(dialogs, "ask_text", lambda *args: "Аня")
    monkeypatch.setattr(dialogs, "confirm", lambda *args: True)
    player.press("Ctrl+3")
    player.menu("learner", "New learner")
    player.pick(player.page.contents, "drills")
    for _ in range(5):
        answer(player, player.page.view.place.attempt.question.answer)
        player.press("Return")
    assert player.page.view.level.segments[2].isChecked()
    player.menu("learner", "Guest")
    assert player.page.view.level.segments[1].isChecked()
    player.menu("learner", "Аня")
    player.pick(player.page.contents, "progress")
    player.click("reset progress")
    assert progress.load(player.session.folder.path / "progress.json").learners["Аня"].rules == {}


def test_two_windows_keep_both_learners(sit_down):
    players = [sit_down(), sit_down()]
    for player, name in zip(players, ("Аня", "Борис"), strict=True):
        player.session.settings.change(learner=name)
        player.session.go("learn")
    for player in players:
        player.page.learners.keep(player.page.learners.learner.finished("platoons"))
    assert set(progress.load(players[0].session.folder.path / "progress.json").learners) == {"Аня", "Борис"}


def test_a_worksheet_has_its_key_on_a_page_of_its_own(player, choose, tmp_path):
    player.press("Ctrl+3")
    player.pick(player.page.contents, "worksheet")
    player.type("sheet_count", 3)
    player.type("sheet_seed", 7)
    first = player.page.view.browser.toPlainText()
    player.type("sheet_seed", 8)
    assert player.page.view.browser.toPlainText() != first
    player.type("sheet_seed", 7)
    assert player.page.view.browser.toPlainText() == first
    choose(tmp_path / "sheet.pdf")
    player.click("pdf")
    assert (tmp_path / "sheet.pdf").read_bytes().count(b"/Type /Page\n") == 2


def test_after_a_click_on_drills_the_keyboard_is_on_the_answer(player):
    player.press("Ctrl+3")
    player.pick(player.page.contents, "drills")
    assert player.page.view.quiz.isAncestorOf(QApplication.focusWidget())


def test_a_wrong_guess_in_a_walk_is_diagnosed(player):
    player.press("Ctrl+3")
    player.pick(player.page.contents, "example-1")
    for guess, slip in ((10, "wrong_column"), (Fraction(55, 4), "as_points")):
        answer(player, guess)
        assert [line.step.id for line in player.page.view.quiz.slips.lines] == [slip]
        player.click("next")


def test_show_me_leaves_the_control_that_it_set_on_screen(player):
    player.session.go("learn", Game.MUSKET_PIKE)
    player.pick(player.page.contents, "replies")
    for name in ("show me", "next", "show me", "next", "show me"):
        player.click(name)
    assert player.find("eliminated").isChecked()
