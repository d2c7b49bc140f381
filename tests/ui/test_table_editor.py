"""The one editor of the club's tests and its fire chart."""

from PySide6.QtWidgets import QApplication

from assistant.games import Game
from assistant.games.club_tests.definition import Effect, Kind, Tie
from assistant.games.club_tests.examples import EXAMPLES
from assistant.games.musket_pike.charts import Result
from assistant.games.musket_pike.terms import Meaning, Table
from assistant.games.profile import Profile
from assistant.storage import profiles
from assistant.ui.look import tr
from tests.ui.player import settle

MORALE = """Morale
2d6|Veteran|Recruit
4 or less|Retreat|Rout
5+|Stand|Stand
Modifiers|DRM
Flank|-2
Lost|-1|3
"""


def opened(player, game=Game.RPF):
    player.session.go("club", game)
    settle()
    player.click(player.page.tabs, "tests" if game is Game.RPF else "chart")
    return player.page.part


def paste(player, text):
    QApplication.clipboard().setText(text.replace("|", "\t"))
    player.click("paste table")


def type_cell(player, place, text, then="Return"):
    grid = (tables := player.page.part.tables).grids[tables.part]
    grid.setFocus()
    grid.setCurrentIndex(grid.model().index(*place))
    player.write(text)
    player.press(*filter(None, [then]))


def pick(player, button, *path):
    (menu := player.find(button).menu()).aboutToShow.emit()
    for text in path:
        item = next(each for each in menu.actions() if each.text() == text)
        menu = item.menu()
    item.trigger()
    settle()


def test_a_test_is_pasted_tried_tied_and_saved(player):
    editor = opened(player)
    player.click("new test")
    paste(player, MORALE)
    player.click("test.column", 1)
    player.click("first.flank")
    player.type("faces", "3 3")
    answer = editor.trial.view.answer
    assert (tr(answer.title), tr(answer.result[0]), answer.outcomes.odds.weights) == (
        "Morale: 2d6 − 2",
        "Rout",
        (15, 21),
    )
    player.click("table part", "battle")
    pick(player, "tie Veteran", "Quality", "Elite")
    pick(player, "tie Veteran", "Quality", "Veterans")
    pick(player, "tie Lost", "Figures lost", "For each 4")
    pick(player, "tie Rout", "The unit", "Loses: Figures", "2")
    player.click("table part", "modifiers")
    type_cell(player, (1, 0), "Bases lost")
    assert editor.trial.play.draft.test.use.first == {"flank": 1}
    player.restyle()
    assert player.page.part.trial.view.answer.result == answer.result
    editor = player.page.part
    player.press("F2")
    test = profiles.load(player.session.club.file.path).tests["morale"]
    assert test.column_ties == {"Veteran": Tie("quality", ("elite", "veteran"))}
    assert test.modifiers["bases_lost"].tie == Tie("lost", every=4)
    assert test.effects == (Effect("figures", test.results[1], lose=2),)
    assert editor.status.text() == "The test is saved, and in use."


def test_faults_are_marked_together_and_a_half_typed_test_outlasts_a_restart(sit_down):
    editor = opened(player := sit_down())
    player.click("new test")
    paste(player, "2-4|Rout\n6-8|Retreat\n8-10|\n")
    assert editor.tables.grids["table"].bad.keys() == {(1, 0), (2, 0), (2, 1)}
    assert all(words in editor.faults.text() for words in ("name", "gap", "overlaps", "empty"))
    player.click("save table")
    assert ("gap" in player.said, player.session.club.stored.tests) == (True, {})
    player.type("test name", "Rally")
    type_cell(player, (2, 1), "Stand", then=None)
    assert player.window.close()
    editor = opened(player := sit_down("ru"))
    type_cell(player, (1, 0), "5-7")
    assert "от 11 до 12" in editor.status.text()
    player.click("save table")
    assert [each.ru for each in player.session.profile.tests["rally"].results] == ["Rout", "Retreat", "Stand"]


def test_a_pool_needs_no_table(player):
    editor = opened(player)
    player.click("new test")
    player.write("Guns")
    player.click("test kind", Kind.POOL)
    player.type("test need", "5+")
    assert "one die" in editor.faults.text()
    player.type("test dice", "d6", "F2")
    assert player.session.profile.tests["guns"].at_least == 5


def test_an_edit_keeps_the_other_language_and_a_deletion_is_undone(sit_down):
    opened(player := sit_down("ru"))
    player.click("add examples")
    player.type("test rule", "15.2", "F2")
    assert player.session.profile.tests["morale"].label == EXAMPLES["morale"].label
    saved = player.session.profile.tests
    player.menu("table file", "Удалить")
    assert list(player.session.profile.tests) == ["melee", "stragglers"]
    player.press("Ctrl+Z")
    assert player.session.profile.tests == saved


def test_a_set_is_exported_and_imported_with_a_word_about_a_taken_name(sit_down, choose, tmp_path):
    opened(first := sit_down())
    first.click("add examples")
    choose(tmp_path / "set.toml")
    first.menu("table file", "Export all")
    assert profiles.load(tmp_path / "set.toml") == Profile(tests=EXAMPLES)
    opened(second := sit_down(folder=tmp_path / "other"))
    second.click("new test")
    paste(second, MORALE.replace("Morale", "Melee (made up)"))
    second.click("save table")
    second.session.club.keep(Profile("Ours", tests=second.session.profile.tests))
    second.menu("profile", "Import")
    assert "“Melee (made up)” is taken, so the new one is “Melee (made up) (2)”" in second.said
    assert (second.session.profile.name, len(second.session.profile.tests)) == ("Ours", 4)


def test_a_chart_is_pasted_as_it_is_printed(player):
    editor = opened(player, Game.MUSKET_PIKE)
    player.type("edition", "Made up")
    paste(player, "Roll|Front|Flank\n4 or less|1M|1*\n5+|MC+1|2*\nModifiers\nName|Value\nFull moon|+1\n")
    assert editor.tables.grids["table"].bad.keys() == {(1, 2), (2, 2)}
    assert "are recognised" in editor.tables.meant.text()
    player.menu("sign *", "formation")
    player.click("save table")
    table = player.session.profile.chart.tables[Table.HEAVY_INFANTRY]
    assert table.meaning is Meaning.ASPECT
    assert [row.cells for row in table.rows] == [
        (Result(1, 0, True), Result(1, 1)),
        (Result(0, 0, True, "+1"), Result(2, 1)),
    ]
    player.pick(editor.list, "chart cavalry")
    paste(player, "Roll|Any\n0+|3*\n")
    player.click("save table")
    assert player.session.profile.chart.look_up(Table.CAVALRY, "", 5) == Result(3, 1, chart="Made up")
    assert "no row: from -3 to -1" in editor.status.text()


def test_a_charts_file_with_faults_opens_in_the_editor(player, choose, tmp_path):
    editor = opened(player, Game.MUSKET_PIKE)
    (tmp_path / "chart.csv").write_text("Edition,Ours\nTable,Artillery\nRoll,Any\n1-3,1#\n5+,tea\n")
    choose(tmp_path / "chart.csv")
    player.menu("table file", "Import")
    assert (editor.list.current, player.session.profile.chart) == ("chart artillery", None)
    assert editor.tables.grids["table"].bad.keys() == {(1, 1), (2, 0), (2, 1)}
