"""A shot's whole working, ready for any view, and as plain text."""

from typing import TYPE_CHECKING, NamedTuple

from assistant.core.messages import Msg, _, joined
from assistant.core.steps import SOURCES, Note, Section, Step, Tone
from assistant.games import Game
from assistant.games.rpf import working as rpf
from assistant.games.rpf.score import Score, targets
from assistant.games.rpf.volley import Volley
from assistant.i18n import say
from assistant.rulebook.articles import article

if TYPE_CHECKING:
    from assistant.games.musket_pike.exchange import Exchange


class Working(NamedTuple):
    game: Game
    headline: Msg
    details: list[Msg]
    sections: list[Section]


def faces_said(faces: tuple[int, ...], rolled: bool) -> Msg:
    listed = " ".join(map(str, faces))
    return _("Dice rolled: {faces}", faces=listed) if rolled else _("Dice typed: {faces}", faces=listed)


def score_said(volley: Volley, score: Score) -> Msg:
    if len(score.by_target) < 2:
        return rpf.hits_said(score.hits)
    names = [
        target.name or _("target {number}", number=n)
        for n, (target, _groups) in enumerate(targets(volley), 1)
    ]
    each = (joined(pair, ": ") for pair in zip(names, score.by_target, strict=True))
    return _("{hits} ({each})", hits=rpf.hits_said(score.hits), each=joined(each))


def of_volley(volley: Volley, score: Score | None = None) -> Working:
    details = [rpf.average(volley)] if volley.allowed else []
    if name := volley.situation.shooter.name:
        details.insert(0, _("Shooter: {name}", name=name))
    if score and volley.allowed:
        details += [faces_said(score.faces, score.rolled)] if score.faces else []
        details.append(_("Result: {result}", result=score_said(volley, score)))
    return Working(Game.RPF, rpf.headline(volley), details, rpf.sections(volley))


def of_exchange(exchange: "Exchange") -> Working:
    from assistant.games.musket_pike import working as pike

    return Working(Game.MUSKET_PIKE, pike.headline(exchange), [], pike.sections(exchange))


def note_said(note: Note) -> Msg:
    return _("[{source}] {text}", source=SOURCES[note.source], text=note.text)


def _line(step: Step, tone: Tone, language: str, width: int) -> str:
    text = {Tone.WORKING: "", Tone.REFUSAL: "✕ ", Tone.WARNING: "! ", Tone.ASIDE: "   "}[tone] + say(
        step.text, language
    )
    return f"  {text:<{width}} {step.change:>4} {step.shown:>7}   {article(step.rule, language).citation}"


def as_text(working: Working, language: str) -> str:
    lengths = [len(say(step.text, language)) + 3 for section in working.sections for step in section.steps]
    width = min(max(lengths, default=0), 66)
    lines = [say(line, language) for line in (working.headline, *working.details)]
    for index, section in enumerate(working.sections):
        if section.title or not index:
            lines += ["", *([say(section.title, language)] if section.title else [])]
        for step in section.steps:
            lines.append(_line(step, section.tone, language, width))
            lines += [f"       {say(note_said(note), language)}" for note in step.notes]
    return "\n".join(lines)
