"""The game's choices, and what players call them."""

from enum import StrEnum

from assistant.core.messages import _, pgettext


class Action(StrEnum):
    ADVANCING = "advancing"
    SKIRMISHING = "skirmishing"
    RETREATING = "retreating"
    PISTOL = "pistol"
    ARTILLERY = "artillery"
    REACTION = "reaction"


class Kind(StrEnum):
    HEAVY_INFANTRY = "heavy_infantry"
    LIGHT_INFANTRY = "light_infantry"
    CAVALRY = "cavalry"
    ARTILLERY = "artillery"
    LEADER = "leader"
    WAGON = "wagon"


class Order(StrEnum):
    CHARGE = "charge"
    MAKE_READY = "make_ready"
    RECEIVE_CHARGE = "receive_charge"
    RALLY = "rally"


class Position(StrEnum):
    BENEATH = "beneath"
    ON_TOP = "on_top"


class Guns(StrEnum):
    READY = "ready"
    FIRED = "fired"
    DISABLED = "disabled"
    CAPTURED = "captured"


class Half(StrEnum):
    LEFT = "left"
    RIGHT = "right"


class Hex(StrEnum):
    FRONT_LEFT = "front_left"
    FRONT_CENTRE = "front_centre"
    FRONT_RIGHT = "front_right"
    FLANK_LEFT = "flank_left"
    FLANK_RIGHT = "flank_right"
    REAR_LEFT = "rear_left"
    REAR_CENTRE = "rear_centre"
    REAR_RIGHT = "rear_right"

    @property
    def aspect(self) -> str:
        return self.partition("_")[0]

    @property
    def side(self) -> str:
        return self.partition("_")[2]


class Table(StrEnum):
    HEAVY_INFANTRY = "heavy_infantry"
    HEAVY_INFANTRY_WITH_GUNS = "heavy_infantry_with_guns"
    LIGHT_INFANTRY = "light_infantry"
    CAVALRY = "cavalry"
    ARTILLERY = "artillery"


class Meaning(StrEnum):
    """What the columns of a club's table stand for."""

    ASK = "ask"
    ASPECT = "front_or_flank"
    RANGE = "range"
    STRENGTH = "strength"


class Outcome(StrEnum):
    """What the player says became of a unit that was hit."""

    PASSED = "passed"
    FAILED = "failed"
    SURVIVED = "survived"
    ELIMINATED = "eliminated"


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

ACTIONS = {
    Action.ADVANCING: _("Advancing Fire"),
    Action.SKIRMISHING: _("Skirmishing"),
    Action.RETREATING: _("Retreating Fire"),
    Action.PISTOL: _("Pistol fire"),
    Action.ARTILLERY: _("Artillery fire"),
    Action.REACTION: _("Fire in reaction to a move"),
}
MEANINGS = {
    Meaning.ASK: pgettext("columns", "Ask"),
    Meaning.ASPECT: _("Front or flank"),
    Meaning.RANGE: pgettext("columns", "Range"),
    Meaning.STRENGTH: _("Strength"),
}
OUTCOMES = {
    Outcome.PASSED: pgettext("morale check", "Passed"),
    Outcome.FAILED: pgettext("morale check", "Failed"),
    Outcome.SURVIVED: _("Survived"),
    Outcome.ELIMINATED: _("Did not survive"),
}
HALF_MARKS = {Half.LEFT: _("L"), Half.RIGHT: _("R")}
KINDS = {
    Kind.HEAVY_INFANTRY: _("Heavy infantry"),
    Kind.LIGHT_INFANTRY: _("Light infantry"),
    Kind.CAVALRY: _("Cavalry"),
    Kind.ARTILLERY: _("Artillery"),
    Kind.LEADER: _("Leader"),
    Kind.WAGON: _("Wagon"),
}
ORDERS = {
    Order.CHARGE: _("Charge"),
    Order.MAKE_READY: _("Make Ready"),
    Order.RECEIVE_CHARGE: _("Receive Charge"),
    Order.RALLY: _("Rally"),
}
POSITIONS = {None: _("No guns"), Position.BENEATH: _("Beneath guns"), Position.ON_TOP: _("On top of guns")}
GUNS = {
    Guns.READY: pgettext("guns", "Ready"),
    Guns.FIRED: pgettext("guns", "Fired"),
    Guns.DISABLED: pgettext("guns", "Disabled"),
    Guns.CAPTURED: pgettext("guns", "Captured"),
}
HALVES = {Half.LEFT: _("Left half"), Half.RIGHT: _("Right half")}
HEXES = {
    Hex.FRONT_LEFT: _("left front hex"),
    Hex.FRONT_CENTRE: _("centre front hex"),
    Hex.FRONT_RIGHT: _("right front hex"),
    Hex.FLANK_LEFT: _("left flank hex"),
    Hex.FLANK_RIGHT: _("right flank hex"),
    Hex.REAR_LEFT: _("left rear hex"),
    Hex.REAR_CENTRE: _("centre rear hex"),
    Hex.REAR_RIGHT: _("right rear hex"),
}
ASPECTS = {"front": _("front"), "flank": _("flank"), "rear": _("rear")}
TABLES = {
    Table.HEAVY_INFANTRY: _("Heavy infantry"),
    Table.HEAVY_INFANTRY_WITH_GUNS: _("Heavy infantry with guns"),
    Table.LIGHT_INFANTRY: _("Light infantry"),
    Table.CAVALRY: _("Cavalry"),
    Table.ARTILLERY: _("Artillery"),
}
