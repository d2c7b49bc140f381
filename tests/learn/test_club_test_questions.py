"""The tests here are made up, and their scores were added up by hand."""

from pathlib import Path
from random import Random

import pytest

from assistant.core.messages import Label
from assistant.games import Game
from assistant.games.club_tests.definition import Kind
from assistant.games.club_tests.examples import EXAMPLES
from assistant.games.club_tests.use import Use
from assistant.games.profile import Profile
from assistant.i18n import say
from assistant.learn import drills, progress
from assistant.learn.attempts import Verdict, judge
from assistant.learn.club_test_questions import result, score
from assistant.learn.progress import Learner
from assistant.learn.questions import Throw
from assistant.reports import class_sheet, printed_pages, worksheet
from assistant.reports.html import Html
from assistant.storage import profiles

PATH = Path(__file__).parent.parent / "data" / "profile-3.toml"
CLUB = profiles.load(PATH)
# A recruit, attacked in the flank (−2), with two bases lost (−2), behind a hedge (+1).
SHAKEN = Use(CLUB.tests["morale"], {"flank": 1, "lost": 2, "hedge": 1}, column=1)


def said(steps):
    return [say(step.text, "en") for step in steps]


def test_a_result_is_worked_by_the_tests_own_cited_steps():
    asked = result(Throw("morale", SHAKEN, (4, 5)))
    assert say(asked.story, "en") == (
        "Morale check. Column “Recruit”. Attacked in the flank. Each base lost × 2. Behind a hedge. "
        "Thrown: 4, 5."
    )
    assert say(asked.solution, "en") == "Retreat"
    assert [(step.rule, step.change or step.shown) for step in asked.reasons[2:6]] == [
        ("club/15.3", "−2"),
        ("club/15.2", "−2"),
        ("club/15.2", "+1"),
        ("club/15.2", "6"),
    ]
    assert "You read the column “Veteran”. The one to read is “Recruit”." in said(
        asked.diagnose(Label("Stand", "Stand"))
    )


def test_a_score_meets_the_answer_given():
    asked = score(Throw("morale", SHAKEN, (4, 5)))
    assert [judge(asked, given) for given in (9, 7, 5, 6, 4)] == [
        *[Verdict.UNFINISHED] * 3,
        Verdict.RIGHT,
        Verdict.WRONG,
    ]
    assert "You left out a modifier: Attacked in the flank." in said(asked.diagnose(8))


def test_an_overlooked_natural_roll_is_named():
    asked = result(Throw("morale", Use(CLUB.tests["morale"], {"wall": 1}, column=0), (1, 1)))
    assert say(asked.solution, "en") == "Rout"
    assert [step.id for step in asked.diagnose(Label("Retreat", "Retreat"))] == ["natural"]


def test_a_miss_is_charged_to_its_test_and_the_teacher_sees_it():
    pupil = Learner().answered(score(Throw("morale", SHAKEN, (4, 5))), 8)
    assert pupil.due == {"test/morale": 2}
    assert progress.weak_spots(Game.RPF, CLUB, [pupil]) == ("test/morale",)
    sheet = class_sheet.as_html(Game.RPF, CLUB, {"Аня": pupil}, Html("en"))
    assert "Morale check</a>: leaves the modifier out" in sheet
    assert "Morale" not in class_sheet.as_html(Game.RPF, Profile(), {"Аня": pupil}, Html("en"))


def by_hand(use, faces):
    test = use.test
    first, other = (
        sum(test.modifiers[key].value * min(n, test.modifiers[key].up_to or 1) for key, n in counts.items())
        for counts in (use.first, use.other)
    )
    if test.kind is Kind.POOL:
        return sum(face + first >= test.at_least for face in faces)
    return faces[0] + first - faces[1] - other if test.kind is Kind.OPPOSED else sum(faces) + first


@pytest.mark.parametrize("profile", [CLUB, Profile(tests=EXAMPLES)])
def test_every_question_on_a_test_has_the_answer_that_its_table_gives(profile):
    questions = drills.series(Game.RPF, 200, 1, profile, drills.read_topics(["test"], Game.RPF, profile))
    assert {each.rules for each in questions} == {(f"test/{key}",) for key in profile.tests}
    told = {}
    for asked in questions:
        _key, use, faces = asked.situation
        right = by_hand(use, faces)
        if asked.options:
            (row,) = (row for row in use.test.rows if row.span[0] <= right <= row.span[1])
            right = use.test.natural.get(sum(faces), row.cells[use.column or 0])
            assert right in asked.options
        assert asked.answer == right == told.setdefault(say(asked.text, "ru"), right)


def test_a_test_is_a_topic_of_its_own_game_alone():
    assert drills.topics_of(Game.RPF, CLUB)[-3:] == ("test/morale", "test/melee", "test/rally")
    assert "test/morale" not in drills.topics_of(Game.MUSKET_PIKE, CLUB)
    assert drills.drill(Game.MUSKET_PIKE, 5, CLUB, Random(1), {}, ["test/rally"]).rules == ("test/rally",)


def test_the_clubs_words_stay_text_on_every_sheet(tmp_path):
    text = PATH.read_text("utf-8")
    for word in ("Morale check", "Recruit", "Stand", "Behind a wall", "15.2", "cover", "Ядро"):
        text = text.replace(word, f"<u>{{p0}}{word}")
    (tmp_path / "club.toml").write_text(text, "utf-8")
    club, html = profiles.load(tmp_path / "club.toml"), Html("en")
    questions = drills.series(Game.RPF, 20, 1, club, ["test/morale"])
    pupil = Learner().answered(questions[0], None)
    for sheet in (
        printed_pages.reference(Game.RPF, club, html),
        worksheet.as_html(questions, Game.RPF, 1, club, html, ["test/morale"]),
        class_sheet.as_html(Game.RPF, club, {"": pupil}, html),
    ):
        assert "<u>" not in sheet
        assert "&lt;u&gt;{p0}Morale check" in sheet
