from PySide6.QtWidgets import QApplication

from assistant.games import Game
from assistant.games.musket_pike.terms import Action, Hex, Order
from assistant.games.profile import Profile
from assistant.storage.musket_pike import chart_csv
from tests.ui.test_club_page import DATA

MADE_UP = "Roll\tToy\n0 or less\t-\n1-5\t1 form\n6+\t7 cas, MC\n"


def texts(player):
    return [text for text, _number in player.working()]


def test_closed_fire_types_give_every_reason(player):
    player.press("Ctrl+6")
    player.click("firer.broken")
    segment, reasons = player.page.form.fire_types.rows[Action.ADVANCING, False]
    assert segment.label.startswith("✕")
    assert [line.step.id for line in reasons.lines] == ["needs_charge", "broken"]
    player.click("firer.broken")
    player.click("firer.order", Order.CHARGE)
    assert segment.label.startswith("✓")


def test_a_hex_is_picked_by_a_click_or_by_keys(player):
    player.press("Ctrl+6")
    player.click("firer.two_hex")
    hexes = player.page.form.hexes
    player.click(hexes, at=hexes.centre(Hex.REAR_LEFT).toPoint())
    assert player.page.headline.text == "Cannot fire"
    hexes.setFocus()
    player.press("Up", "Space")
    assert player.shot.situation.shots[0].hex is Hex.FLANK_LEFT


def test_the_printed_steps_come_out_in_order(player):
    player.press("Ctrl+6")
    letters = ""
    for title in ("steps A and B", "steps C to F", "steps G and H"):
        player.menu("examples", title)
        letters += "".join(text[-1] for text in texts(player) if "— step" in text)
    assert letters == "AABBCDEFFGH"


def test_an_exchange_without_a_chart_asks_for_each_result(player):
    player.press("Ctrl+6")
    player.menu("examples", "steps G and H")
    player.type("throw.roll", 7)
    player.type("throw.other", 1)
    assert player.page.stage.prompt.text().startswith("Look up 5 in your table “Heavy infantry”")
    player.type("result.casualties", 2)
    player.click("next")
    assert "2. Z: 2 casualty hits" in texts(player)
    player.click("eliminated")
    assert "3. Z did not survive: no return fire" in texts(player)
    player.click("eliminated")
    player.click("next")
    player.click("no effect")
    player.press("F6", "F6")
    assert player.page.stage.prompt.text() == "The exchange is over."
    player.press("Shift+F6")
    assert player.shot.cursor == 3


def test_an_exchange_with_a_chart_looks_results_up(player):
    player.session.go("club", Game.MUSKET_PIKE)
    player.type("edition", "Made up")
    QApplication.clipboard().setText(MADE_UP)
    player.click("paste table")
    player.click("save chart")
    player.press("Ctrl+1")
    player.menu("examples", "steps G and H")
    # At -3, faces 0-3 do nothing, 4-8 give a formation hit, and 9 gives the rest.
    assert [number for _text, number in player.working() if number.endswith("%")] == ["40%", "50%", "10%"]
    player.type("throw.roll", 9)
    result = next(line for line in player.page.steps.lines if line.step and line.step.id == "result")
    assert result.text == "Result: 7 casualty hits, a morale check"
    assert result.notes[0][0] == "■ club’s chart: Made up"


def test_an_exchange_is_entered_by_keys_alone(player):
    player.press("Ctrl+6", "F5")
    player.write("1")
    player.press("F6")
    player.write("4")
    first, second = player.shot.situation.shots
    assert (first.result.casualties, second.throw.roll) == (1, 4)


def test_tab_reaches_the_enemy_before_the_dice_and_the_arrows_pick(player):
    player.press("Ctrl+6")
    passed = []
    while "enemy.replies" not in passed and len(passed) < 12:
        player.press("Tab")
        passed += [QApplication.focusWidget().parentWidget().objectName()]
        assert not player.page.answer.isAncestorOf(QApplication.focusWidget())
    player.press("Left")
    assert player.shot.situation.targets["X"].replies == 1


def test_fewer_replies_leave_the_firers_results_standing(player):
    player.press("Ctrl+6")
    player.type("result.casualties", 2, then="F6")
    player.click("enemy.replies", 1)
    assert (player.shot.situation.shots[0].result.casualties, player.shot.cursor) == (2, 1)


def test_a_column_is_picked_once_for_both_halves(player):
    player.session.club.keep(Profile(chart=chart_csv.load(DATA / "made-up-chart-1.csv")))
    player.press("Ctrl+6")
    player.menu("column", "Spoons")
    assert [firing.throw.column for firing in player.shot.exchange.firings] == [
        "Spoons",
        "Spoons",
        "",
        "",
    ]
