"""Frozen dataclasses that are quick to define."""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


def _define(kind: Any, kw_only: bool) -> Any:
    """`dataclass` would compile the comparison, the hash and the repr for each class at every start."""
    kind.__doc__ = kind.__doc__ or kind.__name__  # or it spells out the signature
    dataclass(kind, frozen=True, kw_only=kw_only, eq=False, repr=False)  # type: ignore[call-overload]
    compared = [each.name for each in fields(kind) if each.compare]
    key = attrgetter(*compared or ["__class__"])

    def equal(self: object, other: object) -> Any:
        return key(self) == key(other) if other.__class__ is self.__class__ else NotImplemented

    kind.__eq__, kind.__hash__, kind.__repr__ = equal, lambda self: hash(key(self)), _spelt
    return kind


def _spelt(self: Any) -> str:
    values = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(values)})"


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(kind: type[T]) -> type[T]:
    """As `dataclass(frozen=True)`."""
    defined: type[T] = _define(kind, kw_only=False)
    return defined


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(field,))
def frozen_by_keyword(kind: type[T]) -> type[T]:
    """As `dataclass(frozen=True, kw_only=True)`."""
    defined: type[T] = _define(kind, kw_only=True)
    return defined
