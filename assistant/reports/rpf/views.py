"""RPF!'s side of the reports' seam."""

from collections.abc import Collection
from random import Random

from assistant.core import dice
from assistant.core.errors import within
from assistant.core.messages import Msg, _, joined
from assistant.core.steps import Source
from assistant.games import Game
from assistant.games.profile import Profile
from assistant.games.rpf import editing, score, working
from assistant.games.rpf.modifiers import MODIFIERS
from assistant.games.rpf.own_rows import RULE
from assistant.games.rpf.rulings import SWITCHES, Rulings
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.tables import House
from assistant.games.rpf.volley import Volley, resolve
from assistant.learn.rpf import story
from assistant.reports.answers import Data
from assistant.reports.clubs import profile_name
from assistant.reports.digests import PADDING, beside, cited_row, compact, digest
from assistant.reports.html import Html
from assistant.reports.palette import MARKS
from assistant.reports.rpf.answers import volley_data
from assistant.reports.rpf.digest import DIGEST
from assistant.reports.working import Working
from assistant.rulebook.rpf import tables
from assistant.rulebook.rpf.example_shots import TRIALS as TRIALS
from assistant.rulebook.tables import Grid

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


def of_volley(volley: Volley, score: score.Score | None = None) -> Working:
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
        thrown = score.from_faces(volley, dice.roll(dice.D20, len(volley.dice), random), rolled=True)
    elif faces is not None:
        with within("--dice"):
            typed = dice.read_numbers(faces, dice.D20)
            thrown = score.from_faces(volley, typed if volley.allowed else ())
    return volley_data(volley, language, thrown), of_volley(volley, thrown)
