"""Buttons, menus and keys in the house style. Each reports an InputError that its act raises."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence, QPaintEvent
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy, QWidget

from assistant.core.messages import Msg
from assistant.reports.palette import Size
from assistant.ui.look import look, metrics, px, text_width
from assistant.ui.widgets import paint
from assistant.ui.widgets.callout import perform
from assistant.ui.widgets.labels import describe, literal

T = TypeVar("T")
Act = Callable[[], object]
Fill = Callable[[QMenu], object]
_ARROW = " → "


def as_button(made: QPushButton, act: Act | None, kind: str = "", name: str = "") -> None:
    made.setProperty("kind", kind)
    made.setObjectName(name)
    made.setAutoDefault(True)  # Enter presses it, as Space does
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    if act:
        made.clicked.connect(lambda: perform(act, made))


def button(text: object, act: Act | None, kind: str = "", name: str = "", hint: object = None) -> QPushButton:
    made = QPushButton(literal(text))
    as_button(made, act, kind, name)
    describe(made, text, hint)
    return made


class _IconButton(QPushButton):
    def __init__(self, picture: str) -> None:
        super().__init__()
        self._picture = picture

    def sizeHint(self) -> QSize:
        side = px(18) + 2 * px(4) + 2  # the picture, the padding and the border
        return QSize(side + 4, side)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with paint.painter_on(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            paint.icon(painter, self._picture, QPointF(self.width(), self.height()) / 2, px(18))


def icon_button(picture: str, text: object, act: Act | None, name: str = "") -> QPushButton:
    made = _IconButton(picture)
    as_button(made, act, "icon", name)
    describe(made, text, text)
    return made


def with_menu(made: QPushButton, populate: Fill) -> QPushButton:
    """The menu is filled each time that it opens."""
    menu = QMenu(made)
    menu.setAccessibleName(made.accessibleName())

    menu.aboutToShow.connect(menu.clear)
    menu.aboutToShow.connect(lambda: populate(menu))
    made.setMenu(menu)
    if made.text():
        made.setText(made.text() + " ▾")
    return made


def menu_button(text: object, fill: Fill, kind: str = "", name: str = "", hint: object = None) -> QPushButton:
    return with_menu(button(text, None, kind, name, hint), fill)


def retitle(made: QPushButton, text: object, hint: object = None) -> None:
    """Gives a button another text, and the same for its accessible name."""
    made.setText(literal(text) + " ▾" * bool(made.menu()))
    describe(made, text, hint)


def _opener(menu: QMenu) -> list[QWidget]:
    owner = menu.parentWidget()
    return _opener(owner) if isinstance(owner, QMenu) else [owner] if owner else []


def menu_item(
    menu: QMenu, text: object, act: Act, checked: bool | None = None, enabled: bool = True
) -> QAction:
    item = menu.addAction(literal(text))
    item.setEnabled(enabled)
    if checked is not None:
        item.setCheckable(True)
        item.setChecked(checked)
    item.triggered.connect(lambda: perform(act, *_opener(menu), owner=menu))
    return item


def menu_choice(
    menu: QMenu, options: Mapping[T, object], pick: Callable[[T], object], current: object
) -> None:
    """An item for each option, with a tick at the current one."""
    for value, text in options.items():
        menu_item(menu, text, partial(pick, value), value == current)


def action(owner: QWidget, text: Msg, act: Act, *keys: str, beside: QWidget | None = None) -> QAction:
    """Works while its owner is on screen. Give a key that is no letter too: those work under any layout."""
    made = QAction(owner, text=literal(text), autoRepeat=False)
    made.setShortcuts([QKeySequence(key) for key in keys])
    made.triggered.connect(lambda: perform(act, *filter(None, [beside]), owner=owner))
    owner.addAction(made)
    return made


def keyed_button(
    owner: QWidget, text: Msg, act: Act, keys: str, kind: str = "", name: str = "", hint: object = None
) -> QPushButton:
    """Its keys, with spaces between, work even while it is hidden, and are answered beside it."""
    made = button(text, act, kind, name, hint)
    action(owner, text, act, *keys.split(), beside=made)
    return made


class CellButton(QPushButton):
    """A cell of a row that opens a menu. It takes whatever width the row gives it."""

    def __init__(self, name: str, fill: Fill, left: bool = False) -> None:
        super().__init__()
        self._parts: Sequence[str] = ()
        self._left, self._tone = left, ""
        as_button(self, None, name=name)
        describe(self, name)
        with_menu(self, fill)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(40), px(27))

    def present(self, parts: Sequence[str], said: object, tone: str = "") -> None:
        """Two parts are joined by an arrow, and each is shortened by itself."""
        self._parts, self._tone = parts, tone
        self.setText(literal(_ARROW.join(parts)))
        describe(self, said, said)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, wanted, rect = look.colours, self._tone == "wanted", self.rect().adjusted(px(4), 0, -px(2), 0)
        size: Size = "body" if text_width(_ARROW.join(self._parts)) <= rect.width() else "caption"
        room = rect.width() - text_width(_ARROW, size) * (len(self._parts) - 1)
        text = _ARROW.join(paint.shortened(self._parts, metrics(size), room))
        with paint.painter_on(self) as painter:
            lit = self.isEnabled() and (self.hasFocus() or self.underMouse())
            fill = c.tint if lit or wanted else None if self._left or not self.isEnabled() else c.well
            paint.box(painter, self.rect(), fill, c.accent if self.hasFocus() or wanted else None)
            ink = c.accent if wanted else c.muted if self._tone else c.text
            paint.write(painter, rect, text, ink, size, flags=paint.LEFT if self._left else paint.CENTRE)
