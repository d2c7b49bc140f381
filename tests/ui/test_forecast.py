import json
from fractions import Fraction

import pytest
from PySide6.QtWidgets import QLabel

from assistant.battle.record import Side
from assistant.core.messages import percent
from assistant.games.rpf.terms import Band, Cover
from assistant.ui import dialogs
from tests.cli.conftest import cli as cli
from tests.ui.battles import aim, chip, muster


@pytest.fixture
def ready(player, qtbot):
    def wait():
        qtbot.waitUntil(lambda: all(player.dialog.made), timeout=60_000)
        return player.dialog.made

    return wait


def chances(made, side):
    return [each.fires[side].aim.chance for each in made.rounds]


def test_it_opens_on_firing_now_against_keeping_the_first_volley(player, ready):
    for click in (
        ("shooter.first_volley",),
        ("group.band", Band.MEDIUM),
        ("target.stationary",),
        ("look ahead",),
    ):
        player.click(*click)
    now, later = ready()
    assert [card.title.text() for card in player.dialog.cards] == [
        "Plan A: Fire now",
        "Plan B: Hold until turn 2",
    ]
    assert chances(now, Side.FIRST) == [13, 10, 11]  # 10 + 1 + 2; 14 × ¾ − 1; 16 × ¾ − 1
    assert chances(later, Side.FIRST) == [None, 17, 11]  # 14 + 3½ − 1
    gain = round(now.losses[Side.SECOND].mean, 1) - round(later.losses[Side.SECOND].mean, 1)
    assert f"the enemy’s average losses after turn 3 are {gain:.1f} lower" in player.dialog.sentence.text()
    assert any("Morale" in each.text() for each in player.visible(QLabel))
    assert "does not give the enemy’s troops" in player.dialog.assumed.text()
    assert "no first volley" not in player.dialog.assumed.text()


def test_the_player_sets_the_turns_and_the_sides_and_finds_them_again(player, ready, monkeypatch):
    player.click("look ahead")
    assert "no first volley to keep" in player.dialog.assumed.text()
    player.menu("A plans", "Fire now")
    player.menu("B plans", "Hold until")
    player.type("turns", 10)
    player.type("turns", 2, then="Return")
    player.menu("B 2 second", "Holds")
    player.menu("B 2 first", "Over half")
    monkeypatch.setattr(dialogs, "ask_text", lambda *_asked: "12,5 см")
    player.menu("A 1 range", "Distance")
    chip(player, "more enemy", "Hard")
    now, later = ready()
    assert chances(now, Side.FIRST) == [1, 6]  # 2 × ½; 18 × ½ × ¾ − 1
    assert (chances(later, Side.FIRST), chances(later, Side.SECOND)[1]) == ([None, 4], None)  # 18 × ½ × ½ − 1
    monkeypatch.setattr(dialogs, "ask_text", lambda *_asked: "far")
    player.menu("A 1 range", "Distance")
    assert "“far” is not a distance" in player.said
    player.click("accept")
    player.click("look ahead")
    assert ready() == [now, later]
    player.click("restart")
    assert ready()[0].plan.second.cover is Cover.NONE


def test_it_opens_with_the_verdict_of_the_better_plan(player, ready):
    player.click("look ahead")
    chip(player, "more enemy", "Hard")
    best = max(ready(), key=lambda made: made.better[Side.FIRST] - made.better[Side.SECOND])
    ours, theirs = (percent(Fraction(best.better[side])) for side in Side)
    assert best.better[Side.SECOND] > 0.8
    assert player.dialog.headline.text == f"The enemy comes off better in {theirs} of fights, you in {ours}"


@pytest.mark.parametrize(
    ("first_volley", "titles", "closing"),
    [(True, ["Fire now", "Hold until turn 3"], [0, 1]), (False, ["Stand and fire", "Advance, firing"], [1])],
)
def test_from_long_range_a_plan_comes_to_close_range(player, ready, first_volley, titles, closing):
    player.click("group.band", Band.LONG)
    if first_volley:
        player.click("shooter.first_volley")
    player.click("look ahead")
    assert [card.title.text().partition(": ")[2] for card in player.dialog.cards] == titles
    for which in closing:
        assert [turn.band for turn in ready()[which].plan.turns] == [
            Band.LONG,
            Band.MEDIUM,
            *[Band.CLOSE] * 2,
        ]


def test_a_flanked_column_is_said_to_reply_in_full_until_the_player_says_how_many(player, ready):
    player.click("target.flank")
    player.type("target.depth", 3)
    player.click("look ahead")
    assert (
        "Enemy: all 24 fire, despite its depth (3), the fire into its flank" in player.dialog.assumed.text()
    )
    assert ready()[0].rounds[0].losses[Side.FIRST].mean == pytest.approx(6 * 12 / 20)  # (14 + 2) × ¾
    player.type("enemy.firing", 8)
    assert "Enemy: at most 8 of 24 fire." in player.dialog.assumed.text()
    assert ready()[0].rounds[0].losses[Side.FIRST].mean == pytest.approx(2 * 12 / 20)
    player.type("enemy.firing", 0)
    assert ready()[0].losses[Side.FIRST].mean == 0


def test_a_turns_working_is_a_click_away(player, ready):
    player.click("look ahead")
    player.menu("A plans", "Fire now")
    ready()
    player.click("A 2 working")
    steps = [line.step for line in player.dialog.pane.steps.lines if line.step]
    assert [step.id for step in steps[:3]] == ["base", "fired_last_turn", "target_fired"]
    player.click("close working")
    assert all(card.isVisible() for card in player.dialog.cards)


def test_in_a_battle_both_sides_come_from_memory_and_the_phasing_side_fires_first(player, ready):
    muster(player)
    aim(player, "B", "A")
    player.click("look ahead")
    now, _later = ready()
    assert [(unit.name, unit.quality, unit.figures) for unit in (now.plan.first, now.plan.second)] == [
        ("A", "regular", 32),
        ("B", "veteran", 28),
    ]
    assert now.rounds[0].losses[Side.FIRST].mean == pytest.approx(float(player.shot.volley.mean))


def test_a_saved_plan_gives_the_same_odds_on_the_command_line(player, ready, cli, tmp_path, monkeypatch):
    monkeypatch.setattr(dialogs, "choose_file", lambda *_asked: tmp_path / "plan.toml")
    muster(player, second="B, cavalry, 12")
    aim(player)
    player.click("look ahead")
    player.menu("save plan", "Plan B")
    output = cli("forecast", tmp_path / "plan.toml", "--json")[1]
    assert json.loads(output)["first"]["losses"] == list(ready()[1].losses[Side.FIRST].odds)


def test_at_the_limits_it_shows_progress_and_takes_a_change_meanwhile(player, ready):
    player.type("group.figures", 201)
    player.click("look ahead")
    assert "at most 200 figures" in player.notices
    player.type("group.figures", 200)
    player.click("look ahead")
    player.type("turns", 12)
    assert player.dialog.progress.isVisible()
    player.type("turns", 1)
    assert len(ready()[0].rounds) == 1
    assert not player.dialog.progress.isVisible()
