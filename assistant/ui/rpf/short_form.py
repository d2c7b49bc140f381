"""The RPF! form on the Battle page: the range, and the facts as chips."""

from PySide6.QtWidgets import QWidget

from assistant.battle.draft import Range
from assistant.core.messages import _
from assistant.ui.page import BasePage
from assistant.ui.rpf import dialog_buttons
from assistant.ui.rpf.fact_chips import FactChips
from assistant.ui.rpf.hints import HINTS
from assistant.ui.rpf.previews import Previews
from assistant.ui.rpf.range_panel import RangePanel
from assistant.ui.rpf.shot import RpfShot
from assistant.ui.shot.live_answer import LiveAnswer
from assistant.ui.widgets.chips import Chip, Chips
from assistant.ui.widgets.form_controls import Controls
from assistant.ui.widgets.labels import caption
from assistant.ui.widgets.layouts import column, row

_ROLES = {"shooter": _("Shooter"), "target": _("Target")}


class RpfShortForm(QWidget):
    def __init__(self, page: BasePage, shot: RpfShot, view: LiveAnswer) -> None:
        super().__init__()
        self.shot, self._go_on = shot, view.take_keyboard
        self.controls = Controls(self._change, shot.notices, HINTS, previews=True)
        self.range = RangePanel(shot, self.controls, self._go_on)
        self.controls.on_enter("group.distance_cm", self._go_on)
        for segment in self.range.ruler.segments.values():
            segment.tapped.connect(self._go_on)
        self.chips = {role: Chips() for role in _ROLES}
        self._remembered = caption(_("● remembered range"))
        self._remembered.setProperty("ink", "violet")
        choosing = row(self.range.reacting, None, self._remembered, None, self.range.add, spacing=0)
        self.range.place(dialog_buttons.table_button(page, shot))
        self.setLayout(column(choosing, self.range, *self.chips.values(), spacing=4))
        view.wants_facts.connect(self._ask)

    def _change(self, path: str, value: object, typing: bool) -> None:
        self.shot.change(path, value, typing)
        if path == "reaction":
            self._go_on()

    def _ask(self) -> None:
        if self.shot.volley.awaits_test:
            self.controls.all["reaction.roll"].setFocus()
        elif self.shot.unranged:
            self.controls.all["group.distance_cm"].setFocus()

    def _set(self, path: str, value: object) -> None:
        with self.shot.notices.reporting():
            self.shot.change(path, value)

    def _chips(self, role: str, remembered: set[str]) -> list[Chip]:
        shot, whose = self.shot, (role, "group") if role == "target" else (role,)
        facts = (fact for fact in shot.situation.house.facts.values() if fact.whose in whose)
        maker = FactChips(shot.value, self._set, lambda path, value: Previews(shot).of(path, value).text)
        return maker.chips(role, _ROLES[role], facts, remembered)

    def refresh(self) -> None:
        shot, remembered = self.shot, self.shot.remembered()
        self.range.prepare()
        self.controls.present(shot.value, remembered)
        Previews(shot).show(self.controls)
        self._remembered.setVisible(shot.draft.range is Range.REMEMBERED)
        for role, chips in self.chips.items():
            chips.present(self._chips(role, remembered) if role == "shooter" or shot.aimed_at else [])
