"""The Musket & Pike exchange on the Battle page."""

from assistant.ui.battle.shot_panel import ShotPanel
from assistant.ui.musket_pike.fire_types import FireTypes
from assistant.ui.musket_pike.shot import PikeShot
from assistant.ui.musket_pike.walk import Walk
from assistant.ui.widgets.basic import scrolled
from assistant.ui.widgets.page import BasePage


class PikePanel(ShotPanel):
    def __init__(self, page: BasePage) -> None:
        super().__init__(page)
        self.shot = PikeShot(self.play)
        self.fire_types, self.walk = (
            FireTypes(self.shot),
            Walk(page, self.shot, self.pane, self.apply_button, 44),
        )
        self.fire_types.cited.connect(self.pane.cite)
        self.pane.giving_way = (self.fire_types, self.walk.stage)
        self.assemble((scrolled(self.fire_types), 1), self.walk.headline, (self.pane, 1), self.walk.stage)

    def aim(self, name: str) -> None:
        self.shot.pick_target(self.shot.situation.shots[0].target, name)

    def aimed_at(self) -> str:
        name = self.shot.situation.shots[0].target
        return name if name in self.play.basis.named else ""

    def take_keyboard(self) -> None:
        self.walk.stage.focus_wanted(self.apply_button)

    def present(self) -> None:
        self.fire_types.refresh()
        self.walk.refresh()
