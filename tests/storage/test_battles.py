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

from assistant.battle.record import Battle
from assistant.core.errors import InputError
from assistant.games import Game
from assistant.i18n import say
from assistant.storage import battles
from tests.battle.play import START, aimed, fired, firefight


@pytest.fixture
def saved(tmp_path):
    battles.Writer().save(tmp_path / "battle.json", firefight())
    return tmp_path / "battle.json"


def test_one_writer_follows_changes_and_undo(saved):
    reacted = fired(START, aimed(START, "B", "A", reaction=True, reaction_roll=12), hits=[1])
    named = replace(START, name='Бой "1"\n}', first_side="Пруссия")
    writer = battles.Writer()
    for battle in (Battle(Game.RPF), Battle(Game.MUSKET_PIKE), firefight(), reacted, START, named):
        writer.save(saved, battle)
        assert battles.load(saved) == battle


def test_the_file_holds_every_switch_and_no_translated_text(saved):
    text = saved.read_text("utf-8")
    assert len(json.loads(text)["log"][0]["situation"]["rulings"]) == 6
    assert all(re.fullmatch(r"[a-z_-]+|A|B|Firefight", word) for word in re.findall('"(.*?)"', text))


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"version": 1', '"version": 2', "newer"),
        ("volley-battle", "other", "not a Volley battle"),
        ('"game": "rpf"', '"game": "chess"', "game"),
        ('"figures": 23', '"figures": -1', "units[1].figures"),
        ('"name": "B", "side"', '"name": "A", "side"', "name of its own"),
        ('"hits": [4]', '"hits": []', "log[2].hits"),
        ('"faces": [18', '"faces": [28', "log[1].faces[1]"),
        ('"units": [', '"units": [null, ', "units[1]"),
        ("]}\n", "", "damaged"),
    ],
)
def test_a_damaged_or_newer_file_is_refused_and_kept(saved, old, new, words):
    damaged = saved.read_text("utf-8").replace(old, new)
    saved.write_text(damaged, "utf-8")
    with pytest.raises(InputError) as caught:
        battles.load(saved)
    assert (caught.value.where[0], words in say(caught.value.message, "en")) == (str(saved), True)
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


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_killed_200_times_while_saving(saved):
    command = [sys.executable, "-m", "tests.storage.killer", saved, "200"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2], check=False)
    assert done.returncode == 0, done.stderr
    rounds = [json.loads(line) for line in done.stdout.splitlines()]
    assert len(rounds) == 200
    assert all(confirmed <= found <= confirmed + 1 and whole for confirmed, found, whole in rounds)
