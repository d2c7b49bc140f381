"""What may be doubted about a shot of either game. None of it stops the shot."""

from assistant.battle.record import Unit
from assistant.core.messages import _
from assistant.core.steps import Step
from assistant.games.facts import Fact


def played_otherwise(name: str, fact: Fact, played: object, now: object) -> Step:
    text = _(
        "{name}: played as “{played}”, but now “{now}”",
        name=name,
        played=fact.said(played),
        now=fact.said(now),
    )
    return Step("basis", "", text)


def no_enemy(shooter: Unit, target: Unit | None, losses_rule: str, aiming_rule: str) -> Step | None:
    """A warning, unless the target is a unit of the other side."""
    if target is None:
        return Step(
            "stranger", losses_rule, _("The target is not a unit of the battle: no losses will be kept")
        )
    if target.side is shooter.side:
        return Step("friend", aiming_rule, _("{name}: on the shooter’s own side", name=target.name))
    return None


def reworked(rule: str) -> Step:
    text = _("This version of Volley works the shot out differently. The result stands as it was played.")
    return Step("corrected", rule, text)
