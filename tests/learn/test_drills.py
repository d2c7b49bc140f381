import json
import re
from collections import Counter
from dataclasses import fields, replace
from functools import cache
from random import Random

import pytest

from assistant.games import Game
from assistant.games.musket_pike import exchange
from assistant.games.musket_pike.terms import FLAGS
from assistant.games.profile import Profile
from assistant.games.rpf import editing, volley
from assistant.games.rpf.modifiers import MODIFIERS
from assistant.games.rpf.rulings import Penalties, Rulings
from assistant.games.rpf.situation import Group, Shooter, Target
from assistant.games.rpf.tables import House
from assistant.games.rpf.terms import Band, Quality
from assistant.i18n import say
from assistant.learn import drills
from assistant.learn.musket_pike import story as pike_story
from assistant.learn.rpf import story
from assistant.rulebook.articles import article
from assistant.storage import situations

RPF_BARS = "fired_in_charge_phase out_of_arc sight_blocked narrow_gap out_of_range weapon_range quality_range"
PIKE_BARS = """
not_stacked not_beneath not_on_top guns_lost needs_charge under_charge broken changes_facing path_blocked
pistols_empty one_pistol two_hex not_cavalry not_artillery fired_this_turn not_infantry already_acted
rear guns_front front_only other_half wagon out_of_range sight_blocked one_shot_a_hex
"""


@cache
def thousand(game):
    return drills.series(game, 1000, 1, Profile())


@pytest.mark.slow
@pytest.mark.parametrize("game", Game)
def test_each_drill_is_a_valid_situation_with_an_answer_that_can_be_given(game):
    for question in thousand(game):
        assert (
            situations.from_data(json.loads(json.dumps(situations.to_data(question.situation))))
            == question.situation
        )
        assert question.answer in question.options if question.options else type(question.answer) is int
        assert question.diagnose(question.answer) == ()
        assert question.rules
        assert question.hint
        assert question.reasons
        assert all(
            article(rule, "ru") for rule in (*question.rules, *(slip.rule for _value, slip in question.slips))
        )


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "ru"])
def test_an_rpf_story_changes_with_every_fact(language):
    for question in thousand(Game.RPF):
        if question.scene or question.ask == "reply":
            continue
        situation, told = question.situation, say(question.story, language)
        for part, kind in (("shooter", Shooter), ("target", Target), ("group", Group)):
            for path in (f"{part}.{field.name}" for field in fields(kind)):
                value = editing.current(situation, 0, path)
                if isinstance(value, bool):
                    other = not value
                elif isinstance(value, str) and not path.endswith("name"):
                    other = next(each for each in type(value) if each is not value)
                elif value:
                    other = value + 1
                else:
                    continue
                if not (situation.reaction and path == "target.stationary"):  # a charger has moved
                    assert say(story.tell(editing.change(situation, 0, path, other)), language) != told, path


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_musket_and_pike_story_is_enough_to_answer_from(language):
    told = {}
    for question in thousand(Game.MUSKET_PIKE):
        situation = question.situation
        assert told.setdefault(say(question.text, language), question.answer) == question.answer
        for flag in set(FLAGS) - {"two_hex"}:
            firer = replace(situation.firer, **{flag: not getattr(situation.firer, flag)})
            assert say(pike_story.tell(replace(situation, firer=firer)), language) not in say(
                question.story, language
            )


@pytest.mark.slow
def test_the_rpf_drills_use_every_modifier_and_every_bar():
    aims = [(q.ask, volley.resolve(q.situation).groups[0].aim) for q in thousand(Game.RPF)]
    assert {step.id for ask, aim in aims if ask == "chance" for step in aim.steps} >= set(MODIFIERS)
    ranges = drills.series(Game.RPF, 200, 1, Profile(), ["14.3/ranges", "14.3/base"])
    aims += [(q.ask, volley.resolve(q.situation).groups[0].aim) for q in ranges]
    assert {step.id for _ask, aim in aims for step in aim.refusals} == set(RPF_BARS.split())
    assert {ask for ask, _aim in aims} == {
        "band",
        "chance",
        "dice",
        "partial",
        "automatic",
        "allowed",
        "firing",
        "cover",
        "reply",
    }


