"""An answer's dice: drawn, rolled in the program, or typed as real ones fell."""

from functools import lru_cache, partial
from itertools import groupby
from math import ceil
from typing import NamedTuple, Protocol

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from assistant.core.answer import Answer, Die, State
from assistant.core.messages import Msg, _, joined
from assistant.reports.palette import Colours, Size
from assistant.ui.look import look, px, text_width
from assistant.ui.shot.headline import Headline
from assistant.ui.widgets import paint
from assistant.ui.widgets.buttons import Act, button, retitle
from assistant.ui.widgets.labels import caption, describe, restyle, set_text, show_text
from assistant.ui.widgets.layouts import column, divider, row
from assistant.ui.widgets.line_edits import LineEdit

_SIDES = (42, 34, 28, 21)  # of a die's square: the first that lets them all into two rows of the largest
_PIPS = ("4", "26", "246", "0268", "02468", "023568")  # their places among nine, for each face


@lru_cache(maxsize=256)
def _picture(die: Die, c: Colours, em: int, pixels: int) -> QPixmap:
    """A hit is solid and ticked; a miss is hollow and grey."""
    pixmap, side, hit = QPixmap(pixels, pixels), px(_SIDES[0]), die.succeeds
    pixmap.fill(Qt.GlobalColor.transparent)
    fill, ink = {True: (c.good, c.card), False: (c.card, c.muted), None: (c.tint, c.accent)}[hit]
    centre, sides = QPointF(side, side) / 2, die.kind.high - die.kind.low + 1
    with paint.painter_on(pixmap) as painter:
        painter.scale(pixels / side, pixels / side)
        paint.die(painter, centre, side * 0.46, sides, fill, fill if hit else ink, ink)
        if die.face and die.kind == (1, len(_PIPS)):
            paint.use(painter, ink, None)
            for place in map(int, _PIPS[die.face - 1]):
                at = centre + QPointF(place % 3 - 1, place // 3 - 1) * side * 0.2
                painter.drawEllipse(at, side * 0.07, side * 0.07)
        elif die.face is not None:
            size: Size = "heading" if pixels < px(_SIDES[1]) and die.face < 100 else "title"
            paint.write(painter, QRect(0, 0, side, side), str(die.face), ink, size, hit is not False)
        if hit and pixels >= px(_SIDES[2]):
            badge = QRectF(side * 0.66, side * 0.66, side * 0.34, side * 0.34)
            paint.box(painter, badge, c.card, c.good, badge.width() / 2)
            paint.tick(painter, badge, c.good)
    return pixmap


def draw_die(painter: QPainter, square: QRect, die: Die) -> None:
    pixels = round(square.width() * painter.deviceTransform().m11())
    painter.drawPixmap(square, _picture(die._replace(group=None), look.colours, look.em, pixels))


class DiceTray(QWidget):
    """Every die, after the number that it needs. Many dice are drawn smaller, and none is hidden."""

    def __init__(self) -> None:
        super().__init__()
        self.dice: tuple[Die, ...] = ()
        self.cells: list[tuple[QRect, Die | str]] = []  # a text is the need of the dice that follow it
        describe(self, _("The dice"))
        self.hide()

    def present(self, dice: tuple[Die, ...]) -> None:
        if dice != self.dice:
            self.dice = dice
            self.setAccessibleDescription(
                ", ".join(f"{'—' if die.face is None else die.face} {die.need}" for die in dice)
            )
            self.setVisible(bool(dice))
            self._lay_out()

    def _lay_out(self) -> None:
        runs = [list(run) for _alike, run in groupby(self.dice, lambda die: (die.need, die.group))]
        for side in map(px, _SIDES):
            across, items = max(self.width() // side, 1), list[Die | str]()
            for run in runs:
                if run[0].need or items:  # a need does not end a row
                    items += [""] * (len(items) % across == across - 1) + [run[0].need]
                items += run
            if (height := ceil(len(items) / across) * side) <= 2 * px(_SIDES[0]):
                break
        self.cells = [
            (QRect(index % across * side, index // across * side, side, side), item)
            for index, item in enumerate(items)
        ]
        self.setFixedHeight(height)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for square, item in self.cells:
                if isinstance(item, Die):
                    draw_die(painter, square, item)
                else:
                    roomy = text_width(item, "title", True) < square.width()
                    wide, ink = square.adjusted(-px(4), 0, px(4), 0), look.colours.accent
                    paint.write(painter, wide, item, ink, "title" if roomy else "caption", roomy)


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
        self.tray, line, type_dice = DiceTray(), partial(LineEdit, enter=enter), typist.type_dice
        hint = _("What your own dice showed, in the order drawn, with spaces between.")
        self.faces = line(_("Faces"), _("or type the faces"), 2000, key="faces", hint=hint, edit=type_dice)
        hint = _("All the hits, automatic ones included; one number for each target.")
        self.hits = line(_("Hits"), _("or the hits"), 200, key="hits", hint=hint, edit=partial(type_dice, ""))
        self.hits.setFixedWidth(text_width(self.hits.placeholderText()) + px(24))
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
        retitle(self.roll, text)
        self.roll.setEnabled(bool(answer.dice))
        restyle(self.roll, "kind", "primary" if answer.missing and not answer.settled else "")
        self.result.present(answer.result, between=";")
        if self.typist:
            self._present_typed(answer, self.typist.typed)
        else:
            set_text(self.remark, answer.prompt)

    def _present_typed(self, answer: Answer, typed: Typed) -> None:
        dice = () if answer.state is State.OPEN else answer.dice
        self.tray.present(dice)
        self.faces.present(typed.faces)
        self.hits.present(typed.hits)
        self.hits.setVisible(typed.hits is not None)
        for field in (self.faces, self.hits):
            field.setEnabled(bool(dice))
            restyle(field, "state", "bad" if typed.problem and field.text() else "")
        remarks = _groups(answer) if answer.dice else [*filter(None, [answer.prompt])]
        if answer.faces and answer.missing:
            remarks.append(_("Faces still to type: {count}", count=answer.missing))
        if typed.spare:
            remarks.append(_("No longer needed: {faces}", faces=joined(typed.spare, " ")))
        show_text(self.remark, typed.problem or joined(remarks, " · "), "bad" if typed.problem else "muted")
