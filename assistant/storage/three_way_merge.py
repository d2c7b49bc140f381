"""Two copies of Volley have each changed the same value. Both changes are kept."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import MISSING, fields, is_dataclass, replace
from typing import Any

from assistant.core.errors import InputError


def merge(base: Any, mine: Any, theirs: Any) -> Any:
    """Where both changed the very same thing, `mine`, the later, wins. A class may have its own `merged`."""
    if mine == base:
        return theirs
    if theirs == base:
        return mine
    if isinstance(mine, Mapping) and isinstance(theirs, Mapping):
        base = base if isinstance(base, Mapping) else {}
        parts = {
            key: merge(*(each.get(key, MISSING) for each in (base, mine, theirs)))
            for key in {**theirs, **mine}
        }
        return {key: part for key, part in parts.items() if part is not MISSING}
    if type(mine) is not type(theirs):
        return theirs if mine is MISSING else mine
    if hasattr(mine, "merged"):
        return mine.merged(base if type(base) is type(mine) else None, theirs)
    if (
        isinstance(mine, tuple)
        and all(isinstance(each, str) for each in (*mine, *theirs))
        and not hasattr(mine, "_fields")
    ):
        gone = set(base) - (set(mine) & set(theirs)) if isinstance(base, tuple) else set()
        return tuple(each for each in dict.fromkeys((*theirs, *mine)) if each not in gone)
    if is_dataclass(mine) and not isinstance(mine, type):
        parts = {}
        for each in fields(mine):
            usual = each.default if each.default_factory is MISSING else each.default_factory()
            parts[each.name] = merge(*(getattr(value, each.name, usual) for value in (base, mine, theirs)))
        with suppress(InputError):  # together they may break a rule that each keeps
            return replace(mine, **parts)
    return mine
