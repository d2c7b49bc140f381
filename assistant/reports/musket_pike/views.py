"""Musket & Pike's side of the reports: its digest and charts, and an exchange as data (docs/formats.md)."""

from collections.abc import Collection
from random import Random

from assistant.core import dice
from assistant.core.errors import within
from assistant.core.messages import Msg, _, pgettext, signed
from assistant.core.steps import Source
from assistant.games import Game
from assistant.games.musket_pike import editing, terms, working
from assistant.games.musket_pike.charts import Chart, describe
from assistant.games.musket_pike.exchange import SECOND_CHECK, Exchange, resolve
from assistant.games.musket_pike.firing import MOVING_FIRE, Firing
from assistant.games.musket_pike.situation import Situation
from assistant.games.profile import Profile
from assistant.learn.musket_pike import practice, story
from assistant.reports.html import Html
from assistant.reports.reference_sheet import Line, compact, digest
from assistant.reports.seam import Sheets, Tables
from assistant.reports.working import Data, Working, all_cited
from assistant.rulebook.musket_pike.example_shots import TRIALS as TRIALS
from assistant.rulebook.tables import Cell, Grid
from assistant.storage.musket_pike.typed_chart import table_grid
from assistant.storage.schema import spelt_out

_DRM = signed(MOVING_FIRE)
_ADVANCING = _(
    "Advancing Fire: step forward, fire at {drm}, take a reply with no penalty. It needs a Charge order.",
    drm=_DRM,
)
_RETREATING = _(
    "Retreating Fire: fire at {drm}, take a reply at {drm}, step back. Not under a Charge order.", drm=_DRM
)
_WITH_GUNS = _(
    "In a hex with guns: advance from beneath them to the top under any order, or retreat "
    "from the top to beneath. Not if the guns are Disabled or Captured."
)
_ONE_TARGET = _(
    "{name}: add both shots’ hits; one morale check at most, at +{drm} if both call for it",
    name=_("One target"),
    drm=SECOND_CHECK,
)
_ELSEWHERE = _("The fire tables, their further modifiers, and who may react: see your rulebook.")
_WHO_FIRES = (
    *(Line(rule, story.IN_BRIEF[rule]) for rule in ("10.1.1", "10.1.2", "10.1.3")),
    Line("10.3.1", _("Infantry cannot fire after another action.")),
)
_FIRE_TYPES = (
    Line("10.3.2", _ADVANCING),
    Line("10.3.3", _("Skirmishing: fire, then take a reply if the target survives. No penalty.")),
    Line("10.3.4", _RETREATING),
    Line("10.3.2", _("Moving fire: not if broken, no turning, and the terrain’s formation hits apply.")),
    Line("10.1.3", _("Infantry fires to a flank by Skirmishing alone"), Source.RULING),
    Line("10.3.5", _WITH_GUNS),
)
_RESULTS = (
    Line("10.1.4", story.IN_BRIEF["10.1.4"]),
    Line("10.1.4", _ONE_TARGET),
    Line("10.1.5", story.IN_BRIEF["10.1.5"]),
    Line("pistols", _("One pistol an action, a second after winning an interception; reload after two.")),
    Line("charts", _ELSEWHERE, Source.ABSENT),
)
DIGEST = (
    (_("Who may fire"), _WHO_FIRES),
    (_("Infantry fire types"), _FIRE_TYPES),
    (_("Shots and results"), _RESULTS),
)
TABLES = Tables[Situation]()  # the excerpt prints none


def _chart(chart: Chart, html: Html) -> str:
    grids = [
        Grid(terms.TABLES[name], [[Cell(text) for text in row] for row in table_grid(table, html.language)])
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
    header = [Cell(_("Modified roll")), Cell(pgettext("chart", "Result"))]
    return compact([Grid(practice.TITLE, [header, *rows], upright=True)], html) if "charts" in rules else ""


def reminder(html: Html) -> str:
    return digest(DIGEST, html)


SHEETS = Sheets(reference, crib, reminder, lambda profile, html: reminder(html))


def _firing(firing: Firing) -> Data:
    data: Data = {"by": firing.by, "at": firing.at, "drm": firing.drm, "table": firing.table}
    if firing.total_drm != firing.drm:
        data["total_drm"] = firing.total_drm
    if firing.aspect:
        data["aspect"] = firing.aspect
    if firing.throw.column:
        data["column"] = firing.throw.column
    if firing.throw.roll is not None:
        data |= {"roll": firing.throw.roll, "modified_roll": firing.modified_roll}
    if firing.result:
        data["result"] = {key: value for key, value in spelt_out(firing.result).items() if key != "pending"}
    return data


def exchange_data(exchange: Exchange, language: str) -> Data:
    exchange = exchange.so_far()
    faces = [firing.throw.roll for firing in exchange.firings]
    return {
        "allowed": exchange.allowed,
        "refusals": all_cited(exchange.refusals, language),
        "shots": [_firing(firing) for firing in exchange.firings],
        "effects": {unit: effect._asdict() for unit, effect in exchange.effects.items()},
        "steps": all_cited(working.sequence(exchange), language),
        **({"faces": faces} if faces and None not in faces else {}),
    }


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
