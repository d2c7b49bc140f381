"""The game's choices, and what players call them."""

from assistant.core.messages import Labelled, _, pgettext


class Quality(Labelled):
    ELITE = "elite", _("Elite")
    VETERAN = "veteran", _("Veterans")
    REGULAR = "regular", _("Regulars")
    RECRUIT = "recruit", _("Recruits")


class Weapon(Labelled):
    MUSKET = "musket", _("Musket")
    CARBINE = "carbine", _("Carbine")
    RIFLE = "rifle", _("Rifle")


class Moved(Labelled):
    NO = "no", _("No move")
    UP_TO_HALF = "up_to_half", _("Up to half")
    OVER_HALF = "over_half", _("Over half")


class Kind(Labelled):
    INFANTRY = "infantry", _("Infantry")
    SQUARE = "square", _("Square")
    CAVALRY = "cavalry", _("Cavalry")
    SKIRMISHERS = "skirmishers", _("Skirmishers")
    ARTILLERY = "artillery", _("Artillery")


class Cover(Labelled):
    NONE = "none", pgettext("cover", "None")
    LIGHT = "light", pgettext("cover", "Light")
    HARD = "hard", pgettext("cover", "Hard")
    FORTIFIED = "fortified", pgettext("cover", "Fortified")


class Band(Labelled):
    POINT_BLANK = "point_blank", _("Point-blank")
    CLOSE = "close", pgettext("band", "Close")
    MEDIUM = "medium", _("Medium")
    LONG = "long", _("Long")
    EXTREME = "extreme", _("Extreme")


QUALITIES = Quality.labels()
WEAPONS = Weapon.labels()
MOVES = Moved.labels()
KINDS = Kind.labels()
COVERS = Cover.labels()
BANDS = Band.labels()
RANGES = {
    Band.POINT_BLANK: _("point-blank range"),
    Band.CLOSE: _("close range"),
    Band.MEDIUM: _("medium range"),
    Band.LONG: _("long range"),
    Band.EXTREME: _("extreme range"),
}
