"""What binds a reply, where counters stand, and how a chart's column is picked."""

from dataclasses import replace
from math import inf
from random import Random

import pytest

from assistant.battle.draft import Draft
from assistant.battle.musket_pike.drafts import redrafted
from assistant.core.errors import InputError
from assistant.core.values import Whole
from assistant.games.musket_pike import editing, layout, placing
from assistant.games.musket_pike.charts import spans
from assistant.games.musket_pike.examples import BLANK
from assistant.games.musket_pike.exchange import resolve
from assistant.games.musket_pike.facts import FORM
from assistant.games.musket_pike.legality import fire_types
from assistant.games.musket_pike.terms import Half, Hex, Meaning
from assistant.storage.musket_pike import chart_csv
from assistant.storage.situations import from_data, to_record
from tests.games.shots import DATA, action, answer, ids

CHART = chart_csv.load(DATA / "made-up-chart-2.csv")
GUNS = {"kind": "artillery", "range": 6}


def replies(found):
    return [shot.get("aspect") for shot in found["shots"] if shot["at"] == "firer"]


@pytest.mark.parametrize(
    ("target", "distance", "count", "rule"),
    [
        ({"kind": "artillery", "range": 5}, 6, 0, "10.1.2"),
        ({"kind": "artillery", "range": 5, "fired_this_turn": True}, 2, 0, "10.1.5"),
        ({"kind": "artillery", "range": 5, "replies": 2}, 5, 1, "10.1.4"),
        ({"kind": "artillery"}, 5, 1, "10.1.2"),
        ({"kind": "cavalry", "replies": 2}, 1, 1, "10.1.4"),
        ({"kind": "light_infantry", "replies": 2}, 1, 1, "10.1.4"),
        ({"kind": "cavalry", "pistols_loaded": 0}, 1, 0, "pistols"),
        ({"kind": "artillery", "range": 5, "stands": {"hex": "front_left", "facing": 8}}, 1, 0, "10.1.3"),
    ],
)
def test_a_reply_obeys_what_binds_any_fire(target, distance, count, rule):
    found = answer(action("artillery", GUNS, {"distance": distance}, target))
    assert len(replies(found)) == count
    assert [s["rule"] for s in found["steps"] if s["id"] in ("no_reply", "one_reply", "unknown_range")] == [
        rule
    ]


@pytest.mark.parametrize(("half", "aspects"), [("right", ["front", "front"]), ("left", ["front"])])
def test_only_the_halves_next_to_the_firer_reply(half, aspects):
    target = {"replies": 2, "stands": {"hex": "front_left", "half": half}}
    assert replies(answer(action(target=target))) == aspects


def test_a_firer_that_is_lost_takes_no_more_replies_and_does_not_step_back():
    enemy = {"kind": "heavy_infantry", "replies": 1, "reply_results": [{"casualties": 1}]}
    targets = {"X": enemy | {"firer_outcome": "eliminated"}, "Y": enemy}
    found = answer(action("retreating", targets=targets))
    assert (len(replies(found)), ids(found["steps"])[-2:]) == (1, ["no_reply", "firer_lost"])


def test_far_hexes_hold_two_units():
    shot = editing.aim(BLANK, Hex.FLANK_RIGHT, Half.RIGHT)
    assert [each.target for each in shot.shots] == ["X", "Y"]
    one = replace(shot, shots=tuple(replace(each, target="X") for each in shot.shots))
    assert "far_apart" in ids(answer(one)["steps"])


def test_reaction_fire_is_marked_and_has_no_reply():
    found = answer(action("reaction", {"already_acted": True}))
    assert [(shot["by"], shot["drm"]) for shot in found["shots"]] == [("firer", 0)]
    assert found["steps"][0]["notes"][0]["source"] == "not_in_source"
    assert ids(answer(action("reaction", {"kind": "cavalry", "pistols_loaded": 0}))["refusals"]) == [
        "pistols_empty"
    ]


