import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.games import Game
from assistant.rulebook.articles import every_article
from assistant.rulebook.search import matches, search, terms_of

QUESTIONS = tomllib.loads(Path(__file__).with_name("questions.toml").read_text("utf-8"))


@pytest.mark.parametrize("question", QUESTIONS)
def test_a_question_finds_its_rule_in_the_first_three(question):
    assert set(search(question)[:3]) & set(QUESTIONS[question])


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_title_finds_its_article(language):
    assert [each.rule for each in every_article(language) if each.rule not in search(each.title)[:3]] == []


def test_case_endings_and_yo_do_not_matter():
    assert search("УКРЫТИИ") == search("укрытии")
    assert "14.3/cover" in search("УКРЫТИИ")[:2]
    assert search("лёгкое") == search("легкое") != []
    assert search("SQUARES")[0] == "14.3/flank"


@pytest.mark.parametrize(("start", "rule"), [("пистол", "pistols"), ("disord", "14.3/disordered")])
def test_the_start_of_a_word(start, rule):
    assert search(start)[0] == rule


def test_numbers():
    assert search("10.3.2") == search("10,3,2") == search("rule 10.3.2.") == ["10.3.2"]
    assert search("10.3") == [f"10.3.{number}" for number in range(1, 6)]
    assert search("14.1") == ["14.1/order", "14.1/return-fire"]
    assert search("14.2 cover")[0] == "14.2/partial-cover"


def test_a_number_outside_the_excerpts_finds_the_articles_that_mention_it():
    assert (search("10.7"), search("9.2.4"), search("14.9")) == (["pistols"], ["10.3.2"], [])


@pytest.mark.parametrize("query", ["musket at 10.5 cm", "мушкет на 14,2 см", "musket 10.1cm"])
def test_a_distance_is_not_a_rules_number(query):
    assert search(query)[0] == "14.3/ranges"


@pytest.mark.parametrize(
    ("query", "rules"), [("retreating", ["14.3/retreating", "10.3.4"]), ("range", ["14.3/ranges", "10.1.2"])]
)
def test_the_game_being_played_has_an_edge(query, rules):
    assert [search(query, game)[0] for game in Game] == rules


def test_matches_are_marked_in_any_form():
    terms = terms_of("в укрытии")
    assert [matches(word, terms) for word in ("Укрытие", "в", "упор")] == [True, False, False]


@given(st.text("aeя ё14.,0/?*(\\İ́_", max_size=12))
def test_anything_may_be_typed(query):
    found = search(query)
    assert len(set(found)) == len(found)
    assert set(found) <= {each.rule for each in every_article("en")}


@pytest.mark.parametrize(
    ("query", "in_rpf"),
    [("ответный огонь", "14.1/return-fire"), ("LOS", "14.2/sight"), ("line of sight", "14.2/sight")],
)
def test_a_term_of_both_games_means_the_one_being_played(query, in_rpf):
    assert [search(query, game)[0] for game in (Game.RPF, Game.MUSKET_PIKE)] == [in_rpf, "10.1.1"]
