"""What an action did, or why it did not, in a bubble beside the control that caused it.

An act only says it with `Notices.tell`, or raises an InputError, which `perform` reports. The control is the
one that is `acting`, or else the one that has the keyboard.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import TypeVar
from weakref import WeakSet

from PySide6.QtCore import QObject, QPoint, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QApplication, QLabel, QWidget
from shiboken6 import isValid

from assistant.ui.look import font, gap, look, px, tr
from assistant.ui.state.notices import LAST_ACTION, Notice, Notices
from assistant.ui.widgets import paint

T = TypeVar("T")
_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly
_FOLLOW = 100  # milliseconds between looks at where the control is
_GLANCE, _PER_LETTER = 4, 0.06  # seconds on screen
_WIDEST, _TIP = 400, 6

_acting: list[QWidget] = []
_answers: WeakSet[QWidget] = WeakSet()


@contextmanager
def acting(*controls: QWidget) -> Iterator[None]:
    """What is said inside stands beside the first of these controls that is then on screen."""
    outer = _acting[:]
    _acting[:] = [*controls, *outer]
    try:
        yield
    finally:
        _acting[:] = outer


def perform(act: Callable[[], object], *controls: QWidget, owner: QWidget | None = None) -> None:
    """A press of a button, a menu's item or a key. Its refusal takes the place of the last bubble."""
    callout = Callout.of(owner or controls[0])
    if callout and not _acting:
        callout.dismiss()
    with acting(*controls), callout.notices.reporting() if callout else nullcontext():
        act()


def performing(act: Callable[[T], object], control: QWidget) -> Callable[[T], None]:
    """The same, as a slot for one of the control's signals."""
    return lambda value: perform(partial(act, value), control)


def notices_of(widget: QWidget) -> Notices:
    callout = Callout.of(widget)
    assert callout
    return callout.notices


def causes() -> list[QWidget]:
    """The controls behind what is happening now, the likeliest first."""
    return list(filter(isValid, _acting)) or list(filter(None, [QApplication.focusWidget()]))


def keep_clear(answer: QWidget) -> None:
    """No bubble covers it, if there is any other room."""
    _answers.add(answer)


def _on_screen(widget: QWidget, window: QWidget) -> QRect:
    if not isValid(widget) or widget.window() is not window:
        return QRect()
    return widget.visibleRegion().boundingRect().translated(widget.mapTo(window, QPoint()))


def beside(control: QRect, size: QSize, room: QRect, clear: list[QRect]) -> QRect:
    """Below, above, right or left of the control: the first place that covers least of it and of `clear`."""
    width, height, middle = size.width(), size.height(), control.center()
    across = (middle.x() - width // 2, control.left(), control.right() - width)
    corners = [
        *((x, y) for x in across for y in (control.bottom() + 1, control.top() - height)),
        *((x, middle.y() - height // 2) for x in (control.right() + 1, control.left() - width)),
    ]
    places = (
        QRect(max(min(x, room.width() - width), 0), max(min(y, room.height() - height), 0), width, height)
        for x, y in corners
    )

    def covered(place: QRect) -> int:
        return sum(part.width() * part.height() for part in map(place.intersected, (control, *clear)))

    return min(places, key=covered)


class Bubble(QLabel):
    """Clicks go through it, and it never takes the keyboard."""

    def __init__(self, window: QWidget, notice: Notice) -> None:
        super().__init__(window, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._error, self._control = notice.error, QRect()
        self.setText(tr(notice.text))
        self.setFont(font("small"))
        self.setProperty("ink", "bad" if notice.error else "")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setContentsMargins(*[px(_TIP) + gap("wide"), px(_TIP) + gap("tight")] * 2)
        line = self.fontMetrics().horizontalAdvance(self.text()) + 2 * self.contentsMargins().left() + 4
        width = min(line, px(_WIDEST), window.width())
        self.resize(width, self.heightForWidth(width))

    def point_at(self, control: QRect) -> None:
        """With no control, it stands at the foot of its window."""
        window, self._control = self.window(), control
        foot = QRect(window.width() // 2, window.height() - 1, 1, 1)
        clear = [_on_screen(answer, window) for answer in _answers]
        self.setGeometry(beside(control if control.isValid() else foot, self.size(), window.rect(), clear))
        self.show()
        self.raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, tip = look.colours, px(_TIP)
        body, inner = (self.rect().adjusted(by, by, -by, -by) for by in (tip, 3 * tip))
        edge, aim = c.bad if self._error else c.accent, self._control.center() - self.pos()
        with paint.painter_on(self) as painter:
            if self._control.isValid():  # a diamond under the body's edge makes the tip
                upright = not body.top() <= aim.y() <= body.bottom()
                left, right = (inner.left(), inner.right()) if upright else (body.left(), body.right() + 1)
                x, y = min(max(aim.x(), left), right), min(max(aim.y(), body.top()), body.bottom() + 1)
                paint.use(painter, edge, None)
                painter.drawPolygon(paint.regular(QPoint(x, y).toPointF(), tip, 4))
            paint.box(painter, body, c.card if self._error else c.tint, edge, px(6), 1.5)
        super().paintEvent(event)


class Callout(QObject):
    """Shows the last action's notice, in a window or in its open dialog, for as long as it takes to read."""

    def __init__(self, window: QWidget, notices: Notices) -> None:
        super().__init__(window)
        self.notices, self._window = notices, window
        self._controls: list[tuple[QWidget, str]] = []  # each with its name
        self._bubble: Bubble | None = None
        self._until = 0.0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._follow)
        notices.told.connect(self._told)
        self._told()

    @staticmethod
    def of(widget: QWidget) -> "Callout | None":
        """The one that serves this widget's window."""
        while parent := widget.parentWidget():
            widget = parent
        return widget.findChild(Callout, options=_DIRECT)

    def dismiss(self) -> None:
        self._timer.stop()
        if self._bubble and isValid(self._bubble):
            self._bubble.hide()
            self._bubble.deleteLater()
        self._bubble = None

    def _told(self) -> None:
        self.dismiss()
        if notice := self.notices.shown.get(LAST_ACTION):
            self._controls = [(each, each.objectName()) for each in causes()]
            self._until = time.monotonic() + _GLANCE + _PER_LETTER * len(tr(notice.text))
            self._timer.start(0)  # once the action is over, and the page has its new shape

    def _successors(self, window: QWidget) -> Iterator[QWidget]:
        """The action may have rebuilt its own control, which then has the same name."""
        for control, name in self._controls:
            yield control
            if name and not (isValid(control) and control.isVisible()):
                yield from window.findChildren(QWidget, name)

    def _follow(self) -> None:
        notice = self.notices.shown[LAST_ACTION]
        window = QApplication.activeModalWidget() or self._window
        controls = [each for each in self._successors(window) if _on_screen(each, window).isValid()]
        being_mended = notice.error and controls and controls[0].hasFocus()
        if time.monotonic() > self._until and not being_mended:
            self.dismiss()
            return
        if not (self._bubble and isValid(self._bubble) and self._bubble.window() is window):
            self.dismiss()
            self._bubble = Bubble(window, notice)
        self._bubble.point_at(_on_screen(controls[0], window) if controls else QRect())
        self._timer.start(_FOLLOW)
