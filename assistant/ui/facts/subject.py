"""What a set of facts is about: a shot, a unit, a piece on the table, a test."""

from collections.abc import Callable, Container
from dataclasses import dataclass

from assistant.games.facts import Value
from assistant.ui.widgets.segments import Preview


@dataclass(frozen=True)
class Subject:
    """Each function is given a fact's path.

    `change` is also told whether the value is being typed, and may refuse it with an InputError.
    `what_if` says what a value is worth, whether or not the fact has it now. A flag is asked about True.
    """

    value: Callable[[str], Value]
    change: Callable[[str, Value, bool], object]
    applies: Callable[[str], bool] = lambda path: True
    remembered: Callable[[], Container[str]] = tuple  # the paths whose values came from the battle
    what_if: Callable[[str, Value], Preview] | None = None
