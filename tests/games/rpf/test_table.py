"""Layouts worked out from the rulings. Bases are 3 by 2 cm, and the shooter faces +y from 0, 0."""

from dataclasses import replace
from decimal import Decimal

import pytest

from assistant.core.errors import InputError
from assistant.games.rpf import editing, layouts
from assistant.games.rpf.examples import BLANK, EXAMPLE_1, EXAMPLE_2
from assistant.games.rpf.table.shapes import faults
from assistant.games.rpf.terms import Band, Cover
from assistant.games.rpf.verdicts import verdicts
from assistant.games.rpf.volley import resolve
from assistant.i18n import say
from assistant.reports.rpf.views import volley_data
from assistant.rulebook.rpf.example_shots import shot as form
from assistant.storage import situations


def unit(x, y, figures, facing=180, **more):
    return {"x": x, "y": y, "facing": facing, "figures": figures, **more}


def area(kind, left, near, right, far, **more):
    return {"kind": kind, "points": [[left, near], [right, near], [right, far], [left, far]], **more}


def keys(*enemies, figures=8, ranks=1, friends=(), terrain=(), shooter=None, **more):
    table = {
        "base": {"width": 3, "depth": 2},
        "shooter": unit(0, 0, figures, 0, ranks=ranks),
        "enemies": list(enemies),
        "friends": list(friends),
        "terrain": list(terrain),
    }
    return {"game": "rpf", "shooter": {"quality": "regular", **(shooter or {})}, "table": table, **more}


def shot(*enemies, **more):
    return situations.from_data(keys(*enemies, **more))


def dice(*enemies, **more):
    return resolve(shot(*enemies, **more)).dice


def refusals(*enemies, **more):
    return [[step.id for step in each.refusals] for each in verdicts(shot(*enemies, **more))]


@pytest.mark.parametrize(
    ("far", "band"),
    [
        (0, "point_blank"),
        (1.5, "point_blank"),
        (1.501, "close"),
        (5, "close"),
        (5.0004, "close"),
        (5.05, "medium"),
        (20, "extreme"),
        (20.001, None),
    ],
)
def test_a_distance_on_a_bands_edge_is_in_that_band(far, band):
    assert [fire.aim.band for fire in resolve(shot(unit(0, far, 8))).groups] == [band]


def test_sight_is_partly_blocked_for_some_platoons_and_wholly_for_others():
    # The lines run from (∓1.5, 0) to (∓1.5, 9); the crossing ones are at x = ±0.83 when y = 7.
    assert dice(unit(0, 8, 8), terrain=[area("blocks_sight", 1, 6, 9, 7)]) == (10, 8)  # 10 × ¾, rounded up
    assert dice(unit(0, 8, 8), terrain=[area("blocks_sight", 0.6, 6, 9, 7)]) == (8, 8)
    assert refusals(unit(0, 8, 8), terrain=[area("blocks_sight", 0.2, 3, 9, 4)]) == [[], ["sight_blocked"]]


def test_a_wood_does_not_blind_those_who_stand_in_it_but_hides_them():
    assert dice(unit(0, 8, 8), terrain=[area("blocks_sight", -5, -3, 5, 2)]) == (10, 10)
    assert dice(unit(0, 8, 8), terrain=[area("blocks_sight", -5, 7, 5, 12)]) == ()


def test_a_unit_in_the_way_stops_the_shot_and_frees_no_platoon():
    assert refusals(unit(0, 9, 8), friends=[unit(0, 5, 8, 0)]) == [["sight_blocked"]] * 2
    assert refusals(unit(0, 9, 8, name="A"), unit(0, 3, 8, name="B")) == [["sight_blocked"]] * 2
    assert refusals(unit(0, 30, 8, name="A"), unit(7, 7, 4, name="B")) == [["out_of_range"]] * 2


@pytest.mark.parametrize(
    ("gap", "loose", "allowed"), [(10, False, True), (9.99, False, False), (7, True, True)]
)
def test_a_gap_needs_ten_centimetres_unless_skirmishers_fire(gap, loose, allowed):
    friends = [unit(side * (gap / 2 + 3), 4, 8, 0) for side in (-1, 1)]
    found = refusals(unit(0, 9, 8), friends=friends, shooter={"skirmishers": loose})
    assert found == [[] if allowed else ["narrow_gap"]] * 2


