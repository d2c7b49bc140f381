import re
from base64 import b64decode
from fractions import Fraction
from functools import partial
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from assistant.core.steps import Source
from assistant.games import Game
from assistant.games.club_tests.examples import EXAMPLES
from assistant.games.musket_pike import layout
from assistant.games.musket_pike.situation import Place, Result
from assistant.games.profile import Profile
from assistant.games.rpf import editing
from assistant.games.rpf.table.shapes import body_of
from assistant.learn.lessons import LESSONS, course
from assistant.learn.parts import course_of
from assistant.learn.progress import Learner, Tally
from assistant.learn.seam import controls
from assistant.reports import club_tests, printed_pages
from assistant.storage import progress
from assistant.ui import dialogs, printing
from assistant.ui.diagrams.rpf.canvas import TableCanvas
from assistant.ui.learn.firefight import GuideBar
from assistant.ui.learn.topics import TopicsDialog
from assistant.ui.look import tr
from assistant.ui.musket_pike.board import Board
from assistant.ui.musket_pike.form import FireTypes
from assistant.ui.rpf.facts import LEGEND
from assistant.ui.rules.browser import Browser, Definition
from assistant.ui.shot.steps import StepsView
from assistant.ui.widgets.segments import Choice, Toggle
from tests.ui.battles import muster
from tests.ui.player import settle

# Worked out from the rule texts.
ANSWERS = {
    "table": 18,
    "platoons": 7,
    "range": 15,
    "bonuses": 17,
    "penalties": 6,
    "leftovers": 7,
    "bars": 3,
    "return-fire": 30,
    "reaction": "close",
    "counters": 3,
    "facing": False,
    "chart": Result(formation=1),
    "fire-types": False,
    "replies": 2,
    "two-shots": (1, 1),
    "pistols": True,
    "guns": "heavy_infantry_with_guns",
}


def drag(player, task):
    """With the mouse for a move, and with keys for a turn."""
    canvas = player.visible(TableCanvas)[0]
    start, end = (table.pieces[task.piece] for table in (canvas.table, task.solved))
    if start.facing != end.facing:
        canvas.setFocus()
        turn = (end.facing - start.facing + 180) % 360 - 180
        player.press(*["Ctrl+Right" if turn > 0 else "Ctrl+Left"] * round(abs(turn) / 5))
        return
    inside = 1 if start.facing == 180 else -1
    points = [canvas.view.screen((each.x, each.y + inside)).toPoint() for each in (start, end)]
    QTest.mousePress(canvas, Qt.MouseButton.LeftButton, pos=points[0])
    QTest.mouseMove(canvas, points[1])
    QTest.mouseRelease(canvas, Qt.MouseButton.LeftButton, pos=points[1])
    assert task.met(editing.on_table(canvas.scene.shot, task.solved))


