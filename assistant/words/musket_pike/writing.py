"""A fire action as a sentence."""

from collections.abc import Iterator
from dataclasses import fields

from assistant.games import Game
from assistant.games.musket_pike.situation import Firer, Shot, Situation, Target
from assistant.i18n import say
from assistant.words.musket_pike.grammar import AHEAD, OWN_FIRE
from assistant.words.vocabulary import entries, section, written


def _facts(record: Firer | Target | Shot, whose: str, language: str) -> Iterator[str]:
    """Those that have words, and are not at their defaults."""
    worded = {entry.key for entry in entries(Game.MUSKET_PIKE)}
    for field in fields(record):
        key, value = f"{whose}.{field.name}", getattr(record, field.name)
        if key in worded and value != field.default and field.name != "half":
            yield written(Game.MUSKET_PIKE, key, value, language).replace("#", say(value, language))


def sentence(situation: Situation, language: str) -> str:
    """The firer and its fire type, and then each shot."""
    opening = list(_facts(situation.firer, "firer", language))
    if situation.action is not OWN_FIRE.get(situation.firer.kind) or situation.firer.range is None:
        opening.append(written(Game.MUSKET_PIKE, "firer.action", situation.action, language))
    if situation.in_hex:
        opening.append(written(Game.MUSKET_PIKE, "firer.in_hex", True, language))
    at = section("grammar", language)["at"].partition(",")[0]
    shots, named = [], set()
    for shot in situation.shots:
        parts = (
            [] if shot.target in named else list(_facts(situation.targets[shot.target], "target", language))
        )
        parts[:1] = [f"{at} {kind}" for kind in parts[:1]]
        aim = list(_facts(shot, "shot", language))
        parts += aim[1:] if shot.hex is AHEAD[0] and not shot.half else aim
        half = [written(Game.MUSKET_PIKE, "shot.half", shot.half, language)] if shot.half else []
        shots.append(" ".join([*half, ", ".join(parts)]))
        named.add(shot.target)
    return f"{', '.join(opening)}: {'; '.join(shots)}"
