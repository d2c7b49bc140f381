"""Players' words, from content/<language>.toml. The English file explains the notation."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from assistant.core.messages import _
from assistant.core.values import fold
from assistant.i18n import LANGUAGES, say

_Table = Mapping[str, "str | _Table"]


class Entry(NamedTuple):
    key: str  # a fact, such as "target.cover"
    value: str
    phrase: str  # with every @name written out


def _flat(table: _Table, above: str) -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, str):
            yield above + key, value
        else:
            yield from _flat(value, f"{above}{key}.")


@cache
def _file(language: str) -> dict[str, dict[str, str]]:
    content = tomllib.loads((Path(__file__).parent / f"content/{language}.toml").read_text("utf-8"))
    return {name: dict(_flat(table, "")) for name, table in content.items()}


def section(name: str, language: str) -> Mapping[str, str]:
    """Its texts, by their dotted keys."""
    return _file(language)[name]


@cache
def word_list(name: str, key: str) -> tuple[str, ...]:
    """A plain list of words, in every language and folded."""
    texts = (section(name, language)[key] for language in sorted(LANGUAGES))
    return tuple(fold(" ".join(texts)).replace(";", " ").split())


@cache
def synonym_groups() -> list[tuple[str, ...]]:
    """Words of either language that mean the same, or nearly so."""
    return [word_list("words", key) for key in section("words", "en")]


@cache
def _named(name: str, language: str) -> list[str]:
    if text := section("sets", language).get(name):
        return phrases(text, language)
    return section("words", language)[name].partition(";")[0].split()


def phrases(text: str, language: str) -> list[str]:
    """The phrases of a list, with every @name written out."""
    found = []
    for phrase in filter(None, map(str.strip, text.split(","))):
        if re.fullmatch(r"@\w+", phrase):
            found += _named(phrase[1:], language)
        else:
            found.append(re.sub(r"@(\w+)", lambda name: "|".join(_named(name[1], language)), phrase))
    return found


@cache
def entries(name: str) -> list[Entry]:
    """A section's phrases in every language. An entry that is no fact has an empty value."""
    found = []
    for language in LANGUAGES:
        for path, text in section(name, language).items():
            key, value = path.rsplit(".", 1) if "." in path else (path, "")
            found += [Entry(key, value, phrase) for phrase in phrases(text, language)]
    return found


def unusual(record: object) -> dict[str, object]:
    """What is worth writing of a part of a shot: the fields that are not at their defaults."""
    assert is_dataclass(record)
    return {
        each.name: value for each in fields(record) if (value := getattr(record, each.name)) != each.default
    }


def written(name: str, key: str, value: object, language: str) -> str:
    """The phrase that Volley itself uses for a fact's value."""
    texts, length = section(name, language), _("{distance} cm", distance=value)
    text = texts.get(f"{key}.{str(value).lower()}") or texts[f"{key}.number"]
    phrase = text.partition(",")[0].strip().removeprefix("=")
    return phrase.replace("#", say(value, language)).replace("~", say(length, language))
