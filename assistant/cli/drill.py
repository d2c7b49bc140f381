"""volley-cli drill"""

from argparse import Namespace
from contextlib import suppress

from assistant.cli import shared
from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.games import AnySituation, Game
from assistant.games.profile import Profile
from assistant.i18n import say
from assistant.learn import drills
from assistant.learn.questions import Question, Throw
from assistant.reports import worksheet
from assistant.reports.club_tests import use_data
from assistant.reports.parts import views_of
from assistant.storage import situations


def _test_data(throw: Throw, language: str) -> dict[str, object]:
    """The arguments of `volley-cli test`, and what it answers."""
    key, use, faces = throw
    column = None if use.column is None else say(use.test.columns[use.column], language)
    given = {"key": key, "set": use.first, "other": use.other, "column": column, "count": use.count}
    return {"test": given | {"dice": faces}, "answer": use_data(use, faces, language)}


def _shot_data(situation: AnySituation, language: str) -> dict[str, object]:
    answer = views_of(situation.game).explain(situation, Profile(), language)[0]
    return {"situation": situations.to_data(situation), "answer": answer}


def _data(question: Question, language: str) -> dict[str, object]:
    about = question.situation
    return {
        "question": say(question.text, language),
        **(_test_data(about, language) if isinstance(about, Throw) else _shot_data(about, language)),
        "solution": say(question.solution, language),
        "topics": question.rules,
    }


def _game(given: Namespace, topics: list[str] | None, profile: Profile) -> Game:
    """If none is named, the first that has these topics."""
    if given.game is not None:
        return shared.game_named(given)
    for game in Game if topics else ():
        with suppress(InputError):
            drills.read_topics(topics or (), game, profile)
            return game
    return next(iter(Game))


def drill(given: Namespace, language: str) -> int:
    profile, typed = shared.profile_of(given), getattr(given, "topic", None)
    game, topics = _game(given, typed, profile), tuple[str, ...]()
    if typed:
        with within("--topic"):
            topics = drills.read_topics(typed, game, profile)
    with within("--count"):
        count = drills.COUNT.read(given.count)
    if (seed := shared.seed_of(given)) is None:
        seed = drills.new_seed()
    questions = drills.series(game, count, seed, profile, topics)
    if given.json:
        shared.print_json([_data(question, language) for question in questions])
    else:
        print(worksheet.as_text(questions, game, seed, language, topics, profile))
    return 0


COMMAND = shared.Command(
    drill,
    _("print practice questions with their answers"),
    (
        (*shared.GAME_OPTION[:2], {"metavar": "G"}),
        (
            "--topic",
            _("only this rule, such as 14.3/cover; it may be given again"),
            {"action": "append", "metavar": "RULE"},
        ),
        ("--count", _("how many questions"), {"default": "10", "metavar": "N"}),
        shared.SEED_OPTION,
        shared.PROFILE_OPTION,
    ),
)
