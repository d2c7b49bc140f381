"""What a column's name says, once the club has said what its table's columns mean."""

import re
from collections.abc import Iterator, Sequence
from math import inf

from assistant.core.dice_table import Fault, refuse
from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.core.values import fold
from assistant.games.musket_pike.terms import Meaning

Span = tuple[float, float]
ASPECT_KEYS = {"front": 0, "flank": 1}
_ASPECT_WORDS = {"front": "front|фронт", "flank": "flank|фланг"}
_MORE, _LESS = "more|over|above|higher|бол[еь]|выше", "less|under|below|lower|fewer|мен[еь]|ниже"


def _aspect(words: str) -> Span | None:
    found = [ASPECT_KEYS[key] for key, word in _ASPECT_WORDS.items() if re.search(word, words)]
    return (min(found), max(found)) if found else None


def _numbers(words: str) -> Span | None:
    parts = re.split("([0-9]{1,3})", words)
    if len(parts) == 5:
        return (int(parts[1]), int(parts[3])) if int(parts[1]) <= int(parts[3]) else None
    if len(parts) != 3:
        return None
    before, number, after = parts[0], int(parts[1]), parts[2]
    if re.search(r"≥|>=|\bот\b|\bне менее|at least", before) or re.search(rf"\+|{_MORE}", after):
        return number, inf
    if re.search(r"≤|<=|\bдо\b|\bне более|up to|at most", before) or re.search(_LESS, after):
        return -inf, number
    if re.search(f">|{_MORE}", before):
        return number + 1, inf
    return (-inf, number - 1) if re.search(f"<|{_LESS}", before) else (number, number)


def _span(name: str, meaning: Meaning) -> Span | None:
    return (_aspect if meaning is Meaning.ASPECT else _numbers)(fold(name))


def meaning_faults(names: Sequence[str], meaning: Meaning) -> Iterator[Fault]:
    """Each column whose name does not say what it is for, or says the same as an earlier one's."""
    earlier: dict[str, Span] = {}
    for number, name in enumerate(names if meaning is not Meaning.ASK else ()):
        if span := _span(name, meaning):
            same = [other for other, (low, high) in earlier.items() if low <= span[1] and span[0] <= high]
            earlier[name] = span
            if not same:
                continue
            problem = _("It overlaps column “{column}”. If that is meant, let Volley ask.", column=same[0])
        elif meaning is Meaning.ASPECT:
            problem = _("Its name must say “front” or “flank”.")
        else:
            problem = _("Its name must give its numbers, as “2”, “3 to 4” or “5+”.")
        yield Fault(InputError(problem, _("column “{column}”", column=name)), column=number)


def spans(names: Sequence[str], meaning: Meaning) -> list[Span]:
    """The distances, strengths or aspects that each column is for."""
    refuse(fault.error for fault in meaning_faults(names, meaning))
    return [span for name in names if (span := _span(name, meaning))]


def recognised(names: Sequence[str]) -> Meaning:
    """Front and Flank headings speak for themselves. Numbers might be ranges or strengths."""
    speak = len(names) > 1 and not any(meaning_faults(names, Meaning.ASPECT))
    return Meaning.ASPECT if speak else Meaning.ASK
