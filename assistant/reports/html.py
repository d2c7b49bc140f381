"""Workings, tables and digests in the subset of HTML that Qt draws. Every text passes through `escape`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from html import escape

from assistant.core.messages import _
from assistant.core.steps import SOURCES, Section, Source, Tone
from assistant.games import EDITIONS, Game
from assistant.i18n import say
from assistant.reports.palette import GAPS, LIGHT, MARKS, TONE_MARKS, Colours, margin
from assistant.reports.working import Working
from assistant.rulebook.articles import article
from assistant.rulebook.tables import Cell, Grid

NEW_PAGE = '<h2 style="page-break-before:always">'
PICTURE = '<p align="center"><img src="picture"></p>'  # the browser supplies the image
Marker = Callable[[str], str]  # escapes a text, and may mark words in it
_INDENT, _ABOVE = f"padding-left:{GAPS['loose']}px", f"padding-top:{GAPS['wide']}px"


@dataclass(eq=False)
class Html:
    language: str
    colours: Colours = LIGHT
    narrow: bool = False  # a wide table is turned on its side, and nothing stands beside anything else

    def text(self, value: object) -> str:
        return escape(say(value, self.language))

    def muted(self, html: str) -> str:
        return f'<span style="color:{self.colours.muted}">{html}</span>'

    def fine_print(self, value: object) -> str:
        return f"<small>{self.muted(self.text(value))}</small>"

    def link(self, target: str, html: str) -> str:
        style = f"color:{self.colours.accent}; text-decoration:none"
        return f'<a href="{escape(target)}" style="{style}">{html}</a>'

    def cite(self, rule: str, brief: bool = False) -> str:
        cited = article(rule, self.language)
        return self.link(rule, escape(cited.number or cited.cite if brief else cited.citation))

    def credit(self, game: Game) -> str:
        text = self.fine_print(_("In our own words. Source: {edition}", edition=EDITIONS[game]))
        return f'<p style="{margin("wide", "wide")}">{text}</p>'

    def tag(self, source: Source) -> str:
        label = f"{MARKS[source]}&nbsp;{self.text(SOURCES[source])}"
        return f'<span style="color:{self.colours.of(source)}">{label}</span>'

    def heading(self, value: object, level: int = 3) -> str:
        return f'<h{level} style="{margin("wide", "tight")}">{self.text(value)}</h{level}>'

    def new_page(self, heading: object) -> str:
        return f"{NEW_PAGE}{self.text(heading)}</h2>"

    def table(self, rows: Iterable[str], padding: int = GAPS["tight"], header: str = "") -> str:
        """On paper, the `header` row heads each page that the table runs on to."""
        head = header and f"<thead><tr>{header}</tr></thead>"
        return (
            f'<table width="100%" cellspacing="0" cellpadding="{padding}" style="border-collapse:collapse">'
            f"{head}{''.join(f'<tr>{row}</tr>' for row in rows)}</table>"
        )

    def cell(self, html: str, align: str = "left", style: str = "", width: str = "") -> str:
        sized = f' width="{width}"' if width else ""
        style = f"border-bottom:1px solid {self.colours.line}; {style}"
        return f'<td align="{align}"{sized} style="{style}">{html}</td>'

    def _grid_cell(self, cell: Cell, header: bool, first: bool) -> str:
        colours, html = self.colours, self.text((self.narrow and cell.short) or cell.text)
        style = (
            f"color:{colours.muted}" if header else "",
            f"background:{colours.tint}",
            f"background:{colours.accent}; color:{colours.on_accent}; font-weight:bold",
        )[cell.light]
        if cell.house:
            html += f"&nbsp;{MARKS[Source.HOUSE]}"
        if header or " " not in html:
            style += "; white-space:nowrap"
        return self.cell(f"<small>{html}</small>" if header else html, "left" if first else "center", style)

    def grid(self, grid: Grid, padding: int = GAPS["tight"]) -> str:
        turned = self.narrow and not grid.upright and len(grid.rows[0]) > len(grid.rows)
        rows = (
            "".join(self._grid_cell(cell, not number, not column) for column, cell in enumerate(row))
            for number, row in enumerate(zip(*grid.rows, strict=True) if turned else grid.rows)
        )
        table = self.heading(grid.title, 4) + self.table(rows, GAPS["hair"] if self.narrow else padding)
        if any(cell.house for row in grid.rows for cell in row):
            return f'{table}<p style="{margin("hair", "wide")}"><small>{self.tag(Source.HOUSE)}</small></p>'
        return table

    def sections(self, sections: Iterable[Section]) -> str:
        rows = []
        for section in sections:
            if section.title:
                rows.append(f'<td colspan="4" style="{_ABOVE}"><b>{self.text(section.title)}</b></td>')
            for step in section.steps:
                html = TONE_MARKS.get(section.tone, "") + self.text(step.text)
                for note in step.notes:
                    html += f"<br><small>{self.tag(note.source)}: {self.muted(self.text(note.text))}</small>"
                rows.append(
                    self.cell(html, style=_INDENT if section.tone is Tone.ASIDE else "")
                    + self.cell(escape(step.change), "right")
                    + self.cell(f"<b>{escape(step.shown)}</b>", "right", "white-space:nowrap")
                    + self.cell(f"<small>{self.cite(step.rule)}</small>", "right")
                )
        return self.table(rows)

    def working(self, working: Working) -> str:
        details = "<br>".join(self.text(line) for line in working.details)
        return f"{self.heading(working.headline, 2)}<p>{details}</p>{self.sections(working.sections)}"
