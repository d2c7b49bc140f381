"""The procedure in brief, under a question, where there is room for it."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from assistant.core.messages import _
from assistant.reports.seam import views_of
from assistant.ui.learn.view import LearnContext
from assistant.ui.look import font, px
from assistant.ui.seam import screens_of
from assistant.ui.widgets.browser import Browser


class Reminder(Browser):
    def __init__(self, context: LearnContext) -> None:
        super().__init__(_("At a glance"), context.cite)
        self._game = context.session.game
        self.setFont(font(13))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.height() < px(190):
            self.present("")
        else:
            self.present(views_of(self._game).reminder(self.composer()), screens_of(self._game).REMINDER)
