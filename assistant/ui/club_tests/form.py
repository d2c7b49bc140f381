"""The form of a club's test, drawn by the one fact view."""

from collections.abc import Callable, Container, Sequence

from PySide6.QtWidgets import QLabel, QWidget

from assistant.games.club_tests import form
from assistant.games.club_tests.use import Use
from assistant.games.club_tests.working import SIDES
from assistant.games.facts import Fact, Value
from assistant.ui.facts.view import FactView, Subject
from assistant.ui.widgets.labels import label, set_text
from assistant.ui.widgets.layouts import Columns, column, refill
from assistant.ui.widgets.segments import Preview


class UseForm(QWidget):
    """`change` is given the changed use, and whether it is being typed; its holder then presents it."""

    def __init__(self, change: Callable[[Use, bool], object]) -> None:
        super().__init__()
        self._change = change
        self._facts: list[Fact] | None = None
        self._remembered: Container[str] = ()
        self._titles: list[QLabel] = []

    def _what_if(self, path: str, value: Value) -> Preview:
        step = form.what_if(self._use, path, value)
        return Preview(step.change, {True: 1, False: -1, None: 0}[step.helps]) if step else Preview()

    def _build(self, use: Use) -> None:
        subject = Subject(
            lambda path: form.value(self._use, path),
            lambda path, value, typing: self._change(form.changed(self._use, path, value), typing),
            remembered=lambda: self._remembered,
            what_if=self._what_if,
        )
        self.view = FactView(subject)
        self._common = FactView(subject._replace(what_if=None))
        common = [self._common.control(fact) for fact in form.common_facts(use.test)]
        sides = [self.view.form(form.side_facts(use.test, side)) for side in use.sides]
        self._titles = [label("", "small", bold=True, wrap=True) for _side in sides if len(sides) > 1]
        titled = [column(*pair, None, spacing="hair") for pair in zip(self._titles, sides, strict=False)]
        counted = any(modifier.up_to for modifier in use.test.modifiers.values())
        modifiers = Columns(*titled, each=270 if counted else 165) if titled else sides[0]
        refill(self, column(*common, modifiers, None))
        first = next(iter([*self._common.controls.values(), *self.view.controls.values()]), None)
        if first:
            self.setFocusProxy(first)

    def ask(self) -> None:
        """Gives the keyboard to what must be settled before the dice."""
        if columns := self._common.controls.get(form.COLUMN):
            columns.setFocus()

    def present(self, use: Use, remembered: Container[str] = (), units: Sequence[str] = ()) -> None:
        """`remembered` has the paths that a battle filled in, and `units` the names of those who take it."""
        self._use, self._remembered = use, remembered
        if (facts := form.facts(use)) != self._facts:
            self._facts = facts
            self._build(use)
        for number, (title, side) in enumerate(zip(self._titles, SIDES.values(), strict=False)):
            set_text(title, units[number] if number < len(units) else side)
        self._common.refresh()
        self.view.refresh()
