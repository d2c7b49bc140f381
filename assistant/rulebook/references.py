"""How a paragraph of the club's book is referred to: in a text, and in a link."""

import re

from assistant.core.steps import CLUB
from assistant.games import Game

NUMBER = r"\d{1,2}(?:\.\d{1,2}){1,3}"
# A paragraph's number in running text, and not a distance, a date or a piece of a longer number.
REFERENCE = re.compile(
    rf"(?<![\d,])(?<!\d\.)(?<!\d[-–]){NUMBER}(?![.,]?\d)(?!(?:[-–][\d.]+)? ?(?:cm|см|mm|мм|%|\"|inch))"
)
_KEY = re.compile(r"book/([\w-]+)/([\d.]+)")


def key_of(game: Game | str, number: str) -> str:
    """What stands for a paragraph wherever a rule's name would. Any other book gives its shelf for a game."""
    return f"book/{game}/{number}"


def paragraph_of(key: str) -> tuple[Game | str, str] | None:
    if not (found := _KEY.fullmatch(key)):
        return None
    return next((game for game in Game if game == found[1]), found[1]), found[2]


def club_paragraph(key: str) -> str | None:
    return key.removeprefix(CLUB) if key.startswith(CLUB) else None
