"""The articles, read from content/<language>/<game>.toml."""

import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from assistant.core.messages import _
from assistant.core.steps import Source
from assistant.games import Game
from assistant.i18n import say
from assistant.rulebook.references import club_paragraph

_CONTENT = Path(__file__).parent / "content"
_NOTES = {"ruling": Source.RULING, "misprint": Source.MISPRINT, "absent": Source.ABSENT}
LINK = re.compile(r"\[([^\]]+)\]\(([^)]+)\)")


def number_of(rule: str) -> str:
    """The printed paragraph number; empty under a heading that has none."""
    return rule.partition("/")[0] if rule[:1].isdigit() else ""


def _read(name: str) -> dict[str, Any]:
    import tomllib  # the first screen cites by number alone

    return tomllib.loads((_CONTENT / name).read_text("utf-8"))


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
        return number_of(self.rule)

    @property
    def citation(self) -> str:
        return " · ".join(filter(None, (self.number, self.cite)))

    @property
    def heading(self) -> str:
        return f"{self.number} {self.title}".lstrip()


@cache
def articles(game: Game, language: str) -> dict[str, Article]:
    found = {}
    for rule, entry in _read(f"{language}/{game}.toml").items():
        notes = tuple((source, text) for key, source in _NOTES.items() for text in entry.get(key, ()))
        text, under = entry["text"].strip(), entry.get("under", "")
        found[rule] = Article(rule, game, entry["title"], entry["cite"], entry["words"], text, notes, under)
    return found


def every_article(language: str) -> list[Article]:
    return [each for game in Game for each in articles(game, language).values()]


def article(rule: str, language: str, game: Game | None = None) -> Article:
    """With no game given, the first that has this rule. A rule of the club's has only its citation."""
    game = game or next((each for each in Game if rule in articles(each, language)), next(iter(Game)))
    if (paragraph := club_paragraph(rule)) is not None:
        title = say(_("The club’s rule"), language)
        return Article(rule, game, title, paragraph or title, "", "", ())
    return articles(game, language)[rule]


def without_links(text: str) -> str:
    return LINK.sub(r"\1", text)


@cache
def glossary_entries() -> dict[str, Any]:
    return _read("glossary.toml")


@cache
def glossary() -> list[dict[str, str]]:
    """The terms that articles go by: each one's rule, and its spelling under each language's code."""
    entries = (entry for entry in glossary_entries().values() if not entry.get("general"))
    return [{"rule": entry["rule"], "en": entry["en"][0], "ru": entry["ru"][0]} for entry in entries]
