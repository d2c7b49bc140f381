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
from assistant.ui.look import elided, look, metrics, px, text_width, tr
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
        rows = ([tr(row.label), *(tr(cell_text(cell)) for cell in row.cells)] for row in table.rows)
        self.grid = [["", *table.columns], *rows]
        places = {name: place for place, name in enumerate(table.columns, 1)}
        self.lit = [
            (table.rows.index(row) + 1, places[each.throw.column])
            for each in firings
            if each.table is first.table and each.throw.column in places and each.modified_roll is not None
            if (row := table.row_for(each.modified_roll))
        ]
        self._column = places.get(first.throw.column, 0)
        self._odds = table.row_odds(first.total_drm) if first.throw.roll is None else []
        shot = joined(working.between(exchange.situation, first), " → ")
        said = _("Odds for {shot}, at {drm}", shot=shot, drm=working.modifier_said(first.total_drm))
        self.odds_of = tr(said) if self._odds else ""
        self.setFixedHeight((len(self.grid) + 1 + bool(self._odds)) * self._line + px(8))
        grid = self.grid
        read = (joined([grid[row][0], grid[0][place], grid[row][place]], " · ") for row, place in self.lit)
        describe(self, _("The club’s chart: {edition}", edition=self._title))
        self.setAccessibleDescription(tr(joined(read, "; ")) or self.odds_of)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, line = look.colours, self._line
        labels = max(text_width(row[0], "caption") for row in self.grid) + px(12)
        odds = px(42) * bool(self._odds)
        count = len(self.grid[0]) - 1
        fit = max(min((self.width() - labels - odds) // px(_NARROWEST), count), 1)
        start = min(max(self._column - fit // 2, 1), count - fit + 1)
        width = (self.width() - labels - odds) // fit
        with paint.painter_on(self) as painter:
            write = partial(paint.write, painter, size="caption")
            aside = partial(write, ink=c.accent, flags=paint.RIGHT)
            title = elided("■ " + self._title, self.width() - px(4), "caption")
            write(QRect(px(4), px(6), self.width(), line), title, c.muted, flags=paint.LEFT)
            if self._odds:
                over = QRect(0, line + px(6), self.width() - px(2), line)
                aside(over, elided(self.odds_of, over.width(), "caption", name=True))
                aside(over.translated(0, line), "↓")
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
                    write(cell, elided(row[place], width - px(6), "caption", bold), ink, bold=bold)
                if number and self._odds and (share := self._odds[number - 1]):
                    aside(QRect(0, top, self.width() - px(2), line), percent(share))
