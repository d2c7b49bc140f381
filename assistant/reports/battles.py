"""A battle's log as data and words. The numbers are the recorded ones."""

from assistant.battle import events as ev
from assistant.battle.club_tests.unit_memory import LoggedTest
from assistant.battle.fold import Folded, fold
from assistant.battle.parts import rules_of
from assistant.battle.rebuilt_journal import retold
from assistant.battle.record import Battle, E, Entry, U
from assistant.core.messages import Msg, joined
from assistant.core.steps import Section, Tone
from assistant.games import Game
from assistant.i18n import say
from assistant.reports import battle_report
from assistant.reports.battle_report import title as title
from assistant.reports.club_tests import use_data
from assistant.reports.html import Html
from assistant.reports.journal import dice_parts as dice_parts
from assistant.reports.journal import outcome as outcome
from assistant.reports.journal import who as who
from assistant.reports.parts import roster_of
from assistant.storage.schema import unstructure
from assistant.storage.situations import to_data


def dice(entry: Entry) -> Msg:
    return joined(dice_parts(entry), ". ")


def working(entry: Entry) -> list[Section]:
    sections, differs = rules_of(entry.game).telling.working(entry)
    return [Section(None, (differs,), Tone.WARNING), *sections] if differs else sections


def strength_heading(game: Game) -> Msg:
    return roster_of(game).STANDING


def as_text(battle: Battle[U, E], language: str) -> str:
    return battle_report.as_text(fold(battle.game, retold(battle)), language)


def as_html(battle: Battle[U, E], html: Html) -> str:
    return battle_report.as_html(fold(battle.game, retold(battle)), html)


def as_data(battle: Battle[U, E]) -> dict[str, object]:
    roster = roster_of(battle.game)
    units = [{"name": u.name, "brigade": u.brigade or None, **roster.unit_data(u)} for u in battle.units]
    log = [
        {
            "turn": e.turn,
            "shooter": e.shooter,
            "targets": e.targets,
            "situation": to_data(e.situation),
            **roster.entry_data(e),
        }
        for e in battle.log
    ]
    return {"turn": battle.turn, "units": units, "log": log}


def tests_data(folded: Folded[U, E], language: str) -> list[dict[str, object]]:
    """The club's tests that stand, each with the table that it was played by."""
    entries = (r.event.entry for r in folded.records if isinstance(r.event, ev.Fired) and not r.struck)
    return [
        {
            "turn": each.turn,
            "test": say(each.use.test.label, language),
            "units": each.names,
            **use_data(each.use, each.faces, language, each.rolled),
            "losses": each.losses,
            "table": unstructure(each.use.test),
        }
        for each in entries
        if isinstance(each, LoggedTest)
    ]
