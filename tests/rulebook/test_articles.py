import ast
import re
import tomllib
from pathlib import Path

import pytest
from hypothesis import given

import assistant
from assistant.games import Game
from assistant.games.musket_pike import exchange
from assistant.games.musket_pike.terms import ACTION_RULES
from assistant.games.rpf import volley
from assistant.games.rpf.modifiers import MODIFIERS
from assistant.games.rpf.rulings import SWITCHES
from assistant.i18n import LANGUAGES
from assistant.reports.working import of_exchange, of_volley
from assistant.rulebook.articles import LINK, article, articles, cited, every_article, glossary
from tests.games.shots import MADE_UP
from tests.strategies import actions, volleys

RULES = {each.rule for each in every_article("en")} & {each.rule for each in every_article("ru")}
# The excerpts' numbered paragraphs and subheadings, in their printed order.
PARAGRAPHS = """
    14.1/order 14.1/return-fire
    14.2/restrictions 14.2/artillery 14.2/measuring 14.2/arc 14.2/split-fire 14.2/sight 14.2/gap
    14.2/partial-cover 14.2/built-up
    14.3/platoon 14.3/over-20 14.3/partial 14.3/example-1 14.3/example-2 14.3/ranges 14.3/base 14.3/modifiers
    reaction
    10.1.1 10.1.2 10.1.3 10.1.4 10.1.5 pistols example 10.3.1 10.3.2 10.3.3 10.3.4 10.3.5
"""


def whole_text(each):
    return " ".join([each.title, each.text, *(text for _source, text in each.notes)])


def citations_in(path):
    """Whatever looks like a citation, and the rule given to each step that is built."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Constant) and re.fullmatch(r"1[04](\.\d)+/.+|10\.\d\.\d", str(node.value)):
            yield node.value
        elif isinstance(node, ast.Call) and ast.unparse(node.func) in ("Step", "_say") and node.args[1:]:
            rule = node.args[1]
            choices = (rule.body, rule.orelse) if isinstance(rule, ast.IfExp) else (rule,)
            yield from (each.value for each in choices if isinstance(each, ast.Constant))


def test_every_paragraph_has_an_article_and_no_number_is_made_up():
    assert set(PARAGRAPHS.split()) <= RULES
    printed = {rule.partition("/")[0] for rule in PARAGRAPHS.split()}
    assert {each.number for each in every_article("en")} - {""} <= printed


def test_every_citation_in_the_source_has_an_article():
    cited = {rule for path in Path(assistant.__file__).parent.rglob("*.py") for rule in citations_in(path)}
    cited |= {row.rule for row in (*MODIFIERS.values(), *SWITCHES.values())} | set(ACTION_RULES.values())
    assert {"scenario", "charts", "14.2/gap"} <= cited - {""} <= RULES


@given(volleys, actions())
def test_every_citation_in_a_working_has_an_article(shot, action):
    sections = (
        of_volley(volley.resolve(shot)).sections + of_exchange(exchange.resolve(action, MADE_UP)).sections
    )
    assert {step.rule for section in sections for step in section.steps} <= RULES


def test_both_languages_have_the_same_articles_in_the_same_order():
    assert [each.rule for each in every_article("en")] == [each.rule for each in every_article("ru")]


@pytest.mark.parametrize("rule", sorted(RULES))
def test_both_languages_have_the_same_links_and_notes(rule):
    english, russian = article(rule, "en"), article(rule, "ru")
    links = [{target for _label, target in LINK.findall(whole_text(each))} for each in (english, russian)]
    assert links[0] == links[1] <= RULES - {rule}
    assert [source for source, _text in english.notes] == [source for source, _text in russian.notes]
    assert not re.search("[а-я]", whole_text(english) + english.cite)
    assert re.search("[а-я]", russian.text) and english.citation and russian.citation


def test_every_term_has_both_languages_and_an_article():
    assert [term for term in glossary() if not (term["en"] and term["ru"] and term["rule"] in RULES)] == []


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize("language", LANGUAGES)
def test_articles_read_one_by_one_are_those_of_the_whole_file(game, language):
    path = Path(assistant.__file__).parent / "rulebook/content" / language / f"{game}.toml"
    whole = tomllib.loads(path.read_text("utf-8"))
    assert list(articles(game, language)) == list(whole)
    for rule, entry in whole.items():
        assert article(rule, language, game).text == entry["text"].strip()
        assert cited(rule, language, game).cite == entry["cite"]
