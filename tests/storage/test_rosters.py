"""Unit lists pasted from a spreadsheet, or typed."""

import pytest
from assistant.battle.fields import FIELDS
from assistant.storage.rosters import read_units

from assistant.battle import musket_pike, rpf
from assistant.battle.record import Side
from assistant.core.errors import InputError
from assistant.games import Game
from assistant.games.musket_pike import terms as pike
from assistant.games.rpf.terms import Kind, Quality, Weapon
from assistant.i18n import say

SIDE = Side.SECOND
UNITS = [
    rpf.Unit(name="1st Foot", side=SIDE, figures=32, quality=Quality.ELITE),
    rpf.Unit(name="Драгуны", side=SIDE, figures=12, kind=Kind.CAVALRY, weapon=Weapon.CARBINE),
]
TABS = """Name\tKind\tQuality\tWeapon\tFigures
1st Foot\tinfantry\telite\tmusket\t32
Драгуны\tcavalry\t\tcarbine\t12
"""
LISTS = {
    "tabs": TABS,
    "commas": TABS.replace("\t", ", "),
    "semicolons, mark and CRLF": "\ufeff" + TABS.replace("\t", ";").replace("\n", "\r\n"),
    "title and empty rows": "Army; left wing\n\n" + TABS.replace("\t", ",").replace("\n", "\n,,,,\n"),
    "Russian": "№\tФигурки\tНазвание\tТип войск\tРод войск\tОружие\n"
    "1\t32\t1st Foot\tЭЛИТНЫЕ\tПехота\tмушкеты\n2\t12,0\tДрагуны\tрегулярная\tконница\tкарабин",
    "no header": "1st Foot, 32, elite\nДрагуны, карабины, Кавалерия, reg, 12",
    "title and no header": "Army\n1st Foot\telite\t32\nДрагуны\thorse\tcarbines\t12",
    "repeated header": TABS.replace("Драгуны", TABS.splitlines()[0] + "\nДрагуны"),
    "total": TABS + "Итого:\t\t\t\t44",
    "keys as headings": TABS.replace("Name", "unit").replace("Figures", "FIGURES:"),
}


def read(text, game=Game.RPF):
    return read_units(text, game, SIDE)


@pytest.mark.parametrize("form", LISTS)
def test_same_units_however_they_were_written(form):
    assert read(LISTS[form])[0] == UNITS


def test_what_is_left_out_is_reported():
    assert read("Name\tColonel\tFigures\nA\tSmith\t8\nTotal\t\t8")[1] == ["Colonel", "Total"]


def test_names_stay_as_typed():
    names = ['<b>1-й & "полк"', "Guards; 2nd, left", "007", "Cavalry"]
    text = "\n".join('"{}",8'.format(name.replace('"', '""')) for name in names)
    assert [unit.name for unit in read(text)[0]] == names


def test_flags():
    marks = ["x", "да", "TRUE", "1", "", "нет", "0", "-", "—"]
    units, _ignored = read("Name\tFigures\tFired last turn\n" + "".join(f"A\t8\t{mark}\n" for mark in marks))
    assert [(u.fired_last_turn, u.first_volley) for u in units] == [(True, False)] * 4 + [(False, True)] * 5


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("game", Game)
def test_every_label_on_the_form_is_read_back(game, language):
    for field in FIELDS[game]:
        choices = {True: "x"} if field.values is None else field.values
        for value, label in choices.items() if isinstance(choices, dict) else [(2, "2")]:
            row = {"Name": "A", say(field.label, language): say(label, language)}
            row |= {"figures": "2"} if game is Game.RPF and field.key != "figures" else {}
            [unit], ignored = read("\t".join(row) + "\n" + "\t".join(row.values()), game)
            assert (getattr(unit, field.key), ignored) == (value, []), row


def test_musket_and_pike():
    text = "Yellow, тяжелая пехота, сдвоенное, regimental guns, Атаковать\nBattery, artillery, 6"
    yellow = {"two_hex": True, "regimental_guns": True, "order": pike.Order.CHARGE}
    assert read(text, Game.MUSKET_PIKE)[0] == [
        musket_pike.Unit(name="Yellow", side=SIDE, **yellow),
        musket_pike.Unit(name="Battery", side=SIDE, kind=pike.Kind.ARTILLERY, range=6),
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("A, 8\n\nB, 8, wizards", ["line 3", "wizards"]),
        ("A, 8\nB, -8", ["line 2", "-8"]),
        ("A, 8.5", ["8.5"]),
        ("A, 1001", ["1001"]),
        ("A, 8, 12", ["Figures", "twice"]),
        ("A, veterans", ["figures"]),
        ("A, 8, re", ["re"]),
        ("Name\tFigures\n\t8", ["line 2", "name"]),
        ("Who\tQuality\tFigures\nA\telite\t8", ["line 1", "Name"]),
        ("Name,Figures\nA,1,000", ["line 2", "000"]),
        ("Name\tFigures\tModels\nA\t8\t600", ["Figures", "twice"]),
        ("Name\tFigures\tQuality\nA\t8\tmusket", ["line 2", "Quality", "musket"]),
        ("A, 8\n" * 5000, ["2000"]),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_one_bad_row_refuses_the_list_and_is_named(text, words):
    with pytest.raises(InputError) as caught:
        read(text)
    assert all(word in say(caught.value.message, "en") for word in words)


def test_nothing_pasted():
    assert read(" \n\t\n") == ([], [])
