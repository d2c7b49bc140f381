"""The answer on screen: one view for any answer, whose headline agrees with its rows. Charts are made up."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from assistant.core.answer import Answer, Die, Outcomes, State
from assistant.core.messages import verbatim
from assistant.core.odds import Odds
from assistant.core.steps import Section, Step, absent, ruling
from assistant.core.values import Whole
from assistant.games.musket_pike.charts import Chart, FireTable, Row
from assistant.games.musket_pike.situation import Result
from assistant.games.musket_pike.terms import Action, Kind, Meaning, Table
from assistant.games.profile import Profile
from assistant.ui.shot.answer import AnswerView
from assistant.ui.shot.dice import DicePanel, Typed
from assistant.ui.shot.steps import StepsView
from tests.ui.battles import muster
from tests.ui.test_pike_shot import Loaded, pike, rows


def with_tables(player, **tables):
    chart = Chart("Made up", {Table(name): table for name, table in tables.items()})
    player.session.club.keep(Profile(chart=chart))
    player.press("Ctrl+6")


def always(result, column="Any", meaning=Meaning.ASK):
    return FireTable((column,), (Row((result,), None, 4), Row((result,), 5, None)), meaning)


def test_the_headline_has_the_rows_modifiers(player):
    pike(player)
    player.click("action", (Action.RETREATING, False))
    player.menu("modifiers 0", "Full moon")
    assert [row[2] for row in rows(player)] == ["−1", "−1", "−3", "−3"]
    assert player.page.view.headline.text == "2 shots at −1, 2 in reply at −3"


def test_a_note_of_the_chart_reaches_the_headline_and_the_morale_row(player):
    with_tables(player, heavy_infantry=always(Result(morale_check=True, note="+1")))
    player.click("firer.two_hex")
    player.type("die 0", 5)
    assert rows(player)[0][4] == "MC (+1)"
    assert player.page.view.dice.result.text == "X: a morale check (+1)"
    assert "X: morale check (+1)" in " ".join(player.snapshot())


def test_nothing_is_resolved_while_the_first_shot_asks_for_its_column(player):
    by_strength = FireTable(
        ("1 to 3", "4+"),
        (Row((Result(), Result(1)), None, 4), Row((Result(1), Result(2)), 5)),
        Meaning.STRENGTH,
    )
    with_tables(player, light_infantry=by_strength, heavy_infantry=always(Result(formation=1)))
    player.click("firer.kind", Kind.LIGHT_INFANTRY)
    player.session.play.random = Loaded(2, 6, 7)
    player.click("roll")
    assert (rows(player)[0][1], {row[4] for row in rows(player)}) == ("Column?", {""})
    assert player.page.view.headline.text.startswith("1 shot")
    assert player.find("result 1").placeholderText() == "waits"
    player.click("sequence")
    assert not any("formation hit" in text for text, _number in player.working())
    player.click("sequence")
    player.menu("column 0", "1 to 3")
    assert player.page.view.dice.result.text.startswith("X: no effect; Firer: ")


def test_the_column_of_odds_names_its_shot(player):
    pike(player)
    assert player.find("club table").odds_of == "Odds for Firer L → X, at ±0"
    player.click("die 1")
    assert player.find("club table").odds_of == "Odds for Firer R → X, at ±0"


class Typist:
    typed = Typed("3")

    def type_dice(self, faces="", hits=""):
        self.typed = Typed(faces)


def test_any_dice_and_named_results_need_no_view_of_their_own(player, qtbot):
    view = AnswerView(StepsView(), DicePanel(lambda: None, Typist()))
    qtbot.addWidget(view)
    view.show()
    outcomes = Outcomes(Odds((15, 21), 36), (verbatim("Rout"), verbatim("Stand")))
    dice = (Die(Whole(1, 6), face=3), Die(Whole(1, 6)))
    view.present(Answer((verbatim("2d6"),), State.WAITING, outcomes=outcomes, dice=dice))
    assert view.chart.accessibleDescription() == "Rout: 42%; Stand: 58%"
    assert (view.dice.roll.text(), view.dice.remark.text()) == ("Roll the rest", "Faces still to type: 1")
    assert ([die.face for die in view.dice.tray.dice], view.dice.hits.isVisible()) == ([3, None], False)
    assert not view.grab().isNull()


def test_a_ruling_stays_folded_until_it_is_clicked(player, qtbot):
    view = StepsView(folded=True)
    qtbot.addWidget(view)
    notes = ruling(verbatim("our reading")) + absent(verbatim("see 9.4"))
    view.present([Section(None, (Step("a", "", verbatim("A step"), notes=notes),))])
    view.show()
    assert [text for text, _ink in view.lines[0].notes] == ["◆ ruling ▸", "○ not in the source: see 9.4"]
    QTest.mouseClick(view, Qt.MouseButton.LeftButton, pos=QPoint(20, 10))
    assert view.lines[0].notes[0][0] == "◆ ruling: our reading"
    QTest.keyClick(view, Qt.Key.Key_Space)
    assert view.lines[0].notes[0][0] == "◆ ruling ▸"


def test_a_warning_shows_before_the_range_is_picked(player):
    muster(player, "A, veterans, 24", "B, regulars, 32\nC, regulars, 32")
    player.unit("A")
    player.unit("B")
    player.type("group.distance_cm", 4)
    player.click("roll")
    player.click("apply")
    player.unit("A")
    player.unit("C")
    assert player.page.panel.view.headline.text == "Pick the range"
    assert player.page.panel.view.pane.steps.lines[0].text == "Check before you apply"
