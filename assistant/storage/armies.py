"""Army files (docs/formats.md): a named list of units at their starting strength."""

import json
from pathlib import Path

from assistant.battle.armies import Army
from assistant.battle.parts import rules_of
from assistant.battle.record import U, Unit
from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.core.values import Name
from assistant.games.profile import House
from assistant.storage.files import read_json, without_version, write_text
from assistant.storage.schema import structure_keys, subscripted, unstructure
from assistant.storage.situations import take_game

VERSION = 1
FORMAT = "volley-army"
_MEGABYTES = 4


def load(path: Path, own: bool = False) -> Army[Unit]:
    with within(str(path)):
        data = read_json(path, _MEGABYTES, own)
        if data.pop("format", None) != FORMAT:
            raise InputError(_("This is not a Volley army."))
        data = without_version(data, VERSION)
        rules = rules_of(game := take_game(data)).units
        if isinstance(units := data.get("units"), list):
            data["units"] = [{"side": "first"} | unit if isinstance(unit, dict) else unit for unit in units]
        required = {"name": Name, "units": subscripted(tuple, rules.Unit, ...)}
        kinds = required | ({"house": House} if rules.TAKES_ROWS else {})
        return Army(game, **structure_keys(data, kinds, required))


def save(path: Path, army: Army[U]) -> None:
    units = [
        {key: value for key, value in unstructure(u).items() if key not in ("side", "id")} for u in army.units
    ]
    data = {"format": FORMAT, "version": VERSION, "game": army.game, "name": army.name, "units": units}
    house = {"house": unstructure(army.house)} if army.house else {}
    write_text(path, json.dumps(data | house, ensure_ascii=False, indent=1))
