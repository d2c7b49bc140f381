"""What an option is said to be worth is what picking it does to the volley's average hits."""

from contextlib import suppress
from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.core.errors import InputError
from assistant.games.rpf import editing, layouts
from assistant.games.rpf.facts import FACTS
from assistant.games.rpf.terms import Band, Cover
from assistant.games.rpf.volley import resolve
from assistant.games.rpf.what_if import WhatIf
from assistant.rulebook.rpf.example_shots import shot
from tests.strategies import volleys

_OPTIONS = [
    (fact.path, value)
    for fact in FACTS.values()
    for value in ([True] if fact.is_flag else fact.values if isinstance(fact.values, dict) else [2, 3])
]


def worth(situation, path, value=True):
    return WhatIf(resolve(situation), 0).worth(path, value)


@settings(max_examples=60)
@given(volleys, st.booleans(), st.lists(st.sampled_from(_OPTIONS), min_size=6, max_size=6), st.integers(0, 2))
def test_the_worth_of_an_option_is_what_its_click_does(situation, on_table, options, index):
    with suppress(InputError):
        situation = layouts.laid_out(situation, layouts.SAMPLE_BASE) if on_table else situation
    volley, index = resolve(situation), index % len(situation.groups)
    what_if = WhatIf(volley, index)
    for path, value in options:
        if editing.current(situation, index, path) != value:
            after = resolve(editing.change(situation, index, path, value))
            assert what_if.worth(path, value).gain == after.mean - volley.mean, path
        elif value is True:
            lifted = resolve(editing.change(situation, index, path, False))
            assert what_if.worth(path, value).gain == volley.mean - lifted.mean, path


def test_a_condition_is_worth_the_same_before_and_after_it_is_set():
    """Six platoons at 14. A first volley makes that 18, and partial sight or light cover 11."""
    for path, value, gain in [
        ("shooter.first_volley", True, Fraction(6 * 4, 20)),
        ("group.sight_partial", True, Fraction(6 * -3, 20)),
        ("target.cover", Cover.LIGHT, Fraction(6 * -3, 20)),
    ]:
        ticked = editing.change(shot(), 0, path, value)
        assert worth(shot(), path, value).gain == worth(ticked, path, value).gain == gain


def test_a_built_up_area_is_worse_though_the_chance_rises():
    """Six platoons at 14 become three at 18."""
    assert worth(shot(), "shooter.built_up").gain == Fraction(3 * 18 - 6 * 14, 20)


def test_an_option_that_bars_the_shot_or_earns_nothing_has_its_reason():
    barred, idle = worth(shot(), "group.out_of_arc"), worth(shot(group_band=Band.LONG), "target.stationary")
    assert (barred.barred, barred.reason.rule) == (True, "14.2/arc")
    assert (idle.gain, idle.barred, idle.reason.id) == (0, False, "stationary")
