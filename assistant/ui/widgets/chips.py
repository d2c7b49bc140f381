"""Small things in a row that wraps, and chips: facts that a click changes."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy, QWidget

from assistant.ui.look import elided, font, gap, px, text_width
from assistant.ui.widgets.buttons import Act, Fill, button
from assistant.ui.widgets.labels import describe, literal, restyle


class Flow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._parts: Sequence[QWidget] = ()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(0)

    def size_of(self, part: QWidget) -> QSize:
        return part.sizeHint()

    def arrange(self, parts: Sequence[QWidget]) -> None:
        self._parts, x, y, height = parts, 0, 0, 0
        for part in parts:
            if part.parentWidget() is not self:
                part.setParent(self)
            size = self.size_of(part).boundedTo(QSize(self.width(), 10_000))
            if x and x + size.width() > self.width():
                x, y = 0, y + height + gap("tight")
            part.setGeometry(x, y, size.width(), height := size.height())
            part.show()
            x += size.width() + gap("tight")
        self.setFixedHeight(y + height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.arrange(self._parts)


class Chip(NamedTuple):
    name: str
    text: object
    hint: object
    act: Act | None = None
    fill: Fill | None = None  # a menu, in place of an act
    remembered: bool = False
    kind: str = "chip"
    enabled: bool = True


def _looks(chip: Chip) -> Chip:
    return chip._replace(act=None, fill=None)


class Chips(Flow):
    """The buttons are used again from one shot to the next, so the keyboard keeps its place."""

    def __init__(self) -> None:
        super().__init__()
        self._buttons: list[QPushButton] = []
        self._chips: Sequence[Chip] = ()
        self.menu = QMenu(self)
        describe(self.menu, "…")

    def size_of(self, part: QWidget) -> QSize:
        return QSize(text_width(part.property("text").replace("&&", "&"), "small") + px(16), px(24))

    def _press(self, index: int) -> None:
        chip, pressed = self._chips[index], self._buttons[index]
        if chip.fill:
            self.menu.clear()
            chip.fill(self.menu)
            self.menu.popup(pressed.mapToGlobal(pressed.rect().bottomLeft()))
        elif chip.act:
            chip.act()

    def present(self, chips: Sequence[Chip]) -> None:
        before, self._chips = self._chips, tuple(chips)
        if list(map(_looks, chips)) == list(map(_looks, before)):
            return
        while (index := len(self._buttons)) < len(chips):
            made = button("", partial(self._press, index))
            made.setParent(self)
            made.setFont(font("small"))
            self._buttons.append(made)
        for made, chip in zip(self._buttons, chips, strict=False):
            made.setText(literal("• " * chip.remembered + elided(chip.text, px(230), "small")))
            made.setObjectName(chip.name)
            made.setEnabled(chip.enabled)
            describe(made, chip.text, chip.hint)
            restyle(made, "kind", chip.kind)
            restyle(made, "state", "remembered" * chip.remembered)
        for spare in self._buttons[len(chips) :]:
            spare.hide()
        self.arrange(self._buttons[: len(chips)])
