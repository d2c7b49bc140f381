"""The answer comes first: large, whole, with its dice and its waterfall, and alone on a screen of its own."""

import re
from fractions import Fraction
from itertools import combinations
from pathlib import Path

import pytest
from PySide6.QtTest import QTest

import assistant
from assistant.core.answer import Die
from assistant.core.messages import signed, verbatim
from assistant.core.steps import Section, Step
from assistant.core.values import Whole
from assistant.games import Game
from assistant.games.rpf.examples import EXAMPLE_1
from assistant.games.rpf.terms import Band
from assistant.ui.full_screen import FullScreen
from assistant.ui.look import font
from assistant.ui.shot.dice import DiceTray
from assistant.ui.shot.headline import Headline
from tests.ui.battles import aim, muster
from tests.ui.player import settle
from tests.ui.test_club_tests import with_tests


def shown(qtbot, widget, width=500):
    qtbot.addWidget(widget)
    widget.resize(width, 200)
    widget.show()
    return widget


def test_a_split_volley_takes_more_lines_and_the_same_type(player):
    headline = player.page.view.headline
    player.type("group.figures", 35)
    player.click("add group")
    player.type("group.figures", 22)
    player.click("group.band", Band.LONG)
    settle()
    assert headline.text.count(",") == 3
    assert " ".join(headline.lines) == headline.text
    assert headline.height() >= len(headline.lines) * font(headline.type_size).pixelSize() >= 2 * 28
    assert font(headline.type_size).pixelSize() >= 28


def test_a_line_does_not_end_between_the_number_to_beat_and_its_or_less(player, qtbot):
    headline = shown(qtbot, Headline(), 330)
    headline.present([verbatim("6 кубиков на 14 и менее")])
    assert headline.lines == ["6 кубиков на", "14 и менее"]


def test_a_long_name_is_shortened_and_its_numbers_are_not(player, qtbot):
    headline = shown(qtbot, Headline(), 400)
    headline.present([verbatim("The Second Battalion of the Old Blue Regiment of Foot: 12 casualty hits")])
    name, rest = " ".join(headline.lines).split(": ")
    assert ("…" in name, rest) == (True, "12 casualty hits")


@pytest.mark.parametrize("count", [1, 12, 40, 250])
def test_every_die_is_in_view_however_many(player, qtbot, count):
    tray = shown(qtbot, DiceTray())
    tray.present(tuple(Die(Whole(1, 20), Whole(1, 8), 1 + n % 20) for n in range(count)))
    squares = [square for square, item in tray.cells if isinstance(item, Die)]
    assert len({square.topLeft().toTuple() for square in squares}) == count
    assert all(tray.rect().contains(square) and square.width() >= 20 for square in squares)


def test_dice_differ_in_shape_and_a_hit_from_a_miss_without_colour(player, qtbot):
    tray = shown(qtbot, DiceTray())

    def darkness(die):
        tray.present((die,))
        image = tray.grab(tray.cells[-1][0]).toImage()
        return [image.pixelColor(x, y).lightness() < 128 for x in range(42) for y in range(42)]

    blanks = [darkness(Die(Whole(1, sides))) for sides in (4, 6, 8, 10, 12, 20, 100)]
    assert all(one != other for one, other in combinations(blanks, 2))
    hit, miss = (sum(darkness(Die(Whole(1, 20), Whole(1, need), 8))) for need in (8, 7))
    assert hit > 3 * miss


def test_the_waterfall_runs_from_the_base_chance_to_the_final_one(player):
    """The first printed example: 14, a quarter off twice, and rounded up."""
    player.session.show_shot(EXAMPLE_1)
    settle()
    steps = player.page.view.pane.steps
    lines = [line for line in steps.lines if line.span]
    assert [line.span for line in lines] == [(0, 14), (14, 10.5), (10.5, 7.875), (0, 8)]
    base, moved, cover, final = map(steps.bar_rect, lines)
    assert (moved.right(), cover.right() + 1, final.left()) == (base.right(), moved.left(), base.left())
    assert moved.width() > cover.width()


def test_modifiers_with_no_chance_add_up_from_zero():
    steps = tuple(
        Step("", "", verbatim(""), change=change) for change in ("", signed(-2), signed(3), "×¾", "5%")
    )
    assert Section(None, steps).waterfall() == [None, (0, -2), (-2, 1), None, None]


def test_a_total_is_not_added_again_and_a_quoted_modifier_has_no_bar():
    penalty = Step("", "", verbatim(""), change=signed(-3))
    total = penalty._replace(sums_up=True)
    assert Section(None, (penalty, total, total)).waterfall() == [(0, -3)] * 3
    assert Section(None, (penalty._replace(value=Fraction(11)),)).waterfall() == [None]


def test_one_key_shows_the_answer_alone_and_it_follows_what_is_in_hand(player):
    muster(with_tests(player))
    aim(player)
    player.press("F11")
    alone = player.window.findChild(FullScreen)
    assert alone.isFullScreen()
    assert (alone.who.text(), alone.headline.text) == ("A → B", player.page.panel.view.headline.text)
    player.click("roll")
    dice = player.page.panel.view.dice
    assert (alone.tray.dice, alone.result.text) == (dice.tray.dice, dice.result.text)
    assert alone.scale > 1.5
    assert not alone.grab().isNull()
    player.click("apply")
    player.unit("A")
    player.click("take test 0")
    assert (alone.headline.text, alone.result.text) == (player.page.panel.view.headline.text, "")
    assert "Morale" in alone.who.text()
    player.session.settings.change(language="ru", game=Game.MUSKET_PIKE)
    assert alone.headline.text == "2 выстрела, 2 в ответ"
    assert QTest.qWaitForWindowActive(alone)
    player.press("Esc")
    assert player.window.findChild(FullScreen) is None


def test_a_shot_with_no_names_is_whole_on_the_full_screen_and_the_key_closes_it(player):
    player.session.show_shot(EXAMPLE_1)
    player.menu("menu", "full screen")
    alone = player.window.findChild(FullScreen)
    assert " ".join(alone.headline.lines) == "7 dice at 8 or less, 1 die at 6"
    assert alone.headline.height() == alone.headline.sizeHint().height()
    assert alone.tray.parentWidget().rect().contains(alone.tray.geometry())
    assert QTest.qWaitForWindowActive(alone)
    player.press("F11")
    assert player.window.findChild(FullScreen) is None


def test_without_a_chart_its_place_leads_to_the_editor(player):
    player.press("Ctrl+6")
    player.click("enter chart")
    assert (player.session.page, type(player.page.part).__name__) == ("club", "TableEditor")


def test_no_colour_or_length_of_a_style_is_written_outside_the_palette():
    source = Path(assistant.__file__).parent
    own = re.compile(r"#[0-9a-f]{6}\b|(margin|padding|font)[-\w]*:[^;{}\"]*[1-9]\d*p[xt]|setP\w+Size\(\d")
    found = {path.name for path in source.rglob("*.py") if own.search(path.read_text("utf-8"))}
    assert found == {"palette.py", "look.py"}
