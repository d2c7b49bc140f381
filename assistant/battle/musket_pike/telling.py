"""A logged exchange in words. The numbers are the recorded ones; only the working is worked out again."""

from typing import Any

from assistant.battle.musket_pike.recall import Entry
from assistant.battle.record import reworked
from assistant.core.dice import faces_said
from assistant.core.messages import Msg, _, joined
from assistant.core.steps import Section, Step
from assistant.games.musket_pike import working as words
from assistant.games.musket_pike.charts import describe
from assistant.games.musket_pike.exchange import resolve
from assistant.games.musket_pike.situation import FIRER, Result


def outcome(entry: Entry) -> Msg:
    parts = []
    for name, taken in entry.effects.items():
        text = describe(
            Result(taken.casualties, taken.formation, bool(taken.morale_checks)), taken.morale_drm
        )
        if taken.morale_checks > 1:
            text = _("{result} (checks: {count})", result=text, count=taken.morale_checks)
        parts.append(joined([entry.shooter if name == FIRER else name, text], ": "))
    return joined(parts, "; ")


def _throws(entry: Entry) -> list[Any]:
    situation = entry.situation
    order = dict.fromkeys([*entry.targets, *situation.targets])
    enemies = (situation.targets[name] for name in order if name in situation.targets)
    replies = [throw for enemy in enemies if not enemy.eliminated for throw in enemy.reply_throws]
    return [throw for throw in [shot.throw for shot in situation.shots] + replies if throw.roll is not None]


def dice_parts(entry: Entry) -> list[Msg]:
    throws = _throws(entry)
    kinds = {rolled: tuple(t.roll for t in throws if t.rolled is rolled) for rolled in (True, False)}
    action = words.action_name(entry.situation.action, entry.situation.in_hex)
    return [action, *(faces_said(faces, rolled) for rolled, faces in kinds.items() if faces)]


def working(entry: Entry) -> tuple[list[Section], Step | None]:
    exchange = resolve(entry.situation)
    return words.sections(exchange), None if entry.agrees_with(exchange) else reworked("10.1.4")


def luck(entry: Entry) -> None:
    return None


def data(entry: Entry) -> dict[str, Any]:
    hits = sum(taken.casualties for name, taken in entry.effects.items() if name != FIRER)
    effects = {name: vars(taken) for name, taken in entry.effects.items()}
    return {"faces": [throw.roll for throw in _throws(entry)], "hits": hits, "effects": effects}
