"""A volley's whole working."""

from assistant.core.dice import faces_said
from assistant.core.messages import Msg, _, joined
from assistant.games import Game
from assistant.games.rpf import working as rpf
from assistant.games.rpf.score import Score, targets
from assistant.games.rpf.volley import Volley
from assistant.reports.working import Working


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
