"""Seeded random play: whatever is picked on the form, the exchange is refused or can be played to its end."""

from dataclasses import replace
from random import Random

import pytest

from assistant.games.musket_pike import editing, terms
from assistant.games.musket_pike.examples import BLANK
from assistant.games.musket_pike.exchange import resolve
from assistant.games.musket_pike.firing import wanted
from assistant.games.musket_pike.layout import neighbours
from assistant.games.musket_pike.legality import fire_types
from assistant.games.musket_pike.situation import Result
from assistant.reports.working import as_text, of_exchange
from assistant.storage.situations import from_data, to_record
from tests.games.shots import MADE_UP, action

VALUES = {
    "kind": terms.FIRERS,
    "order": list(terms.Order),
    "position": list(terms.POSITIONS),
    "guns": list(terms.Guns),
    "pistols_loaded": [0, 1, 2, 2],
    "range": [1, 5],
    "two_hex": [True, False],
}


def edited(shot, random):
    pick, firer = random.choice, shot.firer
    key, name = pick(["kind", "order", *editing.KEYS[firer.kind]]), pick(list(shot.targets))
    edits = [
        *[(editing.change_firer, key, pick(VALUES.get(key, [False, False, False, True])))] * 3,
        (editing.change_firer, "order", pick(list(terms.Order))),
        *[(editing.with_action, *pick(fire_types(firer)))] * 2,
        (editing.aim, pick(neighbours(firer.two_hex)), pick(list(terms.Half))),
        (editing.aim, terms.Hex.FRONT_LEFT, terms.Half.LEFT),
        (editing.change_target, name, "kind", pick(list(terms.Kind))),
        (editing.change_target, name, "replies", pick([0, 1, 2])),
        (editing.change_target, name, "eliminated", pick([True, False])),
        (editing.rename_target, name, f"Unit {random.random()}"),
        (editing.split_fire, len(shot.shots) == 2 and pick([True, False])),
        (editing.change_shots, name, "distance", pick([1, 3]) if firer.range else 1),
    ]
    if all(each.target != name for each in shot.shots):
        edits.append((editing.remove_reactor, name))
    elif shot.action in terms.MOVING:
        edits.append((editing.add_reactor,))
    edit, *arguments = pick(edits)
    return edit(shot, *arguments)


def played(shot, chart, random):
    """Does what each shot asks for: a column, then a roll, then a result."""
    for index in range(len(resolve(shot, chart).firings)):
        for changes in ({"column": "Spoons"}, {"roll": random.randrange(10)}, {}):
            firing = resolve(shot, chart).firings[index]
            if wanted(firing, chart):
                result = None if changes else Result(random.randrange(3), 0, random.random() < 0.5)
                shot = editing.with_throw(shot, firing.slot, replace(firing.throw, **changes), result)
    return shot


@pytest.mark.slow
@pytest.mark.parametrize("chart", [None, MADE_UP], ids=["no chart", "chart"])
def test_no_dead_end(chart):
    finished = set()
    for seed in range(50):
        shot, random = BLANK, Random(seed)
        for _edit in range(25):
            shot = played(edited(shot, random), chart, random)
            exchange = resolve(shot, chart)
            assert exchange.complete != bool(exchange.refusals), seed
            assert from_data(to_record(shot)) == shot, seed
            assert as_text(of_exchange(exchange), "ru"), seed
            if exchange.complete:
                finished.add(shot.action)
                hits = sum(effect.casualties for effect in exchange.effects.values())
                assert hits == sum(firing.result.casualties for firing in exchange.firings), seed
    assert finished == set(terms.Action)


def test_an_edit_voids_rolls_and_results():
    shot = action(shot={"throw": {"roll": 3}, "result": {"casualties": 1}}, target={"eliminated": True})
    assert editing.with_action(shot, terms.Action.RETREATING, False) == action("retreating")


def test_the_second_reply_may_have_its_result_first():
    shot = action(target={"replies": 2})
    last = resolve(shot).firings[-1]
    shot = editing.with_throw(shot, last.slot, last.throw, Result(1))
    assert [firing.result for firing in resolve(shot).firings] == [None, None, Result(1)]
