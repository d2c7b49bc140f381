"""A logged exchange in words. The numbers are the recorded ones; only the working is worked out again."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from assistant.battle.musket_pike.unit_memory import Entry, outcomes
from assistant.battle.record import reworked
from assistant.core.dice import faces_said
from assistant.core.messages import Msg, _, joined, verbatim
from assistant.core.steps import SOURCES, Section, Source, Step
from assistant.games.musket_pike import working as words
from assistant.games.musket_pike.charts import cell_text, describe
from assistant.games.musket_pike.exchange import resolve
from assistant.games.musket_pike.situation import FIRER, Result, Throw
from assistant.games.musket_pike.terms import Action


def _said(entry: Entry, name: str, words_for: Callable[[Result], Msg]) -> Msg:
    taken = entry.effects[name]
    text = words_for(Result(taken.casualties, taken.formation, bool(taken.morale_checks)))
    if taken.morale_checks > 1:
        text = _("{result} (checks: {count})", result=text, count=taken.morale_checks)
    known = name == FIRER or name in entry.situation.targets
    text = words.with_outcomes(text, outcomes(entry.situation, name) if known else ())
    return joined([entry.shooter if name == FIRER else name, text], ": ")


def outcome(entry: Entry) -> Msg:
    said = (
        _said(entry, name, partial(describe, morale_drm=each.morale_drm))
        for name, each in entry.effects.items()
    )
    return joined(said, "; ")


def _columns(throws: Iterable[Throw]) -> list[str]:
    return list(dict.fromkeys(throw.column for throw in throws if throw.column))


def _short(result: Result) -> Msg:
    return describe(result) if result == Result() else cell_text(result)


def sides(entry: Entry) -> list[Msg]:
    own, lines = [shot.throw for shot in entry.situation.shots], []
    for replied, throws in ((False, own), (True, _throws(entry)[sum(t.roll is not None for t in own) :])):
        said = joined(
            (_said(entry, name, _short) for name in entry.effects if (name == FIRER) is replied), "; "
        )
        faces = " ".join(str(throw.roll) for throw in throws if throw.roll is not None)
        parts = [said, joined(_columns(throws)), verbatim(faces)]
        lines.append(joined((part for part in parts if any(part.params.values())), " · "))
    silent = dice_parts(entry)[0] if entry.situation.action is Action.REACTION else _("no reply")
    return [line if line.params else silent for line in lines]


def _throws(entry: Entry) -> list[Any]:
    situation = entry.situation
    order = dict.fromkeys([*entry.targets, *situation.targets])
    enemies = (situation.targets[name] for name in order if name in situation.targets)
    replies = [throw for enemy in enemies if not enemy.lost for throw in enemy.reply_throws]
    return [throw for throw in [shot.throw for shot in situation.shots] + replies if throw.roll is not None]


def dice_parts(entry: Entry) -> list[Msg]:
    throws = _throws(entry)
    kinds = {rolled: tuple(t.roll for t in throws if t.rolled is rolled) for rolled in (True, False)}
    action = words.action_name(entry.situation.action, entry.situation.in_hex)
    if entry.situation.action is Action.REACTION:
        action = _("{action} ({source})", action=action, source=SOURCES[Source.ABSENT])
    columns = [_("Column: {name}", name=joined(names)) for names in [_columns(throws)] if names]
    return [action, *columns, *(faces_said(faces, rolled) for rolled, faces in kinds.items() if faces)]


def working(entry: Entry) -> tuple[list[Section], Step | None]:
    exchange = resolve(entry.situation)
    return words.sections(exchange), None if entry.agrees_with(exchange) else reworked("10.1.4")


def luck(entry: Entry) -> None:
    return None


def data(entry: Entry) -> dict[str, Any]:
    hits = sum(taken.casualties for name, taken in entry.effects.items() if name != FIRER)
    effects = {name: vars(taken) for name, taken in entry.effects.items()}
    return {"faces": [throw.roll for throw in _throws(entry)], "hits": hits, "effects": effects}
