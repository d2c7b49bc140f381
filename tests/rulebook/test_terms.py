import pytest

from assistant.games import Game
from assistant.i18n import LANGUAGES, say
from assistant.reports import definitions
from assistant.reports.html import Html
from assistant.rulebook.search import look_up
from assistant.rulebook.terms import named_terms, terms, uses
from assistant.ui.diagrams.parts import GALLERIES


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_term_has_a_short_definition_and_is_known_by_its_name(language):
    for term in terms().values():
        assert 15 < len(say(term.definition, language)) < 160, term.key
        assert term in named_terms(say(term.name, language)), term.key
        assert not term.picture or GALLERIES[term.game].named(term.picture)


def test_a_term_that_the_excerpt_does_not_define_says_so():
    assert "without defining it" in definitions.as_html(terms()["term/flank"], Html("en"))
    assert "without defining it" not in definitions.as_html(terms()["term/platoon"], Html("en"))


def test_the_longer_term_wins_and_the_games_keep_their_own():
    assert [use.term.key for use in uses("The base chance of a base", Game.RPF, "en")] == [
        "term/base-chance",
        "term/base",
    ]
    assert [use.term.key for use in uses("хиты потерь", Game.MUSKET_PIKE, "ru")] == ["term/casualty-hit"]
    assert uses("«Залп»", Game.RPF, "ru") == ()


def test_a_text_with_linked_terms_stays_text():
    assert definitions.explaining(Html("en"), Game.RPF)("<b>square</b>").count("&lt;") == 2


@pytest.mark.parametrize(
    ("query", "keys"),
    [
        ("каре", ("14.3/flank", "term/square")),
        ("Что такое штуцер?", ("14.3/ranges", "term/rifle")),
        ("what is a platoon", ("14.3/platoon", "term/platoon")),
        ("term/base", ("term/base",)),
    ],
)
def test_a_search_finds_a_terms_article_and_then_its_definition(query, keys):
    assert look_up(query, Game.RPF).keys[:2] == keys


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_definition_is_found_by_its_terms_name(language):
    for term in terms().values():
        assert term.key in look_up(say(term.name, language), term.game).keys[:3], term.key


def test_reaction_fire_is_listed_under_the_paragraph_that_it_follows():
    assert "reaction" in look_up("14.3").keys
