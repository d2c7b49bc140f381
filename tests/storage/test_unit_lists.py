"""Unit lists as people write them, through `volley-cli army`."""

import json
import tomllib
import zipfile
from pathlib import Path

import pytest

from assistant.battle.armies import army_of
from assistant.games import Game
from assistant.games.profile import Profile
from assistant.reports import battle_report
from assistant.storage import armies
from assistant.storage.unit_lists import Role, lines_of, read_list, units_of
from tests.battle import example
from tests.cli.conftest import cli as cli

CASES = tomllib.loads((Path(__file__).parents[1] / "cases" / "unit-lists.toml").read_text("utf-8"))["lists"]


def read(text, game=Game.RPF, roles=None):
    return units_of(read_list(lines_of(text), game, None, roles))


def listed(text):
    return [[unit.name, unit.figures, *filter(None, [unit.brigade])] for unit in read(text)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["about"][:40])
def test_case(cli, tmp_path, case, encoding):
    (path := tmp_path / "list.txt").write_text(case["text"], encoding, newline="\r\n")
    status, output, errors = cli("army", path, "--json", "--lang", "en")
    if "refused_line" in case or (status and "or_refused_line" in case):
        line = case.get("refused_line") or case["or_refused_line"]
        assert (status, output, f"list.txt: line {line}:" in errors) == (2, "", True)
        return
    units = json.loads(output)
    found = [[u["name"], u["figures"], *filter(None, [u["brigade"]])] for u in units]
    if case.get("numbered"):
        assert len({name for name, *_rest in found}) == len(found)
        found = [[a[0] if a[0] in b[0] else b[0], *b[1:]] for a, b in zip(case["units"], found, strict=True)]
    assert (status, found) == (0, case["units"])
    if "kinds" in case:
        assert [unit["kind"] for unit in units] == case["kinds"]
        assert errors.count("Guessed") == sum(kind != "infantry" for kind in case["kinds"])


@pytest.mark.parametrize(
    ("text", "units"),
    [
        (
            '\'t Regiment, 24\n"Old" Guard, 24\nR&D; Co, 24',
            [["'t Regiment", 24], ['"Old" Guard', 24], ["R&D; Co", 24]],
        ),
        ('"Line, 2nd ""A""",12\nIR 12,24', [['Line, 2nd "A"', 12], ["IR 12", 24]]),
        ('A\t24\n"B\nC"\t12\nD\u202eE\t8', [["A", 24], ["B C", 12], ["DE", 8]]),
        (
            "Grenadiers (17), 24\nFusiliers x32\nJäger (rifle), 8",
            [["Grenadiers (17)", 24], ["Fusiliers", 32], ["Jäger", 8]],
        ),
        (
            "Zorndorf, 1758\n\nFirst Brigade (56)\n- A 24\n- B 32\nBrigade 2\n- C 8",
            [["A", 24, "First Brigade"], ["B", 32, "First Brigade"], ["C", 8, "Brigade 2"]],
        ),
        ("My army\n1. A, 24\n2. B, 12\nTotal: 36", [["A", 24], ["B", 12]]),
        ("1. Garde, 24\n2. Garde, 12", [["1. Garde", 24], ["2. Garde", 12]]),
        ("A, 2 x 4\n2х Б, 8 фигурок", [["A", 4], ["A (2)", 4], ["Б", 8], ["Б (2)", 8]]),
        (
            "sep=;\nOrder of battle;;\nName;Qty;Figures\nLeft:;;\nA;2;24,0",
            [["A", 24, "Left"], ["A (2)", 24, "Left"]],
        ),
        ("| Unit | Figures |\n|---|---|\n| A | 24 |", [["A", 24]]),
    ],
)
def test_names_stay_as_typed_and_the_rest_is_understood(text, units):
    assert listed(text) == units


