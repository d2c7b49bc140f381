"""Puts messages into words."""

import gettext
import json
import os
import sys
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import NamedTuple

from assistant.core.messages import Label, Msg, RunOn, mixed, pgettext

LANGUAGES = {"ru": "Русский", "en": "English"}
_DECIMAL_MARK = pgettext("decimal mark", ".")


class _Catalogue(NamedTuple):
    """As packaging/catalogues.py compiles it: JSON loads three times as fast as a .mo file."""

    forms: dict[str, list[str]]  # by a message's context and text, with a bar between them
    plural: Callable[[int], int]


@cache
def _catalogue(language: str) -> _Catalogue:
    if language == "en":
        return _Catalogue({}, lambda n: int(n != 1))
    compiled = json.loads((Path(__file__).parent / "locale" / f"{language}.json").read_bytes())
    return _Catalogue(compiled["forms"], gettext.c2py(compiled["plural"]))


def _template(message: Msg, language: str) -> str:
    catalogue = _catalogue(language)
    forms = catalogue.forms.get(f"{message.context or ''}|{message.text}")
    if not message.plural:
        return forms[0] if forms else message.text
    count = abs(int(str(message.params["n"])))
    return forms[catalogue.plural(count)] if forms else message.text if count == 1 else message.plural


def say(value: object, language: str) -> str:
    """A message, or one of its parameters, in a language."""
    if isinstance(value, Msg):
        params = {name: say(param, language) for name, param in value.params.items()}
        return _template(value, language).format_map(params)
    if isinstance(value, RunOn):
        said = say(value.text, language)
        return said if value.name and language == "en" else said[:1].lower() + said[1:]
    if isinstance(value, Label):
        return str(getattr(value, language))
    if isinstance(value, int | Fraction):
        return mixed(value)
    if isinstance(value, Decimal):
        digits = f"{value:f}"
        if "." in digits:
            digits = digits.rstrip("0").rstrip(".")
        return digits.replace(".", say(_DECIMAL_MARK, language))
    return str(value)


def system_language() -> str:
    names = [os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    if sys.platform == "win32":
        import ctypes
        import locale

        names.append(locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ""))
    wanted = (name[:2].lower() for name in next(filter(None, names), "en").split(":"))
    return next((code for code in wanted if code in LANGUAGES), "en")
