"""The guided firefight: two battalions, and what the pupil does with them on the Battle page."""

from decimal import Decimal

from assistant.battle.play import Play
from assistant.battle.record import Side
from assistant.battle.rpf import Entry, Unit
from assistant.core.messages import _
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.terms import Moved, Quality
from assistant.i18n import say
from assistant.learn.seam import Cues

_DISTANCE = Decimal(4)


def armies(language: str) -> list[Unit]:
    return [
        Unit(name=say(_("Grenadiers"), language), side=Side.FIRST, figures=24, quality=Quality.VETERAN),
        Unit(name=say(_("Musketeers"), language), side=Side.SECOND, figures=28),
    ]


def cues(play: Play[Situation, Unit, Entry]) -> Cues:
    battle, draft = play.battle, play.draft
    ours, theirs = (play.history.folded.names[number] for number in (1, 2))
    shots = [entry for entry in battle.log if entry.shooter == ours]
    first = shots[0].situation if shots else draft.situation
    unit = battle.named.get(ours)
    moved = bool(shots) or (unit is not None and unit.moved is Moved.UP_TO_HALF)
    aimed = bool(shots) or play.names[:2] == [ours, theirs]
    measured = first.groups[0].distance_cm == _DISTANCE
    return [
        (
            _(
                "You command “{ours}”. They have walked up to the enemy: click them, then "
                "“Up to half” under the rosters.",
                ours=ours,
            ),
            moved,
        ),
        (
            _(
                "Now fire. Click the shooter, “{ours}”, and then the target, “{theirs}”.",
                ours=ours,
                theirs=theirs,
            ),
            aimed,
        ),
        (_("The tape shows {distance} cm. Type that in.", distance=_DISTANCE), bool(shots) or measured),
        (
            _(
                "Volley remembers the move and the first volley. "
                "Read the working, press “Roll”, and then “Apply”."
            ),
            bool(shots),
        ),
        (
            _(
                "The log has another shot than the one at {distance} cm after a move of up to half. "
                "Click it there, put it right and apply it again.",
                distance=_DISTANCE,
            ),
            not shots or (measured and first.shooter.moved is Moved.UP_TO_HALF),
        ),
        (
            _("The losses are off the roster. Now the enemy replies: press “Return fire”, roll and apply."),
            any(entry.shooter == theirs for entry in battle.log),
        ),
        (_("Both sides have fired. Press “End turn”."), battle.turn > 1),
        (
            _(
                "Fire again by yourself: shooter, target, dice. "
                "See what the last turn has changed in the working."
            ),
            any(entry.turn > 1 for entry in shots),
        ),
    ]
