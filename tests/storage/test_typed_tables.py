"""Tests and charts as they are typed or pasted: short forms, signs, headings, and all faults at once."""

from dataclasses import replace
from random import Random

import pytest

from assistant.core.messages import Label
from assistant.games.club_tests.definition import ClubTest, Kind
from assistant.games.club_tests.examples import EXAMPLES
from assistant.games.club_tests.sets import added
from assistant.games.club_tests.use import uncovered
from assistant.games.musket_pike.charts import Extra, Result
from assistant.games.musket_pike.terms import Meaning, Table
from assistant.i18n import say
from assistant.storage import profiles
from assistant.storage.musket_pike.chart_cells import Sense, read_cell, signs_in
from assistant.storage.musket_pike.typed_chart import TypedChart, read_modifiers
from assistant.storage.schema import structure
from assistant.storage.typed_tables import parted
from assistant.storage.typed_tests import TypedTest, typed
from tests.games.shots import DATA
from tests.games.test_club_tests import made_up
from tests.storage.test_chart_cells import grid


def cavalry(*rows, **rest):
    return TypedChart("Made up", {Table.CAVALRY: grid(*rows)}, **rest)


def test_every_fault_is_marked_in_its_own_cell_and_no_other():
    random = Random(21)
    for _round in range(150):
        top, left, spoilt = random.randint(0, 2), random.randint(0, 2), set()
        rows = [["Roll", "A", "B", "C"], *([f"{n} to {n + 2}", "-", "1M", "2 form"] for n in range(0, 18, 3))]
        for _fault in range(random.randint(1, 6)):
            row, column = random.randint(2, 6), random.randint(0, 3)
            shifted = f"{3 * row - 3 + random.choice([-1, 1])} to {3 * row - 1}"  # an overlap or a gap
            rows[row][column] = random.choice(["", "tea", "1.5", "1*"]) if column else shifted
            spoilt.add((row + top, column + left))
        cells = [[]] * top + [[""] * left + row for row in rows]
        marks = TypedChart(grids={Table.CAVALRY: cells}).tables[Table.CAVALRY][1].marks
        assert {mark.place for mark in marks} == spoilt


def test_a_sign_means_in_every_cell_what_the_player_said_once():
    random = Random(7)
    meant = {Sense.CASUALTIES: "casualties", Sense.FORMATION: "formation", Sense.MORALE: "morale_check"}
    for _round in range(200):
        sign, sense, hits = (
            random.choice(["*", "**", "†", "#", "!"]),
            random.choice(list(Sense)),
            random.randint(0, 9),
        )
        cell = f"{hits or ''}{random.choice(['', ' '])}{sign}"
        expected = {"casualties": hits, "note": sign if sense is Sense.NOTE else ""}
        if sense in meant:
            expected[meant[sense]] = expected.get(meant[sense], 0) + 1
        assert (signs_in(cell), read_cell(cell, {sign: sense})) == ([sign], Result(**expected))


def test_signs_are_listed_once_and_a_letter_takes_its_count():
    chart = cavalry("Roll|A|B", "4-|1*|2D", "5+|d*|MC")
    assert chart.own_signs(Table.CAVALRY) == {"*": "1*", "D": "2D"}
    told = replace(chart, signs={"*": Sense.MORALE, "d": Sense.FORMATION}).chart().tables[Table.CAVALRY]
    assert [row.cells for row in told.rows] == [
        (Result(1, 0, True), Result(0, 2)),
        (Result(0, 1, True), Result(0, 0, True)),
    ]


@pytest.mark.parametrize(
    ("header", "meaning"),
    [
        ("Front|Flank", Meaning.ASPECT),
        ("FLANK fire|Frontal fire", Meaning.ASPECT),
        ("По фронту|С фланга", Meaning.ASPECT),
        ("Front|Side", Meaning.ASK),
        ("Front, near|Front, far", Meaning.ASK),
        ("1|2+", Meaning.ASK),
    ],
)
def test_front_and_flank_headings_are_recognised_unless_the_player_says_otherwise(header, meaning):
    chart = cavalry(f"Roll|{header}", "0+|1|2")
    assert chart.chart().tables[Table.CAVALRY].meaning is meaning
    assert (
        replace(chart, meanings={Table.CAVALRY: Meaning.ASK}).chart().tables[Table.CAVALRY].meaning == "ask"
    )


