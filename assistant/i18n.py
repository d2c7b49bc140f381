"""Puts messages into words."""

import gettext
import locale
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
    with (Path(__file__).parent / "locale" / f"{language}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def say(value: object, language: str) -> str:
    """A message, or one of its parameters, in a language."""
    if isinstance(value, Msg):
        if not value.text:
            return ""
        catalogue = _catalogue(language)
        if value.plural:
            template = catalogue.ngettext(value.text, value.plural, abs(int(str(value.params["n"]))))
        elif value.context:
            template = catalogue.pgettext(value.context, value.text)
        else:
            template = catalogue.gettext(value.text)
        return template.format_map({name: say(param, language) for name, param in value.params.items()})
    if isinstance(value, RunOn):
        said = say(value.text, language)
        return said[:1].lower() + said[1:]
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

        names.append(locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ""))
    wanted = (locale.normalize(name)[:2] for name in next(filter(None, names), "en").split(":"))
    return next((code for code in wanted if code in LANGUAGES), "en")
