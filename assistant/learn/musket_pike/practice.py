"""A made-up fire table, for lessons and drills alone. It is no edition's; no real game is given it."""

from dataclasses import replace
from functools import cache

from assistant.core.messages import Msg, _, joined, pgettext
from assistant.core.steps import Section, Step
from assistant.games.musket_pike import working
from assistant.games.musket_pike.charts import Chart, FireTable, Row, describe
from assistant.games.musket_pike.exchange import Exchange
from assistant.games.musket_pike.situation import Result
from assistant.games.musket_pike.terms import Table
from assistant.games.profile import Profile
from assistant.i18n import say

TITLE = _("Made up for practice: not for play")
ROWS = (
    Row((Result(),), high=0),
    Row((Result(formation=1),), 1, 3),
    Row((Result(1),), 4, 5),
    Row((Result(1, morale_check=True),), 6, 7),
    Row((Result(2, morale_check=True),), low=8),
)


def row_for(roll: int) -> Row[Result]:
    return next(row for row in ROWS if row.span[0] <= roll <= row.span[1])


@cache
def chart(language: str) -> Chart:
    return Chart(
        say(TITLE, language),
        dict.fromkeys(Table, FireTable((say(pgettext("chart", "Result"), language),), ROWS)),
    )


def practising(profile: Profile, language: str) -> Profile:
    return replace(profile, chart=chart(language))


def _taught(step: Step) -> bool:
    return step.rule != "charts" or step.id == "roll"


def working_of(exchange: Exchange) -> list[Section]:
    """Leaves out what is read off the chart, which the real working would call the club's."""
    asides = working.asides(exchange)
    sections = (each for each in working.sections(exchange) if each not in asides)
    kept = (each._replace(steps=tuple(filter(_taught, each.steps))) for each in sections)
    return [each for each in kept if each.steps]


def in_words() -> Msg:
    rows = (joined([row.label, describe(row.cells[0])], " — ") for row in ROWS)
    return _("The made-up table: {rows}.", rows=joined(rows, "; "))
