"""The game's choices, and what players call them."""

from enum import StrEnum

from assistant.core.messages import Labelled, _, pgettext


class Action(Labelled):
    ADVANCING = "advancing", _("Advancing Fire")
    SKIRMISHING = "skirmishing", _("Skirmishing")
    RETREATING = "retreating", _("Retreating Fire")
    PISTOL = "pistol", _("Pistol fire")
    ARTILLERY = "artillery", _("Artillery fire")
    REACTION = "reaction", _("Fire in reaction to a move")


class Kind(Labelled):
    HEAVY_INFANTRY = "heavy_infantry", _("Heavy infantry")
    LIGHT_INFANTRY = "light_infantry", _("Light infantry")
    CAVALRY = "cavalry", _("Cavalry")
    ARTILLERY = "artillery", _("Artillery")
    LEADER = "leader", _("Leader")
    WAGON = "wagon", _("Wagon")


class Order(Labelled):
    CHARGE = "charge", _("Charge")
    MAKE_READY = "make_ready", _("Make Ready")
    RECEIVE_CHARGE = "receive_charge", _("Receive Charge")
    RALLY = "rally", _("Rally")


class Position(StrEnum):
    BENEATH = "beneath"
    ON_TOP = "on_top"


class Guns(Labelled):
    READY = "ready", pgettext("guns", "Ready")
    FIRED = "fired", pgettext("guns", "Fired")
    DISABLED = "disabled", pgettext("guns", "Disabled")
    CAPTURED = "captured", pgettext("guns", "Captured")


class Half(Labelled):
    LEFT = "left", _("Left half")
    RIGHT = "right", _("Right half")


class Hex(Labelled):
    FRONT_LEFT = "front_left", _("left front hex")
    FRONT_CENTRE = "front_centre", _("centre front hex")
    FRONT_RIGHT = "front_right", _("right front hex")
    FLANK_LEFT = "flank_left", _("left flank hex")
    FLANK_RIGHT = "flank_right", _("right flank hex")
    REAR_LEFT = "rear_left", _("left rear hex")
    REAR_CENTRE = "rear_centre", _("centre rear hex")
    REAR_RIGHT = "rear_right", _("right rear hex")

    @property
    def aspect(self) -> str:
        return self.partition("_")[0]

    @property
    def side(self) -> str:
        return self.partition("_")[2]


class Table(Labelled):
    HEAVY_INFANTRY = "heavy_infantry", _("Heavy infantry")
    HEAVY_INFANTRY_WITH_GUNS = "heavy_infantry_with_guns", _("Heavy infantry with guns")
    LIGHT_INFANTRY = "light_infantry", _("Light infantry")
    CAVALRY = "cavalry", _("Cavalry")
    ARTILLERY = "artillery", _("Artillery")


class Meaning(Labelled):
    """What the columns of a club's table stand for."""

    ASK = "ask", pgettext("columns", "Ask")
    ASPECT = "front_or_flank", _("Front or flank")
    RANGE = "range", pgettext("columns", "Range")
    STRENGTH = "strength", _("Strength")


class Outcome(Labelled):
    """What the player says became of a unit that was hit."""

    PASSED = "passed", pgettext("morale check", "Passed")
    FAILED = "failed", pgettext("morale check", "Failed")
    SURVIVED = "survived", _("Survived")
    ELIMINATED = "eliminated", _("Did not survive")


INFANTRY = (Kind.HEAVY_INFANTRY, Kind.LIGHT_INFANTRY)
FIRERS = (*INFANTRY, Kind.CAVALRY, Kind.ARTILLERY)
MOVING = (Action.ADVANCING, Action.RETREATING)
ACTION_RULES = {
    Action.ADVANCING: "10.3.2",
    Action.SKIRMISHING: "10.3.3",
    Action.RETREATING: "10.3.4",
    Action.PISTOL: "pistols",
    Action.ARTILLERY: "10.1.1",
    Action.REACTION: "10.1.1",
}

ACTIONS = Action.labels()
MEANINGS = Meaning.labels()
OUTCOMES = Outcome.labels()
HALF_MARKS = {Half.LEFT: _("L"), Half.RIGHT: _("R")}
KINDS = Kind.labels()
ORDERS = Order.labels()
POSITIONS = {None: _("No guns"), Position.BENEATH: _("Beneath guns"), Position.ON_TOP: _("On top of guns")}
GUNS = Guns.labels()
HALVES = Half.labels()
HEXES = Hex.labels()
ASPECTS = {"front": _("front"), "flank": _("flank"), "rear": _("rear")}
TABLES = Table.labels()