@pytest.mark.parametrize(
    "header", ["", "Name|Value", "Situation|DRM", "Условие|Модификатор", "DRM|When", "Modifiers"]
)
@pytest.mark.parametrize(
    "row", ["Full moon|+2", "|Full moon||2", "+2|Full moon", "Full moon +2", "+2: Full moon"]
)
def test_modifiers_as_charts_print_them(header, row):
    assert read_modifiers(grid(header, row, "Hiccups|−1")) == (Extra("Full moon", 2), Extra("Hiccups", -1))


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_test_that_is_opened_and_saved_is_unchanged(language):
    random = Random(3)
    tests = [
        structure(made_up(random, kind.value)[0]["test"], ClubTest) for kind in Kind for _round in range(25)
    ]
    for test in (*EXAMPLES.values(), *profiles.load(DATA / "profile-3.toml").tests.values(), *tests):
        reading = typed(test, language).reading
        assert (reading.errors, reading.test) == ([], test)


def test_a_whole_test_is_pasted_at_once():
    table, modifiers = parted(
        grid(
            "Проверка морали",
            "",
            "2к6|Ветераны|Новобранцы",
            "4 и менее|Отход|Бегство",
            "5+|Стоит|Стоит",
            "чистая 2|Бегство",
            "Модификаторы|Значение",
            "Потери|-1|3||15.3",
            "Стена|+2||укрытие",
        )
    )
    test = TypedTest(dice="d20", table=table, modifiers=modifiers).headed().reading.test
    assert (test.label.ru, str(test.dice), test.natural[2].ru) == ("Проверка морали", "2d6", "Бегство")
    assert [(row.low, row.high, row.cells[1].ru) for row in test.rows] == [
        (None, 4, "Бегство"),
        (5, None, "Стоит"),
    ]
    assert {key: (m.value, m.up_to, m.group, m.rule) for key, m in test.modifiers.items()} == {
        "потери": (-1, 3, "", "15.3"),
        "стена": (2, None, "укрытие", ""),
    }


def test_a_tests_faults_are_all_marked():
    table = grid("1-3|Tea", "5-6|Jam", "6+", "natural 1|Spilt")
    reading = TypedTest(table=table, modifiers=grid("Moon|two", "Sun|1|x", "sun|1")).reading
    assert {mark.place for mark in reading.table} == {(1, 0), (2, 0), (2, 1), (3, 0)}
    assert {mark.place for mark in reading.modifiers} == {(0, 1), (1, 2), (2, 0)}
    assert (list(reading.fields), reading.test) == (["name"], None)


def test_one_column_needs_no_header_and_a_text_may_have_both_languages():
    test = TypedTest(
        "Rally", table=(("2-7", "Tea | Чай"), ("8-12", "Jam")), modifiers=grid("Moon|-1|2")
    ).reading.test
    assert (test.columns, test.results[0]) == ((), Label("Tea", "Чай"))
    assert uncovered(test) == [(0, 1)]


def test_an_imported_test_replaces_none_of_the_clubs():
    morale, melee, stragglers = EXAMPLES.values()
    brought = {"a": morale, "melee": replace(melee, rule="9"), "morale": stragglers}
    tests, told = added({"morale": morale, "melee": melee}, brought)
    assert {key: test.label.en for key, test in tests.items() if test not in (morale, melee)} == {
        "melee_2": "Melee (made up) (2)",
        "morale_2": "Stragglers return (made up)",
    }
    assert all(words in say(told, "en") for words in ("2 tests are added", "is here already", "is taken"))
