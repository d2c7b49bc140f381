"""Puts messages into words."""

import gettext
import os
import sys
from decimal import Decimal
from fractions import Fraction
from functools import cache
from pathlib import Path

from assistant.core.messages import Label, Msg, RunOn, mixed, pgettext

LANGUAGES = {"ru": "Русский", "en": "English"}
_DECIMAL_MARK = pgettext("decimal mark", ".")


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    with Path(__file__).with_name("locale").joinpath(language, "LC_MESSAGES", "volley.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


@cache
def _translated(text: str, context: str | None, language: str) -> str:
    if not text:  # gettext keeps the catalogue's header under the empty text
        return ""
    catalogue = _catalogue(language)
    return catalogue.pgettext(context, text) if context else catalogue.gettext(text)


def _template(message: Msg, language: str) -> str:
    if message.plural:
        count = abs(int(str(message.params["n"])))
        return _catalogue(language).ngettext(message.text, message.plural, count)
    return _translated(message.text, message.context, language)


def say(value: object, language: str) -> str:
    """A message, or one of its parameters, in a language."""
    if isinstance(value, str):  # most parameters are
        return str(value)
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
