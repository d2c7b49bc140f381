"""Frozen dataclasses that are quick to define.

`dataclass(frozen=True)` compiles six methods for each class at every start. Here it compiles only the two
that keep it frozen, and the others are shared.
"""

from collections.abc import Callable
from dataclasses import MISSING, dataclass, field, fields
from inspect import Parameter, Signature
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


def _signature(kind: Any) -> Signature:
    parameters = (
        Parameter(
            each.name,
            Parameter.KEYWORD_ONLY if each.kw_only else Parameter.POSITIONAL_OR_KEYWORD,
            default=Parameter.empty if each.default is each.default_factory is MISSING else each.default,
        )
        for each in sorted(fields(kind), key=attrgetter("kw_only"))
    )
    return Signature([Parameter("self", Parameter.POSITIONAL_ONLY), *parameters])


def _initialiser(kind: Any) -> Callable[..., None]:
    declared = fields(kind)
    defaults, by_place = {each.name: each.default for each in declared}, kind.__match_args__
    makers = {each.name: each.default_factory for each in declared if each.default_factory is not MISSING}
    required = {name for name, default in defaults.items() if default is MISSING} - makers.keys()
    check, signature = hasattr(kind, "__post_init__"), _signature(kind)

    def initialise(self: Any, /, *placed: object, **named: object) -> None:
        given = dict(zip(by_place, placed, strict=False), **named) if placed else named
        values = defaults | given
        for name, make in makers.items():
            if name not in given:
                values[name] = make()
        if (
            len(values) > len(defaults)
            or len(given) < len(placed) + len(named)
            or not given.keys() >= required
        ):
            signature.bind(self, *placed, **named)  # raises the TypeError that says what is wrong
        vars(self).update(values)
        if check:
            self.__post_init__()

    vars(initialise)["__signature__"] = signature
    return initialise


def _spelt(self: Any) -> str:
    values = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self))
    return f"{type(self).__qualname__}({', '.join(values)})"


def _define(kind: Any, kw_only: bool) -> None:
    kind.__doc__ = kind.__doc__ or kind.__name__  # or `dataclass` spells out the signature
    dataclass(frozen=True, kw_only=kw_only, init=False, eq=False, repr=False)(kind)
    key = attrgetter(*[each.name for each in fields(kind) if each.compare] or ["__class__"])

    def equal(self: object, other: object) -> Any:
        return key(self) == key(other) if other.__class__ is self.__class__ else NotImplemented

    kind.__init__ = _initialiser(kind)
    kind.__eq__, kind.__hash__, kind.__repr__ = equal, lambda self: hash(key(self)), _spelt


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(kind: type[T]) -> type[T]:
    """As `dataclass(frozen=True)`."""
    _define(kind, kw_only=False)
    return kind


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(field,))
def frozen_by_keyword(kind: type[T]) -> type[T]:
    """As `dataclass(frozen=True, kw_only=True)`."""
    _define(kind, kw_only=True)
    return kind
