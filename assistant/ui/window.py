"""The main window: its header, its pages and its foot."""

import gc
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QIcon
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget, QStatusBar, QWidget

from assistant.core.messages import _
from assistant.games import Game
from assistant.ui import dialogs, look
from assistant.ui.foot import Foot
from assistant.ui.header import Header
from assistant.ui.state.desk import last_battle
from assistant.ui.state.notices import Notice
from assistant.ui.state.session import Session
from assistant.ui.widgets.basic import column, panel

# Each is imported and built when it is first opened, to keep the start quick.
_PAGES = {
    "shot": {Game.RPF: "shot.rpf_page", Game.MUSKET_PIKE: "shot.pike_page"},
    **{name: dict.fromkeys(Game, f"{name}.page") for name in ("battle", "learn", "rules", "club")},
}


class Window(QMainWindow):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._pages: dict[str, QWidget] = {}
        # Qt sends the hint under the pointer to the status bar; the foot shows it instead.
        tips = QStatusBar()
        tips.messageChanged.connect(lambda text: self.foot.hint(text))
        self.setStatusBar(tips)
        tips.hide()
        self.setWindowIcon(QIcon(look.ICON))
        self._greet()
        self._rebuild()
        screen = QApplication.primaryScreen().availableSize()
        # In place of the layout's minimum, which with large text could push the window off the screen.
        self.setMinimumSize(screen.boundedTo(QSize(900, 480)))
        self.resize(min(screen.width(), look.px(1400)), min(screen.height(), look.px(820)))
        if self.size() == screen:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        session.restyled.connect(self._rebuild)
        session.page_changed.connect(self._show_page)
        QApplication.styleHints().colorSchemeChanged.connect(self._rebuild)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._hint_at_focus)

    def _greet(self) -> None:
        session = self.session
        if path := last_battle(folder := session.desk.folder):
            offer = (_("Go on"), lambda: self.open(last_battle(folder, session.game) or path))
            session.notices.post("resume", Notice(_("Your last battle is saved."), offer=offer))
        if not session.settings["welcomed"]:
            text = _("New to these rules? The first lesson takes three minutes.")
            offer = (_("Start the lesson"), lambda: session.go("learn"))
            session.notices.post(
                "welcome", Notice(text, offer=offer, dismissed=lambda: session.prefer("welcomed", True))
            )

    def _rebuild(self) -> None:
        session, focused = self.session, self.focusWidget()
        name = focused.objectName() if focused else ""
        look.adopt(session.language, session.settings["theme"], session.settings["text_size"])
        self.setWindowTitle(look.tr(_("Volley")))
        self._pages, self._stack = {}, QStackedWidget()
        self.header, self.foot = Header(session), Foot(session.notices)
        if old := self.centralWidget():
            old.hide()
            gc.collect()  # the pages of the time before; left to itself, Python lets dozens pile up
        whole = panel(column(self.header, (self._stack, 1), self.foot, spacing=0))
        self.setStyleSheet("")
        self.setFont(look.font())  # before the event loop runs, the application's font does not reach it
        self.setCentralWidget(whole)
        self._show_page()
        look.dress(self)
        if self.isVisible():
            whole.show()
            self._show_page()
        if name and (again := whole.findChild(QWidget, name)):
            again.setFocus()

    @property
    def page(self) -> QWidget:
        return self._pages[self.session.page]

    def _show_page(self) -> None:
        name = self.session.page
        if name not in self._pages:
            module = import_module(f"assistant.ui.{_PAGES[name][self.session.game]}")
            self._pages[name] = module.Page(self.session)
            self._stack.addWidget(self._pages[name])
        self._stack.setCurrentWidget(self.page)
        self.foot.hint("")
        if not self.header.isAncestorOf(self.focusWidget() or self) or name == "rules":
            self.page.setFocus()

    def open(self, path: Path) -> None:
        """A battle, or else a situation."""
        with self.session.notices.reporting():
            if path.suffix.lower() == ".json":
                from assistant.ui.battle.files import open_battle

                open_battle(self, self.session, path)
            else:
                self.session.open_situation(path)

    def _hint_at_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new and new.window() is self:
            self.foot.hint(new.statusTip())

    def closeEvent(self, event: QCloseEvent) -> None:
        question = _("The battle or the fire chart has changes that are not saved. Lose them?")
        event.setAccepted(not self.session.unsaved or dialogs.confirm(self, question))