def test_friends_on_both_flanks_in_one_line_make_no_gap():
    assert dice(unit(0, 9, 8), friends=[unit(-6, 0, 8, 0), unit(6, 0, 8, 0)]) == (10, 10)


@pytest.mark.parametrize(
    ("terrain", "cover"),
    [
        ([area("light", -7, 6, 0, 7)], "light"),  # before exactly half of the bases
        ([area("light", -7, 6, -2, 7)], "none"),
        ([area("hard", -6, 8, 0, 10)], "hard"),
        ([area("hard", -6, 8, -3, 10), area("light", 3, 8, 6, 10)], "light"),
        ([area("fortified", -6, 8, -3, 10), area("light", -7, 6, 7, 7)], "light"),
        ([area("hard", -7, 11, 7, 12)], "none"),  # behind them
        ([area("light", -7, 0, 7, 1)], "none"),  # the shooter's own hedge
        ([area("light", -7, -3, 7, 12)], "light"),  # one field holds both
    ],
)
def test_the_best_cover_that_half_of_the_bases_have_counts(terrain, cover):
    assert shot(unit(0, 8, 16), terrain=terrain).groups[0].target.cover == cover


def test_buildings_halve_the_figures_of_each_band_and_rest_their_weapons():
    assert dice(unit(0, 4, 16), figures=16, terrain=[area("hard", -6, -2, 0, 0, built_up=True)]) == (18, 18)
    assert dice(unit(0, 4, 16), figures=16, terrain=[area("hard", -6, -2, -3, 0, built_up=True)]) == (14,) * 4


def test_skirmishers_fire_behind_them():
    assert refusals(unit(0, -4, 8, 0)) == [["out_of_arc"]] * 2
    assert dice(unit(0, -4, 8, 0), shooter={"skirmishers": True}) == (14, 14)


def test_only_the_front_rank_fires_and_the_targets_ranks_are_its_depth():
    data = volley_data(resolve(shot(unit(0, 4, 24, ranks=3), figures=18, ranks=2)), "en")
    assert ([each["figures"] for each in data["platoons"]], data["idle_figures"]) == ([4, 4, 4], 6)
    assert data["groups"][0]["dice"] == [18] * 3
    assert "6 figures stand behind" in data["measuring"][0]["text"]


def test_the_switch_narrows_the_arc():
    enemy = unit(8, 6, 4)  # its nearest far corner is 3.5 cm aside at 8 cm: 24°
    assert refusals(enemy) == [["out_of_arc"], []]
    assert refusals(enemy, rulings={"arc": "in_all"}) == [["out_of_arc"]] * 2


def test_each_enemy_has_its_own_facts_or_else_the_common_targets():
    left, right = unit(-7, 4, 8, name="A", target={"flank": True}), unit(6, 4, 8, name="B")
    volley = resolve(shot(left, right, figures=16, target={"stationary": True}))
    assert [(f.target.name, f.group.figures, f.aim.chance) for f in volley.groups] == [
        ("A", 8, 21),
        ("B", 8, 16),
    ]


def changed(path, value):
    data = holder = keys(unit(0, 8, 8), terrain=[area("light", 0, 2, 3, 4)])
    *way, last = path
    for key in way:
        holder = holder[key]
    holder[last] = value
    return data


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        (("table", "enemies", 0, "y"), -1, "table.enemies[1]: Two units overlap: Shooter and Enemy"),
        (
            ("table", "terrain", 0, "points"),
            [[0, 0], [4, 4], [4, 0], [0, 4]],
            "table.terrain[1].points: The outline crosses",
        ),
        (("table", "terrain", 0, "points"), [[0, 0], [2, 2], [4, 4]], "encloses nothing"),
        (("table", "terrain", 0, "points"), [[0, 0], [2, 2], [0, 0]], "points: An outline has from 3 to 100"),
        (("table", "terrain", 0, "points"), [1, 2, 3], "points: An outline is a list of corners"),
        (("table", "terrain"), [area("light", 0, 2, 3, 4)] * 25, "table.terrain: The table holds at most 24"),
        (
            ("table", "friends"),
            [unit(9 * n, -9, 4) for n in range(23)],
            "table.friends: The table holds at most 24 units",
        ),
        (("table", "enemies"), [], "at least one enemy"),
        (("table", "enemies"), [unit(0, 8, 8, name="A"), unit(9, 8, 8, name="A")], "enemies[2].name"),
        (("table", "shooter", "x"), Decimal("nan"), "table.shooter.x"),
        (("table", "shooter", "figures"), 201, "from 1 to 200"),
        (("table", "base", "width"), 0, "table.base.width"),
        (("table", "enemies", 0, "target"), {"depth": 3}, "its ranks"),
        (("groups",), [{"figures": 4, "band": "close"}], "Give either table or groups"),
        (("reaction",), {"op": 1}, "table: In reaction fire"),
    ],
)
def test_an_impossible_table_gets_a_message_that_names_the_place(path, value, words):
    with pytest.raises(InputError) as caught:
        situations.from_data(changed(path, value))
    assert words in say(caught.value.message, "en")


