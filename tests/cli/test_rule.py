import json

import pytest

from assistant.rulebook.articles import every_article


@pytest.mark.parametrize(("language", "word"), [("en", "square"), ("ru", "каре")])
def test_json_is_in_the_language_asked_for_whatever_the_querys(cli, language, word):
    status, output, _errors = cli("rule", "squares", "--json", "--lang", language)
    best = json.loads(output)[0]
    assert (status, set(best), best["rule"]) == (0, {"rule", "title", "text"}, "14.3/flank")
    assert word in best["title"].lower() and "+½" in best["text"]


def test_every_rule_is_found_by_its_citation(cli):
    for article in every_article("en"):
        assert json.loads(cli("rule", article.rule, "--json")[1])[0]["rule"] == article.rule


def test_text_takes_several_words_and_marks_misprints(cli):
    status, output, _errors = cli("rule", "reaction", "fire")
    assert (status, output.startswith("Reaction fire"), "[misprint]" in output) == (0, True, True)


def test_nothing_found(cli):
    assert cli("rule", "zzzz", "--json") == (0, "[]\n", "")
    assert "Nothing found" in cli("rule", "zzzz")[1]