@pytest.mark.parametrize(
    "text",
    ["Line, 24\nGuards\nMilitia, 16", "Line, 24\nRegiment 12\nB, 8", "A, 2\nB, 24, steady", "A, 2\nLast"],
)
def test_a_line_that_could_be_two_things_is_not_guessed(text):
    assert [line.bad for line in read_list(lines_of(text), Game.RPF)][:2] == [False, True]


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("Кирасиры Дризена 12 фиг элита", [12]),
        ("24 Grenadiers, 16 Jägers and a dozen Hussars", [24, 16, 12]),
        ("Гусары (10), уланы (12) и драгуны (8)", [10, 12, 8]),
        ("Hussars, 10, Uhlans, 12", [10, 12]),
        ("Musketeers, twenty figures each, three battalions", [20] * 3),
        ("Three squadrons of 8 Hussars", [8] * 3),
        ("по 12 фигур, два эскадрона гусар", [12] * 2),
        ("2 мушкетёрских батальона по двадцать четыре фигуры", [24] * 2),
        ("Невский полк: 2 бат. по 24 фиг.", [24] * 2),
        ("2 батальон Невского полка, 24", [24]),
        ("Невский, 6 баз по 4 фигурки", [24]),
        ("Foot, 24 figures (6 bases)", [24]),
        ("Foot, 24 figs (6x4)", [24]),
        ("Unit;Bases;Figures per base;Battalions\nGuards;6;4;2", [24] * 2),
        ("Пермский (960 человек) — 24 фиг.", [24]),
        ("Guards;720;24", [24]),
        ("Unit\tStrength (men)\tStrength (figs)\nGuards\t720\t24", [24]),
        ("Unit        Men   Figs\n1st Guards  720   24", [24]),
        ("Grenadiers (24) [90]", [24]),
        ("Battery A, 4 x 6-pdr, 16 crew", [16]),
        ("Мушкетёры, 24 [120 очков]\n  - 1 х Знаменосец\n  - Офицер, 1 фигурка\nГенерал Панин (8)", [24]),
        ("Musketeers, 24 figures\n  23 x Musketeer\n  Special rules: First Fire 2", [24]),
        ("Seven Years War\n25 August 1758\nScale 1:30\nIR 12, 24\n1/27th Foot, 20", [24, 20]),
    ],
)
def test_a_lines_numbers_make_so_many_units_of_so_many_figures(text, figures):
    assert [unit.figures for unit in read(text)] == figures


@pytest.mark.parametrize(
    ("text", "brigades"),
    [
        ("Бригада Берга (8)\nНевский, 24\nKleist's Brigade, 7\nB, 12", ["Бригада Берга", "Kleist's Brigade"]),
        ("1st Brigade: A (24), B (20)\n2nd Brigade: C, 24", ["1st Brigade", "1st Brigade", "2nd Brigade"]),
        ("2nd Brigade – von Berg\nReserve Battalion, 8", ["2nd Brigade – von Berg"]),
        ("Левое крыло\nРезерв\nА, 8\nЦентр\nРезерв\nБ, 8", ["Левое крыло, Резерв", "Центр, Резерв"]),
        ("Division;Brigade;Unit;Figures\nI;1st;A;8\n;;B;8\nII;1st;C;8", ["I, 1st", "I, 1st", "II, 1st"]),
        ("Division\n  Brigade\n    Line, 24\n  Battery, 8", ["Brigade", "Division"]),
    ],
)
def test_headings_give_the_brigades(text, brigades):
    assert [unit.brigade for unit in read(text)] == brigades


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        ("cavalry", "Horse Grenadier Guards/Конногренадерский/Конные егеря/Chasseurs à cheval"),
        ("artillery", "Foot Artillery/Royal Horse Artillery/12-фунтовая/Конная батарея"),
        (
            "infantry",
            "Gunn's Foot/Cannon's/Dismounted Dragoons/Пушкинский/Musketeers with guns/Green Howards",
        ),
        ("infantry", "Hussars, infantry/Казаки, пехота"),
    ],
)
def test_a_kind_is_guessed_from_the_name_unless_it_is_stated(kind, names):
    lines = read_list([f"{name}, 12" for name in names.split("/")], Game.RPF)
    found = {(u.kind, u.quality, u.weapon, bool(line.guesses)) for line in lines for u in line.units}
    assert (found, all(line.units for line in lines)) == ({(kind, "regular", None, kind != "infantry")}, True)


def test_musket_and_pike_guesses_too_and_a_guns_number_is_its_range():
    lines = read_list(["Рейтары, 8-7", "Saker battery, 5"], Game.MUSKET_PIKE)
    found = [(u.kind, u.strength, u.range, len(line.guesses)) for line in lines for u in line.units]
    assert found == [("cavalry", 8, 1, 1), ("artillery", 0, 5, 1)]


@pytest.mark.parametrize(
    "line",
    [
        "Guards, 720",
        "Guards, 720 men",
        "Guards, 3 x 8",
        "Guards, 6 bases",
        "Guards, 2 battalions, 48 figures",
        "2 Fusiliers, 24",
        "Grenadiers 24, 90",
        "Guards, veterens, 24",
        "Irish Brigade, 24",
        "Fusiliers, Grenadiers, 24",
        "Fusiliers (10), Grenadiers, Guards (8)",
        "Rostov",
        "2 Line",
        "Guards [100]",
        "3 guns, 12 crew",
    ],
)
def test_army_names_a_line_that_is_in_doubt(cli, tmp_path, line):
    (path := tmp_path / "list.txt").write_text(f"Line, 24\n{line}\nMilitia, 16", "utf-8")
    errors = cli("army", path, "--lang", "en")[2]
    assert [f"line {number}:" in errors for number in (1, 2, 3)] == [False, True, False]


def test_a_weapon_under_a_unit_is_its_own_and_a_second_one_is_named():
    lines = read_list(["Line,\u00a024", "  - Muskets", "  - Rifles"], Game.RPF)
    assert [(unit.name, unit.weapon) for unit in units_of(lines)] == [("Line", "musket")]
    assert [line.left_out for line in lines] == [(), (), ("Rifles",)]


