"""volley-cli drill"""

from argparse import Namespace
from typing import Any

from assistant.cli import shared
from assistant.core.errors import within
from assistant.core.messages import _
from assistant.games import game_of
from assistant.games.profile import Profile
from assistant.i18n import say
from assistant.learn import drills
from assistant.learn.questions import Question
from assistant.reports import worksheet
from assistant.reports.seam import views_of
from assistant.storage import situations


def _data(question: Question, language: str) -> dict[str, Any]:
    situation = question.situation
    return {
        "question": say(question.text, language),
        "situation": situations.to_data(situation),
        "answer": views_of(game_of(situation)).explain(situation, Profile(), language)[0],
        "solution": say(question.solution, language),
    }


def drill(given: Namespace, language: str) -> int:
    game = shared.game_named(given)
    with within("--count"):
        count = drills.COUNT.read(given.count)
    if (seed := shared.seed_of(given)) is None:
        seed = drills.new_seed()
    questions = drills.series(game, count, seed, shared.profile_of(given))
    if given.json:
        shared.print_json([_data(question, language) for question in questions])
    else:
        print(worksheet.as_text(questions, game, seed, language))
    return 0


COMMAND = shared.Command(
    drill,
    _("print practice questions with their answers"),
    (
        shared.GAME_OPTION,
        ("--count", _("how many questions"), {"default": "10", "metavar": "N"}),
        shared.SEED_OPTION,
        shared.PROFILE_OPTION,
    ),
)
