from decimal import Decimal
from fractions import Fraction

import pytest

from assistant.core.errors import InputError, within
from assistant.core.values import NAME, Length, OrDash, Ratio, Whole, fold, read_choice, read_flag
from assistant.games.rpf.terms import Band
from assistant.i18n import say


@pytest.mark.parametrize("typed", [12, "12", " 12 ", "+12", "12.0", "12,0", Decimal("12.0")])
def test_whole_number(typed):
    assert Whole(1, 1000).read(typed) == 12


def test_typographic_minus():
    assert Whole(-5, 5).read("−3") == -3


@pytest.mark.parametrize(
    "typed", [0, 1001, "2.5", "1,000", "1 2", "", "x", True, Decimal("nan"), Decimal("inf"), 2**999, [1], "²"]
)
def test_not_a_whole_number(typed):
    with pytest.raises(InputError):
        Whole(1, 1000).read(typed)


@pytest.mark.parametrize("typed", ["1.5", "1,5", "1,5 см", "1.50cm", Decimal("1.5"), Decimal("15E-1")])
def test_either_decimal_mark(typed):
    assert Length(1000).read(typed) == Decimal("1.5")


@pytest.mark.parametrize(
    ("typed", "cm"),
    [
        ("50 mm", "5"),
        ("45мм", "4.5"),
        ("2 in.", "5.08"),
        ('2"', "5.08"),
        ("2″", "5.08"),
        ("1,5 Дюйма", "3.81"),
    ],
)
def test_a_length_in_any_unit(typed, cm):
    assert Length(1000).read(typed) == Decimal(cm)


@pytest.mark.parametrize(("number", "value"), [("1E+1", 10), ("1E-7", Fraction(1, 10**7))])
def test_file_number_with_an_exponent(number, value):
    assert Length(1000).read(Decimal(number)) == value


@pytest.mark.parametrize(
    "typed", ["-1", "1000.1", "1,5,5", "nan", "5 ft", "", Decimal("1E+999999999"), Decimal("1E-999999999")]
)
def test_not_a_distance(typed):
    with pytest.raises(InputError):
        Length(1000).read(typed)


@pytest.mark.parametrize("typed", ["-1/4", "−¼", "-0,25", Decimal("-0.25"), "-25/100"])
def test_ratio(typed):
    assert Ratio(20).read(typed) == Fraction(-1, 4)


@pytest.mark.parametrize("typed", ["0,33", "-0.001", "19.9999", "2/3"])
def test_ratio_reads_back_what_it_gave(typed):
    value = Ratio(20).read(typed)
    assert Ratio(20).read(str(value)) == value


@pytest.mark.parametrize("typed", ["1½", "1/0", "21", "half", "0.33333333333333333333"])
def test_not_a_ratio(typed):
    with pytest.raises(InputError):
        Ratio(20).read(typed)


def test_dash_is_an_empty_cell():
    assert [OrDash(Whole(0, 9)).read(cell) for cell in ("-", "—", "0")] == [None, None, 0]


def test_flags_and_choices_ignore_case():
    assert [read_flag(word) for word in (True, "TRUE", "Да", False, "нет")] == [True] * 3 + [False] * 2
    assert {read_choice(word, Band) for word in ("POINT_BLANK", "Point-blank")} == {Band.POINT_BLANK}


@pytest.mark.parametrize("typed", ["x" * 201, "\ud800", ["a"], True])
def test_not_a_name(typed):
    with pytest.raises(InputError):
        NAME.read(typed)


def test_fold():
    assert fold("  ЛЁГКОЕ\N{NO-BREAK SPACE} укрытие") == "легкое укрытие"


def test_error_names_the_file_then_the_key():
    with pytest.raises(InputError) as caught, within("a {b}.toml"), within("figures"):
        Whole(1, 9).read("{x}")
    assert say(caught.value.message, "en").startswith("a {b}.toml: figures: “{x}”")
