from dataclasses import replace
from importlib import import_module

import pytest

from assistant.battle.record import MAX_SHOTS, MAX_UNITS, TURN
from assistant.core.errors import InputError
from assistant.games import Game
from tests.battle.play import START, firefight

UNIT = START.named["A"]


def test_a_name_that_is_taken_gets_a_number():
    battle = START.add([UNIT, replace(UNIT, name="A (2)"), replace(UNIT, name="firer")])
    assert list(battle.named) == ["A", "B", "A (2)", "A (3)", "firer (2)"]


def test_a_numbered_name_is_never_too_long():
    battle = START.add([replace(UNIT, name="x" * 200)] * 2)
    assert max(map(len, battle.named)) == 200


@pytest.mark.parametrize("name", ["", "B", "firer"])
def test_a_unit_needs_a_name_of_its_own(name):
    with pytest.raises(InputError):
        START.swap({"A": replace(UNIT, name=name)})


def test_removing_a_unit_keeps_the_log():
    battle = firefight().remove("A")
    assert (list(battle.named), len(battle.log)) == (["B"], 6)


def test_limits():
    entry = firefight().log[0]
    full = replace(START, log=(entry,) * MAX_SHOTS, turn=TURN.high)
    full = full.add(replace(UNIT, name=str(number)) for number in range(MAX_UNITS - 2))
    assert (len(full.units), len(full.log)) == (2_000, 10_000)
    for one_more in (lambda: full.add([UNIT]), lambda: replace(full, log=(*full.log, entry)), full.next_turn):
        with pytest.raises(InputError):
            one_more()


@pytest.mark.parametrize("game", Game)
def test_the_released_seam_still_has_all_of_its_members(game):
    members = {
        "units": "Unit STRENGTHS LOSS_SIGN START MARKS GROUP SHARED ACTS LISTED rested CHART STANDING loss "
        "tally fields hint applies troops state strength standing line marks gone data",
        "memory": "Entry House departures fire losses relabelled opening warnings unit_from",
        "drafts": "blank names begin renamed followed refilled governed begun entry reopened house carried "
        "rows_of field_name",
        "telling": "outcome sides dice_parts working luck data",
    }
    rules = import_module("assistant.battle.seam").rules_of(game)
    asked = [(part, name) for part, names in members.items() for name in names.split()]
    assert [(part, name) for part, name in asked if not hasattr(getattr(rules, part), name)] == []
