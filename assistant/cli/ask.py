"""volley-cli ask"""

from argparse import Namespace
from collections.abc import Sequence

from assistant.cli import club_test, rule, shared
from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.games import Game
from assistant.i18n import say
from assistant.reports import working
from assistant.reports.parts import views_of


def ask(given: Namespace, language: str) -> int:
    # No other command needs the vocabulary.
    from assistant.reports.sentences import reading_data, reading_lines
    from assistant.words.reader import Kind, read
    from assistant.words.seam import Context

    random, profile, text = shared.random_of(given), shared.profile_of(given), " ".join(given.words)
    game = None if given.game is None else shared.game_named(given)
    with within("WORDS"):
        if not text.strip():
            raise InputError(_("Say a shot, or ask about a rule."))
        reading = read(text, Context(profile), [game] if game else list(Game))

    rules: Sequence[object] = []
    answer, shown = None, ""
    if reading.kind is Kind.RULE:
        rules, shown = rule.looked_up(text, language, game)
    elif reading.use and not reading.open:
        answer, shown = club_test.worked(reading.use, given.dice, random, language)
    elif reading.situation and not reading.open:
        answer, steps = views_of(reading.game).explain(
            reading.situation, profile, language, given.dice, random
        )
        shown = working.as_text(steps, language)

    if given.json:
        shared.print_json(
            reading_data(reading, profile.house.conditions) | {"answer": answer, "rules": rules}
        )
    else:
        lines = [] if reading.kind is Kind.RULE else [say(line, language) for line in reading_lines(reading)]
        print(*filter(None, ["\n".join(lines), shown]), sep="\n\n")
    return 0


COMMAND = shared.Command(
    ask,
    _("work out a shot that is said in words"),
    (
        ("words", _("a shot or a question, in either language"), {"nargs": "+", "metavar": "WORDS"}),
        (*shared.GAME_OPTION[:2], {"metavar": "G"}),
        shared.PROFILE_OPTION,
        *shared.DICE_OPTIONS,
    ),
)
