"""Uses the window as a player does: only what is on screen, by clicks and keys."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from assistant.games import Game
from assistant.ui.look import tr
from assistant.ui.musket_pike.shot import PikeShot
from assistant.ui.rpf.shot import RpfShot
from assistant.ui.shot.steps import StepsView
from assistant.ui.state.session import Session
from assistant.ui.widgets.callout import Bubble
from assistant.ui.widgets.line_edits import Stepper
from assistant.ui.widgets.segments import Choice
from assistant.ui.window import Window


def settle():
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class Player:
    def __init__(self, folder, language="en"):
        self.session = Session(folder, language)
        self.window = Window(self.session)
        self.window.setWindowState(Qt.WindowState.WindowNoState)
        self.window.resize(1366, 720)
        self.window.show()
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)
        self.clicks = 0
        settle()

    def leave(self):
        self.session.close()
        self.window.hide()
        self.window.deleteLater()
        settle()

    @property
    def page(self):
        return self.window.page

    @property
    def notices(self):
        return " ".join(tr(notice.text) for notice in self.session.notices.shown.values())

    @property
    def bubble(self):
        """What stands on screen beside the last action's control."""
        settle()
        return next(iter(self.visible(Bubble)), None)

    @property
    def said(self):
        return self.bubble.text() if self.bubble else ""

    def visible(self, kind=QWidget):
        return [widget for widget in self.window.findChildren(kind) if widget.isVisible()]

    def find(self, name):
        found = [widget for widget in self.window.findChildren(QWidget, name) if widget.isVisible()]
        assert len(found) == 1, f"{name}: {len(found)} on screen"
        return found[0]

    def click(self, target, value=None, at=None):
        widget = self.find(target) if isinstance(target, str) else target
        widget = widget.segments[value] if isinstance(widget, Choice) else widget
        assert widget.isVisible()
        assert widget.isEnabled()
        if widget.rect().isEmpty():
            settle()  # it has only just been shown
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=at or widget.rect().center())
        self.clicks += 1
        settle()

    def pick(self, rows, key):
        index = rows.model().index(rows.keys.index(key))
        rows.scrollTo(index)
        self.click(rows.viewport(), at=rows.visualRect(index).center())

    @property
    def battle(self):
        return self.session.play.battle

    @property
    def shot(self):
        """The shot in progress, whatever page is showing."""
        return (RpfShot if self.session.game is Game.RPF else PikeShot)(self.session.play)

    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    def unit(self, name):
        """Clicks a unit, or a brigade, in its roster."""
        key = self.battle.named[name].id if name in self.battle.named else name
        self.pick(next(each.roster for each in self.page.sides.values() if key in each.roster.keys), key)

    def entry(self, index):
        """Clicks an entry of the log, counted from the oldest."""
        rows = self.page.log.entries
        self.pick(rows, rows.keys[-1 - index])

    def restyle(self):
        self.session.settings.restyled.emit()
        settle()

    def menu(self, button, *path):
        """Picks an item by a part of its text, from the button's menu or from menus inside that."""
        (menu := self.find(button).menu()).aboutToShow.emit()
        for text in path:
            item = next(each for each in menu.actions() if text in each.text())
            menu = item.menu()
        item.trigger()
        settle()

    def press(self, *keys):
        for key in keys:
            QTest.keySequence(QApplication.focusWidget() or self.window, QKeySequence(key))
            settle()

    def write(self, text):
        """Key by key, into whatever has the keyboard."""
        for letter in text:
            target = QApplication.activePopupWidget() or (self.dialog or self.window).focusWidget()
            event = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, letter)
            QApplication.sendEvent(target, event)
        settle()

    def type(self, target, text, then=None):
        field = self.find(target) if isinstance(target, str) else target
        field = field.field if isinstance(field, Stepper) else field
        field.setFocus()
        field.selectAll()
        self.write(str(text)) if text != "" else self.press("Backspace")
        if then:
            self.press(then)

    def working(self):
        """Each line of the page's working: its text and its number."""
        view = getattr(self.page, "panel", self.page).view
        return [(line.text, line.step.shown) for line in view.pane.steps.lines if line.step]

    def snapshot(self):
        """Everything that the page shows, to compare with a page built afresh."""
        seen = []
        for widget in self.page.findChildren(QWidget):
            if not widget.isVisible():
                continue
            if isinstance(widget, StepsView):
                seen += [f"step {line.text} {line.step and line.step.shown}" for line in widget.lines]
            elif hasattr(widget, "preview"):
                seen.append(f"{widget.accessibleName()} {widget.isChecked()} {widget.preview.text}")
            elif hasattr(widget, "keys") and hasattr(widget, "row_of"):
                seen += [str(widget.row_of(key)) for key in widget.keys]
            elif hasattr(widget, "toPlainText"):
                seen.append(widget.toPlainText())
            elif isinstance(text := getattr(widget, "text", None), str):
                seen.append(text)
            elif text:
                seen.append(f"{widget.objectName()} {text()} {widget.isEnabled()}")
        return sorted(seen)
