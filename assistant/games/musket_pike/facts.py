"""What the player says about a firer, in the order of the form."""

from assistant.core.messages import _
from assistant.games.facts import Fact, Lasts
from assistant.games.musket_pike import terms
from assistant.games.musket_pike.situation import HEXES_AWAY, PISTOLS, STRENGTH

_ROWS = (
    Fact(
        "firer.kind",
        _("Kind"),
        _("The kind of unit decides its fire types and its table."),
        Lasts.UNIT,
        {kind: terms.KINDS[kind] for kind in terms.FIRERS},
        bare=True,
    ),
    Fact(
        "firer.order",
        _("Order"),
        _("The order of the unit’s wing. For fire, it only matters whether it is Charge."),
        Lasts.UNIT,
        terms.ORDERS,
        bare=True,
    ),
    Fact(
        "firer.pistols_loaded",
        _("Pistols loaded"),
        _("Cavalry carries two loaded pistols."),
        Lasts.UNIT,
        PISTOLS,
    ),
    Fact(
        "firer.range",
        _("Range in hexes"),
        _("The range printed on the gun’s counter."),
        Lasts.UNIT,
        HEXES_AWAY,
    ),
    Fact(
        "firer.two_hex",
        _("Two hexes"),
        _("The counter covers two hexes, and each half fires once."),
        Lasts.UNIT,
        told=_("two hexes long"),
    ),
    Fact(
        "firer.regimental_guns",
        _("Regimental guns"),
        _("The counter has a gun symbol: the unit uses another table."),
        Lasts.UNIT,
        told=_("with regimental guns"),
    ),
    Fact(
        "firer.broken",
        _("Broken"),
        _("The unit is broken, and cannot fire on the move."),
        Lasts.UNIT,
        told=_("broken"),
        rare=True,
    ),
    Fact(
        "firer.already_acted",
        _("Has already acted"),
        _("The unit has already done something else."),
        told=_("has already taken another action"),
        rare=True,
    ),
    Fact(
        "firer.path_blocked",
        _("Cannot enter the hex"),
        _("The hex that it would advance or retreat into is closed to it."),
        told=_("cannot enter the hex that it would move into"),
        rare=True,
    ),
    Fact(
        "firer.changes_facing",
        _("Turns as it moves"),
        _("The unit would wheel or turn as part of the move."),
        told=_("wants to turn as it moves"),
        rare=True,
    ),
    Fact(
        "firer.fired_this_action",
        _("Fired in this action"),
        _("The unit has already fired a pistol in this action."),
        told=_("has already fired in this action"),
    ),
    Fact(
        "firer.won_interception",
        _("Won an interception"),
        _("The unit was intercepted, and won."),
        told=_("has won an interception"),
    ),
    Fact(
        "firer.close_combat",
        _("In close combat"),
        _("In close combat, pistols ignore facing."),
        told=_("in close combat"),
    ),
    Fact(
        "firer.fired_this_turn",
        _("Fired this turn"),
        _("These guns have already had their shot of the turn."),
        Lasts.TURN,
        told=_("has already fired this turn"),
    ),
    Fact(
        "firer.position",
        _("Stacked with artillery"),
        _("Whether an artillery unit shares the hex, and which counter lies on top."),
        Lasts.UNIT,
        terms.POSITIONS,
        rare=True,
        bare=True,
    ),
    Fact(
        "firer.guns",
        _("The guns are"),
        _("The state of the artillery in the hex."),
        Lasts.UNIT,
        terms.GUNS,
        rare=True,
    ),
)
FACTS = {row.path: row for row in _ROWS}
FLAGS = {row.key: row.label for row in _ROWS if row.values is None}
_STRENGTH = Fact(
    "firer.strength",
    _("Strength left"),
    _("The strength on the counter, less its casualty hits. Some charts pick the column by it."),
    values=STRENGTH,
    rare=True,
)
_LOST = Fact(
    "firer.eliminated", _("Did not survive"), _("It has left the map, and does nothing more."), rare=True
)
_REPLIES = {0: _("No reply"), 1: _("One shot"), 2: _("Two shots")}
_OF_ENEMY = (
    Fact(
        "enemy.kind",
        _("Kind"),
        _("What the target is; if it replies, this picks its table."),
        values=terms.KINDS,
        bare=True,
    ),
    Fact(
        "enemy.replies",
        _("Return fire"),
        _("Its facing shows which hexes can reply. Who may react is in 9.4, so you confirm it."),
        values=_REPLIES,
        bare=True,
    ),
    Fact(
        "enemy.distance",
        _("Hexes away"),
        _("Hexes to the target, counting its own but not the firer’s."),
        values=HEXES_AWAY,
    ),
    *(
        FACTS[f"firer.{key}"]._replace(path=f"enemy.{key}")
        for key in ("range", "pistols_loaded", "two_hex", "regimental_guns", "fired_this_turn")
    ),
    Fact("enemy.sight_blocked", _("No line of sight"), _("Something hides the whole target."), rare=True),
    *(row._replace(path=f"enemy.{row.key}") for row in (_STRENGTH, _LOST)),
)
FORM = {row.path: row for row in (*_ROWS, _STRENGTH, _LOST, *_OF_ENEMY)}
