"""Army files (docs/formats.md): a named list of units at their starting strength."""

import json
from pathlib import Path
from typing import Any

from assistant.battle.armies import Army
from assistant.battle.parts import rules_of
from assistant.battle.record import U, Unit
from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.core.values import Name, excerpt, read_choice
from assistant.games import Game
from assistant.games.profile import House
from assistant.storage.files import read_json, without_version, write_text
from assistant.storage.schema import structure, unstructure

VERSION = 1
FORMAT = "volley-army"
_MEGABYTES = 4


def load(path: Path, own: bool = False) -> Army[Unit]:
    with within(str(path)):
        data = read_json(path, _MEGABYTES, own)
        if data.pop("format", None) != FORMAT:
            raise InputError(_("This is not a Volley army."))
        data = without_version(data, VERSION)
        with within("game"):
            rules: Any = rules_of(game := read_choice(data.pop("game", None), Game))
        if isinstance(units := data.get("units"), list):
            data["units"] = [{"side": "first"} | unit if isinstance(unit, dict) else unit for unit in units]
        kinds = {
            "name": Name,
            "units": tuple[rules.units.Unit, ...],
            "house": rules.units.TAKES_ROWS and House,
        }
        values: dict[str, Any] = {}
        for key in dict.fromkeys(("name", "units", *data)):
            with within(excerpt(key)):
                if not kinds.get(key):
                    raise InputError(_("Unknown key."))
                values[key] = structure(data.get(key), kinds[key])
        return Army(game, **values)


def save(path: Path, army: Army[U]) -> None:
    units = [
        {key: value for key, value in unstructure(u).items() if key not in ("side", "id")} for u in army.units
    ]
    data = {"format": FORMAT, "version": VERSION, "game": army.game, "name": army.name, "units": units}
    write_text(
        path,
        json.dumps(
            data | ({"house": unstructure(army.house)} if army.house else {}), ensure_ascii=False, indent=1
        ),
    )
