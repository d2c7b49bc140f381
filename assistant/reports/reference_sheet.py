"""The parts of a one-page reference: rules in a line apiece, and tables set close."""

from collections.abc import Iterable
from typing import NamedTuple

from assistant.core.messages import Msg
from assistant.core.steps import Source
from assistant.reports.html import Html
from assistant.reports.palette import margin
from assistant.rulebook.tables import Grid

PADDING = 2  # of a table's cells, on a sheet that must fit one page


class Line(NamedTuple):
    """A rule in a line, for the reference sheet."""

    rule: str
    text: Msg
    source: Source | None = None  # unless it is a printed rule


def cited_row(said: str, rule: str, html: Html) -> str:
    cited = f"<small>{html.cite(rule, brief=True)}</small>"
    return html.cell(said) + html.cell(cited, "right", "white-space:nowrap")


def digest(parts: Iterable[tuple[Msg, Iterable[Line]]], html: Html) -> str:
    def row(line: Line) -> str:
        mark = f" <small>{html.tag(line.source)}</small>" if line.source else ""
        return cited_row(html.text(line.text) + mark, line.rule, html)

    return "".join(html.heading(title, 4) + html.table(map(row, lines), PADDING) for title, lines in parts)


def compact(grids: Iterable[Grid], html: Html) -> str:
    return "".join(html.grid(grid, PADDING) for grid in grids)


def beside(left: str, right: str, html: Html) -> str:
    if html.narrow:
        return left + right
    return (
        f'<table width="100%" cellspacing="0" style="{margin("wide", "none")}"><tr>'
        f'<td width="49%">{left}</td><td width="2%"></td><td width="49%">{right}</td></tr></table>'
    )
