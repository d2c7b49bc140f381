"""An answer laid out for paper and as plain text, and its steps as plain data (docs/formats.md)."""

from collections.abc import Iterable
from typing import NamedTuple

from assistant.core.answer import Answer
from assistant.core.messages import Msg, _
from assistant.core.steps import SOURCES, Note, Section, Step, Tone
from assistant.games import Game
from assistant.i18n import say
from assistant.reports.palette import TONE_MARKS
from assistant.rulebook.articles import article

Data = dict[str, object]
_MARKS = {**TONE_MARKS, Tone.ASIDE: "   "}


class Working(NamedTuple):
    game: Game
    headline: Msg
    details: list[Msg]
    sections: list[Section]

    @classmethod
    def of(cls, game: Game, answer: Answer) -> "Working":
        return cls(game, answer.title, answer.details, list(answer.sections))


def note_said(note: Note) -> Msg:
    return _("[{source}] {text}", source=SOURCES[note.source], text=note.text)


def _line(step: Step, tone: Tone, language: str, width: int, game: Game) -> str:
    text = _MARKS.get(tone, "") + say(step.text, language)
    citation = article(step.rule, language, game).citation if step.rule else ""
    return f"  {text:<{width}} {step.change:>4} {step.shown:>7}   {citation}".rstrip()


def as_text(working: Working, language: str) -> str:
    lengths = [len(say(step.text, language)) + 3 for section in working.sections for step in section.steps]
    width = min(max(lengths, default=0), 66)
    lines = [say(line, language) for line in (working.headline, *working.details)]
    for index, section in enumerate(working.sections):
        if section.title or not index:
            lines += ["", *([say(section.title, language)] if section.title else [])]
        for step in section.steps:
            lines.append(_line(step, section.tone, language, width, working.game))
            lines += [f"       {say(note_said(note), language)}" for note in step.notes]
    return "\n".join(lines)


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
