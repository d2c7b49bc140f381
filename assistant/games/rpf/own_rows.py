"""The conditions and weapons that a club adds to the printed ones."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, NamedTuple

from assistant.core.errors import InputError
from assistant.core.messages import Label, Labelled, Msg, Signed, _, joined, signed, verbatim
from assistant.core.steps import house_rule
from assistant.core.values import LABEL, Length, OrDash, Ratio, excerpt, misread
from assistant.games.facts import Fact, Lasts
from assistant.games.rpf.modifiers import ANY_RANGE, Modifier
from assistant.games.rpf.terms import RANGES, Band
from assistant.games.rpf.units import AnyWeapon as AnyWeapon

MAX_CONDITIONS = 50
MAX_WEAPONS = 20
MOST_POINTS = 20
RULE = "scenario"  # the article that explains them
REACH = OrDash(Length(1000))
_OWN = house_rule(_("The club’s own condition"))


class Whose(Labelled):
    SHOOTER = "shooter", _("The shooter’s")
    TARGET = "target", _("The target’s")
    BATTLE = "battle", _("The battle’s")


WHOSE = Whose.labels()


class Amount(NamedTuple):
    value: Fraction
    share: bool  # of the chance; otherwise whole points

    def plain(self) -> int | str:
        return f"{self.value.numerator:+}/{self.value.denominator}" if self.share else int(self.value)

    @property
    def change(self) -> Signed:
        """A share that is no familiar fraction reads better as a percentage."""
        familiar = self.value.denominator in (2, 3, 4, 8) or 100 % self.value.denominator
        return signed(self.value, as_percent=self.share and not familiar)

    def __str__(self) -> str:
        return self.change


class _AmountReader:
    def read(self, value: object) -> Amount:
        text = excerpt(value).replace(" ", "")
        try:
            number = Ratio(100).read(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
        except InputError:
            number = Fraction(0)
        share = number.denominator != 1 or bool(re.search("[%/]", text))
        if not 0 < abs(number) <= (1 if share else MOST_POINTS) or number.denominator > 1_000_000:
            problem = _(
                "“{value}” is neither a share of up to the whole, such as −1/4 or −25%, nor from 1 to "
                "{most} whole points, such as −2.",
                most=MOST_POINTS,
            )
            raise misread(value, problem)
        return Amount(number, share)


AMOUNT = _AmountReader()


@dataclass(frozen=True)
class Condition:
    """A modifier of the club's own."""

    label: Annotated[Label, LABEL]
    value: Annotated[Amount, AMOUNT]
    of: Whose
    bands: tuple[Band, ...] = ANY_RANGE
    lasts: Lasts | None = None  # by default one shot, or for the battle's own, the battle

    def __post_init__(self) -> None:
        if not self.bands:
            raise InputError(_("A condition needs at least one range band."), "bands")
        if self.lasts and (self.lasts is Lasts.BATTLE) != (self.of is Whose.BATTLE):
            raise InputError(
                _("A unit’s condition lasts for shot, turn or unit. One of the battle’s needs no such key."),
                "lasts",
            )

    @property
    def summary(self) -> Msg:
        """Its value, and the bands if it is not for all."""
        limited = [RANGES[band] for band in Band if band in self.bands]
        return joined([str(self.value), *(limited if len(limited) < len(Band) else ())])

    def fact(self, key: str) -> Fact:
        lasts = self.lasts or (Lasts.BATTLE if self.of is Whose.BATTLE else Lasts.SHOT)
        hint = _("The club’s own condition: {value}", value=self.summary)
        return Fact(f"{self.of}.{key}", verbatim(self.label), hint, lasts)

    def modifier(self, key: str) -> Modifier:
        """The situation says whether it holds, so it is always claimed once."""
        idle = _("{modifier}: does not count at this range", modifier=self.label)
        value, share = self.value
        return Modifier(
            key, RULE, verbatim(self.label), value, lambda *_units: 1, self.bands, idle, _OWN, share
        )


@dataclass(frozen=True)
class OwnWeapon:
    """A weapon of the club's own."""

    label: Annotated[Label, LABEL]
    ranges: Mapping[Band, Annotated[Decimal | None, REACH]]
