"""A Musket & Pike exchange, on the Shot page and in a battle. The chart's values are made up."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from assistant.games import Game
from assistant.games.musket_pike.terms import Action, Hex, Kind, Meaning, Order
from assistant.games.profile import Profile
from assistant.i18n import say
from assistant.storage.musket_pike import chart_csv
from assistant.ui.shot.steps import StepsView
from tests.games.shots import DATA
from tests.ui.battles import muster

ADVANCING = (Action.ADVANCING, False)


class Loaded:
    def __init__(self, *faces):
        self.faces = list(faces)

    def randint(self, low, high):
        return self.faces.pop(0)


def pike(player, chart=2):
    if chart:
        player.session.club.keep(Profile(chart=chart_csv.load(DATA / f"made-up-chart-{chart}.csv")))
    player.press("Ctrl+6")


@pytest.fixture
def armies(player):
    pike(player)
    muster(
        player,
        "Blue, two hexes, charge, 14-8\nFinns, cavalry, 4-7\nGuns, artillery, 6",
        "Tilly, two hexes, 18-7\nCroats, cavalry, 3-6\nBattery, artillery, 5",
    )
    return player


def rows(player):
    return [
        (row.who.text(), row.column.text(), row.modifiers.text(), row.die.text(), row.result.text())
        for row in player.visible()
        if hasattr(row, "die")
    ]


def place(player, cell):
    board = player.find("board")
    player.click(board, at=board.centre(cell).toPoint())


def hits(player, *names):
    return [(player.battle.named[name].casualties, player.battle.named[name].formation) for name in names]


def test_an_advance_with_its_reply_takes_five_clicks_and_one_a_question(armies):
    player, armies.clicks, armies.session.play.random = armies, 0, Loaded(7, 8, 8, 1)
    player.unit("Blue")
    player.unit("Tilly")
    player.click("action", ADVANCING)
    player.click("roll")
    assert player.page.panel.view.dice.result.text == "Tilly: 2 casualty hits, one morale check at +1"
    assert not player.find("apply").isEnabled()
    player.click("failed")
    assert rows(player) == [
        ("Blue L → Tilly", "Front", "−3", "7", "1 cas, MC"),
        ("Blue R → Tilly", "Front", "−3", "8", "1 cas, MC"),
        ("Tilly → Blue", "Front", "±0", "8", "2 form"),
        ("Tilly → Blue", "Front", "±0", "1", "1 form"),
    ]
    assert player.find("club table").lit[0] == (3, 1)
    player.click("apply")
    assert (player.clicks, hits(player, "Tilly", "Blue")) == (5 + 1, [(2, 0), (0, 3)])
    assert (player.battle.named["Tilly"].failed_morale, player.battle.named["Blue"].acted) == (True, True)
    log = player.page.log.entries
    row = log.row_of(log.keys[0])
    assert row.details == ("Tilly: 2 cas, MC — failed · Front", "Blue: 3 form · Front")
    assert [[die.face for die in dice] for dice in row.dice] == [[7, 8], [8, 1]]


def test_it_is_played_by_keys_corrected_and_found_again_after_a_restart(armies, sit_down):
    player = armies
    player.unit("Blue")
    player.unit("Tilly")
    player.write("5")
    player.press("Return")
    player.write("7")
    assert [row[3] for row in rows(player)] == ["5", "7", "", ""]
    player.write("00")
    player.press("Return", "Return")
    assert hits(player, "Tilly") == [(1, 2)]
    player.type("die 0", 9, then="Return")
    player.press("Return")
    assert (hits(player, "Tilly"), len(player.battle.log)) == ([(3, 2)], 1)
    player.session.close()
    again = sit_down()
    again.press("Ctrl+Z", "Ctrl+Z")
    assert hits(again, "Tilly") == [(1, 2)]


def test_each_half_reads_its_own_column_and_far_hexes_are_two_units(armies):
    player = armies
    player.unit("Blue")
    player.unit("Croats")
    place(player, (-2, -1))
    player.click("add enemy")
    place(player, (3, 0))
    player.type("die 0", 44)
    player.unit("Tilly")
    assert [row[:2] + row[3:] for row in rows(player)[:2]] == [
        ("Blue L → Croats", "Front", "4", "1 cas, MC"),
        ("Blue R → Tilly", "Flank", "4", "1 form"),
    ]


def test_a_ticked_modifier_holds_for_the_target_and_stays_in_view(armies):
    player = armies
    player.unit("Blue")
    player.unit("Tilly")
    player.menu("modifiers 0", "Full moon")
    assert [row[2] for row in rows(player)] == ["+2", "+2", "±0", "±0"]
    steps = [line for view in player.visible(StepsView) for line in view.lines if line.span]
    assert [(line.text, line.step.change, line.span) for line in steps] == [("Full moon", "+2", (0, 2))]
    player.unit("Croats")
    assert {row[2] for row in rows(player)} == {"±0"}


def test_guns_are_drawn_at_their_range_and_out_of_the_enemys(armies):
    player = armies
    player.unit("Guns")
    player.unit("Battery")
    place(player, (-1, -5))
    assert [row[:2] for row in rows(player)] == [("Guns → Battery", "5+"), ("Battery → Guns", "5+")]
    place(player, (0, -6))
    assert [row[0] for row in rows(player)] == ["Guns → Battery"]
    assert any("Battery has a range of 5" in line for line in player.snapshot())


def test_strength_picks_the_column_after_the_hits_and_pistols_are_reloaded(armies):
    player = armies
    player.unit("Blue")
    player.unit("Croats")
    player.write("90")
    player.click("eliminated")
    assert len(rows(player)) == 2
    player.press("Return")
    assert player.battle.named["Croats"].eliminated
    player.unit("Tilly")
    player.unit("Finns")
    assert rows(player)[-1][1] == "4+"
    player.write("405")
    player.click("passed")
    assert rows(player)[-1][1:] == ("1 to 3", "±0", "5", "1 form")
    player.press("Return")
    assert player.battle.named["Finns"].pistols_loaded == 1
    player.unit("Finns")
    player.click("reload")
    assert (player.battle.named["Finns"].pistols_loaded, player.battle.named["Finns"].acted) == (2, True)


def test_a_wing_has_one_order_and_its_activation_clears_the_marks(armies):
    player, play = armies, armies.session.play
    for name in ("Blue", "Finns"):
        play.restate(player.battle.named[name].id, "brigade", "Right")
    player.unit("Finns")
    player.click("group field", Order.RALLY)
    assert [unit.order for unit in player.battle.units[:3]] == ["rally", "rally", "make_ready"]
    player.unit("Blue")
    player.unit("Tilly")
    player.write("0000")
    player.press("Return")
    player.click("fire again")
    assert [(step.id, step.rule) for step in play.warnings()] == [("acted", "10.3.1")]
    player.click("action", (Action.REACTION, False))
    assert (play.warnings(), len(rows(player))) == ((), 2)
    player.write("00")
    player.press("Return")
    log = player.page.log.entries
    assert log.row_of(log.keys[0]).details[1] == "Fire in reaction to a move (not in the source)"
    player.unit("Right")
    player.click("activate")
    assert not player.battle.named["Blue"].acted


def test_without_a_chart_a_result_is_typed_in_its_row(player):
    pike(player, None)
    player.menu("examples", "steps G and H")
    player.type("die 0", 76)
    assert player.find("result 0").placeholderText() == "4: result"
    player.write("2 cas, oops")
    player.press("Return")
    assert "cannot be read" in player.notices
    player.type("result 0", "2 cas", then="Return")
    player.press("Return")
    player.write("1")
    player.press("Return")
    player.click([each for each in player.visible() if each.objectName() == "eliminated"][-1])
    assert player.page.view.dice.result.text == "Z: 2 casualty hits; C: 1 casualty hit — did not survive"
    assert "step_back" not in [stage.step.id for stage in player.shot.exchange.stages]


def test_the_printed_steps_are_played_through(player):
    pike(player)
    fired = []
    for title in ("steps A and B", "steps C to F", "steps G and H"):
        player.menu("examples", title)
        player.type("die 0", "0" * len(rows(player)))
        assert player.shot.exchange.complete
        shown = rows(player)
        player.click("sequence")
        letters = [text[-1] for text, _number in player.working() if "— step" in text]
        fired += [f"{letter}: {row[0]} {row[2]}" for letter, row in zip(letters, shown, strict=True)]
        player.click("sequence")
    assert fired == [
        *("A: A L → X −3", "A: A R → X −3", "B: X → A ±0", "B: X → A ±0"),
        *("C: B L → Y ±0", "D: B R → Z ±0", "E: Y → B ±0", "F: Z → B ±0", "F: Z → B ±0"),
        *("G: C → Z −3", "H: Z → C −3"),
    ]


def test_an_old_chart_asks_for_every_column(player):
    pike(player, 1)
    player.menu("column 0", "Spoons")
    assert [row[1] for row in rows(player)] == ["Spoons", "Column?", "Column?", "Column?"]
    player.click("firer.two_hex")
    place(player, (2, 0))
    assert rows(player)[0][1] == "Column?"


def test_closed_fire_types_and_hexes_say_why(player):
    pike(player)
    player.click("fold firer")
    player.click("firer.broken")
    segment = player.find("action").segments[ADVANCING]
    assert segment.label.startswith("✕")
    assert segment.statusTip() == "It needs a Charge order (10.3.2); The unit is broken (10.3.2)"
    player.click("firer.two_hex")
    player.click("enemy.two_hex")
    place(player, (-1, 1))
    assert player.page.view.headline.text == "Cannot fire"
    assert say(player.find("board").why(), "en") == "✕ No unit fires to its rear: left rear hex (10.1.3)"
    player.find("board").setFocus()
    player.press("Up", "Space")
    assert player.shot.situation.shots[0].hex is Hex.FLANK_LEFT


def test_replies_follow_the_facing(player):
    pike(player)
    player.click("firer.two_hex")
    player.click("enemy.kind", Kind.LIGHT_INFANTRY)
    board = player.find("board")
    QTest.mousePress(board, Qt.MouseButton.LeftButton, pos=board.centre((1, -1)).toPoint())
    QTest.mouseMove(board, board.centre((-1, -1)).toPoint())
    QTest.mouseRelease(board, Qt.MouseButton.LeftButton)
    seen = []
    for _turn in range(6):
        seen.append([firing.aspect for firing in player.shot.exchange.firings[1:]])
        player.click("turn right")
    assert seen == [["front"], ["flank"], [], [], ["flank"], ["front"]]


def test_the_editor_marks_a_bad_cell_and_takes_the_columns_meaning(player):
    player.session.go("club", Game.MUSKET_PIKE)
    player.type("edition", "Made up")
    for cell, bad in (("1*", {(2, 2)}), ("1", set())):
        QApplication.clipboard().setText(f"Roll\tFront\tSide\n4 or less\t-\t-\n5+\t2\t{cell}\n")
        player.click("paste table")
        assert player.page.part.tables.grids["table"].bad.keys() == bad
    player.click("meaning", Meaning.ASPECT)
    assert "Column “Side”: Its name must say" in player.page.part.faults.text()
    player.page.part.tables.grids["table"].put({(0, 2): "Flank"})
    player.click("save table")
    assert [table.meaning for table in player.session.profile.chart.tables.values()] == [Meaning.ASPECT]


@pytest.mark.parametrize("keys", [("Tab",), ("Return", "Tab")])
def test_an_unreadable_result_does_not_stay_once_the_keyboard_has_left_it(player, keys):
    pike(player, chart=0)
    player.type("result 0", "999")
    player.press(*keys)
    assert (player.find("result 0").text(), player.shot.exchange.firings[0].result) == ("", None)
    assert "999" in player.said
