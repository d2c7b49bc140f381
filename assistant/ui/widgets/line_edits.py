"""Typed values. Plain line edits: Qt's spin boxes drop a decimal mark and turn under the wheel."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from assistant.core.errors import InputError, within
from assistant.core.messages import Msg, _
from assistant.core.values import NAME, Whole
from assistant.reports.palette import Size
from assistant.ui.look import font, px, tr
from assistant.ui.widgets.buttons import Act, icon_button
from assistant.ui.widgets.callout import acting, perform, performing
from assistant.ui.widgets.labels import describe, restyle
from assistant.ui.widgets.layouts import row

Commit = Callable[[object, bool], object]  # the value, and whether it comes from typing
_REQUIRED = object()


def arrow_step(event: QKeyEvent) -> int:
    """1 for Down, −1 for Up, and 0 for any other key."""
    return (event.key() == Qt.Key.Key_Down) - (event.key() == Qt.Key.Key_Up)


class LineEdit(QLineEdit):
    """Leaves undo and redo to the page."""

    def __init__(
        self,
        name: object,
        placeholder: object = "",
        longest: int = NAME.longest,
        *,
        key: str = "",
        hint: object = None,
        width: int = 0,
        bold: Size | None = None,
        kind: str = "",
        edit: Callable[[str], object] | None = None,
        enter: Act | None = None,
    ) -> None:
        """`key` is its object's name, and `bold` the size of a bold type in place of the usual one."""
        super().__init__(placeholderText=tr(placeholder), maxLength=longest)
        self.setObjectName(key)
        self.setProperty("kind", kind)
        describe(self, name, hint)
        if width:
            self.setFixedWidth(px(width))
        if bold:
            self.setFont(font(bold, bold=True))
        if edit:
            self.textEdited.connect(performing(edit, self))
        if enter:
            self.returnPressed.connect(lambda: perform(enter, self))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo):
            event.ignore()
        elif event.isAutoRepeat() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.accept()  # held down, it would act again in whatever takes the keyboard next
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        with acting(self):  # the typing ends now, when the keyboard is already elsewhere
            super().focusOutEvent(event)

    def present(self, value: object, remembered: bool = False) -> None:
        if self.text() != (text := "" if value is None else tr(value)):
            selected = self.hasSelectedText()
            self.setText(text)
            self.setCursorPosition(len(text) if self.hasFocus() else 0)
            if selected:
                self.selectAll()


class Entry(LineEdit):
    """A short value. All of it is selected when it gets the keyboard, so typing replaces it."""

    entered = Signal()
    left = Signal()  # Qt sends no `editingFinished` then, if Enter has sent one

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)  # after the click has placed the cursor
        elif event.reason() != Qt.FocusReason.PopupFocusReason:
            self.selectAll()
        self.entered.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            with acting(self):
                self.left.emit()


class Field(Entry):
    """A good value counts at once. A bad one puts back what the form had, and says why."""

    def __init__(
        self,
        name: Msg,
        read: Callable[[str], object],
        commit: Commit,
        empty: object = _REQUIRED,
        width: int = 58,
    ) -> None:
        super().__init__(name, longest=40, width=width, edit=self._typed)
        self._name, self._read, self._commit, self._empty = name, read, commit, empty
        self._value: object = None
        self._before: object = None
        self._mark = ""
        self._busy = self._dirty = False
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.editingFinished.connect(self._finished)

    def present(self, value: object, remembered: bool = False) -> None:
        changed, self._value = value != self._value, value
        self._mark = "remembered" if remembered else ""
        if not self._busy and (changed or not self._dirty):
            self._dirty = False
            super().present(value)
        if not self._dirty:
            restyle(self, "state", self._mark)

    def _typed(self, text: str) -> None:
        if not self._dirty:
            self._dirty, self._before = True, self._value
        self._busy, bad = True, False
        try:
            with within(self._name):
                blank = not text.strip() and self._empty is not _REQUIRED
                self._commit(self._empty if blank else self._read(text), True)
        except InputError:
            self._commit(self._before, True)
            # A sign or a mark alone is a value on its way.
            if bad := text.strip() not in ("", "-", "−", "+", ",", "."):
                raise
        finally:
            self._busy = False
            restyle(self, "state", "bad" if bad else "")

    def _finished(self) -> None:
        self._dirty = False
        self.present(self._value, bool(self._mark))


class Stepper(QWidget):
    """A whole number, typed or stepped with the buttons or the Up and Down keys."""

    def __init__(self, name: Msg, limits: Whole, commit: Commit, width: int = 52) -> None:
        super().__init__()
        self._limits, self._commit, self._value = limits, commit, limits.low
        self.field = Field(name, limits.read, commit, width=width)
        self.less = icon_button("minus", _("{name}: less", name=name), lambda: self.step(-1))
        self.more = icon_button("plus", _("{name}: more", name=name), lambda: self.step(1))
        for each in (self.less, self.more):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(row(self.less, self.field, self.more, spacing="hair"))
        self.setFocusProxy(self.field)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def step(self, by: int) -> None:
        self._commit(min(max(self._value + by, self._limits.low), self._limits.high), False)

    def present(self, value: object, remembered: bool = False) -> None:
        self._value = value if isinstance(value, int) else 0
        self.field.present(value, remembered)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if by := arrow_step(event):
            perform(partial(self.step, -by), self.field)
        else:
            super().keyPressEvent(event)
