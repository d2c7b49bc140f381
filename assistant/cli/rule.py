"""volley-cli rule"""

from argparse import Namespace

from assistant.cli.shared import Command, print_json
from assistant.core.messages import _
from assistant.i18n import say
from assistant.reports import articles
from assistant.rulebook.articles import article

_ARTICLES_IN_FULL = 3


def rule(given: Namespace, language: str) -> int:
    from assistant.rulebook.search import search  # the stemmers are slow to import

    found = [article(each, language) for each in search(" ".join(given.query))]
    if given.json:
        print_json([{"rule": a.rule, "title": a.title, "text": articles.as_text(a, language)} for a in found])
        return 0
    for each in found[:_ARTICLES_IN_FULL]:
        print(f"{each.title} ({articles.path(each, language)})\n\n{articles.as_text(each, language)}\n")
    if rest := found[_ARTICLES_IN_FULL:]:
        print(say(_("See also:"), language), *(f"  {each.rule}  {each.title}" for each in rest), sep="\n")
    if not found:
        print(say(_("Nothing found. Try another word, or a number such as 14.2."), language))
    return 0


COMMAND = Command(
    rule,
    _("look a rule up by its number or by words"),
    (("query", _("a number or words, in either language"), {"nargs": "+", "metavar": "QUERY"}),),
)
