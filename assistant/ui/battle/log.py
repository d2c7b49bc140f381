"""The battle's log, newest first, and each side's strength by turn beside it."""

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from assistant.battle import events as ev
from assistant.battle.fold import Folded
from assistant.battle.record import Entry, Side, Unit
from assistant.core.messages import _, joined
from assistant.reports import battle_totals, journal
from assistant.ui.look import look, metrics, px, tr
from assistant.ui.seam import screens_of
from assistant.ui.state.play import LivePlay
from assistant.ui.widgets import paint
from assistant.ui.widgets.labels import caption, describe
from assistant.ui.widgets.layouts import card, column, row
from assistant.ui.widgets.lists import Row, RowList


class StrengthChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.lines: dict[Side, list[int]] = {side: [0, 0] for side in Side}
        self._title = ""

    def present(self, folded: Folded[Unit, Entry], title: object) -> None:
        self.lines, self._title = battle_totals.strength_by_turn(folded), tr(title)
        self.setMinimumWidth(metrics(11).horizontalAdvance(self._title) + 2)
        said = (
            joined([folded.battle.side_name(side), joined(line[-12:])], ": ")
            for side, line in self.lines.items()
        )
        describe(self, title, joined(said, "; "))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, line = look.colours, metrics(11).height()
        turns = len(self.lines[Side.FIRST]) - 1
        top = max(*(max(values) for values in self.lines.values()), 1)
        plot = self.rect().adjusted(
            px(6), 2 * line, -metrics(12, True).horizontalAdvance(f"{top}") - px(10), -line - px(2)
        )
        with paint.painter_on(self) as painter:
            paint.write(painter, QRect(0, 0, self.width(), line), self._title, c.muted, 11, flags=paint.LEFT)
            paint.use(painter, None, c.line)
            painter.drawLine(plot.bottomLeft(), plot.bottomRight())
            for turn in range(0, turns + 1, turns // 6 + 1):
                x = plot.left() + plot.width() * turn // turns
                paint.write(
                    painter, QRect(x - px(20), plot.bottom() + 1, px(40), line), str(turn), c.muted, 11
                )
            for index, (side, ink) in enumerate(zip(Side, (c.accent, c.bad), strict=True)):
                values = self.lines[side]
                shown = sorted({*range(0, turns, turns // 30 + 1), turns})
                points = [
                    QPointF(
                        plot.left() + plot.width() * t / turns,
                        plot.bottom() - plot.height() * values[t] / top,
                    )
                    for t in shown
                ]
                paint.use(painter, None, ink, 2, dashed=bool(index))
                painter.drawPolyline(points)
                ahead = values[-1] > self.lines[side.other][-1] - index
                end = QRect(plot.right() + px(5), round(points[-1].y()) - line * ahead, px(60), line)
                paint.write(painter, end, str(values[-1]), ink, 12, True, paint.LEFT)


class LogCard(QWidget):
    def __init__(self, play: LivePlay) -> None:
        super().__init__()
        self._play = play
        self.entries, self.chart = (
            RowList(_("Log"), self._row, details=screens_of(play.game).LOG_LINES),
            StrengthChart(),
        )
        self.entries.setObjectName("log")
        self.entries.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        describe(self.entries, _("Log"), _("Click an entry, or press Enter, to correct it or strike it out."))
        self._empty = caption(
            _("The log lists every shot and loss. Click an entry to correct it."), wrap=True
        )
        self._folded: Folded[Unit, Entry] | None = None
        self._numbers: list[int] = []
        self.setLayout(
            column(card(row((column(self._empty, (self.entries, 1)), 74), (self.chart, 26)), margin=6))
        )

    def hasHeightForWidth(self) -> bool:
        """Or its wrapped caption would make it claim the rosters' room."""
        return False

    def _row(self, number: int) -> Row:
        history = self._play.history
        if (record := history.record(number)) is None:
            return Row("")
        told = journal.tell(record.event, history.folded)
        turn = _("Turn {turn}", turn=record.turn)
        outcome, detail = tr(told.outcome), tr(told.detail)
        if record.doubts:
            detail = "! " + tr(record.doubts[0][1].text)
        if metrics(13, True).horizontalAdvance(outcome) > self.entries.width() // 3:
            outcome, detail = (
                "",
                " · ".join(filter(None, [detail, outcome] if record.doubts else [outcome, detail])),
            )
        mark = _("struck out") if record.struck else _("corrected") if record.corrected else ""
        lines = [" · ".join(filter(None, (tr(turn), tr(mark), detail)))]
        if isinstance(record.event, ev.Fired) and (sides := self._play.roster.sides(record.event.entry)):
            outcome = tr(joined(filter(None, (turn, mark)), " · "))
            lines = [tr(side) for side in sides]
            if record.doubts:
                lines = ["; ".join(lines), "! " + tr(record.doubts[0][1].text)]
        return Row(
            tr(told.who),
            tuple(lines),
            outcome,
            record.struck,
            struck=record.struck,
            flagged=bool(record.doubts),
        )

    def refresh(self, opened: int | None) -> None:
        if (folded := self._play.history.folded) is not self._folded:
            self._folded, self._numbers = (
                folded,
                [record.number for record in reversed(journal.logged(folded))],
            )
            self.chart.present(folded, self._play.roster.CHART)
            self._empty.setVisible(not self._numbers)
            self.chart.setVisible(any(map(any, self.chart.lines.values())))
        self.entries.present(self._numbers, opened)
