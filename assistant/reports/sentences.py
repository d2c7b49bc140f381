"""How a sentence was read, as plain data (docs/formats.md) and as lines for people."""

import re
from collections.abc import Container, Iterator

from assistant.core.messages import Msg, _, joined
from assistant.games import TITLES
from assistant.storage import situations
from assistant.words.reader import Reading

_OF_PROFILE = ("rulings", "house")


def _drop(data: object, key: str) -> None:
    """Takes a key such as "groups[1].band" out of a situation's data."""
    *above, last = re.findall(r"\w+", key)
    for step in above:
        if isinstance(data, list):
            data = data[int(step) - 1] if int(step) <= len(data) else None
        elif isinstance(data, dict):
            data = data.get(step)
    if isinstance(data, dict):
        data.pop(last, None)


def _situation(reading: Reading) -> dict[str, object] | None:
    """Without the stand-ins for what is open. A club's test gives its keys as they were read."""
    if not reading.situation:
        return {key: value for key, value in reading.values.items() if value} or None
    data = situations.to_data(reading.situation)
    for key in (*_OF_PROFILE, *reading.open):
        _drop(data, key)
    return {key: value for key, value in data.items() if key == "reaction" or value not in ({}, [{}])}


def reading_data(reading: Reading, conditions: Container[str]) -> dict[str, object]:
    """`conditions` are the keys of the club's own, which a situation holds in a list."""

    def in_file(key: str) -> str:
        holder, _dot, name = key.rpartition(".")
        if not reading.situation or name not in conditions:
            return key
        return f"{holder}.conditions" if holder.startswith("groups") else "conditions"

    return {
        "kind": reading.kind,
        "situation": _situation(reading),
        "read": [
            {"text": reading.at(each.span), "key": in_file(each.key)} for each in reading.pieces if each.span
        ],
        "unread": [reading.at(span) for span in reading.unread],
        "open": list(dict.fromkeys(map(in_file, reading.open))),
    }


def reading_lines(reading: Reading) -> Iterator[Msg]:
    """What was understood, what was not, and each question with its answers."""
    pieces = {each.key: each for each in reading.pieces}.values()  # several words may say one thing
    ours, theirs = ([each.label for each in pieces if each.of_target is side] for side in (False, True))
    sides = [joined(labels, " · ") for labels in (ours, theirs) if labels]
    yield joined([TITLES[reading.game], joined(sides, " → ")], ": ")
    if reading.unread:
        yield _("Not read: {words}", words=joined(map(reading.at, reading.unread)))
    for question in reading.questions:
        yield joined([question.text, joined((each.label for each in question.options), " / ")], " ")
