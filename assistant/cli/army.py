"""volley-cli army"""

import sys
from argparse import Namespace
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from assistant.battle.parts import rules_of
from assistant.cli import shared
from assistant.core.errors import InputError, within
from assistant.core.messages import _, joined
from assistant.games import Game
from assistant.games.profile import House
from assistant.i18n import say
from assistant.reports.parts import roster_of
from assistant.storage import armies, unit_lists


def _read(path: Path, game: Game, house: House | None, language: str) -> Sequence[Any]:
    """What is not used is named on standard error."""
    lines = unit_lists.file_lines(path)
    with within(str(path)):
        read = unit_lists.read_list(lines, game, house)
        if not (units := unit_lists.units_of(read)):
            raise InputError(_("No line is a unit."))
    for line in read:
        if line.left_out:
            place = _("line {number}", number=line.number)
            print(
                say(
                    joined([place, _("Left out: {headings}", headings=joined(line.left_out))], ": "), language
                ),
                file=sys.stderr,
            )
    return units


def army(given: Namespace, language: str) -> int:
    game = shared.game_named(given)
    house: House | None = shared.profile_of(given).house
    if given.file.suffix.lower() == ".json":
        stored = armies.load(given.file)
        game, units, house = stored.game, stored.units, stored.house
    else:
        units = tuple(_read(given.file, game, house, language))
    rules, roster = rules_of(game).units, roster_of(game)
    if given.json:
        fields = [field.key for field in rules.fields(house)]
        head = ({"name": unit.name, "brigade": unit.brigade or None, "figures": None} for unit in units)
        shared.print_json(
            [each | {key: unit.get(key) for key in fields} for each, unit in zip(head, units, strict=True)]
        )
        return 0
    for brigade, members in groupby(units, lambda unit: unit.brigade):
        print(*([f"{brigade}:"] if brigade else []), end="\n" * bool(brigade))
        for unit in members:
            parts = (
                unit.name,
                roster.troops(unit, house),
                roster.strength(unit) * bool(rules.LISTED.required),
            )
            print("  " * bool(brigade) + say(joined(filter(None, parts), " | "), language))
    return 0


COMMAND = shared.Command(
    army,
    _("read a unit list"),
    (
        ("file", _("a text, CSV, xlsx, xls or ods file, or an army"), {"type": Path, "metavar": "FILE"}),
        shared.GAME_OPTION,
        shared.PROFILE_OPTION,
    ),
)
