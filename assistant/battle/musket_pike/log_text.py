"""A logged exchange in words. The numbers are the recorded ones; only the working is worked out again."""

from collections.abc import Callable, Iterable

from assistant.battle.doubts import reworked
from assistant.battle.musket_pike.unit_memory import Entry, outcomes
from assistant.core.answer import Answer, State
from assistant.core.dice import faces_said
from assistant.core.messages import Msg, _, joined
from assistant.core.steps import SOURCES, Section, Source, Step
from assistant.games.musket_pike import working as words
from assistant.games.musket_pike.exchange import Effect, resolve
from assistant.games.musket_pike.situation import FIRER, Result, Throw
from assistant.games.musket_pike.terms import Action


def _note(entry: Entry, name: str) -> str:
    """Few results have one, so the exchange is seldom worked out for it."""
    situation = entry.situation
    replies = (result for target in situation.targets.values() for result in target.reply_results)
    noted = any(result and result.note for result in (*(shot.result for shot in situation.shots), *replies))
    return words.notes_on(name, resolve(situation).stages) if noted else ""


def said_of(entry: Entry, name: str, words_for: Callable[[Result], Msg] | None = None) -> Msg:
    text = Effect(**vars(entry.effects[name])).said(_note(entry, name), words_for)
    known = name == FIRER or name in entry.situation.targets
    text = words.with_outcomes(text, outcomes(entry.situation, name) if known else ())
    return joined([entry.shooter if name == FIRER else name, text], ": ")


def columns_of(throws: Iterable[Throw]) -> list[str]:
    return list(dict.fromkeys(throw.column for throw in throws if throw.column))


def rolls(entry: Entry) -> list[Throw]:
    situation = entry.situation
    order = dict.fromkeys([*entry.targets, *situation.targets])
    enemies = (situation.targets[name] for name in order if name in situation.targets)
    replies = [throw for enemy in enemies if not enemy.lost for throw in enemy.reply_throws]
    return [throw for throw in [shot.throw for shot in situation.shots] + replies if throw.roll is not None]


def answer(entry: Entry) -> Answer:
    throws = rolls(entry)
    kinds = {
        rolled: tuple(t.roll for t in throws if t.rolled is rolled and t.roll is not None)
        for rolled in (True, False)
    }
    action = words.action_name(entry.situation.action, entry.situation.in_hex)
    if entry.situation.action is Action.REACTION:
        action = _("{action} ({source})", action=action, source=SOURCES[Source.ABSENT])
    columns = [_("Column: {name}", name=joined(names)) for names in [columns_of(throws)] if names]
    thrown = (faces_said(faces, rolled) for rolled, faces in kinds.items() if faces)
    result = (said_of(entry, name) for name in entry.effects)
    return Answer((action,), State.SETTLED, result=tuple(result), about=(*columns, *thrown))


def working(entry: Entry) -> tuple[list[Section], Step | None]:
    exchange = resolve(entry.situation)
    return words.sections(exchange), None if entry.agrees_with(exchange) else reworked("10.1.4")
