"""A club's test as plain data (docs/formats.md) and as text."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from random import Random

from assistant.core.dice import read_numbers, roll
from assistant.core.errors import within
from assistant.core.messages import percent
from assistant.core.steps import CLUB
from assistant.games.club_tests.use import Use
from assistant.games.club_tests.working import answer
from assistant.i18n import say
from assistant.reports.answers import all_cited
from assistant.reports.working import Working, as_text


def use_data(use: Use, faces: Sequence[int], language: str, rolled: bool = False) -> dict[str, object]:
    sections = answer(use, faces, rolled).sections
    steps = (
        step._replace(rule=step.rule.removeprefix(CLUB)) for section in sections for step in section.steps
    )
    weights = Counter[str]()
    for result, weight in use.odds().items():
        weights[say(result or "", language)] += weight
    total = weights.total()
    data: dict[str, object] = {
        "modifier": use.modifier,
        "steps": all_cited(steps, language),
        "odds": {result: str(Fraction(weight, total)) for result, weight in weights.items()},
    }
    if faces:
        score = use.score(faces)
        data |= {"faces": list(faces), "score": score, "result": say(use.result(score) or "", language)}
    return data


def _faces(use: Use, typed: str | None, random: Random | None) -> tuple[int, ...]:
    if typed is None:
        return roll(use.test.die, use.dice, random) if random else ()
    with within("--dice"):
        use.score(faces := read_numbers(typed, use.test.die))
    return faces


def worked(
    use: Use, typed: str | None, random: Random | None, language: str
) -> tuple[dict[str, object], str]:
    """The answer as data and as text; with typed faces, or rolled."""
    faces, rolled = _faces(use, typed, random), random is not None
    shown = answer(use, faces, rolled)
    lines = [as_text(Working.of(use.test.games[0], shown), language), ""]
    if odds := shown.outcomes:
        for name, weight in zip(odds.names, odds.odds.weights, strict=True):
            lines.append(f"  {percent(Fraction(weight, odds.odds.total)):>4}  {say(name, language)}")
    return use_data(use, faces, language, rolled), "\n".join(lines)
