"""A battle as plain data (docs/formats.md). The numbers are the recorded ones."""

from assistant.battle import events as ev
from assistant.battle.club_tests.unit_memory import LoggedTest
from assistant.battle.fold import Folded
from assistant.battle.record import Battle, E, U
from assistant.i18n import say
from assistant.reports.club_tests import use_data
from assistant.reports.parts import roster_of
from assistant.storage.schema import unstructure
from assistant.storage.situations import to_data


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