@pytest.mark.parametrize(
    ("shot", "columns"),
    [
        (action(shot={"hex": "flank_left"}), ["Flank", None]),
        (
            action(shot={"throw": {"column": "Flank"}}, target={"stands": {"hex": "front_left"}}),
            ["Flank", "Front"],
        ),
        (action("artillery", GUNS, {"distance": 4}), ["2 to 4 hexes"]),
        (action("pistol", {"kind": "cavalry", "strength": 4}, target={"kind": "cavalry"}), ["4+", None]),
        (action("pistol", {"kind": "cavalry", "strength": 0}, target={"replies": 0}), [None]),
    ],
)
def test_the_column_is_picked_only_where_it_is_known(shot, columns):
    assert [each.get("column") for each in answer(shot, chart=CHART)["shots"]] == columns


def test_column_names():
    names = ["до 2", "3", "4–5 hexes", "от 6 до 7", "SP 8", "более 8"]
    assert spans(names, Meaning.STRENGTH) == [(-inf, 2), (3, 3), (4, 5), (6, 7), (8, 8), (9, inf)]
    assert spans(["Фланговый огонь", "FRONTAL"], Meaning.ASPECT) == [(1, 1), (0, 0)]
    for bad in (["1-3", "3+"], ["Short", "Long"]):
        with pytest.raises(InputError):
            spans(bad, Meaning.RANGE)


def test_every_hex_is_found_again_at_its_distance():
    cells = [(x, y) for y in range(-7, 8) for x in range(-14, 15) if (x + y) % 2 == 0 and (x, y) != (0, 0)]
    assert all(layout.cell_of(layout.locate(cell, False), False) == cell for cell in cells)
    assert [sum(layout.between(cell, (0, 0)) == ring for cell in cells) for ring in (1, 2, 5)] == [6, 12, 30]


def edited(shot, random):
    pick, enemy = random.choice, random.choice(list(shot.targets))
    fact = pick([fact for fact in FORM.values() if editing.applies(shot, enemy, fact.path)])
    values = range(fact.values.low, 3) if isinstance(fact.values, Whole) else fact.values or (False, True)
    y = random.randint(-2, 1)
    edits = [
        *[(editing.changed, enemy, fact.path, pick(list(values)))] * 3,
        (editing.changed, enemy, "action", pick(fire_types(shot.firer))),
        (placing.move, enemy, (2 * random.randint(-1, 1) + (y + shot.firer.two_hex) % 2, y)),
        (placing.turn, enemy, pick((1, -1))),
        (placing.shift, enemy),
        (placing.add, editing.free_name(shot)) if len(shot.targets) < 3 else (placing.remove, enemy),
    ]
    edit, *arguments = pick(edits)
    return edit(shot, *arguments)


@pytest.mark.slow
def test_no_edit_leaves_counters_and_shots_at_odds():
    allowed = 0
    for seed in range(40):
        draft, random = Draft(placing.placed(BLANK)), Random(seed)
        for _edit in range(30):
            try:
                draft = redrafted(draft, edited(draft.situation, random), CHART)
            except InputError as error:
                assert "no room" in error.problem.text, seed
            exchange = resolve(shot := draft.situation, CHART)
            assert not {"overlap", "elsewhere", "other_half"} & {step.id for step in exchange.refusals}, seed
            assert from_data(to_record(shot)) == shot, seed
            if exchange.allowed:
                draft = replace(draft, situation=editing.with_faces(shot, [5] * len(exchange.firings)))
                allowed += 1
    assert allowed > 300


def test_a_reply_that_is_not_allowed_has_a_cited_line():
    random, cut = Random(21), 0
    kinds = ["heavy_infantry", "light_infantry", "cavalry", "artillery", "leader"]
    for _round in range(300):
        stands = {"hex": "front_left", "facing": random.randrange(2, 13, 2)}
        target = {"kind": random.choice(kinds), "replies": random.randint(0, 2), "stands": stands, "range": 3}
        exchange = resolve(action(random.choice(["skirmishing", "retreating", "reaction"]), target=target))
        if len(exchange.firings) - 1 < target["replies"] or target["kind"] == "leader":
            cut += 1
            assert any(s.step.id in ("no_reply", "one_reply") and s.step.rule for s in exchange.stages)
    assert cut > 100
