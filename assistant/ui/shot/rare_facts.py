"""Rare conditions fold away, but one that is set always shows. Each is built when it is first shown."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QWidget

from assistant.core.messages import Msg
from assistant.ui.widgets.buttons import button
from assistant.ui.widgets.labels import literal
from assistant.ui.widgets.layouts import column
from assistant.ui.widgets.tab_order import tab_after


class Unfolded(set[str]):
    """The folds that are open."""


class Fold(QWidget):
    def __init__(
        self,
        name: str,
        title: Msg,
        makers: Mapping[str, Callable[[], QWidget]],
        unfolded: Unfolded,
        changed: Callable[[], object],
    ) -> None:
        super().__init__()
        self._name, self._title, self._makers, self._unfolded = name, title, makers, unfolded
        self._parts: dict[str, QWidget] = {}
        self._shown: tuple[bool, set[str]] | None = None

        def flip() -> None:
            unfolded.symmetric_difference_update({name})
            changed()

        self.button = button(title, flip, "quiet", f"fold {name}")
        self._layout = column(self.button, spacing=0)
        self.setLayout(self._layout)

    def _build(self, path: str) -> None:
        order = list(self._makers)
        earlier = [self._parts[each] for each in order[: order.index(path)] if each in self._parts]
        self._parts[path] = part = self._makers[path]()
        self._layout.insertWidget(1 + len(earlier), part)
        tab_after(part, earlier[-1] if earlier else self.button)

    def present(self, is_set: Callable[[str], object], applies: Callable[[str], bool] = bool) -> None:
        # A control that has the keyboard stays too, or it would vanish while being emptied.
        focused, unfolded = self.window().focusWidget(), self._name in self._unfolded
        busy = {
            path
            for path, part in self._parts.items()
            if focused and part is not focused and part.isAncestorOf(focused)
        }
        wanted = {
            path for path in self._makers if applies(path) and (unfolded or path in busy or is_set(path))
        }
        if (unfolded, wanted) != self._shown:
            self._shown = unfolded, wanted
            self.button.setText(("▾ " if unfolded else "▸ ") + literal(self._title))
            for path in self._makers:
                if path in wanted and path not in self._parts:
                    self._build(path)
                if path in self._parts:
                    self._parts[path].setVisible(path in wanted)
