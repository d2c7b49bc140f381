"""A battle's log as data and words. The numbers are the recorded ones."""

from typing import Any

from assistant.battle.fold import fold
from assistant.battle.rebuilt_journal import retold
from assistant.battle.record import AnyBattle, Entry
from assistant.battle.seam import rules_of
from assistant.core.messages import Msg, joined
from assistant.core.steps import Section, Tone
from assistant.games import Game
from assistant.reports import battle_report
from assistant.reports.battle_report import title as title
from assistant.reports.html import Html
from assistant.reports.journal import who as who
from assistant.storage.situations import to_data


def outcome(entry: Entry) -> Msg:
    return rules_of(entry.game).telling.outcome(entry)


def dice_parts(entry: Entry) -> list[Msg]:
    """What was needed and what was thrown."""
    return rules_of(entry.game).telling.dice_parts(entry)


def dice(entry: Entry) -> Msg:
    return joined(dice_parts(entry), ". ")


def working(entry: Entry) -> list[Section]:
    sections, differs = rules_of(entry.game).telling.working(entry)
    return [Section(None, (differs,), Tone.WARNING), *sections] if differs else sections


def strength_heading(game: Game) -> Msg:
    return rules_of(game).units.STANDING


def as_text(battle: AnyBattle, language: str) -> str:
    return battle_report.as_text(fold(battle.game, retold(battle)), language)


def as_html(battle: AnyBattle, html: Html) -> str:
    return battle_report.as_html(fold(battle.game, retold(battle)), html)


def as_data(battle: AnyBattle) -> dict[str, Any]:
    rules = rules_of(battle.game)
    units = [{"name": u.name, "brigade": u.brigade or None, **rules.units.data(u)} for u in battle.units]
    log = [
        {
            "turn": e.turn,
            "shooter": e.shooter,
            "targets": e.targets,
            "situation": to_data(e.situation),
            **rules.telling.data(e),
        }
        for e in battle.log
    ]
    return {"turn": battle.turn, "units": units, "log": log}
