"""Rolling in the program, or typing what real dice showed."""

from itertools import groupby

from PySide6.QtWidgets import QWidget

from assistant.core.messages import Msg, _, joined, pgettext
from assistant.games.rpf.working import score_said
from assistant.ui.look import font, metrics, px, tr
from assistant.ui.page import BasePage
from assistant.ui.rpf.dice_tray import DiceTray
from assistant.ui.rpf.shot import RpfShot
from assistant.ui.shot.answer import WorkingPane
from assistant.ui.shot.entry_bar import ApplyButton
from assistant.ui.widgets.buttons import Act, button
from assistant.ui.widgets.labels import describe, label, restyle
from assistant.ui.widgets.layouts import column, divider, row
from assistant.ui.widgets.line_edits import LineEdit


class DicePanel(QWidget):
    def __init__(self, shot: RpfShot, roll: Act, *buttons: QWidget, enter: Act | None = None) -> None:
        super().__init__()
        self._shot, self.tray = shot, DiceTray()
        self.roll = button(_("Roll"), roll, "primary", "roll", _("Roll the dice in the program (F5)"))
        self.faces = LineEdit(_("Faces"), _("or type the faces"), 2000)
        self.hits = LineEdit(_("Hits"), _("or the hits"), 200)
        self.faces.setObjectName("faces")
        self.hits.setObjectName("hits")
        describe(
            self.faces, _("Faces"), _("What your own dice showed, in the order drawn, with spaces between.")
        )
        describe(
            self.hits, _("Hits"), _("All the hits, automatic ones included; one number for each target.")
        )
        self.hits.setFixedWidth(metrics().horizontalAdvance(self.hits.placeholderText()) + px(24))
        self.faces.textEdited.connect(lambda text: shot.type_dice(faces=text))
        self.hits.textEdited.connect(lambda text: shot.type_dice(hits=text))
        for field in (self.faces, self.hits) if enter else ():
            field.returnPressed.connect(enter)
        self.result = label("", 20, bold=True, wrap=True)
        self.remark = label("", 12, ink="muted", wrap=True)
        entry = row(self.roll, (self.faces, 1), self.hits, spacing=6)
        outcome = row((self.result, 1), *buttons, spacing=6)
        self.setLayout(column(divider(), self.tray.area, self.remark, entry, outcome, spacing=5))
        self.setFocusProxy(self.faces)

    def _targets(self) -> list[Msg]:
        """Which dice are at which unit, if there are several."""
        fires, said, first = self._shot.volley.groups, [], 1
        for name, same in groupby(fires, lambda fire: fire.target.name):
            if count := sum(len(fire.platoons.dice) for fire in same):
                span = joined(dict.fromkeys((first, first + count - 1)), "–")
                said.append(joined([span, name or "—"], " → "))
                first += count
        return [_("Dice {which}", which=joined(said))] if len(said) > 1 else []

    def refresh(self) -> None:
        shot = self._shot
        volley, thrown, draft = shot.volley, shot.thrown, shot.draft
        dice = () if shot.unranged else volley.dice
        ready = volley.allowed and not volley.awaits_test and bool(dice)
        self.tray.present(dice, thrown.faces)
        self.faces.present(draft.faces)
        self.hits.present(draft.hits)
        for field in (self.faces, self.hits):
            field.setEnabled(ready)
            restyle(field, "state", "bad" if thrown.problem and field.text() else "")
        self.roll.setEnabled(ready or (volley.allowed and volley.awaits_test))
        partly = 0 < thrown.missing < len(dice)
        self.roll.setText(
            tr(_("Roll the test") if volley.awaits_test else _("Roll the rest") if partly else _("Roll"))
        )
        restyle(self.roll, "kind", "" if thrown.score and shot.play.in_battle else "primary")
        remarks = self._targets()
        remarks += [_("Faces still to type: {count}", count=thrown.missing)] if partly else []
        remarks += [_("No longer needed: {faces}", faces=joined(thrown.spare, " "))] if thrown.spare else []
        self.remark.setText(tr(thrown.problem or joined(remarks, " · ")))
        self.remark.setVisible(bool(self.remark.text()))
        restyle(self.remark, "ink", "bad" if thrown.problem else "muted")
        self.result.setFont(font(13 if thrown.score and len(thrown.score.by_target) > 1 else 20, bold=True))
        self.result.setText(tr(score_said(volley, thrown.score)) if thrown.score else "")


class Shooting(DicePanel):
    """The dice, with the acts that follow them in a battle."""

    def __init__(self, page: BasePage, shot: RpfShot, pane: WorkingPane, apply: ApplyButton) -> None:
        name = pgettext("RPF!", "Return fire")
        roll = page.action(_("Roll"), self._roll, "F5", "Ctrl+R")
        swap = page.action(name, self._reply, "F6", "Ctrl+9")
        self.return_fire = button(
            name, swap.trigger, name="return fire", hint=_("The target fires back (F6)")
        )
        super().__init__(shot, roll.trigger, apply, self.return_fire, enter=apply.act.trigger)
        self._pane, self._apply = pane, apply

    def _roll(self) -> None:
        self._pane.cite(None)
        if self.roll.isEnabled():
            self._shot.roll()
            self.faces.setFocus()

    def _reply(self) -> None:
        if self._shot.may_reply:
            self._shot.return_fire()
            self.faces.setFocus()

    def refresh(self) -> None:
        super().refresh()
        self.return_fire.setVisible(self._shot.may_reply)
        self._apply.refresh(self._shot.thrown.score is not None)
