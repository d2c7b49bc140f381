"""A rule in a line, for the reference sheet."""

from typing import NamedTuple

from assistant.core.messages import Msg
from assistant.core.steps import Source


class Line(NamedTuple):
    rule: str
    text: Msg
    source: Source | None = None  # unless it is a printed rule
