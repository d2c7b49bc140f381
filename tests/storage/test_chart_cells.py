"""A chart's rows and cells as people write them."""

import pytest
from assistant.storage.chart_cells import read_cell, read_span, read_table
from assistant.storage.chart_csv import from_grids

from assistant.core.errors import InputError
from assistant.games.musket_pike.situation import Result
from assistant.games.musket_pike.terms import Table
from assistant.i18n import say

SPANS = {
    (3, 3): ["3", " 3 ", "3.0"],
    (-2, -2): ["-2", "−2"],
    (4, 6): ["4-6", "4 – 6", "4 to 6", "от 4 до 6", "4..6"],
    (-3, -1): ["-3--1", "−3 to −1"],
    (9, None): ["9+", "9 or more", "9 И БОЛЕЕ", "≥9", ">=9"],
    (None, 0): ["0 or less", "0 и менее", "≤ 0", "0-"],
}
CELLS = {
    Result(): ["-", "—", "0", "No effect", "нет"],
    Result(2): ["2", "2 cas", "2 casualty hits", "2 хита потерь", "2 ПОТ.", "2.0", "2,00"],
    Result(formation=1): ["F", "1 form", "1 хит построения"],
    Result(morale_check=True): ["MC", "m", "ПМ", "проверка морали"],
    Result(12, 1, True): ["12 cas, 1 form, MC", "12 + F + M", "MC; 1 form; 12 cas", "12 пот., 1 постр., ПМ"],
    Result(1, note="Tea (hot), 2 cups"): ["1 cas (Tea (hot), 2 cups)"],
    Result(1, morale_check=True): ["1M", "1 MC", "1/м", "1ПМ"],
    Result(morale_check=True, note="+1"): ["MC+1", "MC (+1)", "пм +1"],
    Result(2, 0, True, "−1"): ["2M-1", "2 cas, MC −1"],
    Result(note="see 9.9"): ["(see 9.9)", "— (see 9.9)"],
}


@pytest.mark.parametrize("span", SPANS, ids=str)
def test_span(span):
    assert {read_span(text) for text in SPANS[span]} == {span}


@pytest.mark.parametrize(
    "text", ["04.июн", "4-Jun", "Apr-06", "04.06.2024", "4/6/2024", "45447", "2024-04-06"]
)
def test_a_range_that_became_a_date_is_named_as_such(text):
    with pytest.raises(InputError) as caught:
        read_span(text)
    assert "date" in say(caught.value.message, "en")


@pytest.mark.parametrize("result", CELLS, ids=lambda result: CELLS[result][0])
def test_cell(result):
    assert {read_cell(text) for text in CELLS[result]} == {result}


@pytest.mark.parametrize(
    "text",
    [
        "",
        "tea",
        "-1",
        "1.5",
        "1/2",
        "1,000",
        "100",
        "1 cas 2 cas",
        "MC + 1",
        "MC 1",
        "form 2",
        "F2",
        "1 (tea) MC",
    ],
)
def test_a_doubtful_cell_is_never_guessed(text):
    with pytest.raises(InputError):
        read_cell(text)


def grid(*rows):
    return [row.split("|") for row in rows]


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("5-6|1|2", {"en": ["from 5 to 6", "gap", "3 or less"], "ru": ["от 5 до 6", "3 и менее"]}),
        ("3-6|1|2", {"en": ["from 3 to 6", "overlaps", "3 or less"], "ru": ["от 3 до 6", "3 и менее"]}),
        ("6-4|1|2", {"en": ["from 6 to 4"], "ru": ["от 6 до 4"]}),
        ("4-6|1|tea", {"en": ["4-6", "Spoons", "tea"], "ru": ["4-6", "Spoons", "tea"]}),
        ("4-6|1", {"en": ["4-6", "Spoons", "empty"], "ru": ["4-6", "Spoons"]}),
        ("four|1|2", {"en": ["four"], "ru": ["four"]}),
    ],
)
def test_a_fault_is_named_by_table_row_and_column(row, words, language):
    with pytest.raises(InputError) as caught:
        from_grids("Made up", {Table.CAVALRY: grid("Roll|Teapots|Spoons", "3 or less|-|-", row)}, [])
    table = {"en": "Cavalry", "ru": "Кавалерия"}[language]
    assert all(word in say(caught.value.message, language) for word in [table, *words[language]])


@pytest.mark.parametrize("corner", ["Roll", ""])
def test_a_pasted_table_may_have_a_title_and_empty_rows_and_columns(corner):
    plain = read_table(grid("Roll|Teapots", "0-4|-", "5+|1"))
    assert read_table(grid("Our table||", "", f"|{corner}|Teapots", "|0-4|-|", "||", "|5+|1")) == plain
    assert read_table(grid(f"{corner}|Teapots", "0-4|-", "5+|1")) == plain


def test_columns_may_be_named_by_numbers():
    assert read_table(grid("Our table", "|1-2|3+", "0+|1|2")).columns == ("1-2", "3+")


@pytest.mark.parametrize("rows", [["0-4|-", "5+|1"], ["0+|1"], ["Roll|A|a", "0+|1|2"], ["Roll|A|", "0+|1|2"]])
def test_columns_need_names(rows):
    with pytest.raises(InputError) as caught:
        read_table(grid(*rows))
    assert "name" in say(caught.value.message, "en")


def test_a_table_with_no_cell_is_left_out():
    assert [read_table(grid(*rows)) for rows in ([], ["Roll|A"], ["Roll|A", "1|", "2|"])] == [None] * 3
