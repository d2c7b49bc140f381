"""What a club's profile and its parts are called, on screen and on paper."""

from collections.abc import Callable
from operator import attrgetter

from assistant.core.messages import Msg, _, pgettext
from assistant.games.profile import Profile

STANDARD = Profile()
_PARTS: tuple[tuple[Msg, Callable[[Profile], object]], ...] = (
    (pgettext("profile", "rulings"), attrgetter("rulings")),
    (
        pgettext("profile", "tables"),
        attrgetter("house.ranges", "house.base", "house.reaction", "house.modifiers"),
    ),
    (pgettext("profile", "conditions"), attrgetter("house.conditions")),
    (pgettext("profile", "weapons"), attrgetter("house.weapons")),
    (pgettext("profile", "fire chart"), attrgetter("chart")),
    (pgettext("profile", "tests"), attrgetter("tests")),
)


def profile_name(profile: Profile) -> object:
    return profile.name or (_("standard rulings") if profile.standard else _("house rules"))


def differences(profile: Profile, *others: Profile) -> list[Msg]:
    """The parts in which any of the others differs from it."""
    return [name for name, part in _PARTS if any(part(other) != part(profile) for other in others)]
