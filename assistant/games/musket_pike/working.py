"""An exchange's answer and working, in the order that every view shows them."""

from assistant.core.messages import Msg, _, joined, ngettext, signed
from assistant.core.steps import Section, Step, Tone, absent
from assistant.games.musket_pike import examples
from assistant.games.musket_pike.exchange import Exchange
from assistant.games.musket_pike.firing import Firing, modifier_steps, odds_steps, roll_steps
from assistant.games.musket_pike.situation import FIRER
from assistant.games.musket_pike.terms import ACTIONS, Action

ONLY_MODIFIER = Step(
    "excerpt",
    "charts",
    _("The excerpt’s only modifier is the one for moving fire; your chart may have more"),
    notes=absent(_("The fire tables, and the d10 read 0 to 9")),
)


def action_name(action: Action, in_hex: bool) -> Msg:
    return _("{action} inside the hex", action=ACTIONS[action]) if in_hex else ACTIONS[action]


def _count(count: Msg, firings: list[Firing]) -> Msg:
    drm = firings[0].drm
    return _("{shots} at {drm}", shots=count, drm=signed(drm)) if drm else count


def headline_parts(exchange: Exchange) -> list[Msg]:
    if not exchange.allowed:
        return [_("Cannot fire")]
    own = [firing for firing in exchange.firings if firing.by == FIRER]
    replies = exchange.firings[len(own) :]
    return [
        _count(ngettext("{n} shot", "{n} shots", len(own)), own),
        _count(ngettext("{n} in reply", "{n} in reply", len(replies)), replies) if replies else _("no reply"),
    ]


def headline(exchange: Exchange) -> Msg:
    situation = exchange.situation
    return joined([action_name(situation.action, situation.in_hex), joined(headline_parts(exchange))], ": ")


def sequence(exchange: Exchange) -> tuple[Step, ...]:
    """The stages, numbered; a printed example's shots also carry their printed letters."""
    letters = iter(examples.letters(exchange.situation))
    steps = []
    for number, stage in enumerate(exchange.stages, 1):
        text = stage.step.text
        if stage.firing and (letter := next(letters, "")):
            text = _("{text} — step {letter}", text=text, letter=letter)
        steps.append(stage.step._replace(text=joined([number, text], ". ")))
    return tuple(steps)


def asides(exchange: Exchange) -> list[Section]:
    steps = examples.remarks(exchange.situation) + ((ONLY_MODIFIER,) if exchange.allowed else ())
    return [Section(_("Worth knowing"), steps, Tone.ASIDE)] if steps else []


def sections(exchange: Exchange) -> list[Section]:
    found = [Section(None, exchange.refusals, Tone.REFUSAL)] if exchange.refusals else []
    for step, stage in zip(sequence(exchange), exchange.stages, strict=True):
        found.append(Section(None, (step,)))
        if firing := stage.firing:
            found.append(
                Section(None, (*modifier_steps(firing, exchange.chart), *roll_steps(firing)), Tone.ASIDE)
            )
            if not firing.result and (odds := odds_steps(firing, exchange.chart)):
                found.append(Section(_("Odds by the club’s chart"), odds, Tone.ASIDE))
    return found + asides(exchange)
