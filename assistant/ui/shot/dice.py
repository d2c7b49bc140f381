"""Rolling an answer's dice in the program, or typing what real dice showed."""

from itertools import groupby
from typing import NamedTuple, Protocol

from PySide6.QtWidgets import QWidget

from assistant.core.answer import Answer, State
from assistant.core.messages import Msg, _, joined
from assistant.ui.look import metrics, px, tr
from assistant.ui.shot.dice_tray import DiceTray
from assistant.ui.shot.headline import Headline
from assistant.ui.widgets.buttons import Act, button
from assistant.ui.widgets.labels import caption, describe, restyle
from assistant.ui.widgets.layouts import column, divider, row
from assistant.ui.widgets.line_edits import LineEdit


class Typed(NamedTuple):
    faces: str = ""
    hits: str | None = None  # None if hits cannot be typed in place of the faces
    problem: Msg | None = None
    spare: tuple[int, ...] = ()  # faces of dice that are no longer needed


class Typist(Protocol):
    """Keeps what the player has typed."""

    @property
    def typed(self) -> Typed: ...
    def type_dice(self, faces: str = "", hits: str = "") -> None: ...


def _groups(answer: Answer) -> list[Msg]:
    """Which dice are whose, or at whom."""
    said, first = [], 1
    for name, same in groupby(answer.dice, lambda die: die.group):
        count = len(list(same))
        said.append(joined([joined(dict.fromkeys((first, first + count - 1)), "–"), name], " → "))
        first += count
    return [_("Dice {which}", which=joined(said))] if len(said) > 1 else []


class DicePanel(QWidget):
    def __init__(self, roll: Act, typist: Typist | None, *buttons: QWidget, enter: Act | None = None) -> None:
        """Without a `typist` the faces are typed elsewhere: this has Roll, a prompt and the result."""
        super().__init__()
        self.typist, self.remark = typist, caption("", wrap=True)
        self.roll = button(_("Roll"), roll, "primary", "roll", _("Roll the dice in the program (F5)"))
        self.result = Headline(0, "heading", _("Result"))
        if typist is None:
            entry = row(self.roll, (self.remark, 1), *buttons)
            self.setLayout(column(divider(), self.result, entry, spacing="tight"))
            return
        self.tray = DiceTray()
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
        self.faces.textEdited.connect(lambda text: typist.type_dice(faces=text))
        self.hits.textEdited.connect(lambda text: typist.type_dice(hits=text))
        for field in (self.faces, self.hits) if enter else ():
            field.returnPressed.connect(enter)
        entry = row(self.roll, (self.faces, 1), self.hits)
        outcome = row((self.result, 1), *buttons)
        self.setLayout(column(divider(), self.tray, self.remark, entry, outcome, spacing="tight"))
        self.setFocusProxy(self.faces)

    def present(self, answer: Answer) -> None:
        text = _("Roll")
        if answer.dice and answer.state is State.OPEN:
            text = _("Roll the test")
        elif answer.faces:
            text = _("Roll the rest") if answer.missing else _("Roll again")
        self.roll.setText(tr(text))
        self.roll.setEnabled(bool(answer.dice))
        restyle(self.roll, "kind", "primary" if answer.missing and not answer.settled else "")
        self.result.present(answer.result, between=";")
        if self.typist:
            self._present_typed(answer, self.typist.typed)
        else:
            self.remark.setText(tr(answer.prompt or ""))

    def _present_typed(self, answer: Answer, typed: Typed) -> None:
        dice = () if answer.state is State.OPEN else answer.dice
        self.tray.present(dice)
        self.faces.present(typed.faces)
        self.hits.present(typed.hits or "")
        self.hits.setVisible(typed.hits is not None)
        for field in (self.faces, self.hits):
            field.setEnabled(bool(dice))
            restyle(field, "state", "bad" if typed.problem and field.text() else "")
        remarks = _groups(answer) if answer.dice else [*filter(None, [answer.prompt])]
        if answer.faces and answer.missing:
            remarks.append(_("Faces still to type: {count}", count=answer.missing))
        if typed.spare:
            remarks.append(_("No longer needed: {faces}", faces=joined(typed.spare, " ")))
        self.remark.setText(tr(typed.problem or joined(remarks, " · ")))
        self.remark.setVisible(bool(self.remark.text()))
        restyle(self.remark, "ink", "bad" if typed.problem else "muted")
