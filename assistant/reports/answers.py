"""Steps as plain data (docs/formats.md)."""

from collections.abc import Iterable

from assistant.core.steps import Step
from assistant.i18n import say

Data = dict[str, object]


def cited(step: Step, language: str) -> Data:
    data: Data = {"id": step.id, "rule": step.rule, "text": say(step.text, language)}
    if step.change:
        data["change"] = step.change
    if step.result:
        data["result"] = step.result
    if step.notes:
        data["notes"] = [{"source": note.source, "text": say(note.text, language)} for note in step.notes]
    return data


def all_cited(steps: Iterable[Step], language: str) -> list[Data]:
    return [cited(step, language) for step in steps]
