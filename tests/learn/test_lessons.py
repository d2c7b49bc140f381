import re
from fractions import Fraction

import pytest
from hypothesis import given

from assistant.games import Game
from assistant.games.profile import Profile
from assistant.games.rpf import editing
from assistant.games.rpf.rulings import Rulings
from assistant.games.rpf.tables import House
from assistant.games.rpf.terms import Band, Quality
from assistant.i18n import LANGUAGES, say
from assistant.learn import lessons, walkthroughs
from assistant.learn.lessons import LESSONS, course
from assistant.learn.musket_pike import drills as pike_drills
from assistant.learn.rpf import drills as rpf_drills
from assistant.rulebook import terms
from assistant.rulebook.articles import LINK, article, without_links
from assistant.ui.diagrams.parts import GALLERIES
from tests import strategies


def words(lesson):
    return " ".join(
        [lesson["title"], lesson["text"], *(text for task in lesson["tasks"] for text in task.values())]
    )


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_has_a_picture_working_links_and_no_number_of_its_own(name):
    written = [words(lessons.content(LESSONS[name].game, language)[name]) for language in LANGUAGES]
    assert GALLERIES[LESSONS[name].game].named(LESSONS[name].picture)
    assert len({tuple(sorted(re.findall(r"\{\w+\}", text))) for text in written}) == 1
    for text, language in zip(written, LANGUAGES, strict=True):
        assert not re.search(r"[0-9¼½¾]", re.sub(r"(?i)d20|d10", "", without_links(text)))
        assert all(article(rule, language) for _label, rule in LINK.findall(text))
        assert "{" not in str(lessons.text(name, language, Profile()))


def test_a_lessons_numbers_follow_the_clubs_rules():
    house = House(base={Quality.REGULAR: {Band.CLOSE: 12}}, modifiers={"light_cover": Fraction(-1, 3)})
    lesson = lessons.text("penalties", "en", Profile(house=house))
    assert "−⅓ for **light cover**" in lesson.body
    assert lesson.tasks[1][1] == "With both penalties the chance comes to 6, and you roll for 6."
    assert LESSONS["return-fire"].question(Profile(rulings=Rulings(casualties_fire_back=False))).answer == 25


def test_a_lesson_still_reads_when_a_house_rule_forbids_its_shot():
    club = Profile(house=House(base={quality: dict.fromkeys(Band) for quality in Quality}))
    for name, lesson in LESSONS.items():
        assert lessons.text(name, "ru", club).tasks
        assert lesson.game is not Game.RPF or lesson.question(club).ask in (
            "allowed",
            "reply",
            "firing",
            "figures",
        )


def test_every_drilled_rule_belongs_to_a_topic():
    assert {*rpf_drills.THEMES, *pike_drills.THEMES} <= {
        rule for each in LESSONS.values() for rule in each.rules
    }


def check_walk(situation):
    stops = walkthroughs.walk([situation])
    assert stops
    for stop in stops:
        assert stop.question.answer in stop.question.options
        assert len(stop.question.options) > 1
        assert all("None" not in say(stop.question.prompt, language) for language in LANGUAGES)


@given(strategies.volleys)
def test_any_volley_can_be_walked(situation):
    check_walk(editing.with_test(situation, "roll", 9) if situation.reaction else situation)


@given(strategies.actions())
def test_any_fire_action_can_be_walked(situation):
    check_walk(situation)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", Game)
def test_no_lesson_uses_a_term_before_it_is_introduced(game, language):
    known, early = set(), []
    for name in course(game):
        text, question = lessons.text(name, language, Profile()), LESSONS[name].question(Profile())
        for bold, part in enumerate(without_links(text.body).split("**")):
            used = {use.term.key for use in terms.uses(part, game, language)}
            assert used or not bold % 2, f"{name}: “{part}” is in bold, and is no term"
            known |= used if bold % 2 else set()
            early += [(name, key) for key in used - known]
        asked = (question.story, question.prompt, question.hint, *(question.options or {}).values())
        later = (
            text.title,
            *(part for task in text.tasks for part in task),
            *(say(a, language) for a in asked),
        )
        used = {use.term.key for part in later for use in terms.uses(part, game, language)}
        early += [(name, key) for key in used - known]
    assert early == []


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (Game.RPF, ["база", "каре", "выучка", "штуцер", "с упора", "Фаза Атак", "застрельщики"]),
        (Game.MUSKET_PIKE, ["хиты", "мораль", "приказ", "крыло", "рассеяно", "перехват"]),
    ],
)
def test_the_words_that_stopped_newcomers_are_terms(game, words):
    assert [word for word in words if not terms.uses(word, game, "ru")] == []
