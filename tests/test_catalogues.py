import ast
from gettext import GNUTranslations
from io import BytesIO
from string import Formatter

import catalogues
import pytest
from babel.messages.mofile import write_mo

from assistant.core.messages import Msg
from assistant.i18n import LANGUAGES, say

TEMPLATE = catalogues.extract()


def keys(catalogue):
    return {(message.context, message.id) for message in catalogue if message.id}


def placeholders(text):
    return {name for _text, name, _spec, _conversion in Formatter().parse(text) if name}


def test_every_language_but_english_has_a_catalogue():
    assert {path.stem for path in catalogues.sources()} == set(LANGUAGES) - {"en"}


@pytest.mark.parametrize("path", catalogues.sources(), ids=lambda path: path.stem)
def test_no_message_is_missing_stale_or_fuzzy(path):
    catalogue = catalogues.read(path)
    assert keys(catalogue) == keys(TEMPLATE), "run packaging/catalogues.py"
    assert not catalogue.obsolete
    for message in filter(lambda message: message.id, catalogue):
        source, forms = (
            (message.id[1], message.string) if message.pluralizable else (message.id, [message.string])
        )
        assert not message.fuzzy, source
        assert all(form and placeholders(form) == placeholders(source) for form in forms), source


def test_every_message_in_the_source_is_extracted():
    """Babel does not look inside f-strings, and cannot read a message that is built at run time."""
    known = {message.id[0] if message.pluralizable else message.id for message in TEMPLATE}
    for path in (catalogues.ROOT / "assistant").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "ngettext", "pgettext"):
                assert ast.literal_eval(node.args[node.func.id == "pgettext"]) in known, path


@pytest.mark.parametrize("path", catalogues.sources(), ids=lambda path: path.stem)
def test_every_message_is_said_as_gettext_would_say_it(path):
    write_mo(compiled := BytesIO(), catalogues.read(path))
    theirs = GNUTranslations(BytesIO(compiled.getvalue()))
    for message in filter(lambda message: message.id, TEMPLATE):
        text, plural = message.id if message.pluralizable else (message.id, None)
        for n in (0, 1, 2, 5, 11, 21, 22):
            if plural:
                wanted = theirs.ngettext(text, plural, n)
            else:
                wanted = theirs.pgettext(message.context, text) if message.context else theirs.gettext(text)
            params = {name: name for name in placeholders(wanted)} | {"n": n}
            assert say(Msg(text, params, plural, message.context), path.stem) == wanted.format_map(params)


@pytest.mark.parametrize("stem", ["колонк", "домашн", "теста реакции", "параграф", "импорт", "экспорт"])
def test_russian_has_no_second_word_for_a_settled_term(stem):
    assert stem not in (catalogues.ROOT / "translations" / "ru.po").read_text("utf-8").lower()
