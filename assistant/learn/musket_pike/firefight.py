"""The guided exchange: two brigades, and what the pupil does with them on the Battle page."""

from assistant.battle.musket_pike import Entry, Unit
from assistant.battle.play import Play
from assistant.battle.record import Side
from assistant.core.messages import _
from assistant.games.musket_pike.situation import Situation
from assistant.games.musket_pike.terms import Action, Order
from assistant.i18n import say
from assistant.learn.seam import Cues


def armies(language: str) -> list[Unit]:
    return [
        Unit(name=say(_("Swedes"), language), side=Side.FIRST, order=Order.CHARGE, two_hex=True, strength=14),
        Unit(name=say(_("Imperials"), language), side=Side.SECOND, strength=16),
    ]


def cues(play: Play[Situation, Unit, Entry]) -> Cues:
    battle = play.battle
    ours, theirs = (play.history.folded.names[number] for number in (1, 2))
    shots = [entry for entry in battle.log if entry.shooter == ours]
    advancing = (shots[0].situation if shots else play.draft.situation).action is Action.ADVANCING
    fighting = sum(not unit.eliminated for unit in battle.units) > 1
    return [
        (
            _(
                "You command “{ours}”, under a Charge order. Click them, and then their target, “{theirs}”.",
                ours=ours,
                theirs=theirs,
            ),
            bool(shots) or play.names[:2] == [ours, theirs],
        ),
        (_("Pick Advancing Fire, and see the modifier on both halves’ shots."), bool(shots) or advancing),
        (
            _(
                "Press “Roll”. The results are from a made-up table. "
                "Answer any question as you like, and press “Apply”."
            ),
            bool(shots),
        ),
        (
            _("The log has another fire type. Click the entry, pick Advancing Fire and apply it again."),
            not shots or advancing,
        ),
        (
            _(
                "Now it is the enemy’s activation. "
                "Fire “{theirs}” by yourself: firer, target, Skirmishing, dice.",
                theirs=theirs,
            ),
            not fighting or any(entry.shooter == theirs for entry in battle.log),
        ),
        (_("Both sides have fired. Press “End turn”."), battle.turn > 1),
    ]
