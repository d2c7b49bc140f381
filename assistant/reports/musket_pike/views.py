"""Musket & Pike's side of the reports' seam."""

from collections.abc import Collection
from random import Random

from assistant.core import dice
from assistant.core.errors import within
from assistant.core.messages import Msg, _, pgettext
from assistant.games import Game
from assistant.games.musket_pike import editing, working
from assistant.games.musket_pike.charts import Chart, describe
from assistant.games.musket_pike.exchange import Exchange, resolve
from assistant.games.musket_pike.situation import Situation
from assistant.games.musket_pike.terms import TABLES
from assistant.games.profile import Profile
from assistant.learn.musket_pike import practice, story
from assistant.reports.answers import Data
from assistant.reports.digests import PADDING, compact, digest
from assistant.reports.html import Html
from assistant.reports.musket_pike.answers import exchange_data
from assistant.reports.musket_pike.digest import DIGEST
from assistant.reports.working import Working
from assistant.rulebook.musket_pike.example_shots import TRIALS as TRIALS
from assistant.rulebook.tables import Cell, Grid
from assistant.storage.musket_pike.typed_chart import table_grid

TABLE_ROWS = frozenset[str]()


def club(profile: Profile, html: Html) -> str:
    return ""


def own_words(profile: Profile) -> dict[str, list[str]]:
    return {}


def grids(rule: str, profile: Profile, shot: Situation | None = None) -> list[Grid]:
    return []


def _chart(chart: Chart, html: Html) -> str:
    grids = [
        Grid(TABLES[name], [[Cell(text) for text in row] for row in table_grid(table, html.language)])
        for name, table in chart.tables.items()
    ]
    if chart.modifiers:
        rows = [[Cell(extra.name), Cell(extra.value)] for extra in chart.modifiers]
        grids.append(Grid(_("Modifiers"), [[Cell(_("Condition")), Cell(_("Modifier"))], *rows]))
    title = html.heading(_("The club’s chart: {edition}", edition=chart.edition))
    return title + compact(grids, html)


def reference(profile: Profile, html: Html, shot: Situation | None = None) -> str:
    return digest(DIGEST, html) + (_chart(profile.chart, html) if profile.chart else "")


def crib(profile: Profile, html: Html, rules: Collection[str], whole: bool = False) -> str:
    """Never the club's chart: questions are set on the made-up one."""
    rows = [[Cell(row.label), Cell(describe(row.cells[0]))] for row in practice.ROWS]
    grid = Grid(
        practice.TITLE, [[Cell(_("Modified roll")), Cell(pgettext("chart", "Result"))], *rows], upright=True
    )
    return html.grid(grid, PADDING) if "charts" in rules else ""


def reminder(html: Html) -> str:
    return digest(DIGEST, html)


def of_exchange(exchange: Exchange) -> Working:
    return Working.of(Game.MUSKET_PIKE, working.answer(exchange))


def told(situation: Situation) -> tuple[Msg, Working]:
    return story.tell(situation), of_exchange(resolve(situation))


def explain(
    situation: Situation,
    profile: Profile,
    language: str,
    faces: str | None = None,
    random: Random | None = None,
) -> tuple[Data, Working]:
    count = len(resolve(situation).firings)
    if random:
        situation = editing.with_faces(situation, dice.roll(dice.D10, count, random), True)
    elif faces is not None and count:
        with within("--dice"):
            situation = editing.with_faces(situation, dice.read_numbers(faces, dice.D10))
    exchange = resolve(situation, profile.chart)
    return exchange_data(exchange, language), of_exchange(exchange)
