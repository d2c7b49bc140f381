"""How a paragraph of the club's book is referred to: in a text, and in a link."""

import re

from assistant.games import Game

NUMBER = r"\d{1,2}(?:\.\d{1,2}){1,3}"
# A paragraph's number in running text, and not a distance, a date or a piece of a longer number.
REFERENCE = re.compile(
    rf"(?<![\d,])(?<!\d\.)(?<!\d[-–]){NUMBER}(?![.,]?\d)(?!(?:[-–][\d.]+)? ?(?:cm|см|mm|мм|%|\"|inch))"
)
_KEY = re.compile(rf"book/({'|'.join(Game)})/({NUMBER})")


def key_of(game: Game, number: str) -> str:
    """What stands for a paragraph of the book wherever a rule's name would."""
    return f"book/{game}/{number}"


def paragraph_of(key: str) -> tuple[Game, str] | None:
    return (Game(found[1]), found[2]) if (found := _KEY.fullmatch(key)) else None
