"""The procedure in brief, under a question, where there is room for it."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from assistant.core.messages import _
from assistant.games import Game
from assistant.reports import digests, sheets
from assistant.ui.learn.view import Classroom
from assistant.ui.look import font, px
from assistant.ui.widgets.browser import Browser


class Reminder(Browser):
    def __init__(self, room: Classroom) -> None:
        super().__init__(_("At a glance"), room.cite)
        self._game = room.session.game
        self.setFont(font(13))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.height() < px(190):
            self.present("")
        elif self._game is Game.RPF:
            self.present(sheets.digest(digests.RPF[:2], self.composer()))
        else:
            self.present('<p align="center"><img src="picture"></p>', "fire_types")
