"""What looks wrong about an exchange in its battle. None of it stops the exchange."""

from assistant.battle.doubts import no_enemy
from assistant.battle.musket_pike.unit_memory import Battle, spent
from assistant.core.messages import _
from assistant.core.steps import Step
from assistant.games.musket_pike.situation import Situation
from assistant.games.musket_pike.terms import INFANTRY, Action, Kind


def warnings(battle: Battle, situation: Situation) -> tuple[Step, ...]:
    if not (firer := battle.named.get(situation.firer.name)):
        return ()
    found = []
    if firer.acted and situation.action is not Action.REACTION:
        if firer.kind in INFANTRY:
            text = _(
                "{name} has acted in this activation, and infantry cannot fire after another action",
                name=firer.name,
            )
            found.append(Step("acted", "10.3.1", text))
        elif firer.kind is Kind.CAVALRY and not situation.firer.won_interception:
            text = _("{name} has acted in this activation: it is one pistol an action", name=firer.name)
            found.append(Step("acted", "pistols", text))
    for name, target in situation.targets.items():
        unit = battle.named.get(name)
        if doubt := no_enemy(firer, unit, "10.1.1", "10.1.1"):
            found.append(doubt)
        elif unit and target.replies and spent(unit) and not spent(target):
            rule = "pistols" if unit.kind is Kind.CAVALRY else "10.1.5"
            found.append(Step("spent", rule, _("{name}: has no shot left to reply with", name=name)))
    gone = (name for name in situation.names if name in battle.named and battle.named[name].eliminated)
    return (*found, *(Step("gone", "10.3.3", _("{name}: already eliminated", name=name)) for name in gone))
