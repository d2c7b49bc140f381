"""The battle's log, newest first, and each side's strength by turn beside it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from assistant.battle import events as ev
from assistant.battle.fold import Folded
from assistant.battle.record import Entry, Side, Unit
from assistant.core.messages import _, joined
from assistant.reports import battle_totals, journal, strength_chart
from assistant.ui.look import metrics, tr
from assistant.ui.parts import screens_of
from assistant.ui.state.play import LivePlay
from assistant.ui.widgets.labels import caption, describe
from assistant.ui.widgets.layouts import card, column, row
from assistant.ui.widgets.lists import Row, RowList
from assistant.ui.widgets.strength_chart import StrengthChart


class LogCard(QWidget):
    def __init__(self, play: LivePlay) -> None:
        super().__init__()
        self._play = play
        self.entries = RowList(_("Log"), self._row, details=screens_of(play.game).log_lines)
        self.chart = StrengthChart(play.roster.CHART)
        self.chart.setMinimumWidth(metrics(12).horizontalAdvance(tr(play.roster.CHART)) + 2)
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
        if (
            isinstance(record.event, ev.Fired)
            and isinstance(record.event.entry, Entry)
            and (sides := self._play.roster.sides(record.event.entry))
        ):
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

    def _plot(self, folded: Folded[Unit, Entry]) -> None:
        names = {side: folded.battle.side_name(side) for side in Side}
        lines = strength_chart.of_sides(battle_totals.strength_by_turn(folded), names)
        said = (joined([line.name, joined(line.values[-12:])], ": ") for line in lines)
        describe(self.chart, self._play.roster.CHART, joined(said, "; "))
        self.chart.plot(lines)
        self.chart.setVisible(any(any(line.values) for line in lines))

    def refresh(self, opened: int | None) -> None:
        if (folded := self._play.history.folded) is not self._folded:
            self._folded = folded
            self._numbers = [record.number for record in reversed(journal.logged(folded))]
            self._empty.setVisible(not self._numbers)
            self._plot(folded)
        self.entries.present(self._numbers, opened)
