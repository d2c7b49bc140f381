import json

import pytest

from assistant.rulebook.articles import every_article
from tests import books
from tests.rulebook.test_right_book import BOOKS, OTHERS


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


def looked_up(cli, *words):
    return json.loads(cli("rule", *words, "--json")[1])


def test_a_correction_is_said(cli):
    assert cli("rule", "light covre")[1].startswith("Corrected to “light cover”.")
    assert cli("rule", "rfht")[1].startswith("Wrong keyboard layout: read as “каре”.")
    assert looked_up(cli, "rfht")[0]["corrected"] == "каре"


def test_a_topic_outside_the_excerpts_says_so_and_offers_the_book(cli):
    assert looked_up(cli, "рукопашная")[0]["absent"] is True
    assert "do not cover this" in (output := cli("rule", "morale")[1]) and "--book" in output


def test_pages_are_found(cli):
    assert "platoon — плутонг" in looked_up(cli, "glossary")[0]["text"]
    assert "Musket" in looked_up(cli, "cheat sheet")[0]["text"]


def test_the_book_gives_passages_and_paragraphs_and_changes_no_article(cli, qapp, tmp_path):
    pdf = books.as_pdf(tmp_path / "a.pdf", books.pike())
    first = looked_up(cli, "10.1.2", "--book", pdf)[0]
    assert first.pop("printed") == {"text": f"10.1.2 {books.PIKE['10.1.2']}", "page": 1}
    assert first == looked_up(cli, "10.1.2")[0]
    text = books.as_text(tmp_path / "a.txt", books.pike())
    for query, number in (("9.4", "9.4"), ("teaspoon", "10.7"), ("teasopon", "10.7"), ("мораль", "12.1")):
        first = looked_up(cli, query, "--book", text)[0]
        assert (first["rule"], first["book"], first["printed"]["page"]) == (number, True, None)
    assert "printed" not in looked_up(cli, "14.2/arc", "--book", text)[0]
    assert "not found in the club’s book" in cli("rule", "example", "--book", text)[1]


def test_a_book_that_cannot_be_used_is_bad_input(cli, tmp_path):
    (manual := tmp_path / "kettle.txt").write_text("Fill it.\nSwitch it on.")
    for path, cause in ((manual, "No numbered paragraphs"), (tmp_path / "none.pdf", "no such file")):
        status, output, errors = cli("rule", "cover", "--book", path)
        assert (status, output, str(path) in errors, cause in errors) == (2, "", True, True)


@pytest.mark.parametrize("name", OTHERS)
def test_another_games_book_gives_entries_of_its_own_and_nothing_printed(cli, name):
    def found(query):
        status, output, _errors = cli("rule", query, "--book", BOOKS / f"{name}.txt", "--json")
        assert status == 0 and '"printed"' not in output
        return json.loads(output)

    ours, its = found("10.1.2")
    assert (ours["title"], "book" in ours, its["rule"], its["book"]) == (
        "Range in hexes",
        False,
        "10.1.2",
        True,
    )
    assert [each["rule"] for each in found("14.2") if each.get("book")] == ["14.2"]
    for query in ("6", "снабжение" if name == "ancients" else "supply"):
        assert (found(query)[0]["rule"], found(query)[0]["book"]) == ("6", True)
