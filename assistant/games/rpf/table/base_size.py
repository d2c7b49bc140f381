"""The size of a base. A club's profile holds one, and need not load the whole table for it."""

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, NamedTuple

from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.core.values import DASHES, centimetres, excerpt


class Real(NamedTuple):
    low: Decimal | int
    high: int
    length: bool = True  # it may be given in mm or inches

    def read(self, value: object) -> float:
        given = centimetres(value) if self.length and isinstance(value, str) else None
        text = str(value) if isinstance(value, Decimal | float) else excerpt(value)
        text = re.sub(r"(?i)\s*(cm|см|°)\.?$", "", text).translate(DASHES).replace(",", ".")
        text = text if given is None else str(given)
        spelt = re.fullmatch(r"(?i)[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)(e[+-]?[0-9]+)?", text)
        if not spelt or not float(self.low) <= float(text) <= self.high:
            raise InputError(
                _(
                    "“{value}” is not a number from {low} to {high}.",
                    value=excerpt(value),
                    low=self.low,
                    high=self.high,
                )
            )
        return float(text)


BASE_SIDE = Real(Decimal("0.5"), 30)


@dataclass(frozen=True)
class Base:
    """The size of one platoon's base, which the source does not give."""

    width: Annotated[float, BASE_SIDE]
    depth: Annotated[float, BASE_SIDE]
