"""A unit's facts as chips: those that are set are in view, and the rest are in the first chip's menu."""

from collections.abc import Callable, Container, Iterable, Mapping
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtWidgets import QMenu

from assistant.core.messages import _, joined
from assistant.core.values import Whole
from assistant.games.facts import Fact
from assistant.games.rpf.situation import Target
from assistant.games.rpf.terms import Moved
from assistant.ui.look import tr
from assistant.ui.widgets.basic import menu_item
from assistant.ui.widgets.flow import Chip

_USUAL = {"shooter.moved": Moved.NO, "target.cover": Target.cover, "target.depth": Target.depth}
_NAMED_BY_VALUE = ("shooter.quality", "shooter.weapon", "target.kind")
_DEEPEST_OFFERED = 8


def _options(fact: Fact) -> Mapping[Any, object]:
    if isinstance(fact.values, Whole):
        return {value: value for value in range(fact.values.low, _DEEPEST_OFFERED + 1)}
    return fact.values or {}


class FactChips(NamedTuple):
    """Each function is given a fact's path."""

    value: Callable[[str], Any]
    change: Callable[[str, Any], object]
    preview: Callable[[str, Any], str] | None = None

    def _offer(self, menu: QMenu, fact: Fact, value: Any, text: object) -> None:
        said = f"{tr(text)}\t{self.preview(fact.path, value)}" if self.preview else text
        checked = None if fact.values is None else value == self.value(fact.path)
        menu_item(menu, said, partial(self.change, fact.path, value), checked)

    def _fill_values(self, fact: Fact, menu: QMenu) -> None:
        for value, text in _options(fact).items():
            self._offer(menu, fact, value, text)

    def _fill_others(self, facts: list[Fact], menu: QMenu) -> None:
        for fact in facts:
            if fact.values is None:
                self._offer(menu, fact, True, fact.label)
            else:
                self._fill_values(fact, menu.addMenu(tr(fact.label)))

    def chips(
        self, name: str, head: object, facts: Iterable[Fact], remembered: Container[str] = ()
    ) -> list[Chip]:
        chips, unset = [], []
        for fact in facts:
            value, known = self.value(fact.path), fact.path in remembered
            if not value or value == _USUAL.get(fact.path):
                unset.append(fact)
            elif fact.values is None:
                lift = partial(self.change, fact.path, False)
                chips.append(Chip(fact.path, joined([fact.label, "✕"], " "), fact.hint, lift, None, known))
            else:
                text = _options(fact)[value] if fact.path in _NAMED_BY_VALUE else fact.said(value)
                chips.append(Chip(fact.path, text, fact.hint, None, partial(self._fill_values, fact), known))
        more = partial(self._fill_others, unset)
        return [
            Chip(f"more {name}", joined([head, "+"], " "), _("Add a fact"), None, more, kind="head"),
            *chips,
        ]
