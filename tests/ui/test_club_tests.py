"""The club's tests, played where a shot is. All of them are made up."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication

from assistant.games import Game
from assistant.games.club_tests.examples import EXAMPLES
from assistant.games.rpf.examples import EXAMPLE_1
from assistant.ui.look import tr
from tests.ui.battles import aim, figures, muster
from tests.ui.player import settle

MORALE, MELEE = "take test 0", "take test 1"


def with_tests(player, tests=EXAMPLES):
    player.session.club.keep(replace(player.session.club.stored, tests=tests))
    return player


@pytest.fixture
def umpire(player):
    muster(with_tests(player))
    return player


def result(player):
    return player.page.panel.view.dice.result.text


@pytest.mark.parametrize("game", Game)
def test_with_no_tests_the_menu_leads_to_their_editor(player, game):
    player.session.go("club", game)  # where another part may be open
    player.session.go("shot")
    settle()
    player.menu("tests", "Enter a test")
    assert (player.session.page, type(player.page.part).__name__) == ("club", "TableEditor")
    assert player.page.part.isVisible()


@pytest.mark.parametrize("game", Game)
def test_a_test_is_answered_rolled_copied_and_printed_on_the_shot_page(player, game, choose, tmp_path):
    with_tests(player).session.go("shot", game)
    settle()
    player.menu("tests", "Morale")
    player.click("test.column", 1)
    assert player.find("first.flank").preview.text == "−2"
    player.click("first.flank")
    player.type("faces", "3 4")
    answer = player.page.view.answer
    # Of 36 throws, 15 come to 6 or less, 11 to 7 or 8, and 10 to more.
    assert (answer.outcomes.odds.weights, tr(answer.result[0])) == ((15, 11, 10), "Retreat")
    player.press("F7")
    copied = QApplication.clipboard().text()
    assert all(words in copied for words in ("Morale check (made up): 2d6 − 2", "flank", "Result: Retreat"))
    choose(path := tmp_path / "morale.pdf")
    player.menu("files", "PDF")
    assert path.read_bytes().startswith(b"%PDF")
    player.press("F2")
    assert player.said == "This works for a shot, not for a test."
    player.type("faces", "3 7")
    assert ("7" in player.page.view.dice.remark.text(), player.page.view.answer.result) == (True, ())
    player.press("F5")
    assert (player.page.view.answer.rolled, len(player.page.view.answer.faces)) == (True, 2)


def test_the_volley_waits_behind_the_tests_even_over_a_restart(sit_down):
    player = with_tests(sit_down())
    player.session.show_shot(EXAMPLE_1)
    player.press("F5")
    volley = player.session.play.draft
    player.menu("tests", "Morale")
    player.menu("tests", "Stragglers")
    assert player.window.close()
    player.session.close()
    player = sit_down()
    assert tr(player.page.view.answer.subject) == "Stragglers return (made up)"
    player.click("back to shot")
    assert player.session.play.draft == volley
    player.press("F5")
    assert player.session.play.draft.faces != volley.faces


def test_the_volley_behind_a_test_follows_the_battle(umpire):
    aim(umpire)
    umpire.click(MORALE)
    umpire.session.play.rename(umpire.battle.named["A"].id, "Guard")
    umpire.click("full form")
    umpire.click("back to shot")
    assert umpire.session.play.names[:2] == ["Guard", "B"]


def test_a_test_takes_three_clicks_and_the_dice(umpire):
    umpire.clicks = 0
    umpire.unit("B")
    umpire.click(MORALE)
    umpire.write("1 3")
    assert (result(umpire), umpire.battle.named["B"].retreating) == ("Retreat; B: Retreating", False)
    assert umpire.find("test.column").segments[0].remembered
    umpire.click("apply")
    assert (umpire.clicks, umpire.battle.named["B"].retreating) == (3, True)


@pytest.mark.parametrize("order", [("A", "B", MELEE), ("A", MELEE, "B")])
@pytest.mark.parametrize(
    ("game", "units", "key", "left"),
    [
        (Game.RPF, ("A, regulars, 32", "B, veterans, 28"), "figures", 24),
        (Game.MUSKET_PIKE, ("A, 4-7", "B, 4-7"), "casualties", 1),
    ],
)
def test_an_opposed_test_takes_three_clicks_the_dice_and_enter(player, order, game, units, key, left):
    with_tests(player).session.go("battle", game)
    settle()
    muster(player, *units)
    for each in order:
        player.click(each) if each == MELEE else player.unit(each)
    player.write("5 2")
    assert result(player).startswith("Wins; B: ")
    player.press("Return")
    assert (player.clicks, player.battle.named["B"].get(key)) == (3, left)


def test_its_entry_is_opened_corrected_struck_out_and_undone(umpire):
    umpire.unit("A")
    umpire.click(MELEE)
    umpire.unit("B")
    umpire.type("faces", "4 2", then="Return")
    aim(umpire)
    umpire.entry(0)
    assert (umpire.find("faces").text(), figures(umpire)) == ("4 2", [32, 24])
    umpire.click("other.charging")
    assert (result(umpire), umpire.find("apply").text()) == ("Draw", "Correct")
    umpire.type("faces", "1 2", then="F9")
    assert figures(umpire) == [28, 28]
    umpire.click("strike")
    assert figures(umpire) == [32, 28]
    umpire.press("Ctrl+Z")
    assert (figures(umpire), len(umpire.page.log.entries.keys)) == ([28, 28], 1)


def test_thrown_dice_are_not_left_for_a_test_without_asking(umpire, monkeypatch):
    monkeypatch.setattr("assistant.ui.dialogs.confirm", lambda *args: False)
    aim(umpire)
    umpire.press("F5")
    umpire.click(MORALE)
    assert (umpire.session.play.draft.test, umpire.session.play.waiting) == (None, True)


def test_a_column_that_the_battle_does_not_know_is_asked_for_by_keys(player):
    with_tests(player, {"morale": replace(EXAMPLES["morale"], column_ties={})})
    muster(player)
    player.unit("B")
    player.click(MORALE)
    assert player.find("test.column").isAncestorOf(QApplication.focusWidget())
    player.press("Tab")
    assert QApplication.focusWidget() is player.find("first.flank")
    player.press("Space", "Shift+Tab", "Space")
    player.write("3 3")
    player.press("Return")
    assert player.battle.named["B"].retreating
