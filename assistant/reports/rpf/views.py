"""RPF!'s side of the reports: its tables and digest, and a volley as data (docs/formats.md)."""

from collections.abc import Collection
from random import Random

from assistant.core import dice
from assistant.core.errors import within
from assistant.core.messages import Msg, _, joined
from assistant.core.steps import Source
from assistant.games import Game
from assistant.games.profile import Profile
from assistant.games.rpf import editing, working
from assistant.games.rpf.modifiers import MODIFIERS
from assistant.games.rpf.own_rows import RULE
from assistant.games.rpf.rulings import SWITCHES, Rulings
from assistant.games.rpf.score import Score, from_faces
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.tables import ARC, DISORDER_ON_TEST, NARROWEST_GAP, PLATOON, SIDES, House
from assistant.games.rpf.volley import Volley, resolve
from assistant.learn.rpf import story
from assistant.reports.clubs import profile_name
from assistant.reports.html import Html
from assistant.reports.palette import MARKS
from assistant.reports.reference_sheet import PADDING, Line, beside, cited_row, compact, digest
from assistant.reports.seam import Sheets, Tables
from assistant.reports.working import Data, Working, all_cited, cited
from assistant.rulebook.rpf import tables
from assistant.rulebook.rpf.example_shots import TRIALS as TRIALS
from assistant.rulebook.tables import Grid

_WORKING_OUT = (
    Line("14.3/modifiers", _("Base chance, plus bonuses, less penalties; round up.")),
    Line("14.3/platoon", _("A d20 for every {figures} figures: the chance or less hits.", figures=PLATOON)),
    Line("14.3/partial", _("Spare figures: a quarter of the chance each, rounded down.")),
    Line("14.3/over-20", _("A full {sides} is an automatic hit; roll for the rest.", sides=SIDES)),
    Line("14.2/built-up", _("From buildings: half the figures, with weapons rested.")),
    Line("14.2/partial-cover", _("Cover needs half of the target’s bases.")),
)
_WHO_FIRES = (
    Line("14.1/order", _("The phasing side fires first, then the other.")),
    Line("14.2/restrictions", _("Not a unit that fired in the Charge Phase.")),
    Line("14.2/sight", _("The target must be in sight.")),
    Line("14.2/arc", _("Arc {arc}°; skirmishers fire all round.", arc=ARC)),
    Line("14.2/gap", _("A gap of {gap} cm between friends; any for skirmishers.", gap=NARROWEST_GAP)),
)
_TEST = _("The test is d20 − OP + DP, and +{extra} if disordered.", extra=DISORDER_ON_TEST)
_REACTION = (
    Line("reaction", _TEST, Source.RULING),
    Line("reaction", _("Recruits’ 14 is printed twice; we read medium range."), Source.MISPRINT),
)
DIGEST = (
    (_("Working out a volley"), _WORKING_OUT),
    (_("Who may fire"), _WHO_FIRES),
    (_("Reaction fire"), _REACTION),
)
TABLE_ROWS = frozenset(row.rule for row in MODIFIERS.values())


def club(profile: Profile, html: Html) -> str:
    return html.muted(html.text(_("Club: {name}", name=profile_name(profile))))


def own_words(profile: Profile) -> dict[str, list[str]]:
    house = profile.house
    labels = {
        RULE: [row.label for row in house.conditions.values()],
        "14.3/ranges": [row.label for row in house.weapons.values()],
    }
    return {
        rule: [name for label in own for name in dict.fromkeys(label)] for rule, own in labels.items() if own
    }


def grids(rule: str, profile: Profile, shot: Situation | None = None) -> list[Grid]:
    return tables.grids_of(rule, profile.house, resolve(shot) if shot else None)


def _rulings(rulings: Rulings, html: Html) -> str:
    rows = []
    for switch in SWITCHES.values():
        mark = "" if switch.reading(rulings) == switch.reading(Rulings()) else f" {MARKS[Source.HOUSE]}"
        rows.append(cited_row(html.text(switch.reading(rulings)) + mark, switch.rule, html))
    legend = "" if rulings == Rulings() else f"<small>{html.tag(Source.HOUSE)}</small>"
    return html.heading(_("Open points, as the club reads them"), 4) + html.table(rows, PADDING) + legend


def _modifiers(house: House, html: Html, shot: Volley | None = None) -> str:
    bonuses, penalties = (html.grid(grid, PADDING) for grid in tables.bonuses_and_penalties(house, shot))
    return beside(bonuses, penalties, html) + compact(tables.own_conditions(house, shot), html)


