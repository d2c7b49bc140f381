"""Labels, buttons, cards and layouts in the house style. Whatever text they are given stays text."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QPointF, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QScrollBar,
    QScroller,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from assistant.core.messages import Msg
from assistant.ui.look import font, px, tr
from assistant.ui.widgets import paint

L = TypeVar("L", bound=QBoxLayout)
Item = (
    QWidget | QLayout | tuple[QWidget | QLayout, int] | None
)  # None is a stretch; a pair has a stretch factor
Act = Callable[[], object]


def fill(layout: L, items: Sequence[Item], spacing: int, margin: int = 0) -> L:
    layout.setSpacing(px(spacing))
    layout.setContentsMargins(*[px(margin)] * 4)
    for item in items:
        part, stretch = item if isinstance(item, tuple) else (item, 0)
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, stretch)
        else:
            layout.addWidget(part, stretch)
    return layout


def row(*items: Item, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    return fill(QHBoxLayout(), items, spacing, margin)


def column(*items: Item, spacing: int = 8, margin: int = 0) -> QVBoxLayout:
    return fill(QVBoxLayout(), items, spacing, margin)


def panel(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def card(*items: Item, spacing: int = 7, margin: int = 12) -> QFrame:
    frame = QFrame()
    frame.setObjectName("card")
    frame.setLayout(column(*items, spacing=spacing, margin=margin))
    return frame


def divider() -> QFrame:
    line = QFrame()
    line.setObjectName("rule")
    line.setFixedHeight(1)
    return line


def clear_out(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear_out(inner)


def _tab_stops(holder: QWidget) -> list[QWidget]:
    """In the order of its layouts, which is the order on screen."""
    own = [holder] if holder.focusPolicy() != Qt.FocusPolicy.NoFocus and not holder.focusProxy() else []

    def placed(layout: QLayout) -> Iterable[QWidget]:
        for item in map(layout.itemAt, range(layout.count())):
            if item and (widget := item.widget()):
                yield widget
            elif item and (inner := item.layout()):
                yield from placed(inner)

    layout = holder.layout()
    parts = (
        placed(layout)
        if layout
        else (c for c in holder.children() if isinstance(c, QWidget) and not c.isWindow())
    )
    return own + [stop for part in parts for stop in _tab_stops(part)]


def tab_after(added: QWidget, earlier: QWidget) -> None:
    """Moves a part that was built late from the end of the tab order to its place after `earlier`."""
    if earlier.isAncestorOf(added) or not (stops := _tab_stops(earlier)):
        anchor = earlier.previousInFocusChain()
        while (
            anchor
            and anchor is not earlier
            and (anchor.focusPolicy() == Qt.FocusPolicy.NoFocus or anchor.focusProxy())
        ):
            anchor = anchor.previousInFocusChain()
        stops = [anchor] if anchor and not added.isAncestorOf(anchor) else []
    for first, second in pairwise([*stops[-1:], *_tab_stops(added)]):
        if first.window() is second.window():
            QWidget.setTabOrder(first, second)


def one_tab_stop(buttons: Iterable[QWidget], stop: QWidget) -> None:
    """Tab lands on the picked one of a group, and the arrows go on from there."""
    for each in buttons:
        each.setFocusPolicy(Qt.FocusPolicy.StrongFocus if each is stop else Qt.FocusPolicy.ClickFocus)


def restyle(widget: QWidget, name: str, value: str) -> None:
    """Sets a property that the style sheet selects on."""
    if (widget.property(name) or "") != value:
        widget.setProperty(name, value)
        widget.style().polish(widget)
        widget.update()


def label(
    text: object = "", size: float = 14, bold: bool = False, ink: str = "", wrap: bool = False
) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(tr(text))
    made.setFont(font(size, bold))
    made.setProperty("ink", ink)
    made.setWordWrap(wrap)
    if wrap:
        made.setMinimumWidth(px(40))  # or one long word of a user's would widen the window
    return made


def title(text: object) -> QLabel:
    return label(text, 15, bold=True)


def caption(text: object, wrap: bool = False) -> QLabel:
    return label(text, 12, ink="muted", wrap=wrap)


def as_tip(text: object) -> str:
    """Not by `html.escape`, whose module the start does without."""
    return f"<qt>{tr(text).replace('&', '&amp;').replace('<', '&lt;')}</qt>"


def describe(widget: QWidget, name: object, hint: object = None) -> None:
    """The accessible name, and the hint that the tooltip and the notice bar show."""
    widget.setAccessibleName(tr(name))
    if hint:
        widget.setToolTip(as_tip(said := tr(hint)))
        widget.setStatusTip(said)
        widget.setAccessibleDescription(said)


def literal(text: object) -> str:
    """For a button or a menu, where & would mark a mnemonic."""
    return tr(text).replace("&", "&&")


def as_button(made: QPushButton, act: Act | None, kind: str = "", name: str = "") -> None:
    made.setProperty("kind", kind)
    made.setObjectName(name)
    made.setAutoDefault(True)  # Enter presses it, as Space does
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    if act:
        made.clicked.connect(lambda: act())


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


def with_menu(made: QPushButton, populate: Callable[[QMenu], object]) -> QPushButton:
    """The menu is filled each time that it opens."""
    menu = QMenu(made)
    menu.setAccessibleName(made.accessibleName())

    def refill() -> None:
        menu.clear()
        populate(menu)

    menu.aboutToShow.connect(refill)
    made.setMenu(menu)
    if made.text():
        made.setText(made.text() + " ▾")
    return made


def menu_item(menu: QMenu, text: object, act: Act, checked: bool | None = None) -> QAction:
    item = menu.addAction(literal(text))
    if checked is not None:
        item.setCheckable(True)
        item.setChecked(checked)
    item.triggered.connect(lambda: act())
    return item


def action(owner: QWidget, text: Msg, act: Act, *keys: str) -> QAction:
    """Works while its owner is on screen. Give a key that is no letter too: those work under any layout."""
    made = QAction(owner)
    made.setText(literal(text))
    made.setShortcuts([QKeySequence(key) for key in keys])
    made.setAutoRepeat(False)
    made.triggered.connect(lambda: act())
    owner.addAction(made)
    return made


def lay_out() -> None:
    """Wrapped rows take a few passes to settle their heights."""
    for _pass in range(3):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def by_touch(area: QAbstractScrollArea) -> None:
    """A finger scrolls it."""
    QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)


def scrolled(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    # To hand over a widget that Qt made itself, PySide would first set up every class of QtWidgets.
    area.setViewport(viewport := QWidget())
    viewport.setObjectName("viewport")
    by_touch(area)
    content.setObjectName(content.objectName() or "scrolled")
    area.setWidget(content)
    content.setAutoFillBackground(False)
    area.setWidgetResizable(True)
    area.setMinimumHeight(px(24))
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    # The bar's room is always kept. If it came and went, content whose height follows its width could
    # flip between the two for ever, and Qt would overflow its stack.
    bar = QScrollBar()
    bar.setEnabled(False)
    area.setVerticalScrollBar(bar)
    area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    bar.rangeChanged.connect(lambda low, high: bar.setEnabled(high > low))
    return area


class Columns(QWidget):
    """Side by side where there is room, one above the other where there is not."""

    def __init__(
        self, *parts: QWidget | QLayout, each: int = 315, spacing: int = 10, last_on_top: bool = False
    ) -> None:
        super().__init__()
        self._stacked = QBoxLayout.Direction.BottomToTop if last_on_top else QBoxLayout.Direction.TopToBottom
        self._needed = px(each) * len(parts)
        self._layout = row(*((part, 1) for part in parts), spacing=spacing)
        self._layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() >= self._needed
        self._layout.setDirection(QBoxLayout.Direction.LeftToRight if wide else self._stacked)
        for index in range(self._layout.count()):
            self._layout.setStretch(index, int(wide))
