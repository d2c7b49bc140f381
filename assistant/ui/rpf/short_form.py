"""The RPF! form on the Battle page: the range, and the facts as chips."""

from PySide6.QtWidgets import QWidget

from assistant.battle.draft import Range
from assistant.core.messages import _
from assistant.ui.facts.chips import FactChips
from assistant.ui.page import BasePage
from assistant.ui.rpf import dialog_buttons
from assistant.ui.rpf.facts import RpfFacts
from assistant.ui.rpf.range_panel import RangePanel
from assistant.ui.rpf.shot import RpfShot
from assistant.ui.shot.live_answer import LiveAnswer
from assistant.ui.widgets.labels import caption
from assistant.ui.widgets.layouts import column, row

_ROLES = {"shooter": _("Shooter"), "target": _("Target")}


class RpfShortForm(QWidget):
    def __init__(self, page: BasePage, shot: RpfShot, view: LiveAnswer) -> None:
        super().__init__()
        self.shot, self.facts = shot, RpfFacts(shot)
        self.range = RangePanel(shot, self.facts, view.take_keyboard)
        self.chips = {role: FactChips(self.facts, role) for role in _ROLES}
        self._remembered = caption(_("● remembered range"))
        self._remembered.setProperty("ink", "own")
        choosing = row(self.range.reacting, None, self._remembered, None, self.range.add, spacing="none")
        self.range.place(dialog_buttons.table_button(page, shot))
        ranging = column(choosing, self.range, spacing="tight")
        self.setLayout(column(ranging, column(*self.chips.values(), spacing="tight")))
        view.wants_facts.connect(self._ask)

    def _ask(self) -> None:
        if self.shot.volley.awaits_test:
            self.facts.controls["reaction.roll"].setFocus()
        elif self.shot.unranged:
            self.facts.controls["group.distance_cm"].setFocus()

    def refresh(self) -> None:
        shot = self.shot
        self.range.prepare()
        self.facts.refresh()
        self._remembered.setVisible(shot.draft.range is Range.REMEMBERED)
        for role, chips in self.chips.items():
            chips.show_facts(_ROLES[role], self.facts.of(role) if role == "shooter" or shot.aimed_at else [])