def all_tables(profile: Profile, html: Html, shot: Volley | None = None) -> str:
    house = profile.house
    first = compact([tables.ranges(house, shot), tables.base(house, shot)], html)
    return first + _modifiers(house, html, shot) + html.grid(tables.reaction(house, shot), PADDING)


def reference(profile: Profile, html: Html, shot: Situation | None = None) -> str:
    sums, limits, reaction = (digest([each], html) for each in DIGEST)
    words = beside(sums + reaction, limits + _rulings(profile.rulings, html), html)
    return club(profile, html) + all_tables(profile, html, resolve(shot) if shot else None) + words


def crib(profile: Profile, html: Html, rules: Collection[str], whole: bool = False) -> str:
    house = profile.house
    found = [table(house) for rule, table in tables.BY_BAND.items() if rule in rules]
    rows = [row.id for row in MODIFIERS.values() if row.rule in rules]
    if rows and whole:
        return compact(found, html) + _modifiers(house, html)
    found += [tables.modifiers(_("Modifiers"), rows, house)] if rows else []
    return compact(found + (tables.own_conditions(house) if RULE in rules else []), html)


def reminder(html: Html) -> str:
    return digest(DIGEST[:2], html)


TABLES = Tables(TABLE_ROWS, grids, own_words, club)
SHEETS = Sheets(reference, crib, reminder, lambda profile, html: crib(profile, html, TRIALS, whole=True))


def _odds(volley: Volley) -> Data:
    return {"odds": [str(odds) for odds in volley.odds.fractions()], "mean": str(volley.mean)}


def _table_data(volley: Volley, language: str) -> Data:
    from assistant.games.rpf import verdicts  # loads the geometry

    situation, platoons = volley.situation, []
    for each in (found := verdicts.verdicts(situation)):
        data = {
            "figures": each.platoon.figures,
            "allowed": each.allowed,
            "refusals": all_cited(each.refusals, language),
        }
        if each.allowed:
            data |= {
                "target": each.target or None,
                "distance_cm": float(each.bearing.distance),
                "band": each.band,
                "sight_partial": each.platoon.sight_partial,
            }
        platoons.append(data)
    steps = [step for section in verdicts.sections(situation, found) for step in section.steps]
    return {
        "platoons": platoons,
        "idle_figures": verdicts.idle_figures(situation),
        "measuring": all_cited(steps[len(found) :], language),
    }


def volley_data(volley: Volley, language: str, score: Score | None = None) -> Data:
    groups = [
        {
            "allowed": fire.allowed,
            "refusals": all_cited(fire.aim.refusals, language),
            "figures": fire.group.figures,
            "band": fire.aim.band,
            "chance": fire.aim.chance,
            "automatic_hits": fire.platoons.automatic_hits,
            "dice": list(fire.platoons.dice),
            "steps": [
                cited(step, language) | {"value": None if step.value is None else str(step.value)}
                for step in fire.steps
            ],
            "unused": all_cited(fire.aim.unused, language),
            "other_readings": all_cited(working.other_readings(volley.situation, fire), language),
            "target": fire.target.name or None,
            **_odds(volley.only(index)),
            **({"hits": score.by_group[index]} if score else {}),
        }
        for index, fire in enumerate(volley.groups)
    ]
    data = {"allowed": volley.allowed, "groups": groups, **_odds(volley)}
    if volley.situation.table:
        data |= _table_data(volley, language)
    if volley.awaits_test:
        data["bands"] = {band: str(odds) for band, odds, _volley in volley.prospects}
    if volley.situation.reaction and volley.situation.reaction.roll:
        data["reaction_roll"] = volley.situation.reaction.roll
    return data | ({"faces": list(score.faces), "hits": score.hits} if score else {})


def of_volley(volley: Volley, score: Score | None = None) -> Working:
    return Working.of(Game.RPF, working.answer(volley, score))


def told(situation: Situation) -> tuple[Msg, Working]:
    groups = (story.tell(situation, number) for number in range(len(situation.groups)))
    return joined(groups, " "), of_volley(resolve(situation))


def explain(
    situation: Situation,
    profile: Profile,
    language: str,
    faces: str | None = None,
    random: Random | None = None,
) -> tuple[Data, Working]:
    if random and situation.reaction and situation.reaction.roll is None:
        situation = editing.with_test(situation, "roll", dice.roll(dice.D20, 1, random)[0])
    volley, thrown = resolve(situation), None
    if random:
        thrown = from_faces(volley, dice.roll(dice.D20, len(volley.dice), random), rolled=True)
    elif faces is not None:
        with within("--dice"):
            typed = dice.read_numbers(faces, dice.D20)
            thrown = from_faces(volley, typed if volley.allowed else ())
    return volley_data(volley, language, thrown), of_volley(volley, thrown)
