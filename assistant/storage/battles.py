"""Battle files (docs/formats.md): JSON, with a line for each unit and each shot."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from assistant.battle import musket_pike, rpf
from assistant.battle.record import AnyBattle
from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.core.values import read_choice
from assistant.games import Game
from assistant.storage.files import MEGABYTE, read_json, without_version, write_bytes
from assistant.storage.schema import structure, unstructure
from assistant.storage.situations import to_record

VERSION = 1
FORMAT = "volley-battle"
MEGABYTES = 64
_KINDS: dict[Game, Any] = {Game.RPF: rpf.Battle, Game.MUSKET_PIKE: musket_pike.Battle}


def load(path: Path) -> AnyBattle:
    with within(str(path)):
        data = read_json(path, MEGABYTES)
        if data.pop("format", None) != FORMAT:
            raise InputError(_("This is not a Volley battle."))
        data = without_version(data, VERSION)
        with within("game"):
            game = read_choice(data.get("game"), Game)
        battle: AnyBattle = structure(data, _KINDS[game])
        return battle


def _line(item: Any) -> str:
    data = unstructure(item)
    if "situation" in data:
        data["situation"] = {key: value for key, value in to_record(item.situation).items() if key != "game"}
    return json.dumps(data, ensure_ascii=False)


class Writer:
    """Saves one battle again and again, encoding only the units and shots that are new since last time."""

    def __init__(self) -> None:
        # By id(); each value keeps its object alive, so that the id is not reused.
        self._lines: dict[int, tuple[object, str]] = {}

    def save(self, path: Path, battle: AnyBattle) -> None:
        known = self._lines
        self._lines = {
            id(item): known.get(id(item)) or (item, _line(item)) for item in battle.units + battle.log
        }
        head = {"format": FORMAT, "version": VERSION, **unstructure(replace(battle, units=(), log=()))}
        units, log = (
            ",\n".join(self._lines[id(item)][1] for item in items) for items in (battle.units, battle.log)
        )
        text = (
            f'{json.dumps(head, ensure_ascii=False)[:-1]},\n"units": [\n{units}\n],\n"log": [\n{log}\n]}}\n'
        )
        data = text.encode("utf-8")
        if len(data) > MEGABYTES * MEGABYTE:
            raise InputError(_("The file is larger than the limit of {size} MB.", size=MEGABYTES), str(path))
        write_bytes(path, data)
