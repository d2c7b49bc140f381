"""A logged volley in words. The numbers are the recorded ones; only the working is worked out again."""

from fractions import Fraction
from typing import Any

from assistant.battle.record import reworked
from assistant.battle.rpf.unit_memory import Entry
from assistant.core.dice import faces_said
from assistant.core.messages import Msg, _, joined
from assistant.core.steps import Section, Step
from assistant.games.rpf import working as words
from assistant.games.rpf.tables import SIDES
from assistant.games.rpf.volley import resolve


def outcome(entry: Entry) -> Msg:
    said = words.hits_said(sum(entry.hits))
    if len(entry.targets) == 1 and entry.hits == entry.losses:
        return said
    each = (joined([name or "—", lost], ": ") for name, lost in zip(entry.targets, entry.losses, strict=True))
    return _("{hits}; losses — {losses}", hits=said, losses=joined(each))


def dice_parts(entry: Entry) -> list[Msg]:
    needed = joined(words.dice_parts(entry.automatic_hits, entry.dice))
    thrown = [faces_said(entry.faces, entry.rolled) if entry.faces else _("Hits typed")] if entry.dice else []
    return [*([_("Reaction fire")] if entry.situation.reaction else []), needed, *thrown]


def working(entry: Entry) -> tuple[list[Section], Step | None]:
    volley = resolve(entry.situation)
    return words.sections(volley), None if entry.agrees_with(volley) else reworked("14.3/modifiers")


def luck(entry: Entry) -> tuple[int, Fraction]:
    return sum(entry.hits), entry.automatic_hits + Fraction(sum(entry.dice), SIDES)


def data(entry: Entry) -> dict[str, Any]:
    return {"faces": entry.faces, "hits": sum(entry.hits), "losses": entry.losses, "chances": entry.chances}


def sides(entry: Entry) -> list[Msg]:
    return []
