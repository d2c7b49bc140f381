"""The answer alone, for a projector or a second monitor. It follows the shot or the test in hand."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from assistant.core.answer import Answer, State
from assistant.core.messages import _, joined
from assistant.ui.look import metrics, px, tr
from assistant.ui.parts import screens_in_hand
from assistant.ui.shot.dice import DiceTray
from assistant.ui.shot.headline import Headline
from assistant.ui.shot.live_answer import answer_in_hand
from assistant.ui.state.session import Session
from assistant.ui.widgets import paint
from assistant.ui.widgets.buttons import action
from assistant.ui.widgets.labels import describe, label
from assistant.ui.widgets.layouts import column, lay_out, panel

_WIDTH = 460  # of the sheet, before it is enlarged to fill the screen


def _in_hand(session: Session) -> Answer:
    play = session.play
    if play.battle.units and not play.in_battle and session.page != "shot":
        return Answer((_("Turn {turn}", turn=play.battle.turn),))
    return answer_in_hand(play, screens_in_hand(play).shot(play), brief=True)


class FullScreen(QWidget):
    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window)
        self._session, self._play = session, session.play
        self.setWindowFlag(Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._sheet = QWidget(self)
        action(self, _("Close"), self.close, "Esc", "F11", "Ctrl+Shift+F")
        self._play.changed.connect(self._refresh)
        session.page_changed.connect(self._refresh)
        session.settings.restyled.connect(self._build)
        session.replayed.connect(self._build)
        screen = min(QApplication.screens(), key=lambda each: each is window.screen())  # another, if any
        self.setScreen(screen)
        self.setGeometry(screen.geometry())
        self.showFullScreen()
        self._build()
        self.activateWindow()

    def _build(self) -> None:
        """Again for another language, theme or battle."""
        self._play.changed.disconnect(self._refresh)
        self._play = self._session.play
        self._play.changed.connect(self._refresh)
        self.setWindowTitle(tr(_("The answer")))
        describe(self, _("The answer"))
        self._sheet.deleteLater()
        self.who, self.headline, self.tray = label("", "title", wrap=True), Headline(), DiceTray()
        self.result = Headline(0, "heading", _("Result"))
        self._sheet = panel(column(self.who, self.headline, self.tray, self.result, margin="loose"))
        self._sheet.setParent(self)
        self._sheet.setGeometry(-2 * px(_WIDTH), 0, px(_WIDTH), 0)  # out of sight: only its likeness is drawn
        self._sheet.show()
        self._refresh()

    def _refresh(self) -> None:
        answer = _in_hand(self._session)
        names = paint.shortened(list(filter(None, self._play.names)), metrics("title"), px(_WIDTH) * 3 // 4)
        who = " → ".join(filter(None, (*names[:1], ", ".join(names[1:]))))
        self.who.setText(tr(joined(filter(None, (who, answer.subject)), " · ")))
        self.headline.present(answer.headline, answer.refused)
        self.tray.present(() if answer.state is State.OPEN else answer.dice)
        self.result.present(answer.result, between=";")
        lay_out()
        wrapped = self._sheet.heightForWidth(px(_WIDTH))  # negative while no label has a text to wrap
        self._sheet.resize(px(_WIDTH), wrapped if wrapped > 0 else self._sheet.sizeHint().height())
        self.update()

    @property
    def scale(self) -> float:
        return min(self.width() / self._sheet.width(), self.height() / self._sheet.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            painter.translate(self.rect().center())
            painter.scale(self.scale, self.scale)
            painter.translate(-self._sheet.rect().center())
            self._sheet.render(painter, QPoint())


def flip(window: QWidget, session: Session) -> None:
    if shown := window.findChild(FullScreen):
        shown.close()
    else:
        FullScreen(window, session)
