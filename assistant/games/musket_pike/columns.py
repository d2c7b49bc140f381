"""What a column's name says, once the club has said what its table's columns mean."""

import re
from collections.abc import Sequence
from itertools import combinations
from math import inf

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


def spans(names: Sequence[str], meaning: Meaning) -> list[Span]:
    """The distances, strengths or aspects that each column is for."""
    found = []
    for name in names:
        if span := (_aspect if meaning is Meaning.ASPECT else _numbers)(fold(name)):
            found.append(span)
        elif meaning is Meaning.ASPECT:
            raise InputError(_("Its name must say “front” or “flank”."), _("column “{column}”", column=name))
        else:
            problem = _("Its name must give its numbers, as “2”, “3 to 4” or “5+”.")
            raise InputError(problem, _("column “{column}”", column=name))
    for (first, one), (second, other) in combinations(zip(names, found, strict=True), 2):
        if max(one[0], other[0]) <= min(one[1], other[1]):
            problem = _("It overlaps column “{column}”. If that is meant, let Volley ask.", column=first)
            raise InputError(problem, _("column “{column}”", column=second))
    return found
