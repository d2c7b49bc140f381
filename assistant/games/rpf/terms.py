"""The game's choices, and what players call them."""

from enum import StrEnum

from assistant.core.messages import _, pgettext


class Quality(StrEnum):
    ELITE = "elite"
    VETERAN = "veteran"
    REGULAR = "regular"
    RECRUIT = "recruit"


class Weapon(StrEnum):
    MUSKET = "musket"
    CARBINE = "carbine"
    RIFLE = "rifle"


class Moved(StrEnum):
    NO = "no"
    UP_TO_HALF = "up_to_half"
    OVER_HALF = "over_half"


class Kind(StrEnum):
    INFANTRY = "infantry"
    SQUARE = "square"
    CAVALRY = "cavalry"
    SKIRMISHERS = "skirmishers"
    ARTILLERY = "artillery"


class Cover(StrEnum):
    NONE = "none"
    LIGHT = "light"
    HARD = "hard"
    FORTIFIED = "fortified"


class Band(StrEnum):
    POINT_BLANK = "point_blank"
    CLOSE = "close"
    MEDIUM = "medium"
    LONG = "long"
    EXTREME = "extreme"


QUALITIES = {
    Quality.ELITE: _("Elite"),
    Quality.VETERAN: _("Veterans"),
    Quality.REGULAR: _("Regulars"),
    Quality.RECRUIT: _("Recruits"),
}
WEAPONS = {Weapon.MUSKET: _("Musket"), Weapon.CARBINE: _("Carbine"), Weapon.RIFLE: _("Rifle")}
MOVES = {Moved.NO: _("No move"), Moved.UP_TO_HALF: _("Up to half"), Moved.OVER_HALF: _("Over half")}
KINDS = {
    Kind.INFANTRY: _("Infantry"),
    Kind.SQUARE: _("Square"),
    Kind.CAVALRY: _("Cavalry"),
    Kind.SKIRMISHERS: _("Skirmishers"),
    Kind.ARTILLERY: _("Artillery"),
}
COVERS = {
    Cover.NONE: pgettext("cover", "None"),
    Cover.LIGHT: pgettext("cover", "Light"),
    Cover.HARD: pgettext("cover", "Hard"),
    Cover.FORTIFIED: pgettext("cover", "Fortified"),
}
BANDS = {
    Band.POINT_BLANK: _("Point-blank"),
    Band.CLOSE: pgettext("band", "Close"),
    Band.MEDIUM: _("Medium"),
    Band.LONG: _("Long"),
    Band.EXTREME: _("Extreme"),
}
RANGES = {
    Band.POINT_BLANK: _("point-blank range"),
    Band.CLOSE: _("close range"),
    Band.MEDIUM: _("medium range"),
    Band.LONG: _("long range"),
    Band.EXTREME: _("extreme range"),
}
