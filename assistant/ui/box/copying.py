"""The shot in progress as a sentence, and what the sentence cannot hold."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass

from assistant.battle.draft import Range
from assistant.core.errors import InputError
from assistant.core.messages import Msg, _, joined
from assistant.ui.box.box import LONGEST
from assistant.ui.state.play import LivePlay
from assistant.words.parts import sentence
from assistant.words.reader import read
from assistant.words.seam import Context

_NAMES, _DICE, _OTHER = _("the names"), _("the dice"), _("some details of the form")
_UNSAID = {
    **dict.fromkeys(("name", "label"), _NAMES),
    **dict.fromkeys(("roll", "rolled", "result", "reply_throws", "reply_results"), _DICE),
    **dict.fromkeys(("table", "stands"), _("the layout")),
    **dict.fromkeys(("rulings", "house"), _("this shot’s own rules")),
}


def _lost(was: object, back: object, name: str = "") -> Iterator[Msg]:
    """In what a value differs from the one that was read back."""
    if was == back:
        return
    if name in _UNSAID:
        yield _UNSAID[name]
    elif is_dataclass(was) and type(was) is type(back):
        for field in fields(was):
            yield from _lost(vars(was)[field.name], vars(back)[field.name], field.name)
    elif isinstance(was, Mapping) and isinstance(back, Mapping):
        yield from [_NAMES] * (list(was) != list(back))
        yield from _lost(tuple(was.values()), tuple(back.values()))
    elif isinstance(was, tuple) and isinstance(back, tuple) and len(was) == len(back):
        for pair in zip(was, back, strict=True):
            yield from _lost(*pair)
    else:
        yield _NAMES if name == "target" and isinstance(was, str) else _OTHER


def as_sentence(play: LivePlay, language: str) -> tuple[str, Msg | None]:
    """With any warning of what it lacks, which is found by reading the sentence back."""
    draft = play.draft
    if play.question or draft.range is Range.ASKED:
        raise InputError(_("Finish setting up the shot first."))
    text = sentence(draft.situation, language)
    if len(text) > LONGEST:
        return text, _("Copied, but the box takes only {most} characters.", most=LONGEST)
    back = read(text, Context(play.profile), [play.game]).situation
    found = [*_lost(draft.situation, back), *[_DICE] * play.thrown]
    if lost := [part for place, part in enumerate(found) if part not in found[:place]]:
        return text, _("Copied. The sentence leaves out {parts}.", parts=joined(lost))
    return text, None
