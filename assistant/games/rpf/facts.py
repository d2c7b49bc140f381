"""What the player says about a volley, in the order of the form."""

from fractions import Fraction

from assistant.core.messages import _, pgettext
from assistant.core.values import Whole
from assistant.games.facts import Fact, Lasts
from assistant.games.rpf import terms
from assistant.games.rpf.terms import Cover, Kind, Moved, Weapon

DEPTH = Whole(1, 50)

_ROWS = (
    Fact(
        "shooter.quality",
        _("Quality"),
        _("How well the troops are trained; with the range, it gives the base chance."),
        Lasts.UNIT,
        terms.QUALITIES,
        bare=True,
    ),
    Fact(
        "shooter.weapon",
        _("Weapon"),
        _("The weapon decides where each range band ends."),
        Lasts.UNIT,
        terms.WEAPONS,
        {
            Weapon.CARBINE: _("The cavalry’s short gun, with a short reach."),
            Weapon.RIFLE: _("The rifled gun of light troops, with the longest reach."),
        },
        bare=True,
    ),
    Fact(
        "shooter.moved",
        _("Movement"),
        _("How much of its move the unit has used this turn. Exactly half counts as up to half."),
        Lasts.TURN,
        terms.MOVES,
        usual=(Moved.NO,),
    ),
    Fact(
        "shooter.first_volley", _("First volley"), _("The unit has not fired yet in this game."), Lasts.UNIT
    ),
    Fact(
        "shooter.fired_last_turn",
        _("Fired last turn"),
        _("The shooter fired in the previous turn."),
        Lasts.TURN,
    ),
    Fact(
        "shooter.disordered",
        _("Disordered"),
        _("The unit has lost its order."),
        Lasts.UNIT,
        told=_("are disordered"),
    ),
    Fact(
        "shooter.rested",
        _("Weapons rested"),
        _("The men lay their weapons on a fence, a wall or a window sill."),
        Lasts.UNIT,
        told=_("rest their weapons on a wall"),
    ),
    Fact(
        "shooter.built_up",
        _("In a built-up area"),
        _("The unit fires from buildings: fewer figures count, but their weapons are rested."),
        Lasts.UNIT,
        told=_("are in a built-up area"),
    ),
    Fact(
        "shooter.mounted",
        _("Mounted"),
        _("The shooters are on horseback."),
        Lasts.UNIT,
        rare=True,
        told=_("are mounted"),
        worth=("14.3/mounted", Fraction(-1, 2)),
    ),
    Fact(
        "shooter.retreating",
        _("Retreating"),
        _("The unit is falling back."),
        Lasts.TURN,
        rare=True,
        told=_("are retreating"),
        worth=("14.3/retreating", Fraction(-1, 2)),
    ),
    Fact(
        "shooter.skirmishers",
        _("Skirmishers"),
        _("Troops in open order: they fire all round, and through any gap."),
        Lasts.UNIT,
        rare=True,
        told=_("are skirmishers"),
    ),
    Fact(
        "shooter.fired_in_charge_phase",
        _("Fired in the Charge Phase"),
        _("The unit has already fired this turn, during the charges."),
        Lasts.TURN,
        rare=True,
        told=_("fired in this turn’s Charge Phase"),
    ),
    Fact(
        "target.kind",
        _("Kind"),
        _("Infantry in line or column."),
        Lasts.UNIT,
        terms.KINDS,
        {
            Kind.SQUARE: _("Infantry formed in a square; it counts like a flank."),
            Kind.CAVALRY: _("Mounted troops: a big target."),
            Kind.SKIRMISHERS: _("Troops in open order: a thin target."),
            Kind.ARTILLERY: _("Guns that are deployed, not limbered: a thin target."),
        },
        bare=True,
    ),
    Fact(
        "target.cover",
        _("Cover"),
        _("Fewer than half of the target’s bases are in cover."),
        Lasts.UNIT,
        terms.COVERS,
        {
            Cover.LIGHT: _("Half of the bases or more are among bushes, trees, hedges or crops."),
            Cover.HARD: _("Half of the bases or more are among stone buildings."),
            Cover.FORTIFIED: _("Half of the bases or more are in fortifications."),
        },
        usual=(Cover.NONE,),
    ),
    Fact(
        "target.depth",
        _("Depth in bases"),
        _("How many bases deep the target stands, the first included. A line is 1."),
        Lasts.UNIT,
        DEPTH,
        usual=(1,),
    ),
    Fact("target.stationary", _("Did not move"), _("The target has not moved in this turn."), Lasts.TURN),
    Fact(
        "target.flank",
        _("Shot in the flank"),
        _("The fire comes from the target’s side."),
        told=_("is shot in the flank"),
    ),
    Fact(
        "target.fired_last_turn",
        pgettext("target", "Fired last turn"),
        _("The target fired in the previous turn, at anyone."),
        Lasts.TURN,
        told=pgettext("target", "fired last turn"),
    ),
    Fact(
        "group.out_of_arc",
        _("Target out of arc"),
        _("The target is outside the arc in front of the shooters."),
        rare=True,
        told=_("is outside the shooters’ front arc"),
    ),
    Fact(
        "group.sight_partial",
        _("Sight partly blocked"),
        _("Something hides a part of the target."),
        rare=True,
        told=_("is partly hidden from view"),
    ),
    Fact(
        "group.sight_blocked",
        _("No line of sight"),
        _("Something hides the whole target."),
        rare=True,
        told=_("cannot be seen"),
    ),
)
FACTS = {row.path: row for row in _ROWS}
