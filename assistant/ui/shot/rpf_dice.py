"""Rolling in the program, or typing what real dice showed."""

from PySide6.QtWidgets import QWidget

from assistant.core.messages import Msg, _
from assistant.reports.working import score_said
from assistant.ui.look import font, metrics, px, tr
from assistant.ui.shot.dice_tray import DiceTray
from assistant.ui.state.rpf_shot import RpfShot
from assistant.ui.widgets.basic import Act, button, column, describe, divider, label, restyle, row
from assistant.ui.widgets.fields import Line


class DicePanel(QWidget):
    def __init__(self, shot: RpfShot, roll: Act, *buttons: QWidget) -> None:
        super().__init__()
        self._shot, self.tray = shot, DiceTray()
        self.roll = button(_("Roll"), roll, "primary", "roll", _("Roll the dice in the program (F5)"))
        self.faces = Line(_("Faces"), _("or type the faces"), 2000)
        self.hits = Line(_("Hits"), _("or the hits"), 200)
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
        self.result = label("", 22, bold=True, wrap=True)
        self.remark = label("", 12, ink="muted", wrap=True)
        self.setLayout(
            column(
                divider(),
                self.tray.area,
                row(self.roll, (self.faces, 1), self.hits, spacing=6),
                self.remark,
                row((self.result, 1), *buttons, spacing=6),
                spacing=6,
            )
        )

    def refresh(self) -> None:
        shot = self._shot
        volley, throw = shot.volley, shot.throw
        ready = volley.allowed and not volley.awaits_test and bool(volley.dice)
        self.tray.present(volley.dice, throw.faces)
        self.faces.present(shot.value.faces)
        self.hits.present(shot.value.hits)
        for field in (self.faces, self.hits):
            field.setEnabled(ready)
            restyle(field, "state", "bad" if throw.problem and field.text() else "")
        self.roll.setEnabled(ready or (volley.allowed and volley.awaits_test))
        self.roll.setText(tr(_("Roll the test") if volley.awaits_test else _("Roll")))
        remark: Msg | None = throw.problem
        if throw.faces and not throw.score:
            remark = _("Faces still to type: {count}", count=len(volley.dice) - len(throw.faces))
        self.remark.setText(tr(remark or ""))
        self.remark.setVisible(remark is not None)
        restyle(self.remark, "ink", "bad" if throw.problem else "muted")
        self.result.setFont(font(13 if throw.score and len(throw.score.by_target) > 1 else 22, bold=True))
        self.result.setText(tr(score_said(volley, throw.score)) if throw.score else "")
