"""The main window: its header, its pages and its notices."""

import gc
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget, QWidget

from assistant.core.messages import _
from assistant.ui import dialogs, look
from assistant.ui.box.box import Box
from assistant.ui.header import Header
from assistant.ui.notice_bar import NoticeBar
from assistant.ui.page import BasePage
from assistant.ui.parts import screens_of
from assistant.ui.shot_page import ShotPage
from assistant.ui.state.notices import LAST_ACTION, Notice
from assistant.ui.state.session import Session
from assistant.ui.state.undo_stack import Undoable
from assistant.ui.widgets.callout import Callout
from assistant.ui.widgets.layouts import column, panel
from assistant.ui.widgets.tab_order import tab_on

_FRAME = QSize(0, 40)  # the title bar, which a window's size leaves out


def _build(name: str, session: Session) -> BasePage:
    """Each page is imported when it is first opened, to keep the start quick."""
    match name:
        case "battle":
            from assistant.ui.battle.page import BattlePage

            return BattlePage(session)
        case "learn":
            from assistant.ui.learn.page import LearnPage

            return LearnPage(session)
        case "rules":
            from assistant.ui.rules.page import RulesPage

            return RulesPage(session)
        case "club":
            from assistant.ui.club.page import ClubPage

            return ClubPage(session, screens_of(session.game).club_parts())
    return ShotPage(session)


def _guide(session: Session) -> list[QWidget]:
    if not session.practising:
        return []
    from assistant.ui.learn.firefight import GuideBar

    return [GuideBar(session)]


def _files(event: QDropEvent) -> list[Path]:
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]


class Window(QMainWindow):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._pages: dict[str, BasePage] = {}
        Callout(self, session.notices)
        self.setAcceptDrops(True)
        self._greet()
        self._rebuild()
        # Qt sends the hint under the pointer to the status bar; the foot shows it instead.
        tips = self.statusBar()
        tips.messageChanged.connect(lambda text: self.notice_bar.hint(text))
        tips.hide()
        screen = QApplication.primaryScreen().availableSize()
        # In place of the layout's minimum, which with large text could push the window off the screen.
        self.setMinimumSize((screen - _FRAME).boundedTo(QSize(look.px(840), look.px(460))))
        wanted = QSize(look.px(1400), look.px(820))
        self.resize(wanted.boundedTo(screen - _FRAME))
        if self.size() != wanted:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        session.settings.restyled.connect(self._rebuild)
        session.replayed.connect(self._rebuild)
        session.page_changed.connect(self._show_page)
        QApplication.styleHints().colorSchemeChanged.connect(self._rebuild)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._hint_at_focus)

    @cached_property
    def box(self) -> Box:
        """Made once the typeface is set: before that, Qt would load the system's for it."""
        return Box(self.session, lambda: self.page)

    def _greet(self) -> None:
        session = self.session
        if not session.settings.now.welcomed:
            text = _("New to these rules? The first lesson takes three minutes.")
            offer = (_("Start the lesson"), lambda: session.go("learn"))
            session.notices.post(
                "welcome", Notice(text, offer=offer, dismissed=lambda: session.settings.change(welcomed=True))
            )

    def _rebuild(self) -> None:
        session, focused = self.session, self.focusWidget()
        name = focused.objectName() if focused else ""
        now = session.settings.now
        look.adopt(session.settings.language, now.theme, now.text_size, now.game)
        self.setWindowTitle(look.tr(_("Volley")))
        self._pages, self._stack = {}, QStackedWidget()
        self.header, self.notice_bar = Header(session, self.box, self._undoables), NoticeBar(session.notices)
        if old := self.centralWidget():
            old.hide()
            gc.collect()  # the pages of the time before; left to itself, Python lets dozens pile up
        top = column(self.header, below := column(), *_guide(session), spacing="none")
        whole = panel(column(top, (self._stack, 1), self.notice_bar, spacing="none"))
        self.setStyleSheet("")
        self.setFont(look.font())  # before the event loop runs, the application's font does not reach it
        self.setCentralWidget(whole)
        self._show_page()
        self.box.rebuilt(below)
        look.dress(self)
        if self.isVisible():
            whole.show()
            self._show_page()
        if name and (again := whole.findChild(QWidget, name)):
            again.setFocus()

    @property
    def page(self) -> BasePage:
        return self._pages[self.session.page]

    def _undoables(self) -> Sequence[Undoable]:
        page = self._pages.get(self.session.page)  # none while it is being built
        return page.undoables() if page else []

    def _show_page(self) -> None:
        name = self.session.page
        if name not in self._pages:
            self._pages[name] = _build(name, self.session)
            self._pages[name].setObjectName(f"{name} page")
            self._stack.addWidget(self._pages[name])
        self._stack.setCurrentWidget(self.page)
        self.notice_bar.hint("")
        self.header.undo.refresh()
        focused = self.focusWidget() or self
        if self.box.acting:
            self.box.setFocus()
        elif name == "rules":
            self.box.take_keyboard()
        elif focused is self.box or not self.header.isAncestorOf(focused):
            self.page.setFocus()

    def open(self, path: Path) -> None:
        """A battle, or else a situation."""
        with self.session.notices.reporting():
            from assistant.ui.user_files import open_file  # brings in the file library

            open_file(self, self.session, path)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(_files(event)))

    def dropEvent(self, event: QDropEvent) -> None:
        paths = _files(event)
        event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the file manager would delete the file
        event.setAccepted(bool(paths))
        QTimer.singleShot(0, self, lambda: self._take(paths))  # the file manager waits for the drop to end

    def _take(self, paths: list[Path]) -> None:
        """A battle or a situation is opened; anything else is taken for the club's book."""
        from assistant.ui.rules import add_book  # brings in the whole reference

        # A saved web page comes with a folder of its pictures.
        for path in [path for path in paths if not path.is_dir()] or paths[:1]:
            if path.suffix.lower() in (".json", ".toml"):
                self.open(path)
            else:
                with self.session.notices.reporting(f"dropped {path}" if len(paths) > 1 else LAST_ACTION):
                    add_book.add(self, self.session, path)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A field that has the keyboard blocks the undo keys' shortcuts, and passes the keys up to here."""
        if event.key() == Qt.Key.Key_Escape and self.session.page == "rules":
            self.box.saying.type("")
            self.box.setFocus()
        pressed = QKeySequence(event.keyCombination())
        for each in self.header.undo.actions():
            if pressed in each.shortcuts() and not event.isAutoRepeat():
                each.trigger()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return tab_on(self, forwards)

    def _hint_at_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new and new.window() is self:
            self.notice_bar.hint(new.statusTip())

    def changeEvent(self, event: QEvent) -> None:
        """Another copy of Volley may have changed the club's files while it had the keyboard."""
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.session.folder.sync()

    def closeEvent(self, event: QCloseEvent) -> None:
        if typing := self.focusWidget():
            typing.clearFocus()  # a field that counts when the typing ends, counts now
        self.box.withdraw()
        question = _("Some changes are not saved. Close and lose them?")
        event.setAccepted(not self.session.unsaved or dialogs.confirm(self, question))
