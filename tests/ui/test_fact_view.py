"""The one view of facts, by itself and on both games' forms."""

from PySide6.QtWidgets import QLabel

from assistant.core.messages import verbatim
from assistant.core.values import Whole
from assistant.games.facts import Fact
from assistant.games.musket_pike.terms import Kind
from assistant.games.rpf.terms import Cover
from assistant.ui.facts.chips import FactChips
from assistant.ui.facts.view import FactView, Subject
from assistant.ui.widgets.layouts import panel
from assistant.ui.widgets.segments import Preview

ROWS = [
    Fact("test.flank", verbatim("Flank"), verbatim("A tick")),
    Fact(
        "test.cover",
        verbatim("Cover"),
        verbatim("One"),
        values={None: verbatim("No"), "wall": verbatim("Wall")},
    ),
    Fact("test.lost", verbatim("Lost"), verbatim("A count"), values=Whole(0, 3), usual=(0,)),
]


def test_any_rows_make_a_form_and_chips_that_agree(player, qtbot):
    held = {"test.flank": False, "test.cover": None, "test.lost": 0}
    subject = Subject(
        held.__getitem__,
        lambda path, value, typing: held.update({path: value}),
        what_if=lambda path, value: Preview(f"{value}!"),
    )
    view = FactView(subject)
    form, chips = panel(view.form(ROWS)), FactChips(view, "test")
    for each in (form, chips):
        qtbot.addWidget(each)
        each.show()
    view.refresh()
    player.click(view.controls["test.flank"])
    player.click(view.controls["test.cover"], "wall")
    player.click(view.controls["test.lost"].more)
    assert held == {"test.flank": True, "test.cover": "wall", "test.lost": 1}
    view.refresh()
    assert "1!" in [each.text() for each in form.findChildren(QLabel)]
    chips.show_facts(None, ROWS)
    assert [chips.findChild(object, fact.path).text() for fact in ROWS] == [
        "Flank ✕",
        "Cover: Wall",
        "Lost: 1",
    ]


def test_a_set_condition_shows_its_worth_and_a_legend_says_so(player):
    """Six platoons at 14; with a first volley at 18; partly hidden as well, at 14 again."""
    player.click("shooter.first_volley")
    assert player.find("shooter.first_volley").preview[:2] == ("↑ +1.2", 1)
    player.click("fold target")
    player.click("group.sight_partial")
    assert player.find("group.sight_partial").preview[:2] == ("↓ −1.2", -1)
    player.click("target.cover", Cover.HARD)
    assert player.find("group.sight_partial").preview.text == "0"
    assert "adds nothing to the target’s cover (14.2)" in player.find("group.sight_partial").statusTip()
    assert any("↑ better for the shooter" in each.text() for each in player.visible(QLabel))


def test_a_built_up_area_shows_as_worse_and_says_why(player):
    assert player.find("shooter.built_up").preview == ("↓ −1.5", -1, "two count as one")


def test_return_fire_shows_the_replies_that_the_enemy_has(player):
    player.press("Ctrl+6")

    def lit():
        return [count for count, each in player.find("enemy.replies").segments.items() if each.isChecked()]

    assert player.find("firer.name")
    player.click("enemy.replies", 2)
    assert lit() == [2]
    player.click("enemy.kind", Kind.CAVALRY)
    assert lit() == [1]
    player.click("enemy.replies", 2)
    assert (lit(), "(10.1.4)" in player.said) == ([1], True)
    for _turn in range(3):
        player.click("turn left")
    assert lit() == [0]
    player.click("enemy.replies", 1)
    assert (lit(), "faces away" in player.said) == ([0], True)
