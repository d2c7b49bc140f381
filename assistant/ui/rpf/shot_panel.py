"""The RPF! shot on the Battle page: the range, the facts as chips, the working and the dice."""

from typing import Any

from PySide6.QtCore import Qt

from assistant.battle.draft import Range
from assistant.core.messages import _, tenths
from assistant.ui.battle.shot_panel import ShotPanel
from assistant.ui.look import px, tr
from assistant.ui.page import BasePage
from assistant.ui.rpf import dialog_buttons
from assistant.ui.rpf.dice import Shooting
from assistant.ui.rpf.fact_chips import FactChips
from assistant.ui.rpf.hints import HINTS
from assistant.ui.rpf.previews import Previews
from assistant.ui.rpf.range_panel import RangePanel
from assistant.ui.rpf.shot import RpfShot
from assistant.ui.shot.headline import Headline
from assistant.ui.widgets.chips import Chip, Chips
from assistant.ui.widgets.form_controls import Controls
from assistant.ui.widgets.labels import caption
from assistant.ui.widgets.layouts import column, panel, row
from assistant.ui.widgets.scroll_when_short import ScrollWhenShort

_ROLES = {"shooter": _("Shooter"), "target": _("Target")}


class RpfPanel(ShotPanel):
    def __init__(self, page: BasePage) -> None:
        super().__init__(page)
        self.shot = shot = RpfShot(self.play)
        self.controls = Controls(self._change, shot.notices, HINTS, previews=True)
        self.range = RangePanel(shot, self.controls, self.take_keyboard)
        self.controls.on_enter("group.distance_cm", self.take_keyboard)
        for segment in self.range.ruler.segments.values():
            segment.tapped.connect(self.take_keyboard)
        self.chips = {role: Chips() for role in _ROLES}
        self.headline, self._mean = Headline(44), caption("")
        self._mean.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._remembered = caption(_("● remembered range"))
        self._remembered.setProperty("ink", "violet")
        self.dice = Shooting(page, shot, self.pane, self.apply_button)
        choosing = row(self.range.reacting, None, self._remembered, None, self.range.add, spacing=0)
        self._ahead = dialog_buttons.forecast_button(page, shot)
        self.range.place(dialog_buttons.table_button(page, shot))
        self._setting = ScrollWhenShort(panel(column(choosing, self.range, *self.chips.values(), spacing=4)))
        self.pane.giving_way = (self._setting, self.dice)
        self.assemble(
            self._setting,
            row((self.headline, 1), column(self._mean, self._ahead, spacing=0)),
            (self.pane, 1),
            self.dice,
        )

    def resizeEvent(self, event: object) -> None:
        super().resizeEvent(event)
        self.dice.tray.allow(self.height() >= px(500))

    def _change(self, path: str, value: Any, typing: bool) -> None:
        self.shot.change(path, value, typing)
        if path == "reaction":
            self.take_keyboard()

    def aim(self, name: str) -> None:
        self.shot.pick("target", name)

    def aimed_at(self) -> str:
        return str(self.shot.value("target.name"))

    def take_keyboard(self) -> None:
        shot = self.shot
        wanted = (
            "reaction.roll" if shot.volley.awaits_test else "group.distance_cm" if shot.unranged else None
        )
        (
            self.controls.all[wanted]
            if wanted
            else self.dice
            if self.dice.faces.isEnabled()
            else self.apply_button
        ).setFocus()

    def _set(self, path: str, value: Any) -> None:
        with self.shot.notices.reporting():
            self.shot.change(path, value)

    def _chips(self, role: str, remembered: set[str]) -> list[Chip]:
        shot, whose = self.shot, (role, "group") if role == "target" else (role,)
        facts = (fact for fact in shot.situation.house.facts.values() if fact.whose in whose)
        maker = FactChips(shot.value, self._set, lambda path, value: Previews(shot).of(path, value).text)
        return maker.chips(role, _ROLES[role], facts, remembered)

    def present(self) -> None:
        shot, (headline, sections) = self.shot, self.shot.answer()
        remembered = shot.remembered()
        self.range.prepare()
        self.controls.present(shot.value, remembered)
        Previews(shot).show(self.controls)
        self._remembered.setVisible(shot.draft.range is Range.REMEMBERED)
        for role, chips in self.chips.items():
            chips.present(self._chips(role, remembered) if role == "shooter" or self.aimed_at() else [])
        aimed = bool(self.aimed_at()) or bool(self.play.opened)
        self.headline.present(headline if aimed else [_("Pick the target")], not shot.volley.allowed)
        answered = aimed and shot.volley.allowed and not shot.unranged
        self._mean.setText(tr(_("≈ {mean}", mean=tenths(shot.volley.mean))) if answered else "")
        self._ahead.setVisible(aimed and not shot.unranged)
        self.dice.refresh()
        self.pane.present(
            [each for each in sections if aimed and (each.steps or self.range.groups)], warn=aimed
        )
