"""The Musket & Pike form on the Battle page: the board, and the facts as chips."""

from PySide6.QtWidgets import QWidget

from assistant.core.messages import _
from assistant.ui.facts.chips import FactChips
from assistant.ui.musket_pike.board_panel import BoardPanel
from assistant.ui.musket_pike.facts import PikeFacts
from assistant.ui.musket_pike.fire_types import FireTypes
from assistant.ui.musket_pike.shot import PikeShot
from assistant.ui.page import BasePage
from assistant.ui.shot.live_answer import LiveAnswer
from assistant.ui.widgets.layouts import column


class PikeShortForm(QWidget):
    def __init__(self, page: BasePage, shot: PikeShot, view: LiveAnswer) -> None:
        super().__init__()
        self.shot, self.facts = shot, PikeFacts(shot)
        self.fire_types = FireTypes(shot, view.take_keyboard)
        self.chips = {role: FactChips(self.facts, role) for role in ("firer", "enemy")}
        self.board = BoardPanel(shot, *self.chips.values(), added=page.setFocus)
        self.setLayout(column(self.fire_types, self.board, spacing="tight"))
        view.wants_facts.connect(self.board.setFocus)

    def refresh(self) -> None:
        shot, facts = self.shot, self.facts
        self.fire_types.refresh()
        self.board.refresh()
        enemy = shot.enemy if len(shot.situation.targets) > 1 else _("Enemy")
        self.chips["firer"].show_facts(_("Firer"), facts.beside_board("firer"))
        self.chips["enemy"].show_facts(
            enemy, facts.beside_board("enemy") if shot.aimed_at or shot.play.opened else []
        )
