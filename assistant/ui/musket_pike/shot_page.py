"""The Musket & Pike Shot page."""

from assistant.games.musket_pike import editing
from assistant.games.musket_pike.examples import EXAMPLES
from assistant.games.musket_pike.situation import Situation
from assistant.reports.musket_pike.working import of_exchange
from assistant.reports.working import Working
from assistant.ui.musket_pike.form import PikeForm
from assistant.ui.musket_pike.shot import PikeShot
from assistant.ui.musket_pike.walk import Walk
from assistant.ui.shot.page import ShotPage
from assistant.ui.state.session import Session
from assistant.ui.widgets.basic import divider


class PikeShotPage(ShotPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session, EXAMPLES)
        self.shot = PikeShot(self.play)
        self.form, self.walk = PikeForm(self.shot), Walk(self, self.shot, self.pane, self.apply_button, 82)
        self.headline, self.stage = self.walk.headline, self.walk.stage
        self.form.fire_types.cited.connect(self.cite)
        self.assemble(self.form, (self.walk.action, self.headline), divider(), self.stage)
        self.setFocusProxy(self.form)

    def working(self) -> Working:
        return of_exchange(self.shot.exchange)

    def to_save(self) -> Situation:
        return editing.settled(self.shot.exchange)

    def refresh(self) -> None:
        super().refresh()
        self.form.refresh()
        self.walk.refresh()
