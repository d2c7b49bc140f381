"""What half-filled editors hold (docs/formats.md). It is kept as typed, so only its shape is checked."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar, get_args, get_origin

from cattrs import BaseValidationError
from cattrs.preconf.json import make_converter

from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.storage.files import read_json, without_version, write_text

T = TypeVar("T")
VERSION = 1
_MEGABYTES = 32  # the largest chart that the limits allow fits


def _is_mapping(kind: object) -> bool:
    return (get_origin(kind) or kind) in (Mapping, dict)


def _as_pairs(mapping: Mapping[object, object]) -> list[list[object]]:
    """Its keys may be more than texts."""
    return [[_CONVERTER.unstructure(each) for each in pair] for pair in mapping.items()]


def _from_pairs(pairs: list[list[object]], kind: object) -> dict[object, object]:
    keys, values = get_args(kind)
    return {_CONVERTER.structure(key, keys): _CONVERTER.structure(value, values) for key, value in pairs}


_CONVERTER = make_converter()
_CONVERTER.register_unstructure_hook_func(_is_mapping, _as_pairs)
_CONVERTER.register_structure_hook_func(_is_mapping, _from_pairs)


def load(path: Path, kind: type[T]) -> T:
    with within(str(path)):
        data = without_version(read_json(path, _MEGABYTES, own=True), VERSION)
        try:
            return _CONVERTER.structure(data["typed"], kind)
        except (BaseValidationError, KeyError, TypeError):
            raise InputError(_("The file is damaged, or is not one of Volley’s.")) from None


def save(path: Path, typed: object) -> None:
    write_text(path, json.dumps({"version": VERSION, "typed": _CONVERTER.unstructure(typed)}))
