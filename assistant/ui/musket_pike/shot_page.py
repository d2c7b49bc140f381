"""The Musket & Pike Shot page."""

from assistant.games.musket_pike import editing
from assistant.games.musket_pike.examples import LAID_OUT
from assistant.games.musket_pike.situation import Situation
from assistant.games.musket_pike.working import answer
from assistant.reports.working import Working
from assistant.ui.musket_pike.exchange_view import ExchangeView
from assistant.ui.musket_pike.form import PikeForm
from assistant.ui.musket_pike.shot import PikeShot
from assistant.ui.shot.page import ShotPage
from assistant.ui.shot.rare_facts import Unfolded
from assistant.ui.state.session import Session
from assistant.ui.widgets.layouts import divider


class PikeShotPage(ShotPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session, LAID_OUT)
        self.shot = PikeShot(self.play)
        self.form = PikeForm(self.shot, session.view(Unfolded))
        self.view = ExchangeView(self, self.shot, self.pane, self.apply_button, 82)
        self.headline = self.view.headline
        self.assemble(self.form, (self.headline,), divider(), self.view, share=44)
        self.setFocusProxy(self.form)

    def working(self) -> Working:
        return Working.of(self.play.game, answer(self.shot.exchange))

    def to_save(self) -> Situation:
        return editing.settled(self.shot.exchange)

    def refresh(self) -> None:
        super().refresh()
        self.form.refresh()
        self.view.refresh()
