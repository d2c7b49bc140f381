"""A club's test as plain data (docs/formats.md)."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from assistant.core.steps import CLUB
from assistant.games.club_tests.use import Use
from assistant.games.club_tests.working import answer
from assistant.i18n import say
from assistant.reports.answers import all_cited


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
