"""Nothing is lost: battle files, full disks and killed processes."""

import errno
import json
import os
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from assistant.reports.battles import as_data

from assistant.battle.record import Battle
from assistant.core.errors import InputError
from assistant.games import Game
from assistant.i18n import say
from assistant.storage import battles
from tests.battle import example
from tests.battle.play import START, aimed, fired, firefight
from tests.games.shots import DATA


@pytest.fixture
def saved(tmp_path):
    battles.Writer().save(tmp_path / "battle.json", firefight())
    return tmp_path / "battle.json"


def test_one_writer_follows_changes_and_undo(saved):
    reacted = fired(START, aimed(START, "B", "A", reaction=True, reaction_roll=12), hits=[1])
    named = replace(START, name='Бой "1"\n}', first_side="Пруссия")
    pike, ours = battles.load(DATA / "battle-musket-pike-1.json"), example.played("ru").battle
    writer = battles.Writer()
    for battle in (
        Battle(Game.RPF),
        Battle(Game.MUSKET_PIKE),
        firefight(),
        reacted,
        START,
        named,
        pike,
        ours,
    ):
        writer.save(saved, battle)
        assert (battles.load(saved), as_data(battles.load(saved))) == (battle, as_data(battle))


@pytest.mark.parametrize("language", example.WORDS)
def test_the_shipped_example_is_what_playing_it_gives(language):
    shipped = battles.load_history(example.FOLDER / f"example.{language}.json")
    assert shipped.folded == example.played(language).folded
    assert (shipped.battle.turn, any(record.doubts for record in shipped.folded.records)) == (4, False)


def test_the_file_holds_every_switch_and_no_translated_text(saved):
    text = saved.read_text("utf-8")
    shot = next(event for event in json.loads(text)["events"] if event["event"] == "fired")
    assert {"penalties", "depth", "casualties_fire_back"} <= set(shot["entry"]["situation"]["rulings"])
    assert all(re.fullmatch(r"[a-z_.\[\]1-]*|A|B|Firefight", word) for word in re.findall('"(.*?)"', text))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"name": "B", "side"', '"name": "Renamed", "side"'),
        ('"figures": 24,', '"figures": 1000,'),
        ('"figures": 23,', '"figures": 0,'),
        ('"first_volley": false', '"first_volley": true'),
        ('"losses": [4]', '"losses": [1]'),
        ('{"turn": 2,', '{"turn": 9,'),
        ('"turn": 3,\n', '"turn": 7, "phasing": "second",\n'),
    ],
)
def test_a_version_1_battle_opens_as_it_was_stored_however_it_was_edited(tmp_path, old, new):
    text = (DATA / "battle-rpf-1.json").read_text("utf-8").replace(old, new)
    (path := tmp_path / "old.json").write_text(text, "utf-8")
    stored, history = json.loads(text), battles.load_history(path)
    battles.Writer().save_history(tmp_path / "new.json", history)
    for battle in (history.battle, battles.load(tmp_path / "new.json")):
        assert battle.turn == stored["turn"]
        for unit, data in zip(battle.units, stored["units"], strict=True):
            logged = sum(entry["losses"][0] for entry in stored["log"] if entry["targets"] == [unit.name])
            assert ({key: getattr(unit, key) for key in data}, unit.start) == (data, data["figures"] + logged)
        kept = [(e.turn, e.shooter, list(e.hits), list(e.losses)) for e in battle.log]
        assert kept == [(e["turn"], e["shooter"], e["hits"], e["losses"]) for e in stored["log"]]
    assert not any(record.doubts for record in history.folded.records)


@pytest.mark.parametrize(
    ("version", "old", "new", "words"),
    [
        (2, '"version": 3', '"version": 4', "newer"),
        (2, "volley-battle", "other", "not a Volley battle"),
        (2, '"game": "rpf"', '"game": "chess"', "game"),
        (2, '"figures": 32, "id"', '"figures": -1, "id"', "events[2]: unit: figures"),
        (2, '"name": "B", "side"', '"name": "A", "side"', "name of its own"),
        (2, '"id": 2', '"id": 1', "id of its own"),
        (2, '"hits": [4]', '"hits": []', "events[5]: entry: hits"),
        (2, '"events": [', '"events": [null, ', "events[1]"),
        (2, '"turn_ended"', '"turn_began"', "events[6]: event"),
        (2, '"turn_ended"', '"corrected", "number": 40', "corrects no earlier event"),
        (2, '"turn_ended"', '"changed", "ids": [1], "values": {"figures": 3}', "values: figures"),
        (2, '"turn_ended"', '"lost", "id": 1, "key": "name", "amount": 1, "cause": "fire"', "key"),
        (2, '{"events": 11', '{"events": 12', "history"),
        (2, '"position": 0}', "", "damaged"),
        (1, '"figures": 23', '"figures": -1', "units[1].figures"),
        (1, '"faces": [18', '"faces": [28', "log[1].faces[1]"),
        (1, '"turn": 3,\n', '"house": 3,\n', "house"),
    ],
)
def test_a_damaged_or_newer_file_is_refused_and_kept(saved, version, old, new, words):
    whole = (saved if version == 2 else DATA / "battle-rpf-1.json").read_text("utf-8")
    saved.write_text(damaged := whole.replace(old, new), "utf-8")
    with pytest.raises(InputError) as caught:
        battles.load(saved)
    assert caught.value.where[0] == str(saved)
    assert words in say(caught.value.message, "en")
    assert saved.read_text("utf-8") == damaged


def test_a_file_cut_anywhere_is_refused(saved):
    whole = saved.read_bytes()
    for length in range(0, len(whole) - 1, 37):
        saved.write_bytes(whole[:length])
        with pytest.raises(InputError):
            battles.load(saved)


def test_whatever_is_saved_is_small_enough_to_load(saved, monkeypatch):
    monkeypatch.setattr(battles, "MEGABYTES", 1)
    battle = firefight()
    large = replace(battle, log=battle.log * 100)
    battles.Writer().save(saved, large)
    with pytest.raises(InputError):
        battles.Writer().save(saved, replace(battle, log=battle.log * 500))
    assert battles.load(saved) == large


@pytest.mark.parametrize(
    ("call", "code", "words"),
    [
        ((os, "fsync"), errno.ENOSPC, "full"),
        ((Path, "open"), errno.EACCES, "read-only"),
        ((Path, "open"), errno.EROFS, "read-only"),
        ((Path, "replace"), errno.EACCES, "another program"),
    ],
)
def test_a_failed_save_says_why_and_keeps_the_last_one(saved, monkeypatch, call, code, words):
    """The faults are simulated, since permissions do not bind root."""

    def fail(*_arguments):
        raise OSError(code, os.strerror(code))

    writer = battles.Writer()
    with monkeypatch.context() as patch, pytest.raises(InputError) as caught:
        patch.setattr(*call, fail)
        writer.save(saved, START)
    assert (caught.value.where, words in say(caught.value.message, "en")) == ((str(saved),), True)
    assert (battles.load(saved), list(saved.parent.iterdir())) == (firefight(), [saved])
    writer.save(saved, START)
    assert battles.load(saved) == START


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_killed_200_times_while_saving(saved):
    command = [sys.executable, "-m", "tests.storage.killer", saved, "200"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2], check=False)
    assert done.returncode == 0, done.stderr
    rounds = [json.loads(line) for line in done.stdout.splitlines()]
    assert len(rounds) == 200
    assert all(confirmed <= found <= confirmed + 1 and whole for confirmed, found, whole in rounds)
