"""The articles, read from content/<language>/<game>.toml."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from assistant.core.steps import Source
from assistant.games import Game

_CONTENT = Path(__file__).parent / "content"
_NOTES = {"ruling": Source.RULING, "misprint": Source.MISPRINT, "absent": Source.ABSENT}
_HEADER = re.compile(r'\n\["?([^]"\n]+)"?\](?=\n)')
_CITE = re.compile(r'\ncite = (".*")')
LINK = re.compile(r"\[([^\]]+)\]\(([^)]+)\)")


class Article(NamedTuple):
    rule: str
    game: Game
    title: str
    cite: str  # the subheading or table row, in a word or two
    words: str  # what else players call it; for search only
    text: str
    notes: tuple[tuple[Source, str], ...]
    under: str = ""  # for a heading with no number: the paragraph that it follows

    @property
    def number(self) -> str:
        """The printed paragraph number; empty under a heading that has none."""
        return self.rule.partition("/")[0] if self.rule[0].isdigit() else ""

    @property
    def citation(self) -> str:
        return " · ".join(filter(None, (self.number, self.cite)))

    @property
    def heading(self) -> str:
        return f"{self.number} {self.title}".lstrip()


def _parsed(text: str) -> dict[str, Any]:
    import tomllib  # the first screen needs only citations

    return tomllib.loads(text)


@cache
def _tables(game: Game, language: str) -> dict[str, str]:
    """Each article's TOML, not yet parsed."""
    parts = _HEADER.split("\n" + (_CONTENT / language / f"{game}.toml").read_text("utf-8"))
    return dict(zip(parts[1::2], parts[2::2], strict=True))


@cache
def _article(rule: str, language: str, game: Game) -> Article:
    entry = _parsed(_tables(game, language)[rule])
    notes = tuple((source, text) for key, source in _NOTES.items() for text in entry.get(key, ()))
    text, under = entry["text"].strip(), entry.get("under", "")
    return Article(rule, game, entry["title"], entry["cite"], entry["words"], text, notes, under)


@cache
def articles(game: Game, language: str) -> dict[str, Article]:
    return {rule: _article(rule, language, game) for rule in _tables(game, language)}


def every_article(language: str) -> list[Article]:
    return [each for game in Game for each in articles(game, language).values()]


def article(rule: str, language: str, game: Game | None = None) -> Article:
    """With no game given, the first that has this rule."""
    game = game or next((each for each in Game if rule in _tables(each, language)), next(iter(Game)))
    return _article(rule, language, game)


@cache
def cited(rule: str, language: str, game: Game) -> Article:
    """The article with nothing in it but its citation."""
    (cite,) = _CITE.findall(_tables(game, language)[rule])
    return Article(rule, game, "", json.loads(cite), "", "", ())


def without_links(text: str) -> str:
    return LINK.sub(r"\1", text)


@cache
def glossary_entries() -> dict[str, Any]:
    return _parsed((_CONTENT / "glossary.toml").read_text("utf-8"))


@cache
def glossary() -> list[dict[str, str]]:
    """The terms that articles go by: each one's rule, and its spelling under each language's code."""
    entries = (entry for entry in glossary_entries().values() if not entry.get("general"))
    return [{"rule": entry["rule"], "en": entry["en"][0], "ru": entry["ru"][0]} for entry in entries]
