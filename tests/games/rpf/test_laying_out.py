"""A table made from the form shows the form's shot, or says where it does not."""

from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given, settings

from assistant.games.rpf import editing, layouts, verdicts
from assistant.games.rpf.situation import Reaction
from assistant.games.rpf.table import moves
from assistant.games.rpf.table.pieces import Ground, Piece
from assistant.games.rpf.table.shapes import area_of, body_of
from assistant.games.rpf.terms import Band
from assistant.games.rpf.volley import resolve
from assistant.i18n import say
from assistant.rulebook.rpf.example_shots import shot
from tests.strategies import volleys


def lay(form):
    return layouts.laid_out(form, layouts.SAMPLE_BASE)


def findings(situation):
    return {step.id: step for step in verdicts.sections(situation, verdicts.verdicts(situation))[0].steps}


def chances(situation):
    """Each figure's."""
    return sorted(
        fire.aim.chance or 0 for fire in resolve(situation).groups for _ in range(fire.group.figures)
    )


@settings(max_examples=150)
@given(volleys)
def test_the_table_agrees_with_the_form_or_says_so(form):
    laid = lay(form)
    assert layouts.undrawn(form, laid) or chances(laid) == chances(form)
    if len(laid.table.enemies) == 1:
        assert (laid.table.enemies[0].facing == 90) == form.target_of(form.groups[0]).flank


def test_a_flank_is_drawn_side_on_and_turning_it_is_remarked():
    form = shot(target_flank=True, group_figures=8)
    laid = lay(form)
    assert (resolve(laid).dice, layouts.undrawn(form, laid)) == (resolve(form).dice, None)
    assert "flank_seen" not in findings(laid)
    facing = editing.on_table(laid, moves.with_piece(laid.table, Piece("enemies"), facing=180))
    assert "by the player’s choice" in say(findings(facing)["flank_seen"].text, "en")
    unsaid = editing.with_fact(laid, 0, "flank", False)
    assert "is not set" in say(findings(unsaid)["flank_seen"].text, "en")


def test_a_line_too_long_to_bear_on_a_flank_says_what_is_not_drawn():
    """The flank is 2 cm wide and 3.2 cm away: the outer bases are 5 cm aside, so 5.9 cm from it."""
    form = shot(target_flank=True)
    said = say(layouts.undrawn(form, lay(form)), "en")
    assert said.endswith("form: 8 at close range, chance 21. On the table: 8 at medium range, chance 15.")


def test_a_reaction_test_is_said_not_to_be_drawn():
    form = replace(shot(), groups=(replace(shot().groups[0], band=None),), reaction=Reaction())
    assert "The table has no reaction test" in say(layouts.undrawn(form, lay(form)), "en")


@pytest.mark.parametrize("band", [Band.CLOSE, Band.MEDIUM, Band.LONG])
def test_partial_sight_is_partial_for_every_platoon(band):
    form = shot(group_sight_partial=True, group_band=band)
    assert chances(lay(form)) == chances(form)


@pytest.mark.parametrize("what", layouts.SCENERY)
@pytest.mark.parametrize("distance", [0, 3, 8, 20])
def test_terrain_lands_clear_of_every_unit(what, distance):
    table = lay(shot(group_distance_cm=Decimal(distance))).table
    for _ in range(3):
        table, piece = layouts.with_new(table, what)
        area = area_of(table.pieces[piece].points)
        blocks = [block for unit in table.units.values() for block in body_of(unit, table.base).blocks]
        assert not any(area.meets(block) for block in blocks)


@pytest.mark.parametrize(
    ("area", "reason", "rule"),
    [
        (layouts.patch(Ground.LIGHT, -10, 0, 10, 2), "own_ground", "14.2/partial-cover"),
        (layouts.patch(Ground.LIGHT, 7, 1, 9, 2), "shelter", "14.2/partial-cover"),
        (layouts.patch(Ground.BLOCKS_SIGHT, -10, -3, 10, 1), "sees_out", "14.2/sight"),
    ],
)
def test_terrain_in_the_line_of_fire_that_gives_nothing_has_a_cited_reason(area, reason, rule):
    plain = lay(shot())
    wooded = editing.on_table(plain, replace(plain.table, terrain=(area,)))
    assert resolve(wooded).dice == (14,) * 6
    assert findings(wooded)[reason].rule == rule
    assert findings(wooded)[reason].notes