def do(player, path, goal):
    value = goal[path]
    if path == "table":
        drag(player, value)
    elif path == "hex":
        board = player.visible(Board)[0]
        player.click(board, at=board.centre(layout.cell_of(Place(value), False)).toPoint())
    elif path == "facing":
        for _turn in range((value - 6) // 2):
            player.click("turn right")
    elif path == "roll":
        player.type(f"die {goal['stage']}", value)
    elif path == "action":
        player.click(
            next(each for each in player.visible(FireTypes)[0].findChildren(Choice) if each.isVisible()),
            value,
        )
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
    player.session.settings.change(game=game)
    player.click("offer welcome")
    for name in course(game):
        assert player.page.contents.current == name
        for goal in LESSONS[name].tasks:
            assert not player.find("next").isEnabled()
            for path in controls(goal):
                do(player, path, goal)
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
    player.pick(player.page.contents, "platoons")
    player.type("group.figures", 12)
    player.press("F8")
    assert player.page.view.practice.done.said.startswith("✓ Получилось 3 полных плутонга")


def test_a_wrong_answer_gets_a_hint_another_try_and_then_the_sums(player):
    player.press("Ctrl+3")
    player.pick(player.page.contents, "penalties")
    for _task in LESSONS["penalties"].tasks:
        player.click("show me")
        player.click("next")
    quiz = player.page.view.quiz
    assert "Hard cover" in player.page.view.browser.toPlainText()
    assert answer(player, 4) == "Not yet. Try once more."
    assert [line.step.id for line in quiz.slips.lines] == ["fractions_added"]
    assert not quiz.reasons.isVisible()
    player.write("99")
    player.press("Return")
    assert quiz.verdict.text() == "✕ The right answer is “6”"
    assert "¼ of 15 is 3¾" in quiz.reasons.lines[1].text
    assert player.page.learners.learner.rules["14.3/modifiers"] == Tally(0, 1, 2, {"fractions_added": 1})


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
    player.menu("learner", "Start afresh")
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
    assert b"/Subtype /Image" in (tmp_path / "sheet.pdf").read_bytes()
    assert all(text in first for text in ("Name: ___", "--seed 7 --count 3 --topic 14.3/platoon", "÷ 4"))


@pytest.mark.parametrize(("game", "topic"), [(Game.RPF, "14.2/split-fire"), (Game.MUSKET_PIKE, "10.1.2")])
def test_a_worksheets_pictures_show_their_pieces(player, game, topic):
    player.session.go("learn", game)
    state = player.page.state
    state.sheet_count, state.sheet_seed, state.topics[game, "worksheet"] = 2, 1, (topic,)
    player.pick(player.page.contents, "worksheet")
    pictures = re.findall(r'base64,([^"]+)', player.page.view.browser.toHtml())
    assert pictures
    for image in (QImage.fromData(b64decode(each)) for each in pictures):
        middle = image.width() // 2
        assert len({image.pixel(middle, y) for y in range(image.height())}) > 4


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
        assert answer(player, player.page.view.place.attempt.question.answer) == "✓ Right"
        player.click("next")


def test_show_me_leaves_the_control_that_it_set_on_screen(player):
    player.session.go("learn", Game.MUSKET_PIKE)
    player.pick(player.page.contents, "replies")
    for name in ("show me", "next", "show me", "next", "show me"):
        player.click(name)
    assert player.find("enemy.eliminated").isChecked()


def test_after_a_click_on_a_level_the_answer_can_be_typed(player):
    player.press("Ctrl+3")
    player.pick(player.page.contents, "drills")
    player.click(player.page.view.level, 3)
    player.write("99")
    player.press("Return")
    assert player.page.view.place.attempt.tries == [99]


def test_a_term_opens_its_definition_in_a_lesson_a_question_and_a_working(player):
    def opened():
        (card,) = (each for each in player.window.findChildren(Definition) if each.isVisible())
        text = card.browser.toPlainText()
        card.close()
        settle()
        return text

    steps = player.page.view.pane.steps
    player.click(steps, at=QPoint(20, steps.lines[0].top + 8))
    assert "before any modifier" in opened()
    player.press("Ctrl+3")
    assert 'href="term/base"' in player.page.view.browser.toHtml()
    player.page.view.browser.anchorClicked.emit(QUrl("term/base"))
    assert "without defining it" in opened()
    player.pick(player.page.contents, "drills")
    player.page.view.quiz.story.linkActivated.emit("term/musket")
    assert "smoothbore" in opened()


@pytest.mark.parametrize("game", Game)
def test_a_whole_shot_is_marked_step_by_step(player, game):
    player.session.go("learn", game)
    player.page.state.random = Random(3)
    player.pick(player.page.contents, "exercise")
    view = player.page.view
    count = len(view.place.run)
    for number in range(count):
        question = view.place.attempt.question
        if number == 1:
            answer(player, next(each for each in question.options or (99,) if each != question.answer))
        assert answer(player, question.answer) == "✓ Right"
        marks = view.marks.text()
        player.click("next")
    assert (marks.count("✓"), marks.count("✕")) == (count - 1, 1)
    assert player.page.contents.current == "firefight"
    assert player.page.learners.mark("exercise") == "○"


def cue(player):
    return player.window.findChildren(GuideBar)[-1].cue.said


def stored(player):
    return {path: path.read_bytes() for path in player.session.battles.folder.glob("*.json")}


def test_the_guided_firefight_leaves_the_clubs_battle_as_it_was(player):
    muster(player)
    battle, files = player.battle, stored(player)
    player.press("Ctrl+3")
    player.pick(player.page.contents, "firefight")
    player.click("start firefight")
    player.unit("Grenadiers")
    player.click("group field", "up_to_half")
    player.unit("Grenadiers")
    player.unit("Musketeers")
    assert "4 cm" in cue(player)
    player.type("group.distance_cm", 9)
    for name in ("roll", "apply"):
        player.click(name)
    assert "put it right" in cue(player)
    player.type("group.distance_cm", 4)
    player.click("apply")
    for name in ("return fire", "roll", "apply", "next turn"):
        player.click(name)
    assert "by yourself" in cue(player)
    player.unit("Grenadiers")
    player.unit("Musketeers")
    for name in ("roll", "apply"):
        player.click(name)
    assert "finished the course" in cue(player)
    player.click("leave practice")
    assert player.page.learners.mark("firefight") == "○"
    assert (player.battle, stored(player)) == (battle, files)


def test_the_practice_chart_never_reaches_a_real_game(player, choose, tmp_path):
    player.session.go("learn", Game.MUSKET_PIKE)
    player.pick(player.page.contents, "firefight")
    player.click("start firefight")
    player.unit("Swedes")
    player.unit("Imperials")
    player.click("roll")
    assert "Made up" in player.shot.exchange.firings[0].result.chart
    choose(tmp_path / "copy.json")
    player.press("Ctrl+S", "Ctrl+1")
    choose(tmp_path / "shot.toml")
    player.press("Ctrl+S")
    player.window.open(tmp_path / "shot.toml")
    assert not player.session.practising
    assert player.session.play.profile.chart is None
    player.session.close()
    assert not (tmp_path / "copy.json").exists()
    assert [p for p in tmp_path.rglob("*") if p.is_file() and b"Made up" in p.read_bytes()] == []


def test_topics_are_picked_and_none_is_refused(player):
    player.press("Ctrl+3")
    player.pick(player.page.contents, "drills")
    player.menu("topics", "Pick the topics")
    dialog = player.window.findChild(TopicsDialog)
    dialog.items["14.3/platoon"].setCheckState(0, Qt.CheckState.Unchecked)
    player.click(dialog.verb)
    assert player.said == "Tick at least one topic."
    dialog.items["reaction"].setCheckState(0, Qt.CheckState.Checked)
    player.click(dialog.verb)
    assert player.page.view.place.attempt.question.rules[0] == "reaction"


def test_the_teacher_sees_the_class_and_sets_work_on_its_weak_spots(player, choose, tmp_path):
    player.press("Ctrl+3")
    for name, tally in (("<b>Аня", Tally(1, 3, 2, {"forgotten": 3})), ("Борис", Tally(5, 0))):
        player.session.settings.change(learner=name)
        player.page.learners.keep(Learner(("penalties",), rules={"14.3/cover": tally}))
    player.pick(player.page.contents, "class")
    shown = player.page.view.browser.toPlainText()
    assert all(text in shown for text in ("<b>Аня", "1/4", "5/5", "6/9", "Cover: leaves the modifier out"))
    choose(tmp_path / "class.pdf")
    player.click("pdf")
    assert (tmp_path / "class.pdf").read_bytes().startswith(b"%PDF")
    player.click("weak spots")
    sheet = player.page.view.browser.toPlainText()
    assert all(text in sheet for text in ("Topics: Cover", "Base chance: this or less", "--topic 14.3/cover"))


def open_lesson(player, name, step=0):
    player.session.go("learn", LESSONS[name].game)
    player.pick(player.page.contents, name)
    for goal in LESSONS[name].tasks[:step]:
        for path in controls(goal):
            do(player, path, goal)
        player.click("next")
    return player.page.view


def small(sit_down):
    player = sit_down("ru")
    player.window.resize(1024, 600)
    settle()
    return player


@pytest.mark.parametrize(
    ("name", "step", "typed"),
    [("platoons", 0, "12"), ("range", 0, "12"), ("chart", 0, "7"), ("two-shots", 1, "8")],
)
def test_a_task_that_asks_for_a_number_takes_it_from_the_keyboard_at_once(player, name, step, typed):
    view = open_lesson(player, name, step)
    player.write(typed)
    assert view.practice.done.isVisible()


def test_an_early_lessons_question_shows_nothing_of_later_lessons(player):
    view = open_lesson(player, "platoons", 2)
    assert player.visible(Browser) == [view.browser]


def test_a_lessons_reply_does_not_ask_to_check_a_form_that_is_not_there(player):
    open_lesson(player, "return-fire", 1)
    player.click("return fire")
    assert player.notices == ""


@pytest.mark.parametrize(("name", "step"), [("penalties", 2), ("bars", 1)])
def test_a_piece_that_is_dragged_aside_stays_in_the_picture(player, name, step):
    open_lesson(player, name, step)
    task = LESSONS[name].tasks[step]["table"]
    drag(player, task)
    settle()
    canvas = player.visible(TableCanvas)[0]
    bases = body_of(canvas.table.pieces[task.piece], canvas.table.base).bases
    assert all(
        canvas.rect().contains(canvas.view.screen(point).toPoint()) for base in bases for point in base
    )


def test_on_a_small_screen_every_verdict_is_in_view_and_a_finished_example_is_marked(sit_down):
    player = small(sit_down)
    player.session.go("learn", Game.MUSKET_PIKE)
    (example,) = course_of(Game.MUSKET_PIKE).examples
    player.pick(player.page.contents, example)
    view = player.page.view
    while not view.finish.isVisible():
        question = view.place.attempt.question
        for wrong in [each for each in question.options if each != question.answer][:2]:
            view.quiz.options[wrong].click()
        view.quiz.options[question.answer].click()
        settle()
        settle()
        assert view.quiz.next.visibleRegion().boundingRect() == view.quiz.next.rect()
        player.click("next")
    assert f"musket_pike {example}" in player.page.learners.learner.seen


def test_on_a_small_screen_a_lessons_morale_question_is_whole(sit_down):
    player = small(sit_down)
    view = open_lesson(player, "chart")
    player.click("show me")
    settle()
    (asking,) = (each for each in player.visible(QLabel) if each.text() == "X: проверка морали")
    assert asking.width() >= asking.fontMetrics().horizontalAdvance(asking.text())
    assert not view.practice.task.controls[0].rows[0].column.isVisible()


def mark(player):
    return player.page.learners.mark(player.page.view.item)


def test_a_lesson_whose_answer_was_shown_is_seen_until_a_fresh_question_is_passed(sit_down):
    player = sit_down("ru")
    view = open_lesson(player, "penalties", 3)
    own = view.place.attempt.question
    answer(player, 98)
    answer(player, 99)
    assert mark(player) == "○"
    assert any("○ Просмотрен, но не сдан" in text for text in player.snapshot())
    player = sit_down("ru")
    view = open_lesson(player, "penalties", 3)
    assert (mark(player), view.place.attempt.question == own) == ("○", False)
    while not view.place.attempt.answered:
        attempt = view.place.attempt
        options = attempt.question.options or (98, 99)
        answer(
            player,
            next(
                (each for each in options if each not in (*attempt.tries, attempt.question.answer)),
                attempt.question.answer,
            ),
        )
    assert mark(player) == "○"
    player.click("try again")
    answer(player, view.place.attempt.question.answer)
    assert mark(player) == "✓"


def test_an_answer_found_after_a_hint_earns_no_tick(player):
    open_lesson(player, "platoons", 2)
    answer(player, 28)
    assert (answer(player, 7), mark(player)) == ("✓ Right", "○")
    player.pick(player.page.contents, "example-1")
    answer(player, 10)
    walk(player)
    assert mark(player) == "○"
    player.pick(player.page.contents, "example-2")
    walk(player)
    assert mark(player) == "✓"


def test_an_example_earns_no_tick_from_memory(player):
    player.press("Ctrl+3")
    player.pick(player.page.contents, "example-1")
    answer(player, 10)
    player.pick(player.page.contents, "example-2")
    player.pick(player.page.contents, "example-1")
    assert (len(walk(player)), mark(player)) == (6, "○")


def test_a_task_that_was_shown_costs_the_tick_until_the_pupil_does_it(player):
    open_lesson(player, "platoons", 1)
    player.click("show me")
    player.press("F8")
    assert "✓" not in player.page.view.practice.done.said
    player.click("next")
    assert (answer(player, 7), mark(player)) == ("✓ Верно", "○")
    for name in ("try again", "roll", "next"):
        player.click(name)
    answer(player, player.page.view.place.attempt.question.answer)
    assert mark(player) == "✓"


def test_each_answer_is_met_beside_the_box(sit_down):
    player = small(sit_down)
    quiz = open_lesson(player, "penalties", 3).quiz  # 15, then 11¼, then 5⅝
    assert answer(player, "шесть") == ""
    assert player.said == "Введите число, например 12 или 10,5."
    box = quiz.number.rect().translated(quiz.number.mapTo(player.window, QPoint()))
    assert player.bubble.geometry().adjusted(-2, -2, 2, 2).intersects(box)
    assert answer(player, "5,625") == "Пока верно, округлите."
    assert (
        quiz.verdict.geometry().top()
        <= quiz.number.geometry().center().y()
        <= quiz.verdict.geometry().bottom()
    )
    assert answer(player, "5 5/8") == ""
    assert player.said == "Этот ответ уже был."
    assert (answer(player, 6), mark(player)) == ("✓ Верно", "✓")
    assert player.page.learners.learner.due == {}


def notes(player):
    """For each ruling or misprint on the page, whether its text shows."""
    lines = [line for view in player.visible(StepsView) for line in view.lines if line.step]
    return [
        tr(note.text) in str(line.notes)
        for line in lines
        for note in line.step.notes
        if note.source in (Source.RULING, Source.MISPRINT)
    ]


def explains_any_arrows(texts):
    arrows = [text for text in texts if set("↑↓") & set(text) and tr(LEGEND) not in text]
    return any(tr(LEGEND) in text for text in texts) == bool(arrows)


def speaks_of_the_clubs_chart(lines):
    return any(line.step.id == "odds" or "club" in str(line.notes) for line in lines)


@pytest.mark.slow
@pytest.mark.parametrize("game", Game)
def test_the_course_shows_no_ruling_misprint_unexplained_arrow_or_chart_of_the_clubs(player, game):
    shown = []
    for name in course(game):
        view = open_lesson(player, name)
        for _task in LESSONS[name].tasks:
            before = player.snapshot()
            player.click("show me")
            if game is Game.RPF:
                assert explains_any_arrows(before + player.snapshot()), name
            else:
                assert not speaks_of_the_clubs_chart(view.practice.steps.lines), name
            shown += notes(player)
            player.click("next")
        answer(player, ANSWERS[name])
        shown += notes(player)
    for name in course_of(game).examples:
        player.pick(player.page.contents, name)
        walk(player)
        shown += notes(player)
    assert set(shown) == {False}


def test_in_the_reaction_lesson_a_modifiers_colour_says_what_it_does_for_the_shooter(player):
    view = open_lesson(player, "reaction", 2)
    player.click("show me")
    steps = [line.step for line in view.practice.steps.lines if line.step and line.step.change]
    assert [(step.change, step.helps) for step in steps if step.rule == "reaction"] == [
        ("−2", True),
        ("+5", False),
    ]


@pytest.mark.parametrize("game", Game)
def test_a_clubs_test_is_drilled_and_set_as_a_worksheet(player, game):
    player.session.club.keep(Profile(tests=EXAMPLES))
    player.session.go("learn", game)
    player.pick(player.page.contents, "drills")
    player.menu("topics", "The club’s tests")
    view = player.page.view
    for _question in range(4):
        question = view.place.attempt.question
        assert tr(question.situation.use.test.label) in view.crib.toPlainText()
        assert answer(player, question.answer) == "✓ Right"
        assert not any(text.startswith("open shot") for text in player.snapshot())
        player.click("next")
    player.pick(player.page.contents, "worksheet")
    player.menu("topics", "The club’s tests")
    sheet = player.page.view.browser.toPlainText()
    assert all(text in sheet for text in ("Topics: The club’s tests", "−1 for each, up to 3", "Score: "))


@pytest.mark.parametrize("game", Game)
def test_the_reference_sheet_has_the_clubs_tests_on_its_back(player, game):
    club = Profile(tests=EXAMPLES)
    plain, card = (
        printing.document(partial(printed_pages.reference, game, each), one_page=True)
        for each in (Profile(), club)
    )
    assert (card.pageCount(), card.pageSize()) == (2, plain.pageSize())
    for test in EXAMPLES.values():
        words = [test.label, *test.columns, *test.results, *(each.label for each in test.modifiers.values())]
        assert all(each.en in card.toPlainText() for each in words)


def test_a_tests_column_names_head_every_page_that_it_runs_on_to(player):
    sheet = printing.document(partial(club_tests.results, EXAMPLES["morale"]))
    assert [table.format().headerRowCount() for table in sheet.rootFrame().childFrames()] == [1]
