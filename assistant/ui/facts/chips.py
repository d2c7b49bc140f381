"""Facts as chips: those that are set are in view, and the rest are in the first chip's menu."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu

from assistant.core.messages import _, joined
from assistant.core.values import Whole
from assistant.games.facts import Fact, Value
from assistant.ui.facts.view import FactView
from assistant.ui.look import tr
from assistant.ui.widgets.buttons import menu_item
from assistant.ui.widgets.chips import Chip, Chips

_HIGHEST = 20  # of the numbers that a menu offers


def _options(fact: Fact) -> Mapping[Value, object]:
    if isinstance(fact.values, Whole):
        return {value: value for value in range(fact.values.low, min(fact.values.high, _HIGHEST) + 1)}
    return fact.values or {}


class FactChips(Chips):
    """Each chip is named after its fact's path, and the first one "more" and `name`."""

    def __init__(self, view: FactView, name: str) -> None:
        super().__init__()
        self._subject, self._pick, self._name = view.subject, view.pick, name

    def show_facts(self, head: object, facts: Iterable[Fact], others: Sequence[Chip] = ()) -> None:
        """With no `head`, only what is set. `others` follow the facts."""
        subject, remembered = self._subject, self._subject.remembered()
        chips, unset = [], []
        for fact in (fact for fact in facts if subject.applies(fact.path)):
            if fact.is_set(value := subject.value(fact.path)):
                chips.append(self._chip(fact, value)._replace(remembered=fact.path in remembered))
            elif not fact.typed:
                unset.append(fact)
        if head and unset:
            text, fill = joined([head, "+"], " "), partial(self._fill_unset, unset)
            chips.insert(0, Chip(f"more {self._name}", text, _("Add a fact"), None, fill, kind="head"))
        self.present([*chips, *others])

    def _chip(self, fact: Fact, value: Value) -> Chip:
        text = _options(fact)[value] if fact.bare else fact.said(value)
        if fact.values:
            return Chip(fact.path, text, fact.hint, None, partial(self._fill_values, fact))
        lift = partial(self._pick, fact.path, None if fact.typed else False)
        return Chip(fact.path, joined([text, "✕"], " "), fact.hint, lift)

    def _offer(self, menu: QMenu, fact: Fact, value: Value, text: object) -> None:
        what_if = self._subject.what_if
        said = f"{tr(text)}\t{what_if(fact.path, value).text}" if what_if else text
        checked = None if fact.is_flag else value == self._subject.value(fact.path)
        menu_item(menu, said, partial(self._pick, fact.path, value), checked)

    def _fill_values(self, fact: Fact, menu: QMenu) -> None:
        for value, text in _options(fact).items():
            self._offer(menu, fact, value, text)

    def _fill_unset(self, facts: Iterable[Fact], menu: QMenu) -> None:
        for fact in facts:
            if fact.is_flag:
                self._offer(menu, fact, True, fact.label)
            else:
                self._fill_values(fact, menu.addMenu(tr(fact.label)))
