"""What a try deserves. The sums here were done by hand from the rule text."""

from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.core.errors import InputError
from assistant.core.messages import mixed
from assistant.games import Game
from assistant.games.profile import Profile
from assistant.games.rpf.terms import Moved, Quality
from assistant.games.rpf.volley import resolve
from assistant.i18n import say
from assistant.learn import drills, lessons
from assistant.learn.attempts import Attempt, Verdict, judge, read_number
from assistant.learn.rpf.questions import question
from assistant.rulebook.rpf.example_shots import shot
from tests import strategies

# 15, + 2 for a still target, + 2 for depth, less a quarter: 14¼, which is rounded up.
MOVED = shot(
    shooter_quality=Quality.VETERAN, target_stationary=True, target_depth=2, shooter_moved=Moved.UP_TO_HALF
)
FIFTEEN = question("chance", MOVED)


@pytest.mark.parametrize("typed", ["14,25", "14.25", "14¼", "14 ¼", "14 1/4", "57/4", " 14,250 ", "+14,3"])
def test_the_chance_before_rounding_is_right_so_far_and_costs_nothing(typed):
    attempt = Attempt(FIFTEEN, [read_number(typed), 15])
    assert attempt.verdicts == [Verdict.UNROUNDED, Verdict.RIGHT]
    assert attempt.unaided


@pytest.mark.parametrize(
    ("ask", "situation", "typed", "verdict"),
    [
        ("chance", MOVED, "17", Verdict.UNFINISHED),
        ("chance", MOVED, "19", Verdict.UNFINISHED),
        ("chance", MOVED, "14", Verdict.WRONG),
        ("chance", MOVED, "14,5", Verdict.WRONG),
        ("chance", MOVED, "15,0", Verdict.RIGHT),
        ("partial", shot(group_figures=27), "14", Verdict.UNFINISHED),
        ("partial", shot(group_figures=27), "10½", Verdict.UNROUNDED),
        ("dice", shot(group_figures=27), "6,75", Verdict.UNFINISHED),
        ("dice", shot(group_figures=27), "6", Verdict.UNFINISHED),
        ("dice", shot(group_figures=27), "27", Verdict.WRONG),
        ("dice", shot(shooter_built_up=True), "12", Verdict.UNFINISHED),
        ("automatic", shot(target_flank=True), "21", Verdict.UNFINISHED),
        ("automatic", shot(target_flank=True), "0", Verdict.WRONG),
    ],
)
def test_each_kind_of_sum_knows_the_numbers_on_its_way(ask, situation, typed, verdict):
    assert judge(question(ask, situation), read_number(typed)) is verdict


@given(strategies.volleys)
def test_no_running_value_of_any_working_is_called_wrong(situation):
    if (fire := resolve(situation).groups[0]).allowed and not situation.reaction:
        asked = question("chance", situation)
        shown = [step.shown for step in fire.aim.steps if step.value]
        assert Verdict.WRONG not in [judge(asked, read_number(each)) for each in shown]


@given(st.fractions(-1000, 1000, max_denominator=1000))
def test_any_number_reads_back_as_it_is_shown(value):
    assert read_number(mixed(value)) == value


@pytest.mark.parametrize("typed", ["", "six", "1/0", "1 2", "1e9", "1,2,3", "9" * 5000])
def test_what_is_no_number_is_refused(typed):
    with pytest.raises(InputError):
        read_number(typed)


@given(st.lists(st.sampled_from([Fraction(57, 4), 14, 15, 17, 19, 99]), unique=True))
def test_only_an_answer_given_before_any_hint_is_unaided(tries):
    whole = [each for each in tries if each % 1 == 0]
    attempt = Attempt(FIFTEEN, tries)
    assert attempt.unaided == (whole[:1] == [15])
    assert attempt.answered == (15 in tries or {14, 99} <= set(tries))


@pytest.mark.parametrize("name", lessons.LESSONS)
def test_every_lesson_has_other_questions_for_a_pupil_who_has_seen_its_own(name):
    own, random = lessons.LESSONS[name].question(Profile()), Random(1)
    fresh = [lessons.fresh_question(name, Profile(), random) for _each in range(8)]
    assert len({each.answer for each in fresh}) > 1
    assert all(say(each.text, "en") != say(own.text, "en") for each in fresh)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_misread_table_names_what_was_read_and_what_should_have_been(language):
    questions = drills.series(Game.RPF, 40, 1, Profile(), ["14.3/base", "14.3/ranges"])
    slips = [step for each in questions for value, step in each.slips if value != each.answer]
    misread = [say(step.text, language) for step in slips if step.id.startswith("wrong_")]
    assert len(misread) > 40
    for text in misread:
        read, right = (part.replace("»", "”").split("”")[0] for part in text.replace("«", "“").split("“")[1:])
        assert read != right
