"""Charts as spreadsheets save and open them."""

import csv
import io
import re

import pytest

from assistant.core.errors import InputError
from assistant.games.musket_pike.charts import Chart, FireTable, Row
from assistant.games.musket_pike.situation import Extra, Result
from assistant.games.musket_pike.terms import Table
from assistant.i18n import say
from assistant.storage import chart_csv
from tests.games.shots import DATA, MADE_UP
from tests.storage.test_unit_lists import workbook

ENGLISH = (DATA / "made-up-chart-1.csv").read_text("utf-8")
RUSSIAN = """Наши таблицы, выдуманные;;
;;
Издание;Made up for tests;
ТАБЛИЦА;Тяжелая пехота;
;Teapots;Spoons
0 и менее;—;—
от 1 до 3;ПМ;7 постр.
4–8;11;22 пот., 1 постр., ПМ
9 и более;33 пот., 2 постр., ПМ (tea is spilt);44
;;
Таблица;Кавалерия;
Бросок;Ponies;
0-4;нет;
5-7;55;
Модификаторы;;
Full moon;+2;
Hiccups;−1;
"""


def resaved(text, **dialect):
    output = io.StringIO()
    csv.writer(output, **dialect).writerows(csv.reader(io.StringIO(text)))
    return output.getvalue()


SAVED = {
    "English": ENGLISH,
    "Russian": RUSSIAN,
    "mark and CRLF": "\ufeff" + RUSSIAN.replace("\n", "\r\n"),
    "semicolons": "sep=;\n" + resaved(ENGLISH, delimiter=";"),
    "tabs": resaved(ENGLISH, delimiter="\t"),
    "all quoted": resaved(ENGLISH, quoting=csv.QUOTE_ALL),
    "title and empty rows": "Our chart; second try,,\n" + ENGLISH.replace("\n", "\n,,\n\n"),
    "title above a header": ENGLISH.replace("Modified roll", "As played on Fridays,,\nModified roll"),
    "odd spaces and marks": ENGLISH.replace("up for", "up\xa0 \x7ffor")
    .replace("Teapots", "Tea\u200bpots")
    .replace("Full moon", "Full\xa0moon\x01")
    .replace("is spilt", "is\u202fspilt"),
    "empty first column": re.sub("(?m)^(?=.)", ",", ENGLISH),
}


@pytest.mark.parametrize("form", SAVED)
def test_same_chart_however_it_was_saved(tmp_path, form):
    (tmp_path / "chart.csv").write_bytes(SAVED[form].encode())
    assert chart_csv.load(tmp_path / "chart.csv") == MADE_UP


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "template"),
        (chart_csv.to_text(None, "ru").encode(), "edition"),
        *(
            (ENGLISH.replace(old, new).encode(), words)
            for old, new, words in [
                ("version,1", "version,3", "newer"),
                ("Made up for tests", "", "edition"),
                ("Cavalry", "Camels", "Camels"),
                ("Cavalry", "Heavy infantry", "twice"),
                ("Table,Heavy", "Tabel,Heavy", "0 or less"),
                ("Table,Cav", "Tabel,Cav", "Tabel"),
                ("4-8", "08-Apr", "date"),
                ("moon,2", "moon,two", "Full moon"),
                ("Hiccups", "FULL MOON", "name of its own"),
            ]
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_message_names_the_file_and_the_cause(tmp_path, content, words):
    (tmp_path / "chart.csv").write_bytes(content)
    with pytest.raises(InputError) as caught:
        chart_csv.load(tmp_path / "chart.csv")
    assert caught.value.where[0] == str(tmp_path / "chart.csv")
    assert words in say(caught.value.message, "en")


@pytest.mark.parametrize(("language", "delimiter"), [("en", ","), ("ru", ";")])
def test_export_holds_no_formula_and_no_date(language, delimiter):
    risky = ("=1+1", "+A1", "-A1", "@SUM(A1)", "1-2", "3/4", "Mar 5", "'quoted")
    spans = [(None, -4), (-3, -2), (-1, -1), (0, 3), (4, 6), (7, None)]
    rows = tuple(Row(tuple(Result(note=text) for text in risky), *span) for span in spans)
    chart = Chart("=2+2", {Table.CAVALRY: FireTable(risky, rows)}, tuple(Extra(text, -1) for text in risky))
    text = chart_csv.to_text(chart, language)
    assert text.startswith("\ufeff")
    for row in csv.reader(io.StringIO(text), delimiter=delimiter):
        for cell in row:
            assert re.fullmatch(r"-?\d+", cell) or not re.match(r"[=+\-@]|\d+ ?[-–/.] ?\d|Mar", cell), cell
    assert chart_csv.from_text(text) == chart


@pytest.mark.parametrize(("language", "delimiter"), [("en", ","), ("ru", ";")])
def test_the_blank_template_can_be_filled_in(language, delimiter):
    corner, edition = {"en": ("Modified roll", "Edition,"), "ru": ("Итог броска", "Издание;")}[language]
    text = chart_csv.to_text(None, language).replace(edition, edition + "Ours")
    chart = chart_csv.from_text(text.replace(corner, corner + "|Any\n0+|99".replace("|", delimiter)))
    assert {table: chart.look_up(table, "", 3).casualties for table in chart.tables} == dict.fromkeys(
        Table, 99
    )


def test_an_unquoted_comma_blames_its_own_row_and_cuts_no_edition():
    head = "Edition,2nd, revised\nTable,Cavalry\nRoll,Ponies\n4 or less,-\n"
    assert chart_csv.from_text(head + "5+,1\n").edition == "2nd, revised"
    with pytest.raises(InputError) as refused:
        chart_csv.from_text(head + "5+,1 cas, MC\n")
    assert "row “5+”: The row has more cells" in say(refused.value.message, "en")


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_columns_meanings_survive_an_export(language):
    chart = chart_csv.load(DATA / "made-up-chart-2.csv")
    assert [table.meaning for table in chart.tables.values()] == ["front_or_flank", "strength", "range"]
    assert chart_csv.from_text(chart_csv.to_text(chart, language).removeprefix("\ufeff")) == chart
    assert {table.meaning for table in chart_csv.load(DATA / "made-up-chart-1.csv").tables.values()} == {
        "ask"
    }


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16", "utf-8-sig"])
def test_what_excel_and_notepad_save_opens(tmp_path, encoding):
    (tmp_path / "chart.csv").write_bytes(RUSSIAN.replace("−", "-").encode(encoding, "replace"))
    assert chart_csv.load(tmp_path / "chart.csv").tables == MADE_UP.tables


def test_a_workbook_is_read_like_its_csv(tmp_path):
    rows = [
        [int(cell) if cell.isdigit() else cell for cell in row] for row in csv.reader(io.StringIO(ENGLISH))
    ]
    assert chart_csv.load(workbook(tmp_path / "chart.ods", rows[:8], rows[8:])) == MADE_UP
