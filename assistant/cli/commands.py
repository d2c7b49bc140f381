"""What each command does. Each returns the exit status."""

import json
import sys
from argparse import Namespace
from random import Random
from typing import Any

from assistant.core import dice
from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.core.values import read_choice
from assistant.games import Game
from assistant.games.musket_pike import editing as pike_editing
from assistant.games.musket_pike import exchange
from assistant.games.musket_pike import situation as pike
from assistant.games.profile import Profile
from assistant.games.rpf import editing, score, volley
from assistant.games.rpf import situation as rpf
from assistant.i18n import say
from assistant.learn import drills
from assistant.learn.questions import Question
from assistant.reports import answers, articles, working, worksheet
from assistant.reports import battles as battle_reports
from assistant.rulebook.articles import article
from assistant.storage import battles, profiles, situations

_ARTICLES_IN_FULL = 3


def complain(error: InputError, language: str) -> int:
    print(say(error.message, language), file=sys.stderr)
    return 2


def _print_json(data: object) -> None:
    print(json.dumps(data, ensure_ascii=False))


def _seed(given: Namespace) -> int | None:
    with within("--seed"):
        return None if given.seed is None else drills.SEED.read(given.seed)


def _profile(given: Namespace) -> Profile:
    return profiles.load(given.profile) if given.profile else Profile()


def _volley(
    situation: rpf.Situation, given: Namespace, language: str
) -> tuple[dict[str, Any], working.Working]:
    random, thrown = Random(_seed(given)), None
    if given.roll and situation.reaction and situation.reaction.roll is None:
        situation = editing.with_test(situation, "roll", dice.roll(dice.D20, 1, random)[0])
    answer = volley.resolve(situation)
    if given.roll:
        thrown = score.from_faces(answer, dice.roll(dice.D20, len(answer.dice), random), rolled=True)
    elif given.dice is not None:
        with within("--dice"):
            faces = dice.read_numbers(given.dice, dice.D20)
            thrown = score.from_faces(answer, faces if answer.allowed else ())
    return answers.volley_data(answer, language, thrown), working.of_volley(answer, thrown)


def _exchange(
    situation: pike.Situation, given: Namespace, profile: Profile, language: str
) -> tuple[dict[str, Any], working.Working]:
    count = len(exchange.resolve(situation).firings)
    if given.roll:
        situation = pike_editing.with_faces(situation, dice.roll(dice.D10, count, Random(_seed(given))), True)
    elif given.dice is not None and count:
        with within("--dice"):
            situation = pike_editing.with_faces(situation, dice.read_numbers(given.dice, dice.D10))
    answer = exchange.resolve(situation, profile.chart)
    return answers.exchange_data(answer, language), working.of_exchange(answer)


def explain(given: Namespace, language: str) -> int:
    if given.roll and given.dice is not None:
        raise InputError(_("Use either --dice or --roll."))
    if _seed(given) is not None and not given.roll:
        raise InputError(_("--seed goes with --roll."))
    profile, status = _profile(given), 0
    for path in given.files:
        try:
            situation = situations.load(path, profile)
            with within(str(path)):
                if isinstance(situation, rpf.Situation):
                    data, shown = _volley(situation, given, language)
                else:
                    data, shown = _exchange(situation, given, profile, language)
        except InputError as error:
            status = complain(error, language)
            continue
        if given.json:
            _print_json(data)
        else:
            text = working.as_text(shown, language)
            print(f"{path}\n{text}\n" if len(given.files) > 1 else text)
    return status


def _drill_data(question: Question, language: str) -> dict[str, Any]:
    situation = question.situation
    if isinstance(situation, rpf.Situation):
        answer = answers.volley_data(volley.resolve(situation), language)
    else:
        answer = answers.exchange_data(exchange.resolve(situation), language)
    return {
        "question": say(question.text, language),
        "situation": situations.to_data(situation),
        "answer": answer,
        "solution": say(question.solution, language),
    }


def drill(given: Namespace, language: str) -> int:
    with within("--game"):
        game = read_choice(given.game, Game)
    with within("--count"):
        count = drills.COUNT.read(given.count)
    if (seed := _seed(given)) is None:
        seed = drills.new_seed()
    questions = drills.series(game, count, seed, _profile(given))
    if given.json:
        _print_json([_drill_data(question, language) for question in questions])
    else:
        print(worksheet.as_text(questions, game, seed, language))
    return 0


def report(given: Namespace, language: str) -> int:
    battle = battles.load(given.battle)
    if given.json:
        _print_json(battle_reports.as_data(battle))
    else:
        print(battle_reports.as_text(battle, language))
    return 0


def rule(given: Namespace, language: str) -> int:
    from assistant.rulebook.search import search  # the stemmers are slow to import

    found = [article(each, language) for each in search(" ".join(given.query))]
    if given.json:
        _print_json(
            [{"rule": a.rule, "title": a.title, "text": articles.as_text(a, language)} for a in found]
        )
        return 0
    for each in found[:_ARTICLES_IN_FULL]:
        print(f"{each.title} ({articles.path(each, language)})\n\n{articles.as_text(each, language)}\n")
    if rest := found[_ARTICLES_IN_FULL:]:
        print(say(_("See also:"), language), *(f"  {each.rule}  {each.title}" for each in rest), sep="\n")
    if not found:
        print(say(_("Nothing found. Try another word, or a number such as 14.2."), language))
    return 0
