from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from assistant.games import Game
from assistant.games.rpf.rulings import Penalties
from assistant.games.rpf.terms import Cover, Moved
from assistant.storage import profiles

DATA = Path(__file__).parent.parent / "data"


def test_a_switch_changes_the_shot_and_one_click_returns_to_the_standard(player):
    player.click("shooter.moved", Moved.OVER_HALF)
    player.click("target.cover", Cover.HARD)
    player.press("Ctrl+5")
    options = player.page.part.options["penalties"].segments
    assert [option.accessibleDescription() for option in options.values()] == [
        "chance 4 · standard",
        "chance 0",
    ]
    player.click(options[Penalties.SUMMED])
    player.type("profile name", "Ядро & Co", then="Return")
    player.press("Ctrl+1")
    assert player.page.view.headline.text == "No chance to hit"
    assert "★ Club: Ядро && Co" in player.find("club").text()
    player.click("standard")
    assert player.page.view.headline.text == "6 dice at 4 or less"
    assert player.session.club.stored.rulings.penalties is Penalties.SUMMED


def test_a_switch_says_when_it_breaks_a_printed_example(player):
    player.press("Ctrl+5")
    player.click(player.page.part.options["extreme_bonuses"].segments[True])
    assert "✕ Example 2 gives 2, not the printed 1" in [label.text() for label in player.visible(QLabel)]


def test_a_changed_cell_is_a_marked_house_rule_and_outlives_the_window(sit_down):
    player = sit_down()
    player.press("Ctrl+5")
    player.click(player.page.tabs, "house")
    player.type("base.regular.close", 13, then="Return")
    again = sit_down()
    assert again.page.view.headline.text == "6 dice at 13 or less"
    assert again.page.view.pane.steps.lines[0].notes[0][0] == "★ house rule: The printed value is 14"


@pytest.mark.parametrize(("cell", "typed"), [("ranges.musket.close", "12"), ("modifiers.hard_cover", "1/2")])
def test_a_bad_house_value_changes_nothing(player, cell, typed):
    player.press("Ctrl+5")
    player.click(player.page.tabs, "house")
    before = player.find(cell).text()
    player.type(cell, typed, then="Return")
    assert player.session.club.stored.standard
    assert player.find(cell).text() == before
    assert player.find(cell).accessibleName() in player.notices


def test_a_profile_is_carried_to_another_pc_with_its_chart(sit_down, choose, tmp_path):
    first = sit_down()
    first.session.club.keep(profiles.load(DATA / "profile-1.toml"))
    choose(tmp_path / "stick.toml")
    first.press("Ctrl+5")
    first.menu("profile", "Export")
    second = sit_down(folder=tmp_path / "other")
    second.press("Ctrl+5")
    second.menu("profile", "Import")
    assert second.session.profile == first.session.profile
    assert second.session.profile.chart


def test_a_bad_profile_changes_nothing(player, choose, tmp_path):
    (tmp_path / "bad.toml").write_text('[rulings]\npenalties = "doubled"\n')
    choose(tmp_path / "bad.toml")
    player.press("Ctrl+5")
    player.menu("profile", "Import")
    assert "rulings.penalties" in player.notices
    assert player.session.club.stored.standard


def test_a_gap_in_the_rows_is_named_and_the_stored_chart_untouched(player, choose):
    player.session.go("club", Game.MUSKET_PIKE)
    choose(DATA / "made-up-chart-1.csv")
    player.menu("table file", "Import")
    stored = (player.session.folder.path / "profile.toml").read_bytes()
    QApplication.clipboard().setText("Roll\tToy\n1-3\t-\n5+\tMC\n")
    player.click("paste table")
    player.click("save table")
    assert "table “Heavy infantry”: row “5 or more”: There is a gap" in player.notices
    assert (player.session.folder.path / "profile.toml").read_bytes() == stored
    assert player.page.part.tables.unsaved
    player.click("revert table")
    assert not player.page.part.tables.unsaved


def test_a_chart_is_typed_cell_by_cell(player):
    player.session.go("club", Game.MUSKET_PIKE)
    player.type("edition", "Made up")
    grid = player.page.part.tables.grids["table"]
    for place, text in {(0, 1): "Toy", (1, 0): "0+", (1, 1): "9 cas"}.items():
        grid.setFocus()
        grid.setCurrentIndex(grid.model().index(*place))
        player.write(text)
        player.press("F2" if place == (1, 1) else "Return")
    assert player.session.profile.chart.look_up("heavy_infantry", "Toy", 4).casualties == 9
    assert not player.session.unsaved
