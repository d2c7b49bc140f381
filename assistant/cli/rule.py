"""volley-cli rule"""

from argparse import Namespace
from pathlib import Path

from assistant.cli.shared import Command, print_json
from assistant.core.messages import _
from assistant.i18n import say

_ARTICLES_IN_FULL = 3


def rule(given: Namespace, language: str) -> int:
    # No other command needs the reference.
    from assistant.reports import book_pages, look_ups
    from assistant.rulebook.search import look_up
    from assistant.storage.books import reading

    books = [reading.read(path).book] if (path := getattr(given, "book", None)) else []
    game = next((book.game for book in books if book.recognised), None)
    found = look_up(" ".join(given.query), game, books=books)
    entries = [look_ups.entry(key, books, language) for key in found.keys]
    if given.json:
        print_json([entry | ({"corrected": found.corrected} if found.corrected else {}) for entry in entries])
        return 0
    if books and not game:
        print(say(book_pages.OTHER_BOOK, language), end="\n\n")
    if correction := look_ups.correction(found):
        print(say(correction, language), end="\n\n")
    in_full = 1 if entries and entries[0].get("absent") else _ARTICLES_IN_FULL
    for key in found.keys[:in_full]:
        print(look_ups.as_text(key, books, language), end="\n\n")
    if rest := entries[in_full:]:
        print(
            say(_("See also:"), language), *(f"  {each['rule']}  {each['title']}" for each in rest), sep="\n"
        )
    if not entries:
        print(say(look_ups.NOTHING, language))
    if not books and (not entries or entries[0].get("absent")):
        print(say(_("To search the club’s own book too, name it with --book FILE."), language))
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