@pytest.mark.slow
def test_the_musket_and_pike_drills_use_every_bar():
    questions = thousand(Game.MUSKET_PIKE)
    assert {step.id for q in questions for step in exchange.resolve(q.situation).refusals} == set(
        PIKE_BARS.split()
    )


@pytest.mark.parametrize("seed", range(3))
def test_the_musket_and_pike_drills_are_a_mix(seed):
    kinds = Counter(question.ask for question in drills.series(Game.MUSKET_PIKE, 120, seed, Profile()))
    assert len(kinds) >= 9
    assert max(kinds.values()) <= 48


@pytest.mark.slow
def test_the_drills_get_harder():
    def modifiers(questions):
        steps = [volley.resolve(q.situation).groups[0].steps for q in questions if q.ask == "chance"]
        return sum(step.id in MODIFIERS for each in steps for step in each) / len(steps)

    by_level = [modifiers(thousand(Game.RPF)[start : start + 200]) for start in range(0, 1000, 200)]
    assert by_level == sorted(set(by_level))


def test_a_missed_rule_comes_back_more_often():
    topics = {row.rule for row in MODIFIERS.values()}  # none needs a table, which is slow to lay out

    def count(due):
        random = Random(3)
        questions = (drills.drill(Game.RPF, 2, Profile(), random, due, topics) for _ in range(150))
        return sum(question.rules[0] == "14.3/cover" for question in questions)

    assert count({"14.3/cover": 2}) > 3 * count({})


def test_drills_follow_the_clubs_rules():
    house = House(base={quality: {Band.CLOSE: 3} for quality in Quality})
    club = Profile(rulings=Rulings(penalties=Penalties.SUMMED), house=house)
    questions = drills.series(Game.RPF, 200, 1, club)
    assert {question.situation.rulings for question in questions} == {club.rulings}
    assert {
        q.answer for q in questions[:40] if q.ask == "chance" and q.situation.groups[0].band is Band.CLOSE
    } == {3}


@pytest.mark.parametrize(("count", "seed"), [(1, 1), (5, 2), (12, 8200), (50, 3), (120, 4)])
def test_at_least_a_fifth_of_the_rpf_drills_are_scenes(count, seed):
    scenes = [each for each in drills.series(Game.RPF, count, seed, Profile()) if each.situation.table]
    assert len(scenes) * 5 >= count
    assert all(each.scene for each in scenes)


@pytest.mark.slow
def test_a_scenes_story_leaves_the_measuring_to_the_pupil():
    for question in thousand(Game.RPF):
        if question.scene:
            assert not re.search("cm|cover|figures|deep|range|gap", say(question.story, "en"))


@pytest.mark.slow
def test_the_highest_levels_never_ask_whether_a_shot_told_in_words_is_allowed():
    assert [each for each in thousand(Game.RPF)[600:] if each.ask == "allowed"] == []


@pytest.mark.parametrize("game", Game)
def test_every_topic_can_be_drilled_by_itself(game):
    for rule in drills.topics_of(game, Profile()):
        questions = drills.series(game, drills.LEVELS.high, 5, Profile(), [rule])
        assert all(each.rules[0] == rule or each.answer is False for each in questions), rule
        assert any(rule in each.rules for each in questions), rule


def test_a_topics_drills_need_no_other_modifier():
    for question in drills.series(Game.RPF, 60, 1, Profile(), ["14.3/cover", "14.3/movement"]):
        steps = volley.resolve(question.situation).groups[0].steps
        assert {step.rule for step in steps if step.id in MODIFIERS} <= {"14.3/cover", "14.3/movement"}


def test_a_few_topics_all_come_up_on_a_short_sheet():
    topics = ("14.3/base", "14.3/depth", "14.3/over-20", "14.2/arc", "reaction")
    for seed in range(5):
        assert {each.rules[0] for each in drills.series(Game.RPF, 12, seed, Profile(), topics)} >= set(topics)
