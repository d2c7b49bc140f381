"""Text, HTML and the log show the same numbers, and names as they were typed."""

import re
from dataclasses import replace
from html.parser import HTMLParser

import pytest

from assistant.games.musket_pike import exchange
from assistant.games.rpf import score, volley
from assistant.games.rpf.examples import EXAMPLE_1, EXAMPLE_2
from assistant.games.rpf.tables import House
from assistant.i18n import say
from assistant.reports import articles, battles
from assistant.reports.html import Html
from assistant.reports.working import as_text, of_exchange, of_volley
from assistant.rulebook.articles import every_article
from assistant.rulebook.tables import grids_of
from tests.battle.play import START, aimed, fired, firefight
from tests.games.shots import action, situation

NAME = '<b>1-й & "полк" {0} &amp;'


def shown(html):
    """The runs of text that a reader sees."""
    runs, parser = [], HTMLParser()
    parser.handle_data = runs.append
    parser.feed(html)
    return runs


def test_text_and_html_show_the_same_running_values():
    working, values = of_volley(volley.resolve(EXAMPLE_1)), ["14", "10½", "7⅞", "8", "8", "6"]
    assert re.findall(r"(\S+)   14\.3", as_text(working, "en"))[:6] == values
    assert [run for run in shown(Html("en").working(working)) if run in values] == values


def test_example_2_says_that_its_nine_dice_are_a_misprint():
    text = as_text(of_volley(volley.resolve(EXAMPLE_2)), "en")
    assert text.startswith("10 dice at 1\n")
    assert re.search(r"\[misprint\].*9 dice", text)


def test_split_fire_gives_each_targets_hits():
    group = {"figures": 4, "band": "close"}
    shot = volley.resolve(situation(groups=[group | {"target": {"name": name}} for name in "PQ"]))
    text = as_text(of_volley(shot, score.from_faces(shot, [15, 14], rolled=True)), "en")
    assert "Dice rolled: 15 14\nResult: 1 hit (P: 0, Q: 1)" in text


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_name_is_text_in_a_working(language):
    named = {"name": NAME}
    shot = volley.resolve(situation(named, named, scenario={"label": NAME, "points": 1}))
    throw = {"throw": {"modifiers": [named | {"value": 1}]}, "result": {"note": NAME, "chart": NAME}}
    played = exchange.resolve(
        action(firer=named, shot=throw | {"target": NAME}, targets={NAME: {"kind": "leader"}})
    )
    # Shooter, target and label; or firer, target four times, modifier, chart, and the note three times.
    for working, count in ((of_volley(shot), 3), (of_exchange(played), 10)):
        assert "".join(shown(Html(language).working(working))).count(NAME) == count
        assert as_text(working, language).count(NAME) == count


def test_a_name_is_text_in_a_battles_report():
    battle = replace(START, name=NAME, first_side=NAME).swap({"A": replace(START.named["A"], name=NAME)})
    battle = fired(battle, aimed(battle, NAME, "B"))
    assert "".join(shown(battles.as_html(battle, Html("ru")))).count(NAME) == 5
    assert battles.as_text(battle, "ru").count(NAME) == 5


def test_a_later_correction_never_rewrites_the_log():
    entry = firefight().log[0]
    old = replace(entry, chances=(9,), dice=(9,) * 8, hits=(2,), losses=(2,))
    firsts = [next(step for part in battles.working(each) for step in part.steps) for each in (entry, old)]
    assert [step.id for step in firsts] == ["base", "corrected"]
    assert say(battles.dice(old), "en").startswith("8 dice at 9 or less")
    assert say(battles.outcome(old), "en") == "2 hits"


def test_the_log_says_when_only_hits_were_typed():
    entry = fired(START, aimed(START, "A", "B", target_depth=2), hits=[9]).log[0]
    assert say(battles.dice(entry), "en").endswith("Hits typed")


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_article_is_shown_without_its_markup(language):
    for each in every_article(language):
        runs = shown(articles.as_html(each, Html(language), grids_of(each.rule, House())))
        assert each.title in runs
        assert "](" not in "".join(runs) + articles.as_text(each, language)
