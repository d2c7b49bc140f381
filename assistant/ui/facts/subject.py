"""What a set of facts is about: a shot, a unit, a piece on the table, a test."""

from collections.abc import Callable, Container
from dataclasses import dataclass, replace

from assistant.games.facts import Value
from assistant.ui.state.play import LivePlay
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

    def in_play(self, play: LivePlay) -> "Subject":
        """While the box asks, a stand-in is blank, nothing has a worth, and a change answers."""

        def value(path: str) -> Value:
            return None if play.asking and path in play.asking.stand_ins else self.value(path)

        def change(path: str, value: Value, typing: bool) -> object:
            return play.asking.settle(path, value) if play.asking else self.change(path, value, typing)

        def what_if(path: str, value: Value) -> Preview:
            return self.what_if(path, value) if self.what_if and not play.asking else Preview()

        return replace(self, value=value, change=change, what_if=self.what_if and what_if)
