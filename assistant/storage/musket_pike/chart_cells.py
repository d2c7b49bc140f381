"""A fire chart's cells as people write them, in either language, and as charts print them."""

import re
from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from assistant.core.errors import InputError
from assistant.core.messages import _, joined
from assistant.core.values import DASHES, NAME, excerpt, fold
from assistant.games.musket_pike.charts import HITS, Result


class Sense(StrEnum):
    """What a word or a sign in a cell stands for."""

    CASUALTIES = "casualties"
    FORMATION = "formation"
    MORALE = "morale"
    NOTE = "note"
    NOTHING = "nothing"


SENSES = {
    Sense.CASUALTIES: _("A casualty hit"),
    Sense.FORMATION: _("A formation hit"),
    Sense.MORALE: _("A morale check"),
    Sense.NOTE: _("Keep it as a note"),
    Sense.NOTHING: _("No effect"),
}
Signs = Mapping[str, Sense]  # what the player has said of a chart's own signs, by their folded text

_NO_EFFECT = ("-", "--", "ne", "no effect", "нет", "без эффекта")
_TOKEN = re.compile(
    r"[ ,;+/]*(?:(?P<count>[0-9]+(?![.,/]?[0-9]))? ?(?:"
    r"(?:(?P<morale>morale checks?|morale|mc|m|проверка морали|мораль|пм|м)(?: ?(?P<at>[+-][0-9]+)(?= ?$))?"
    r"|(?P<formation>formation hits?|formation|form|fh|f|(?:хит\w* )?(?:постр|стро)\w*)"
    r"|(?P<casualties>casualty hits?|casualt\w+|cas|ch|c|hits?|(?:хит\w* )?пот\w*))(?![^\W\d])"
    r"|(?P<word>[^\W\d]+))"
    r"|(?P<bare>[0-9]+)(?![.,/]?[0-9])"
    r"|(?P<symbol>[^\w\s,;+/.()-]+))\.?[ ,;+/]*",
    re.IGNORECASE,
)


class _Token(NamedTuple):
    sense: Sense | None  # None for a sign that nobody has explained
    hits: int = 1
    text: str = ""


def _unreadable(text: str) -> InputError:
    return InputError(
        _("“{value}” cannot be read. Write a cell as “2 cas, 1 form, MC (a note)”.", value=excerpt(text))
    )


def _tokens(text: str, signs: Signs) -> Iterator[_Token]:
    """A number belongs to the word of hits that follows it. Any other is casualty hits, if it comes first."""
    words = re.sub(r"^([0-9]+)[.,]00?$", r"\1", " ".join(text.partition("(")[0].translate(DASHES).split()))
    position = len(words) if fold(words) in _NO_EFFECT else 0
    while position < len(words):
        if not (found := _TOKEN.match(words, position)):
            raise _unreadable(text)
        sign, number = found["word"] or found["symbol"] or "", found["count"] or found["bare"]
        printed = (sense for sense in (Sense.MORALE, Sense.FORMATION, Sense.CASUALTIES) if found[sense])
        sense = signs.get(fold(sign)) if sign else next(printed, Sense.NOTHING)
        if sense in (Sense.CASUALTIES, Sense.FORMATION, None):
            yield _Token(sense, HITS.read(number or 1), sign)
        elif number and position:  # the number in "form 2" is no casualty hit
            raise _unreadable(text)
        else:
            yield from [_Token(Sense.CASUALTIES, HITS.read(number))] if number else ()
            yield _Token(sense, text=sign)
        yield from [_Token(Sense.NOTE, text=found["at"].replace("-", "−"))] if found["at"] else ()
        position = found.end()


def signs_in(text: str) -> list[str]:
    """The words and symbols in a cell that Volley does not know by itself."""
    try:
        return [token.text for token in _tokens(text, {}) if token.sense is None]
    except InputError:
        return []


def read_cell(text: str, signs: Signs | None = None) -> Result:
    """ "2 cas, 1 form, MC (a note)", a short form such as "1M" or "MC+1", or a dash for no effect."""
    body, bracket, note = text.strip().partition("(")
    if not body and not bracket:
        raise InputError(_("The cell is empty. Put a dash for no effect."))
    if ")" in note and not note.endswith(")"):
        raise _unreadable(text)
    counts, notes = dict[Sense, int](), []
    for sense, count, sign in _tokens(text, signs or {}):
        if sense is None:
            problem = _(
                "“{value}” cannot be read: “{sign}” is unknown.", value=excerpt(text), sign=excerpt(sign)
            )
            raise InputError(joined([problem, _("Write a cell as “2 cas, 1 form, MC (a note)”.")], " "))
        if sense in counts and not sign:
            raise _unreadable(text)
        if sense is Sense.NOTE:
            notes.append(sign)
        elif sense is not Sense.NOTHING:
            counts[sense] = HITS.read(counts.get(sense, 0) + count)
    note = NAME.read(", ".join(filter(None, [*notes, note.removesuffix(")").strip()])))
    return Result(
        counts.get(Sense.CASUALTIES, 0), counts.get(Sense.FORMATION, 0), Sense.MORALE in counts, note
    )
