"""The menus that set a fact from a chip."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu

from assistant.core.values import Whole
from assistant.games.facts import Fact
from assistant.ui.look import tr
from assistant.ui.widgets.buttons import menu_item


@dataclass(frozen=True)
class FactMenus:
    """Each function is given a fact's path."""

    value: Callable[[str], Any]
    change: Callable[[str, Any], object]
    preview: Callable[[str, Any], str] | None = None
    highest: int = 8  # of the numbers that are offered

    def options(self, fact: Fact) -> Mapping[Any, object]:
        if isinstance(fact.values, Whole):
            return {value: value for value in range(fact.values.low, min(fact.values.high, self.highest) + 1)}
        return fact.values or {}

    def _offer(self, menu: QMenu, fact: Fact, value: Any, text: object) -> None:
        said = f"{tr(text)}\t{self.preview(fact.path, value)}" if self.preview else text
        checked = None if fact.values is None else value == self.value(fact.path)
        menu_item(menu, said, partial(self.change, fact.path, value), checked)

    def fill_values(self, fact: Fact, menu: QMenu) -> None:
        for value, text in self.options(fact).items():
            self._offer(menu, fact, value, text)

    def fill_others(self, facts: list[Fact], menu: QMenu) -> None:
        for fact in facts:
            if fact.values is None:
                self._offer(menu, fact, True, fact.label)
            else:
                self.fill_values(fact, menu.addMenu(tr(fact.label)))
