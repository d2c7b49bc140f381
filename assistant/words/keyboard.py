"""The English and Russian keyboard layouts."""

import re

_LATIN = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`{}:\"<>~"
_CYRILLIC = "йцукенгшщзхъфывапролджэячсмитьбюехъжэбюе"
_TO_CYRILLIC = str.maketrans(_LATIN + "/&", _CYRILLIC + ".?")
_TO_LATIN = str.maketrans(_CYRILLIC[:32], _LATIN[:32])
# A word as either layout may have typed it: some Russian letters are punctuation in English.
KEYSTROKES = re.compile(f"[а-яё]+|[{re.escape(_LATIN)}]*[a-z][{re.escape(_LATIN)}]*", re.IGNORECASE)


def other_layout(text: str) -> str:
    """What the same keys give in the other layout. The text is in small letters."""
    return text.translate(_TO_LATIN if re.search("[а-я]", text) else _TO_CYRILLIC)


def side_by_side(one: str, other: str) -> bool:
    """Whether two letters have neighbouring keys."""
    return any(pair in row for pair in (one + other, other + one) for row in (_LATIN, _CYRILLIC))
