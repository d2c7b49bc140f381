import re

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QApplication

from assistant.games import Game
from assistant.games.profile import Profile
from assistant.games.rpf.rulings import Depth, Rulings
from assistant.reports import printed_pages
from assistant.reports.palette import LIGHT
from assistant.rulebook.articles import every_article
from assistant.storage.musket_pike import chart_csv
from assistant.ui import printing
from tests.ui.test_club_page import DATA


def test_one_key_and_a_question_find_the_rule_with_its_words_marked(player):
    player.press("F1")
    player.write("does a square count as a flank?")
    assert player.page.results.current == "14.3/flank"
    assert re.search(rf'background-color:{LIGHT.marker};">square<', player.page.browser.toHtml())
    player.press("Ctrl+1", "F1")
    player.write("УКРЫТИИ")
    player.press("Return")
    assert player.find("query").text() == "УКРЫТИИ"
    assert player.page.results.current in ("14.3/cover", "14.2/partial-cover")


def test_arrows_move_through_the_results_from_the_search_field(player):
    player.press("F1")
    player.write("14.1")
    player.press("Return", "Down")
    assert player.page.results.current == "14.1/return-fire"
    assert QApplication.focusWidget() is player.find("query")


def test_nothing_found_says_so(player):
    player.press("F1")
    player.write("zzzz")
    player.press("Return")
    assert player.page.nothing.isVisible()


def test_links_lead_on_and_back(player):
    player.session.read("14.3/platoon")
    player.page.browser.anchorClicked.emit(QUrl("14.3/partial"))
    assert "The partial platoon" in player.page.browser.toPlainText()
    player.click("back")
    assert player.page.results.current == "14.3/platoon"


def test_an_article_is_read_in_both_languages(player):
    player.session.read("14.2/arc")
    player.click(player.page.both)
    assert "Arc of fire" in player.page.browser.toPlainText()
    assert "Сектор стрельбы" in player.page.second.toPlainText()


def test_try_it_opens_a_shot_that_cites_the_rule(player):
    player.session.read("14.2/gap")
    player.click("try")
    assert player.page.view.headline.text == "Cannot fire"
    assert player.page.view.pane.steps.lines[0].step.rule == "14.2/gap"


def test_every_article_opens(sit_down, language):
    player = sit_down(language)
    for article in every_article(language):
        player.session.read(article.rule)
        assert article.title in player.page.browser.toPlainText()


@pytest.mark.parametrize("game", Game)
def test_the_reference_is_one_page_with_the_clubs_rules(sit_down, language, game, tmp_path):
    sit_down(language)
    club = Profile(
        "<b>Ядро", Rulings(depth=Depth.STACKED), chart=chart_csv.load(DATA / "made-up-chart-1.csv")
    )

    def compose(html):
        return printed_pages.reference(game, club, html)

    printing.write_pdf(tmp_path / "sheet.pdf", compose, one_page=True)
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "sheet.pdf").read_bytes())) == 1
    text = printing.document(compose).toPlainText()
    assert ("<b>Ядро" if game is Game.RPF else club.chart.edition) in text


def test_the_working_prints_dark_on_white_from_the_dark_theme(player, choose, tmp_path):
    player.session.settings.change(theme="dark")
    choose(tmp_path / "shot.pdf")
    player.menu("files", "as PDF")
    assert (tmp_path / "shot.pdf").read_bytes().startswith(b"%PDF")
    assert f"color:{LIGHT.text}" in printing.document(player.page.view.on_paper).toHtml()


def test_a_definition_is_found_and_shown_with_the_glossary(player):
    player.press("F1")
    player.type("query", "square", "Return")
    player.pick(player.page.results, "term/square")
    assert "all four ways" in player.page.browser.toPlainText()
    player.type("query", "glossary")
    assert "smoothbore" in player.page.browser.toPlainText()
