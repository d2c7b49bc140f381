"""volley-cli rule"""

from argparse import Namespace
from collections.abc import Mapping, Sequence
from pathlib import Path

from assistant.cli.shared import Command, print_json
from assistant.core.messages import _, joined
from assistant.games import Game
from assistant.i18n import say

_ARTICLES_IN_FULL = 3


def looked_up(
    query: str, language: str, game: Game | None = None, book: Path | None = None
) -> tuple[Sequence[Mapping[str, object]], str]:
    """What answers a query, as data and as text. A book names the game, if it is known for one's."""
    # Only a look-up needs the reference.
    from assistant.reports import book_pages, look_ups
    from assistant.rulebook.search import look_up
    from assistant.storage.books import reading

    books = [reading.read(book).book] if book else []
    game = next((each.game for each in books if each.recognised), game)
    found = look_up(query, game, books=books)
    entries = [look_ups.entry(key, books, language) for key in found.keys]
    absent = bool(entries and entries[0].get("absent"))
    in_full = 1 if absent else _ARTICLES_IN_FULL
    parts: list[object] = [book_pages.OTHER_BOOK if books and not game else None, look_ups.correction(found)]
    parts += [look_ups.as_text(key, books, language) for key in found.keys[:in_full]]
    if rest := entries[in_full:]:
        parts.append(joined([_("See also:"), *(f"  {each['rule']}  {each['title']}" for each in rest)], "\n"))
    if not entries:
        parts.append(look_ups.NOTHING)
    if not books and (absent or not entries):
        parts.append(_("To search the club’s own book too, name it with --book FILE."))
    data = [entry | ({"corrected": found.corrected} if found.corrected else {}) for entry in entries]
    return data, say(joined(filter(None, parts), "\n\n"), language)


def rule(given: Namespace, language: str) -> int:
    data, text = looked_up(" ".join(given.query), language, book=getattr(given, "book", None))
    if given.json:
        print_json(data)
    else:
        print(text)
    return 0


COMMAND = Command(
    rule,
    _("look a rule up by its number or by words"),
    (
        ("query", _("a number or words, in either language"), {"nargs": "+", "metavar": "QUERY"}),
        (
            "--book",
            _("the club’s book: PDF, DOCX, a saved web page or text"),
            {"type": Path, "metavar": "FILE"},
        ),
    ),
)
