"""Battle files (docs/formats.md): JSON, with a line for each event and each step of the history."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, TypeVar

from assistant.battle.draft import S
from assistant.battle.events import Event
from assistant.battle.history import AnyHistory, History, Moment
from assistant.battle.parts import rules_of
from assistant.battle.play import new_history
from assistant.battle.rebuilt_journal import retold
from assistant.battle.record import AnyBattle, Battle, E, U
from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.core.values import Whole
from assistant.games import Game
from assistant.games.profile import Profile
from assistant.storage import journal
from assistant.storage.files import MEGABYTE, read_json, without_version, write_bytes
from assistant.storage.schema import Plain, check_keys, structure, subscripted
from assistant.storage.situations import take_game

T = TypeVar("T")
VERSION = 3
FORMAT = "volley-battle"
MEGABYTES = 64
_SNAPSHOT = {"game", "name", "first_side", "second_side", "turn", "phasing", "units", "log"}
_JOURNAL = {"game", "about", "events", "undone", "history", "position"}


class About(NamedTuple):
    """What a list of battles shows. It stands on a file's first line, and is not read back as the battle."""

    name: str = ""
    date: str = ""
    turn: int = 1
    units: int = 1
    version: int = 1
    sides: str = ""


def about(path: Path) -> About:
    with suppress(OSError, ValueError, TypeError, RecursionError), path.open("rb") as file:
        head = json.loads(file.readline(100_000).rstrip(b",\r\n") + b"}")
        given = {**head, **head.get("about", {})}
        return About(*(type(usual)(given.get(key, usual)) for key, usual in About()._asdict().items()))
    return About()


def _listed(data: Plain, key: str, read: Callable[[Plain], T]) -> list[T]:
    if not isinstance(items := data.get(key, []), list):
        raise InputError(_("This value cannot be read."), key)
    found = []
    for number, item in enumerate(items, 1):
        with within(f"{key}[{number}]"):
            found.append(read(item))
    return found


def _journal(data: Plain, game: Game, profile: Profile) -> AnyHistory:
    rules = rules_of(game)
    events, undone = (
        _listed(data, key, lambda each: journal.read_event(each, rules)) for key in ("events", "undone")
    )
    situation = type(rules.drafts.blank(profile))
    if not (moments := _listed(data, "history", lambda each: journal.read_moment(each, situation))):
        return new_history(game, profile, events)
    with within("position"):
        position = Whole(0, len(moments) - 1).read(data.get("position", len(moments) - 1))
    lengths = [*(moment.length for moment in moments), len(events) + len(undone)]
    if (
        moments[position].length != len(events)
        or any(later < earlier for earlier, later in pairwise(lengths))
        or any(each.draft.number is not None and each.draft.number >= each.length for each in moments)
    ):
        raise InputError(
            _("It does not match the events. Remove this key to open the battle without undo."), "history"
        )
    return History(game, events + undone, moments, position)


def load_history(path: Path, profile: Profile | None = None, own: bool = False) -> AnyHistory:
    """A file that has no shot in progress gets a blank one under the profile."""
    profile = profile or Profile()
    with within(str(path)):
        data = read_json(path, MEGABYTES, own)
        if data.pop("format", None) != FORMAT:
            raise InputError(_("This is not a Volley battle."))
        given, data = data.get("version", 1), without_version(data, VERSION)
        version = Whole(1, VERSION).read(given)
        game = take_game(check_keys(data, _SNAPSHOT if version == 1 else _JOURNAL))
        if version == 1:
            rules = rules_of(game)
            battle = structure(
                data | {"game": game}, subscripted(Battle, rules.units.Unit, rules.memory.Entry)
            )
            return new_history(game, profile, retold(battle))
        history = _journal(data, game, profile)
        for position in (len(history.moments) - 1, history.position):
            history.at(position)  # a journal that does not fold is refused here, and not at the table
        return history


def load(path: Path) -> AnyBattle:
    return load_history(path).battle


def _encoded(item: Moment[S] | Event[U, E]) -> bytes:
    data = journal.moment_data(item) if isinstance(item, Moment) else journal.event_data(item)
    return json.dumps(data, ensure_ascii=False).encode()


class Writer:
    """Saves one battle again and again, encoding only what is new since last time."""

    def __init__(self) -> None:
        self._lines: dict[int, bytes] = {}  # by id()
        self._items: Sequence[object] = ()  # kept alive, so that their ids are not reused

    def save(self, path: Path, battle: Battle[U, E]) -> None:
        """A battle without its history; its journal is made to fit it."""
        self.save_history(path, new_history(battle.game, Profile(), retold(battle)))

    def prepare(self, history: History[S, U, E]) -> None:
        """Encodes ahead, so that the next save is quick."""
        known = self._lines
        items: list[Moment[S] | Event[U, E]] = [*history.events, *history.moments]
        self._lines = {id(item): known.get(id(item)) or _encoded(item) for item in items}
        self._items = items

    def _list(self, key: str, items: Sequence[object]) -> list[bytes]:
        lines = map(self._lines.__getitem__, map(id, items))
        return [b',\n"%b": [\n' % key.encode(), b",\n".join(lines), b"\n]"]

    def save_history(self, path: Path, history: History[S, U, E]) -> None:
        self.prepare(history)
        battle, length = history.battle, history.moment.length
        summary = {"name": battle.name, "date": battle.date, "turn": battle.turn, "units": len(battle.units)}
        summary["sides"] = " — ".join(filter(None, (battle.first_side, battle.second_side)))
        head = {"format": FORMAT, "version": VERSION, "game": battle.game, "about": summary}
        parts = [
            json.dumps(head, ensure_ascii=False)[:-1].encode(),
            *self._list("events", history.events[:length]),
            *self._list("undone", history.events[length:]),
            *self._list("history", history.moments),
            b',\n"position": %d}\n' % history.position,
        ]
        if len(data := b"".join(parts)) > MEGABYTES * MEGABYTE:
            raise InputError(_("The file is larger than the limit of {size} MB.", size=MEGABYTES), str(path))
        write_bytes(path, data)
