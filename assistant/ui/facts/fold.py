"""Rare facts fold away, but one that is set always shows. Each is built when it is first shown."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from assistant.core.messages import Msg
from assistant.games.facts import Fact
from assistant.ui.facts.subject import Subject
from assistant.ui.widgets.buttons import Act, button
from assistant.ui.widgets.labels import literal
from assistant.ui.widgets.layouts import column
from assistant.ui.widgets.tab_order import tab_after


class Unfolded(set[str]):
    """The names of the folds that are open."""


class Folding(NamedTuple):
    name: str
    title: Msg
    unfolded: Unfolded


class Fold(QWidget):
    def __init__(
        self, facts: Iterable[Fact], folding: Folding, make: Callable[[Fact], QWidget], flipped: Act
    ) -> None:
        super().__init__()
        self._facts, self._folding, self._make = {fact.path: fact for fact in facts}, folding, make
        self.paths = list(self._facts)
        self._parts: dict[str, QWidget] = {}
        self._shown: tuple[bool, set[str]] | None = None

        def flip() -> None:
            folding.unfolded.symmetric_difference_update({folding.name})
            flipped()

        self._button = button(folding.title, flip, "quiet", f"fold {folding.name}")
        self._layout = column(self._button, spacing="none")
        self.setLayout(self._layout)

    def _build(self, path: str) -> None:
        earlier = [self._parts[each] for each in self.paths[: self.paths.index(path)] if each in self._parts]
        self._parts[path] = part = self._make(self._facts[path])
        self._layout.insertWidget(1 + len(earlier), part)
        tab_after(part, earlier[-1] if earlier else self._button)

    def _is_typed_in(self, path: str) -> bool:
        """Such a control stays, or it would vanish while being emptied."""
        part, focused = self._parts.get(path), self.window().focusWidget()
        return bool(part and focused and part is not focused and part.isAncestorOf(focused))

    def present(self, subject: Subject) -> None:
        unfolded = self._folding.name in self._folding.unfolded
        wanted = {
            path
            for path, fact in self._facts.items()
            if subject.applies(path)
            and (unfolded or fact.is_set(subject.value(path)) or self._is_typed_in(path))
        }
        if (unfolded, wanted) != self._shown:
            self._shown = unfolded, wanted
            self._button.setText(("▾ " if unfolded else "▸ ") + literal(self._folding.title))
            for path in self.paths:
                if path in wanted and path not in self._parts:
                    self._build(path)
                if path in self._parts:
                    self._parts[path].setVisible(path in wanted)
