"""Questions about the club's own tests. Each is answered, and its key worked, by the test's own steps."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import accumulate
from random import Random

from assistant.core.dice import roll
from assistant.core.messages import Msg, RunOn, _, joined, verbatim
from assistant.core.steps import CLUB, Step, Tone
from assistant.games import Game
from assistant.games.club_tests.definition import ClubTest, Kind
from assistant.games.club_tests.use import Side, Use, worth
from assistant.games.club_tests.working import (
    SIDES,
    amount_said,
    answer,
    dice_step,
    modifier_step,
    natural_said,
)
from assistant.games.profile import Profile
from assistant.learn.questions import Mistake, Question, Throw, misread_column
from assistant.learn.seam import Topic

TEST = "test/"  # with a test's key, its topic
SLIPS = {
    "forgotten": _("Leaves the modifier out"),
    "no_modifiers": _("Reads the roll without its modifier"),
    "wrong_column": _("Reads the wrong column"),
    "natural": _("Overlooks a natural roll"),
}
_MOST_OPTIONS = 6
_FOR_A_NATURAL = 4  # throws, of which one that is a natural roll is preferred


def _counts(test: ClubTest, how_many: int, random: Random) -> dict[str, int]:
    """Some of its modifiers, no two of one group."""
    picked = random.sample(list(test.modifiers), min(how_many, len(test.modifiers)))
    apart = {test.modifiers[key].group or (key,): key for key in picked}.values()
    return {key: random.randint(1, min((test.modifiers[key].up_to or 0) + 1, 6)) for key in apart}


def _throw(key: str, test: ClubTest, level: int, random: Random) -> Throw:
    use = Use(
        test,
        _counts(test, (level + 2) // 2, random),
        _counts(test, random.randint(0, (level + 1) // 2), random) if test.kind is Kind.OPPOSED else {},
        random.randrange(len(test.columns)) if test.columns else None,
        random.randint(3, 5 + level) if test.kind is Kind.POOL else None,
    )
    throws = [roll(test.die, use.dice, random) for _each in range(_FOR_A_NATURAL if level > 2 else 1)]
    return Throw(key, use, next((faces for faces in throws if sum(faces) in test.natural), throws[0]))


def _story(throw: Throw) -> Msg:
    use, test = throw.use, throw.use.test
    parts = [verbatim(test.label)]
    parts += [_("Column “{name}”", name=test.columns[use.column or 0])] if len(test.columns) > 1 else []
    each = len(throw.faces) // len(use.sides)
    for number, side in enumerate(use.sides):
        held = [
            joined([modifier.label, *[use.counts(side)[key]] * bool(modifier.up_to)], " × ")
            for key, modifier in test.modifiers.items()
            if key in use.counts(side)
        ]
        thrown = _("Thrown: {faces}", faces=joined(throw.faces[number * each : (number + 1) * each]))
        if len(use.sides) > 1:
            parts.append(joined([SIDES[side], joined([*held, RunOn(thrown)], "; ")], " — "))
        else:
            parts += [*held, thrown]
    return joined([joined(parts, ". "), "."], "")


def _in_words(use: Use) -> Msg:
    """As much of the test as this use of it needs."""
    test = use.test
    held = (each for key, each in test.modifiers.items() if key in use.first or key in use.other)
    parts = [dice_step(test).text]
    parts += [joined([each.label, amount_said(each)], " ") for each in held]
    parts += [joined([row.label, row.cells[use.column or 0]], " — ") for row in test.rows]
    parts += [natural_said(total, result) for total, result in test.natural.items()]
    return joined(["[", joined(parts, "; "), "]"], "")


def _misreadings(use: Use) -> Iterator[tuple[Use, Step]]:
    """The same test with one thing done wrong."""
    test = use.test
    for side in use.sides:
        for key, count in use.counts(side).items():
            others = {each: times for each, times in use.counts(side).items() if each != key}
            text = _("You left out a modifier: {name}.", name=test.modifiers[key].label)
            step = Step("forgotten", modifier_step(test, key, count).rule, text)
            yield replace(use, first=others) if side is Side.FIRST else replace(use, other=others), step
    if len(use.first) + len(use.other) > 1:
        text = _("You read the roll without its modifier.")
        yield replace(use, first={}, other={}), Step("no_modifiers", CLUB + test.rule, text)
    for column, name in enumerate(test.columns):
        if abs(column - (use.column or 0)) == 1:
            text = misread_column(name, test.columns[use.column or 0])
            yield replace(use, column=column), Step("wrong_column", CLUB + test.rule, text)
    if test.natural:
        text = _("A natural roll decides before any modifier.")
        yield replace(use, test=replace(test, natural={})), Step("natural", CLUB + test.rule, text)


def _running(throw: Throw) -> tuple[Fraction, ...]:
    """The dice, and then each modifier in turn. A pool's successes are only counted."""
    use, own = throw.use, throw.use.test.dice.number
    changes = (
        worth(modifier, use.counts(side).get(key, 0)) * (1 if side is Side.FIRST else -1)
        for side in use.sides
        for key, modifier in use.test.modifiers.items()
    )
    totals = accumulate(changes, initial=sum(throw.faces[:own]) - sum(throw.faces[own:]))
    return () if use.test.kind is Kind.POOL else tuple(map(Fraction, totals))


def score(throw: Throw) -> Question:
    _key, use, faces = throw
    working = tuple(each for each in answer(use, faces).sections if each.tone is not Tone.WARNING)
    steps = (
        step._replace(text=joined(filter(None, (section.title, step.text)), ": "))
        for section in working
        for step in section.steps
    )
    return Question(
        "test score",
        throw,
        _story(throw),
        _("How many successes are there?") if use.test.kind is Kind.POOL else _("What is the score?"),
        use.score(faces),
        slips=tuple((other.score(faces), slip) for other, slip in _misreadings(use)),
        working=working,
        rules=(TEST + throw.key,),
        hint=_("Add up the modifiers first, and then apply them to the dice."),
        reasons=tuple(steps),
        tables=(TEST + throw.key,),
        given=_in_words(use),
        running=_running(throw),
    )


def result(throw: Throw) -> Question:
    """It asks for the score instead, if that has no row or there is no result to choose."""
    (_key, use, faces), asked = throw, score(throw)
    right, results = use.result(use.score(faces)), use.test.results
    if right is None or len(results) < 2:
        return asked
    slips: list[Mistake] = [(other.result(other.score(faces)), slip) for other, slip in _misreadings(use)]
    likely = list(filter(None, dict.fromkeys([right, *(wrong for wrong, _slip in slips), *results])))
    return asked._replace(
        ask="test result",
        prompt=_("What is the result?"),
        answer=right,
        options={each: verbatim(each) for each in results if each in likely[:_MOST_OPTIONS]},
        slips=tuple(slips),
        hint=_("Work out the score, and find its row."),
    )


def _drill(key: str, level: int, profile: Profile, random: Random, topics: Collection[str]) -> Question:
    return random.choice((score, result, result))(_throw(key, profile.tests[key], level, random))


def topics(game: Game, profile: Profile) -> dict[str, Topic]:
    return {TEST + key: Topic(1, False, partial(_drill, key)) for key in profile.tests_for(game)}


def tests_among(topics: Collection[str], profile: Profile) -> list[ClubTest]:
    return [test for key, test in profile.tests.items() if TEST + key in topics]
