"""The battle's log, newest first, and each side's strength by turn beside it."""

from collections import Counter

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from assistant.battle import events as ev
from assistant.battle.fold import Folded, Record
from assistant.battle.record import Entry, LoggedTest, Side, Unit
from assistant.core.answer import Die
from assistant.core.messages import _, joined
from assistant.reports import battle_report, journal, strength_chart
from assistant.ui.look import look, px, text_width, tr
from assistant.ui.parts import screens_of
from assistant.ui.shot.dice import draw_die
from assistant.ui.state.play import LivePlay
from assistant.ui.widgets import paint
from assistant.ui.widgets.labels import describe, label
from assistant.ui.widgets.layouts import card, column, row
from assistant.ui.widgets.lists import Row, RowList
from assistant.ui.widgets.strength_chart import StrengthChart

_DIE = 22  # its side
_TURN = 44  # the room that dice leave for a line's first words
_TALL = 420  # in a log of this height, the chart goes underneath


def _line(*parts: object) -> str:
    return " · ".join(filter(None, (tr(part) for part in parts if part)))


class Entries(RowList[int]):
    ROLES = (*RowList.ROLES, Qt.ItemDataRole.ToolTipRole)

    def __init__(self, play: LivePlay) -> None:
        super().__init__(_("Log"), self._row, details=screens_of(play.game).TRAITS.log_lines)
        self._play = play
        self.setObjectName("log")
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        describe(self, _("Log"), _("Click an entry, or press Enter, to correct it or strike it out."))

    def _row(self, number: int) -> Row:
        if (record := self._play.history.record(number)) is None:
            return Row("")
        mark = _("struck out") if record.struck else _("corrected") if record.corrected else ""
        when = _line(_("Turn {turn}", turn=record.turn), mark)
        made = self._told(record, when)
        if record.doubts:
            doubt = "! " + tr(record.doubts[0][1].text)
            details = ("; ".join(made.details), doubt) if made.details[1:] else (_line(when, doubt),)
            made = made._replace(details=details, dice=(), flagged=True)
        return made._replace(faded=record.struck, struck=record.struck)

    def _told(self, record: Record[Unit, Entry], when: str) -> Row:
        roster, folded = self._play.roster, self._play.history.folded
        if not isinstance(event := record.event, ev.Fired):
            told = journal.tell(event, folded)
            return self._fitted(tr(told.who), tr(told.outcome), when, told.detail)
        who, entry = tr(journal.who(event.entry)), event.entry
        if not isinstance(entry, LoggedTest) and (sides := roster.sides(entry)):
            return Row(who, tuple(map(tr, sides)), when, dice=roster.dice(entry))
        answer = journal.answer_to(entry, folded.battle)
        outcome, *effects = answer.result
        rolled = answer.rolled and _("rolled by Volley")
        title, subject = (who, answer.subject) if entry.targets else (_line(who, answer.subject), None)
        rest = _line(*effects, subject, joined(answer.headline), *answer.about, event.note, rolled)
        dice = [answer.dice] if isinstance(entry, LoggedTest) else roster.dice(entry)
        return self._fitted(title, tr(outcome), when, rest)._replace(dice=dice)

    def _fitted(self, title: str, outcome: str, when: str, detail: object) -> Row:
        """An outcome that is too long to stand beside the title goes under it."""
        if text_width(outcome, "small", True) > self.width() // 3:
            return Row(title, (_line(when, outcome, detail),))
        return Row(title, (_line(when, detail),), outcome)

    def detail_height(self) -> int:
        return px(_DIE)

    def shown_dice(self, row: Row, number: int, width: int) -> list[tuple[Die, str]]:
        """Each die; or, where a line cannot hold them all, a hit and a miss with how many of each."""
        dice = row.dice[number] if number < len(row.dice) else ()
        if len(dice) * (px(_DIE) + 1) <= width - px(_TURN):
            return [(die, "") for die in dice]
        alike = Counter(die.succeeds for die in dice)
        marks = {True: "✓", False: "✕", None: ""}
        return [(Die(dice[0].kind), f"{marks[hit]} {alike[hit]}") for hit in marks if alike[hit]]

    def paint_beside(self, painter: QPainter, line: QRect, row: Row, number: int) -> QRect:
        left = QRect(line)
        painter.setOpacity(0.5 if row.struck else 1)
        for die, count in reversed(self.shown_dice(row, number, line.width())):
            if count:
                paint.write(painter, left, count, look.colours.text, "small", True, paint.RIGHT)
                left.adjust(0, 0, -text_width(count, "small", True) - px(2), 0)
            draw_die(painter, QRect(left.right() + 1 - px(_DIE), left.y(), px(_DIE), px(_DIE)), die)
            left.adjust(0, 0, -px(_DIE) - (px(8) if count else 1), 0)
        painter.setOpacity(1)
        return left.adjusted(0, 0, -px(4), 0)


class LogCard(QWidget):
    def __init__(self, play: LivePlay) -> None:
        super().__init__()
        self._play, self.entries, self.chart = play, Entries(play), StrengthChart(play.roster.CHART)
        self.chart.setMinimumWidth(text_width(play.roster.CHART, "caption") + 2)
        empty = _("The log lists every shot and loss. Click an entry to correct it.")
        self._empty = label(empty, ink="muted", wrap=True, align=Qt.AlignmentFlag.AlignCenter)
        self._folded: Folded[Unit, Entry] | None = None
        self._parts = row((self._empty, 1), (self.entries, 7), (self.chart, 3))
        self.setLayout(column(card(self._parts, margin="tight")))

    def hasHeightForWidth(self) -> bool:
        """Or its wrapped caption would make it claim the rosters' room."""
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        ways = QBoxLayout.Direction
        self._parts.setDirection(ways.TopToBottom if self.height() >= px(_TALL) else ways.LeftToRight)

    def _plot(self, folded: Folded[Unit, Entry]) -> None:
        names = {side: folded.battle.side_name(side) for side in Side}
        lines = strength_chart.of_sides(battle_report.strength_by_turn(folded), names)
        said = (joined([line.name, joined(line.values[-12:])], ": ") for line in lines)
        describe(self.chart, self._play.roster.CHART, joined(said, "; "))
        self.chart.plot(lines)
        self.chart.setVisible(any(len(set(line.values)) > 1 for line in lines))

    def refresh(self, opened: int | None) -> None:
        if (folded := self._play.history.folded) is not self._folded:
            self._folded, numbers = folded, [record.number for record in reversed(journal.logged(folded))]
            self._empty.setVisible(not numbers)
            self.entries.setVisible(bool(numbers))
            self.entries.present(numbers, opened)
            self._plot(folded)
        elif opened != self.entries.current:
            self.entries.present(self.entries.keys, opened)