def test_no_weapon_is_given_that_the_player_did_not_give():
    assert [unit.weapon for unit in read("Battery, artillery, 4\nCuirassiers, 12\nLine, musket, 24")] == [
        None,
        None,
        "musket",
    ]


def test_musket_and_pike_lines_are_units_unless_the_player_or_the_layout_says_otherwise():
    text, game = (
        "Swedes\nFinns; cavalry\nYellow, heavy infantry, 12-7\nLeft wing:\nGuns, artillery, 5\nBlue, 9",
        Game.MUSKET_PIKE,
    )
    found = [(u.name, u.brigade, u.kind, u.strength, u.range) for u in read(text, game)]
    assert found == [
        ("Swedes", "", "heavy_infantry", 0, 1),
        ("Finns", "", "cavalry", 0, 1),
        ("Yellow", "", "heavy_infantry", 12, 1),
        ("Guns", "Left wing", "artillery", 0, 5),
        ("Blue", "Left wing", "heavy_infantry", 9, 1),
    ]
    assert read(text, game, {1: Role.BRIGADE})[0].brigade == "Swedes"


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_reports_own_roster_and_table_are_read(language):
    folded = example.played(language).folded
    folded = folded._replace(battle=folded.battle.swap({}, notes="", result="", date=""))
    units = [(unit.name, unit.brigade) for unit in folded.battle.units]
    again = read(battle_report.as_text(folded, language))
    assert [(unit.name, unit.brigade) for unit in again] == units
    assert [(u.figures, u.quality, u.weapon) for u in again] == [
        (u.figures, u.quality, u.weapon) for u in folded.battle.units
    ]
    table = read(battle_report.as_table(folded, language))
    assert [(unit.name, unit.brigade, unit.figures) for unit in table] == [
        (*pair, u.start) for pair, u in zip(units, folded.battle.units, strict=True)
    ]


@pytest.mark.parametrize(("encoding", "name"), [("cp1251", "Невский пехотный"), ("cp1252", "Jäger zu Fuß")])
def test_what_excel_saves_on_windows_opens(cli, tmp_path, encoding, name):
    (path := tmp_path / "list.csv").write_text(f"Name;Figures\n{name};32\n", encoding)
    assert json.loads(cli("army", path, "--json")[1])[0]["name"] == name


def workbook(path, *sheets):
    """An OpenDocument spreadsheet with as little in it as will open."""

    def cell(value):
        kind = (
            f'office:value-type="float" office:value="{value}"'
            if isinstance(value, int)
            else 'office:value-type="string"'
        )
        return f"<table:table-cell {kind}><text:p>{value}</text:p></table:table-cell>"

    tables = "".join(
        f'<table:table table:name="S{n}">'
        + "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
        + "</table:table>"
        for n, rows in enumerate(sheets)
    )
    with zipfile.ZipFile(path, "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr(
            "content.xml",
            f"<office:document-content><office:body>{tables}</office:body></office:document-content>",
        )
    return path


def test_a_workbook_is_read_and_a_sheet_of_notes_is_named(cli, tmp_path):
    path = workbook(tmp_path / "list.ods", [["Bring dice"]], [["Полк", "Фигурки"], ["Невский", 32]])
    status, output, errors = cli("army", path, "--json", "--lang", "en")
    assert (status, [(u["name"], u["figures"]) for u in json.loads(output)]) == (0, [("Невский", 32)])
    assert "Bring dice" in errors


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.xlsx", b"PK\x03\x04 cut"), ("a.txt", b"\0\1\2\xff\0\0"), ("a.txt", b""), ("a.json", b"{}")],
)
def test_a_file_that_holds_no_list_is_refused(cli, tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    status, output, errors = cli("army", tmp_path / name)
    assert (status, output, name in errors) == (2, "", True)


def test_an_army_file_reads_back(tmp_path, cli):
    army = army_of(Game.RPF, "Русские", read("Left:\nA, 24, elite\nB, cavalry, 12"), Profile().house)
    armies.save(tmp_path / "army.json", army)
    assert armies.load(tmp_path / "army.json") == army
    assert listed(cli("army", tmp_path / "army.json", "--lang", "ru")[1]) == [
        ["A", 24, "Left"],
        ["B", 12, "Left"],
    ]


def test_a_name_with_a_small_number_in_brackets_is_flagged_unless_the_list_is_written_so():
    def flagged(text):
        return [bool(line.guesses) for line in read_list(lines_of(text), Game.RPF)]

    assert flagged("Hulsen (8)\nMusketeers, 24") == [True, False]
    assert flagged("Hulsen (8)\nMusketeers (24)") == [False, False]


def test_a_label_with_a_number_in_words_is_read():
    [unit] = read("Blue, two hexes, 14-8", Game.MUSKET_PIKE)
    assert (unit.name, unit.two_hex, unit.strength) == ("Blue", True, 14)
