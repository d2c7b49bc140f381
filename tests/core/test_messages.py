from decimal import Decimal
from fractions import Fraction

import pytest

from assistant.core.messages import joined, mixed, ngettext, percent, signed, tenths, verbatim
from assistant.i18n import say

COUNTS = {0: 2, 1: 0, 2: 1, 5: 2, 11: 2, 21: 0, 22: 1, 111: 2}  # each count's form: one, few or many
NOUNS = {
    "{n} figure": ("фигурка", "фигурки", "фигурок"),
    "{n} figure left over, rounded down": ("фигурка", "фигурки", "фигурок"),
    "Built-up area: {n} figure, two count as one": ("фигурка", "фигурки", "фигурок"),
    "{n} full platoon": ("полный плутонг", "полных плутонга", "полных плутонгов"),
    "{n} base behind": ("база", "базы", "баз"),
    "{n} die at {need}": ("кубик", "кубика", "кубиков"),
    "{n} die at {need} or less": ("кубик", "кубика", "кубиков"),
    "{n} hit": ("попадание", "попадания", "попаданий"),
    "{n} automatic hit": (
        "гарантированное попадание",
        "гарантированных попадания",
        "гарантированных попаданий",
    ),
    "{n} shot": ("выстрел", "выстрела", "выстрелов"),
    "{n} hex": ("гекс", "гекса", "гексов"),
    "{n} pistol": ("пистолет", "пистолета", "пистолетов"),
    "{n} casualty hit": ("хит потерь", "хита потерь", "хитов потерь"),
    "{n} formation hit": ("хит построения", "хита построения", "хитов построения"),
}


@pytest.mark.parametrize("message", NOUNS)
def test_russian_plurals(message):
    for count, form in COUNTS.items():
        said = say(ngettext(message, "many", count, need=8), "ru").replace(",", "")
        assert f" {count} {NOUNS[message][form]} " in f" {said} "


def test_english_plurals():
    said = [say(ngettext("{n} hit", "{n} hits", count), "en") for count in (0, 1, 21)]
    assert said == ["0 hits", "1 hit", "21 hits"]


@pytest.mark.parametrize(
    ("value", "written"),
    [("21/2", "10½"), ("63/8", "7⅞"), ("189/32", "5 29/32"), ("-1/4", "−¼"), ("-1", "−1"), ("1/16", "1/16")],
)
def test_fractions_as_players_write_them(value, written):
    assert mixed(Fraction(value)) == written


def test_signs():
    assert [signed(value) for value in (2, 0, -3)] == ["+2", "0", "−3"]


def test_rounding_for_display():
    assert [str(tenths(Fraction(n, 100))) for n in (24, 25, 310)] == ["0.2", "0.3", "3.1"]
    shown = [percent(Fraction(n, 1000)) for n in (0, 1, 125, 999, 1000)]
    assert shown == ["0%", "<1%", "13%", ">99%", "100%"]


def test_decimal_mark():
    assert [say(Decimal("1.50"), language) for language in ("en", "ru")] == ["1.5", "1,5"]
    assert say(Decimal("10.0"), "en") == "10"


def test_a_name_is_neither_translated_nor_formatted():
    assert say(joined([verbatim("Musket"), "{n} %s"]), "ru") == "Musket, {n} %s"