def test_numbers_and_outlines_are_read_as_people_write_them():
    clean = keys(unit(-1.5, 8, 8), terrain=[area("light", -7, 6, 7, 7)])
    typed = keys(
        unit("−1,5 см", Decimal("8.000000000000000000001"), 8, "180°"), terrain=[area("Light", -7, 6, 7, 7)]
    )
    typed["table"]["terrain"][0]["points"] += [[-7, 7], [-7, 6]]
    assert situations.from_data(typed) == situations.from_data(clean)


def test_a_table_is_saved_in_place_of_its_groups(tmp_path):
    measured = shot(
        unit(0.1, 8, 8, name="Ё", target={"flank": True}), terrain=[area("hard", -6, -2, 6, 0, built_up=True)]
    )
    situations.save(tmp_path / "shot.toml", measured)
    assert "groups" not in (tmp_path / "shot.toml").read_text("utf-8")
    assert situations.load(tmp_path / "shot.toml") == measured


def test_the_form_changes_a_table_where_it_can_and_otherwise_puts_it_away():
    measured = shot(
        unit(0, 4, 16), terrain=[area("light", -7, 2, 7, 3), area("hard", -6, -2, 6, 0, built_up=True)]
    )
    for path, value in [
        ("target.flank", True),
        ("target.depth", 2),
        ("target.cover", Cover.HARD),
        ("group.figures", 12),
        ("shooter.weapon", "carbine"),
    ]:
        edited = editing.change(measured, 0, path, value)
        assert edited.table
        assert editing.current(edited, 0, path) == value
    assert resolve(editing.change(measured, 0, "shooter.weapon", "carbine")).groups[0].aim.band is Band.MEDIUM
    for path, value in [("target.cover", Cover.NONE), ("group.band", Band.LONG), ("shooter.built_up", False)]:
        edited = editing.change(measured, 0, path, value)
        assert not edited.table
        assert editing.current(edited, 0, path) == value
    assert resolve(editing.without_table(measured)).dice == resolve(measured).dice == (14,)  # 17½ × ¾


@pytest.mark.parametrize(
    "plain",
    [
        BLANK,
        EXAMPLE_1,
        replace(EXAMPLE_2, groups=(replace(EXAMPLE_2.groups[0], figures=8),)),
        form(shooter_built_up=True, target_cover=Cover.HARD, group_band=Band.POINT_BLANK),
        form(group_distance_cm=Decimal(10), target_depth=2, group_figures=8),
        form(group_out_of_arc=True),
        form(group_sight_blocked=True),
        form(group_gap_cm=Decimal(8), group_figures=8),
    ],
)
def test_a_shot_laid_out_on_a_table_keeps_its_answer(plain):
    laid = layouts.laid_out(plain, layouts.SAMPLE_BASE)
    assert resolve(laid).dice == resolve(plain).dice
    for preset in layouts.PRESETS.values():
        assert not faults(preset.arrange(laid.table))


def test_units_are_dropped_in_free_places_up_to_the_limit():
    table = layouts.laid_out(BLANK, layouts.SAMPLE_BASE).table
    for what in ["enemies", "friends"] * 11:
        table = layouts.with_new(table, what)[0]
    assert not faults(table)
    with pytest.raises(InputError):
        layouts.with_new(table, "friends")
