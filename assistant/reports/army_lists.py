"""An army file or a unit list as plain data (docs/formats.md) and as text."""

from itertools import groupby
from pathlib import Path

from assistant.battle.parts import rules_of
from assistant.core.errors import InputError, within
from assistant.core.messages import _, joined
from assistant.games import Game
from assistant.games.profile import House, Profile
from assistant.i18n import say
from assistant.reports.parts import roster_of
from assistant.reports.working import Data
from assistant.storage import armies, unit_lists
from assistant.storage.unit_lists.parts import LISTED


def listed(
    path: Path, game: Game, profile: Profile, language: str
) -> tuple[list[Data], str, tuple[str, ...]]:
    """The units as data and as text, and a warning for each line with a guess or an unused word."""
    house: House | None = profile.house
    warnings = []
    if path.suffix.lower() == ".json":
        stored = armies.load(path)
        game, units, house = stored.game, stored.units, stored.house
    else:
        lines = unit_lists.file_lines(path)
        with within(str(path)):
            read = unit_lists.read_list(lines, game, house)
            if not (units := tuple(unit_lists.units_of(read))):
                raise InputError(_("No line is a unit."))
        warnings = [
            say(joined([_("line {number}", number=line.number), remark], ": "), language)
            for line in read
            for remark in line.remarks
        ]
    rules, roster, text = rules_of(game).units, roster_of(game), []
    data: list[Data] = [
        {"name": unit.name, "brigade": unit.brigade or None, "figures": None}
        | {field.key: unit.get(field.key) for field in rules.fields(house)}
        for unit in units
    ]
    for brigade, members in groupby(units, lambda unit: unit.brigade):
        text += [f"{brigade}:"] if brigade else []
        for unit in members:
            parts = (
                unit.name,
                roster.troops(unit, house),
                roster.strength(unit) * bool(LISTED[game].required),
            )
            text.append("  " * bool(brigade) + say(joined(filter(None, parts), " | "), language))
    return data, "\n".join(text), tuple(warnings)
