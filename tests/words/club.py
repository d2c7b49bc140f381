"""A made-up club, with rows of its own."""

from assistant.games.profile import Profile
from assistant.storage.schema import structure

DATA = {
    "house": {
        "conditions": {
            "rain": {"label": {"en": "Heavy rain", "ru": "Сильный дождь"}, "value": "-1/4", "of": "battle"},
            "tired": {"label": {"en": "Exhausted", "ru": "Измотаны"}, "value": -1, "of": "shooter"},
            "prone": {"label": {"en": "Lying down", "ru": "Залегла"}, "value": "-1/2", "of": "target"},
        },
        "weapons": {
            "blunderbuss": {"label": {"en": "Blunderbuss", "ru": "Мушкетон"}, "ranges": {"point_blank": 2, "close": 4}}
        },
    }
}
PROFILE = structure(DATA, Profile)
