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
    if "refused_line" in case:
        assert (status, output, f"list.txt: line {case['refused_line']}:" in errors) == (2, "", True)
        return
    found = [
        [u["name"].removesuffix(" (2)"), u["figures"], *filter(None, [u["brigade"]])]
        for u in json.loads(output)
    ]
    assert (status, found) == (0, case["units"])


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
