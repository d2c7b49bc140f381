"""A rule in a line, for the reference sheet."""

from typing import NamedTuple

from assistant.core.messages import Msg
from assistant.core.steps import Source
from assistant.released import forward


class Line(NamedTuple):
    rule: str
    text: Msg
    source: Source | None = None  # unless it is a printed rule


__getattr__ = forward(__name__)
