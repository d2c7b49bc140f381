"""What a club's profile is called, on screen and on paper."""

from assistant.core.messages import _
from assistant.games.profile import Profile


def profile_name(profile: Profile) -> object:
    return profile.name or (_("standard rulings") if profile.standard else _("house rules"))
