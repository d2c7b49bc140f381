"""The club's table for one shot, with the cells that were read lit. Before the roll, it shows the odds."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from assistant.core.messages import _, joined, percent
from assistant.games.musket_pike import working
from assistant.games.musket_pike.charts import cell_text
from assistant.games.musket_pike.exchange import Exchange
from assistant.games.musket_pike.firing import Firing
from assistant.games.musket_pike.terms import TABLES
from assistant.ui.look import look, metrics, px, tr
from assistant.ui.widgets import paint
from assistant.ui.widgets.labels import describe

_NARROWEST = 92  # a column; a table that does not fit shows those round the one that is read


class ChartView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.grid: list[list[str]] = []
        self.lit: list[tuple[int, int]] = []  # rows and columns of the grid
        self._title, self._column = "", 0
        self._odds: list[Fraction] = []
        self.odds_of = ""  # the shot whose odds stand in the last column
        self.setObjectName("club table")

    @property
    def _line(self) -> int:
        return metrics("caption").height() + px(4)

    def present(self, exchange: Exchange, firings: Sequence[Firing]) -> None:
        """The table of the first of these shots; the others are lit in it too."""
        chart = exchange.chart
        table = chart.tables.get(firings[0].table) if chart and firings else None
        self.setVisible(table is not None)
        if not (chart and table):
            return
        first = firings[0]
        self._title = tr(joined([TABLES[first.table], chart.edition], " · "))
        self.grid = [
            ["", *table.columns],
            *([tr(row.label), *(tr(cell_text(c)) for c in row.cells)] for row in table.rows),
        ]
        self.lit = [
            (table.rows.index(row) + 1, table.columns.index(each.throw.column) + 1)
            for each in firings
            if each.table is first.table
            and each.throw.column in table.columns
            and each.modified_roll is not None
            and (row := table.row_for(each.modified_roll))
        ]
        self._column = (
            table.columns.index(first.throw.column) + 1 if first.throw.column in table.columns else 0
        )
        self._odds = table.row_odds(first.total_drm) if first.throw.roll is None else []
        shot = joined(working.between(exchange.situation, first), " → ")
        said = _("Odds for {shot}, at {drm}", shot=shot, drm=working.modifier_said(first.total_drm))
        self.odds_of = tr(said) if self._odds else ""
        self.setFixedHeight((len(self.grid) + 1 + bool(self._odds)) * self._line + px(8))
        read = (
            joined([self.grid[row][0], self.grid[0][column], self.grid[row][column]], " · ")
            for row, column in self.lit
        )
        describe(self, _("The club’s chart: {edition}", edition=self._title))
        self.setAccessibleDescription(tr(joined(read, "; ")) or self.odds_of)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, line, text = look.colours, self._line, metrics("caption")
        labels = max(text.horizontalAdvance(row[0]) for row in self.grid) + px(12)
        odds = px(42) * bool(self._odds)
        count = len(self.grid[0]) - 1
        fit = max(min((self.width() - labels - odds) // px(_NARROWEST), count), 1)
        start = min(max(self._column - fit // 2, 1), count - fit + 1)
        width = (self.width() - labels - odds) // fit
        with paint.painter_on(self) as painter:
            write = partial(paint.write, painter, size="caption")
            title = text.elidedText("■ " + self._title, paint.ELIDE, self.width() - px(4))
            write(QRect(px(4), px(6), self.width(), line), title, c.muted, flags=paint.LEFT)
            if self._odds:
                over = QRect(0, line + px(6), self.width() - px(2), line)
                named = text.elidedText(self.odds_of, paint.ELIDE_NAME, over.width())
                write(over, named, c.accent, flags=paint.RIGHT)
                write(over.translated(0, line), "↓", c.accent, flags=paint.RIGHT)
            for number, row in enumerate(self.grid):
                top = (number + 1 + bool(self._odds)) * line + px(6)
                paint.bar(painter, QRect(0, top + line - 1, self.width(), 1), c.line)
                write(QRect(px(4), top, labels, line), row[0], c.muted, flags=paint.LEFT)
                for place in range(start, start + fit):
                    cell = QRect(labels + (place - start) * width, top, width, line)
                    if lit := (number, place) in self.lit:
                        paint.box(painter, cell, c.tint, c.accent, radius=4)
                    ink = c.accent if lit else c.text if self._column in (0, place) else c.muted
                    bold = lit or not number
                    shown = metrics("caption", bold).elidedText(row[place], paint.ELIDE, width - px(6))
                    write(cell, shown, ink, bold=bold)
                if number and self._odds and (share := self._odds[number - 1]):
                    write(
                        QRect(0, top, self.width() - px(2), line), percent(share), c.accent, flags=paint.RIGHT
                    )
