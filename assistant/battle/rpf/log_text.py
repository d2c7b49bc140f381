"""A logged volley in words. The numbers are the recorded ones; only the working is worked out again."""

from assistant.battle.doubts import reworked
from assistant.battle.rpf.unit_memory import Entry
from assistant.core.answer import Answer, Die, State
from assistant.core.dice import D20
from assistant.core.messages import Msg, _, joined
from assistant.core.steps import Section, Step
from assistant.games.rpf import working as words
from assistant.games.rpf.volley import resolve


def _outcome(entry: Entry) -> Msg:
    said = words.hits_said(sum(entry.hits))
    if len(entry.targets) == 1 and entry.hits == entry.losses:
        return said
    each = (joined([name or "—", lost], ": ") for name, lost in zip(entry.targets, entry.losses, strict=True))
    return _("{hits}; losses — {losses}", hits=said, losses=joined(each))


def answer(entry: Entry) -> Answer:
    return Answer(
        tuple(words.dice_parts(entry.automatic_hits, entry.dice)),
        State.SETTLED,
        dice=tuple(Die(D20, face=face) for face in entry.faces),
        rolled=entry.rolled,
        result=(_outcome(entry),),
        subject=_("Reaction fire") if entry.situation.reaction else None,
        about=(_("Hits typed"),) if entry.dice and not entry.faces else (),
    )


def working(entry: Entry) -> tuple[list[Section], Step | None]:
    volley = resolve(entry.situation)
    return words.sections(volley), None if entry.agrees_with(volley) else reworked("14.3/modifiers")
