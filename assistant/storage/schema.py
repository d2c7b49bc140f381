"""Turns plain data into the frozen values of the rules and back, naming the key of whatever is wrong."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import MISSING, Field, fields, is_dataclass
from decimal import Decimal
from difflib import get_close_matches
from enum import StrEnum
from fractions import Fraction
from typing import Annotated, Any, TypeVar, get_args, get_origin, get_type_hints

from cattrs import BaseValidationError, Converter
from cattrs.cols import homogenous_tuple_structure_factory, mapping_structure_factory
from cattrs.errors import AttributeValidationNote, IterableValidationNote
from cattrs.gen import make_dict_structure_fn

from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.core.values import excerpt, read_choice, read_flag

T = TypeVar("T")
Plain = dict[str, Any]  # a table of keys, as TOML and JSON hold it
Kind = Any  # an annotation, such as tuple[Row[Label], ...]; Python has no type for those yet
Hook = Callable[[object, Kind], object]
_converter = Converter(omit_if_default=True, unstruct_collection_overrides={tuple: list})


def require_table(value: object) -> Plain:
    if not isinstance(value, dict):
        raise InputError(_("A table of keys is needed here, not “{value}”.", value=excerpt(value)))
    return value


def check_keys(value: object, known: Collection[str], required: Collection[str] = ()) -> Plain:
    table = require_table(value)
    for key in table:
        if key not in known:
            near = get_close_matches(excerpt(key).lower(), known, 1)
            problem = _("Unknown key. Did you mean {key}?", key=near[0]) if near else _("Unknown key.")
            raise InputError(problem, excerpt(key))
    for key in required:
        if key not in table:
            raise InputError(_("This key is required."), key)
    return table


def _read(value: object, kind: Kind) -> object:
    """With the reader that the annotation carries."""
    return get_args(kind)[1].read(value)


def _is_record(kind: Kind) -> bool:
    return is_dataclass(get_origin(kind) or kind)


def _declared(kind: Kind) -> tuple[Field[object], ...]:
    """A record's fields, with quoted types replaced by the types themselves, which cattrs needs."""
    record: Kind = get_origin(kind) or kind
    for field in fields(record):
        if isinstance(field.type, str):
            field.type = get_type_hints(record, include_extras=True)[field.name]
    return fields(record)


def _record(kind: Kind) -> Hook:
    declared = _declared(kind)
    build = make_dict_structure_fn(kind, _converter)
    known = {field.name for field in declared}
    required = [f.name for f in declared if f.default is MISSING and f.default_factory is MISSING]
    return lambda value, _kind: build(check_keys(value, known, required), kind)


def _list(kind: Kind) -> Hook:
    build = homogenous_tuple_structure_factory(kind, _converter)

    def structure(value: object, _kind: Kind) -> object:
        if not isinstance(value, list):
            raise InputError(_("A list is needed here: write a heading in double brackets, or [ … ]."))
        return build(value, kind)

    return structure


def _mapping(kind: Kind) -> Hook:
    build = mapping_structure_factory(kind, _converter)

    def structure(value: object, _kind: Kind) -> object:
        table = require_table(value)
        if len(built := build(table, kind)) < len(table):
            raise InputError(_("Two of these keys differ only in letter case or spacing."))
        return built

    return structure


def _plain_record(kind: Kind) -> Callable[[object], Plain]:
    _declared(kind)
    return _converter.gen_unstructure_attrs_fromdict(kind)


def _table(kind: Kind) -> Callable[[Mapping[object, object]], Plain]:
    """Keys are text in TOML and JSON, even those that are numbers."""
    plain = _converter.get_unstructure_hook(get_args(kind)[1])
    return lambda mapping: {str(key): plain(value) for key, value in mapping.items()}


def _plain(value: object) -> object:
    """A value that TOML and JSON both hold exactly."""
    if value is None:
        return "-"
    if plain := getattr(value, "plain", None):
        return plain()
    if isinstance(value, Decimal | Fraction) and value == int(value):
        return int(value)
    if isinstance(value, Decimal):
        return float(value) if Decimal(repr(float(value))) == value else f"{value:f}"
    return str(value) if isinstance(value, Fraction | StrEnum) else value


def _is(origin: object) -> Callable[[object], bool]:
    return lambda kind: get_origin(kind) is origin


_converter.register_structure_hook(bool, lambda value, _kind: read_flag(value))
_converter.register_structure_hook(StrEnum, read_choice)
_converter.register_unstructure_hook(StrEnum, str)
_converter.register_structure_hook_factory(_is_record, _record)
_converter.register_unstructure_hook_factory(_is_record, _plain_record)
_converter.register_structure_hook_factory(_is(tuple), _list)
_converter.register_structure_hook_factory(_is(Mapping), _mapping)
_converter.register_structure_hook_func(_is(Annotated), _read)
_converter.register_unstructure_hook_func(_is(Annotated), _plain)
_converter.register_unstructure_hook_factory(_is(Mapping), _table)


def _first_fault(error: BaseException) -> InputError:
    path = ""
    while isinstance(error, BaseValidationError):
        error = error.exceptions[0]
        for note in getattr(error, "__notes__", ()):
            if isinstance(note, AttributeValidationNote):
                path += f".{note.name}"
            elif isinstance(note, IterableValidationNote):
                path += f"[{note.index + 1}]" if isinstance(note.index, int) else f".{excerpt(note.index)}"
    if not isinstance(error, InputError):
        error = InputError(_("This value cannot be read."))
    path += "".join(f".{key}" for key in error.where if isinstance(key, str))
    places = [place for place in error.where if not isinstance(place, str)]
    return InputError(error.problem, *filter(None, [path.removeprefix(".")]), *places)


def subscripted(generic: Kind, *arguments: object) -> Kind:
    """`generic[arguments]`, where those are known only at run time."""
    return generic[arguments]


def structure(data: object, kind: type[T]) -> T:
    try:
        return _converter.structure(data, kind)
    except (BaseValidationError, InputError) as error:
        raise _first_fault(error) from None


def structure_keys(data: object, kinds: Mapping[str, Kind], required: Collection[str] = ()) -> Plain:
    """A table that is no dataclass: each key is read as its own kind."""
    values = {}
    for key, value in check_keys(data, kinds, required).items():
        with within(key):
            values[key] = structure(value, kinds[key])
    return values


def unstructure(value: object) -> Plain:
    """Plain data, without the keys that are at their defaults."""
    data: Plain = _converter.unstructure(value)
    return data


def spelt_out(record: object) -> Plain:
    """A flat record with every key, defaults too."""
    return {key: _converter.unstructure(value) for key, value in vars(record).items()}
