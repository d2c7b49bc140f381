"""A club's tests as a set, in which each has a key and a name of its own."""

import re
from collections.abc import Container, Mapping
from dataclasses import replace
from itertools import count

from assistant.core.messages import Label, Msg, _, joined, ngettext
from assistant.core.values import NAME, fold
from assistant.games.club_tests.definition import ClubTest, is_called


def free_key(name: str, taken: Container[str]) -> str:
    stem = "_".join(re.findall(r"\w+", fold(name)))[:50] or "key"
    return next(key for n in count(1) if (key := stem if n == 1 else f"{stem}_{n}") not in taken)


def is_taken(name: Label, tests: Mapping[str, ClubTest]) -> bool:
    return any(is_called(test.label, text) for test in tests.values() for text in name)


def _numbered(name: Label, number: int) -> Label:
    return Label(*(f"{text[: NAME.longest - 5]} ({number})" for text in name))


def added(own: Mapping[str, ClubTest], brought: Mapping[str, ClubTest]) -> tuple[dict[str, ClubTest], Msg]:
    """None of the club's own is replaced. The message says what became of those that were brought."""
    tests, notes = dict(own), []
    for key, test in brought.items():
        name = test.label
        if test in own.values():
            notes.append(_("“{name}” is here already.", name=name))
            continue
        if is_taken(name, tests):
            free = next(new for n in count(2) if not is_taken(new := _numbered(name, n), tests))
            notes.append(_("The name “{name}” is taken, so the new one is “{free}”.", name=name, free=free))
            test = replace(test, label=free)
        tests[free_key(key, tests) if key in tests else key] = test
    total = ngettext("{n} test is added.", "{n} tests are added.", len(tests) - len(own))
    return tests, joined([total, *notes], " ")
