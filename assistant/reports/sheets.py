"""What goes on paper: a game's one-page reference, and a shot's working."""

from collections.abc import Iterable
from typing import Any

from assistant.core.messages import Msg, _, joined
from assistant.core.steps import Source, Tone
from assistant.games import TITLES, Game
from assistant.games.musket_pike import exchange
from assistant.games.musket_pike.charts import Chart
from assistant.games.musket_pike.terms import TABLES
from assistant.games.profile import Profile
from assistant.games.rpf.rulings import SWITCHES, Rulings
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.volley import Volley, resolve
from assistant.learn.musket_pike import story as pike_story
from assistant.learn.rpf import story as rpf_story
from assistant.reports import digests
from assistant.reports.clubs import profile_name
from assistant.reports.html import MARKS, Html
from assistant.reports.working import Working, of_exchange, of_volley
from assistant.rulebook import tables
from assistant.rulebook.tables import Cell, Grid
from assistant.storage.chart_cells import table_grid

_PADDING = 2


def _cited_row(said: str, rule: str, html: Html) -> str:
    return html.cell(said) + html.cell(
        f"<small>{html.cite(rule, brief=True)}</small>", "right", "white-space:nowrap"
    )


def _cited(title: Msg, lines: Iterable[digests.Line], html: Html) -> str:
    rows = []
    for line in lines:
        mark = f" <small>{html.tag(line.source)}</small>" if line.source else ""
        rows.append(_cited_row(html.text(line.text) + mark, line.rule, html))
    return html.heading(title, 4) + html.table(rows, _PADDING)


def digest(parts: Iterable[tuple[Msg, Iterable[digests.Line]]], html: Html) -> str:
    return "".join(_cited(title, lines, html) for title, lines in parts)


def _beside(left: str, right: str, html: Html) -> str:
    if html.narrow:
        return left + right
    return (
        f'<table width="100%" cellspacing="0" style="margin-top:10px"><tr>'
        f'<td width="49%">{left}</td><td width="2%"></td><td width="49%">{right}</td></tr></table>'
    )


def _rulings(rulings: Rulings, html: Html) -> str:
    rows = []
    for switch in SWITCHES.values():
        mark = "" if switch.reading(rulings) == switch.reading(Rulings()) else f" {MARKS[Source.HOUSE]}"
        rows.append(_cited_row(html.text(switch.reading(rulings)) + mark, switch.rule, html))
    legend = "" if rulings == Rulings() else f"<small>{html.tag(Source.HOUSE)}</small>"
    return html.heading(_("Open points, as the club reads them"), 4) + html.table(rows, _PADDING) + legend


def rpf_tables(profile: Profile, html: Html, shot: Volley | None = None) -> str:
    house = profile.house
    bonuses, penalties = (html.grid(grid, _PADDING) for grid in tables.bonuses_and_penalties(house, shot))
    return (
        html.grid(tables.ranges(house, shot), _PADDING)
        + html.grid(tables.base(house, shot), _PADDING)
        + _beside(bonuses, penalties, html)
        + html.grid(tables.reaction(house, shot), _PADDING)
    )


def _chart(chart: Chart, html: Html) -> str:
    grids = [
        Grid(TABLES[name], [[Cell(text) for text in row] for row in table_grid(table, html.language)])
        for name, table in chart.tables.items()
    ]
    if chart.modifiers:
        rows = [[Cell(extra.name), Cell(extra.value)] for extra in chart.modifiers]
        grids.append(Grid(_("Modifiers"), [[Cell(_("Condition")), Cell(_("Modifier"))], *rows]))
    title = html.heading(_("The club’s chart: {edition}", edition=chart.edition))
    return title + "".join(html.grid(grid, _PADDING) for grid in grids)


def reference(game: Game, profile: Profile, html: Html, shot: Volley | None = None) -> str:
    """`shot` lights its rows and columns."""
    parts = [html.heading(_("{game}: fire at a glance", game=TITLES[game]), 2)]
    if game is Game.RPF:
        sums, limits, reaction = (_cited(title, lines, html) for title, lines in digests.RPF)
        parts += [
            html.muted(html.text(_("Club: {name}", name=profile_name(profile)))),
            rpf_tables(profile, html, shot),
            _beside(sums + reaction, limits + _rulings(profile.rulings, html), html),
        ]
    else:
        parts += [digest(digests.MUSKET_PIKE, html)]
        parts += [_chart(profile.chart, html)] if profile.chart else []
    return "".join(parts) + html.credit(game)


def trial(situation: Any, profile: Profile, html: Html) -> str:
    """A shot that shows a rule at work, told and worked out."""
    if isinstance(situation, Situation):
        volley = resolve(profile.govern(situation))
        story = joined((rpf_story.tell(situation, index) for index in range(len(situation.groups))), " ")
        worked = of_volley(volley)
    else:
        story, worked = pike_story.tell(situation), of_exchange(exchange.resolve(situation))
    sections = html.sections(each for each in worked.sections if each.tone is not Tone.ASIDE or each.title)
    told = f'<p style="margin:3px 0">{html.text(story)} <b>{html.text(worked.headline)}.</b></p>'
    return html.heading(_("At work"), 3) + told + sections


def crib(game: Game, profile: Profile, html: Html) -> str:
    """Only what a player looks up, for a narrow pane beside a question."""
    if game is Game.RPF:
        return rpf_tables(profile, html)
    return digest(digests.MUSKET_PIKE, html)


def shot(working: Working, html: Html) -> str:
    title = html.muted(html.text(joined([_("Volley"), TITLES[working.game]], " · ")))
    return title + html.working(working) + html.credit(working.game)
