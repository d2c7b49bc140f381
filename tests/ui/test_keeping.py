"""Nothing is lost on a PC that two copies of Volley share, or whose disk fails."""

import errno
import json
import os
import subprocess
import sys
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from assistant.core.errors import InputError
from assistant.games import Game
from assistant.games.musket_pike.charts import MAX_COLUMNS, MAX_ROWS, Chart, FireTable, Row
from assistant.games.musket_pike.situation import Result
from assistant.games.musket_pike.terms import Table
from assistant.games.profile import Profile
from assistant.i18n import say
from assistant.storage import backup, battles, files, profiles, progress, settings, situations
from assistant.storage.musket_pike import chart_csv
from assistant.ui import dialogs
from assistant.ui.battle import armies
from tests.games.shots import MADE_UP
from tests.ui.battles import muster


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def full_disk(monkeypatch):
    state, sync = {"full": True}, os.fsync

    def fsync(file):
        if state["full"]:
            raise OSError(errno.ENOSPC, "full")
        sync(file)

    monkeypatch.setattr(os, "fsync", fsync)
    return state


def test_two_processes_keep_each_others_changes(tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    copies = [
        subprocess.Popen([sys.executable, "-m", "tests.ui.other_copy", tmp_path, name, "15"], **pipes)
        for name in "ab"
    ]
    assert [copy.stdout.readline() for copy in copies] == ["ready\n"] * 2
    for copy in copies:
        print(file=copy.stdin, flush=True)
    assert [copy.wait(60) for copy in copies] == [0, 0]
    learner, kept = (
        progress.load(tmp_path / "progress.json").learners[""],
        settings.load(tmp_path / "settings.json"),
    )
    assert (len(learner.lessons), learner.rules["14.3/cover"].right) == (30, 30)
    assert len(profiles.load(tmp_path / "profile.toml").house.conditions) == 30
    assert (kept["theme"], kept["text_size"]) == ("dark", 130)


def test_a_rename_in_one_window_keeps_the_others_chart(sit_down, tmp_path):
    one, other = sit_down(folder=tmp_path), sit_down(folder=tmp_path)
    one.session.club.keep(Profile(chart=MADE_UP))
    other.session.club.keep(replace(other.session.club.stored, name="Fridays"))
    assert (
        profiles.load(tmp_path / "profile.toml")
        == other.session.club.stored
        == Profile("Fridays", chart=MADE_UP)
    )
    one.session.club.keep(replace(one.session.club.stored, chart=None))
    assert profiles.load(tmp_path / "profile.toml") == Profile("Fridays")


def test_a_failed_save_is_not_called_saved_and_is_retried(player, full_disk, monkeypatch):
    asked = []
    monkeypatch.setattr(dialogs, "confirm", lambda *given: bool(asked.append(1)))
    player.session.go("club", Game.MUSKET_PIKE)
    player.session.club.keep(Profile(chart=MADE_UP))
    assert player.page.part.status.text() == "The chart is in use, but it is not saved yet."
    assert "The disk is full" in player.notices
    assert (player.window.close(), len(asked)) == (False, 1)
    full_disk["full"] = False
    player.session.club.file._timer.timeout.emit()
    assert player.page.part.status.text() == "The chart is saved, and in use."
    assert profiles.load(player.session.folder.path / "profile.toml").chart == MADE_UP
    assert not player.session.unsaved


def test_an_army_waits_in_the_library_until_it_can_be_saved(player, full_disk, monkeypatch):
    monkeypatch.setattr(dialogs, "ask_text", lambda *given: "Guards")
    muster(player)
    player.menu("side first", "Keep this side")
    assert "is in the library" not in player.notices
    assert [army.name for army in armies.library(player.session).values()] == ["Guards"]
    full_disk["full"] = False
    assert not player.session.unsaved
    assert len(list(player.session.folder.path.glob("armies/*.json"))) == 1


@pytest.mark.parametrize(
    ("name", "text"), [("profile.toml", "version = 99"), ("settings.json", '{"version": 99}')]
)
def test_a_newer_file_is_left_alone(sit_down, tmp_path, name, text):
    (tmp_path / name).write_text(text)
    player = sit_down(folder=tmp_path)
    player.session.club.keep(Profile("Ours"))
    player.press("F8")
    assert ((tmp_path / name).read_text(), player.session.unsaved) == (text, True)
    assert not list(tmp_path.glob("*.damaged*"))


def test_a_file_that_cannot_be_read_for_a_moment_is_taken_in_later(sit_down, tmp_path, monkeypatch):
    profiles.save(tmp_path / "profile.toml", Profile(chart=MADE_UP))
    opener = Path.open

    def held(path, *given, **options):
        if path.name == "profile.toml":
            raise PermissionError(errno.EACCES, "held")
        return opener(path, *given, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", held)
        player = sit_down(folder=tmp_path)
        player.session.club.keep(Profile("Ours"))
        assert "not saved yet" in player.notices
    assert not player.session.unsaved
    assert profiles.load(tmp_path / "profile.toml") == Profile("Ours", chart=MADE_UP)


@pytest.mark.parametrize("name", ["settings.json", "profile.toml", "progress.json"])
@pytest.mark.parametrize("content", ["", '{"version": 1, "lang', "[1, 2]"])
def test_a_damaged_file_is_set_aside_and_the_window_starts(sit_down, tmp_path, name, content):
    (tmp_path / name).write_text(content)
    player = sit_down(folder=tmp_path)
    player.press("Ctrl+3", "F8")
    assert (tmp_path / f"{name}.damaged-1").read_text() == content
    assert f"{name}.damaged-1" in player.notices


def test_the_last_good_version_comes_back(sit_down, tmp_path):
    sit_down(folder=tmp_path).session.club.keep(Profile("Ours", chart=MADE_UP))
    (tmp_path / "profile.toml").write_text("\0" * 100)
    player = sit_down(folder=tmp_path)
    assert (
        player.session.club.stored
        == profiles.load(tmp_path / "profile.toml")
        == Profile("Ours", chart=MADE_UP)
    )
    assert "last good version is restored" in player.notices


def test_every_cut_of_a_written_profile_is_noticed(tmp_path):
    profiles.save(path := tmp_path / "p.toml", Profile("Ours", chart=MADE_UP))
    lines = path.read_text("utf-8").splitlines(keepends=True)
    for kept in range(len(lines)):
        path.write_text("".join(lines[:kept]), "utf-8")
        with pytest.raises(InputError):
            profiles.load(path, own=True)


@pytest.mark.slow
def test_the_largest_chart_is_read_back(tmp_path):
    cell = Result(99, 99, True, "𝔛" * 200)
    rows = tuple(Row((cell,) * MAX_COLUMNS, roll, roll) for roll in range(MAX_ROWS))
    chart = Chart("Made up", dict.fromkeys(Table, FireTable(tuple(map(str, range(MAX_COLUMNS))), rows)))
    profiles.save(tmp_path / "p.toml", Profile(chart=chart))
    chart_csv.save(tmp_path / "c.csv", chart, "ru")
    assert profiles.load(tmp_path / "p.toml").chart == chart_csv.load(tmp_path / "c.csv") == chart


def test_a_scanner_that_holds_the_file_is_waited_for(tmp_path, monkeypatch):
    refusals, move = [PermissionError()] * 2, Path.replace

    def held(*paths):
        if refusals:
            raise refusals.pop()
        return move(*paths)

    monkeypatch.setattr(Path, "replace", held)
    files.write_text(tmp_path / "a", "text")
    assert (contents(tmp_path), refusals) == ({tmp_path / "a": b"text"}, [])


def test_another_pcs_old_lock_and_the_leavings_of_kills_are_cleared(sit_down, tmp_path):
    first = sit_down(folder=tmp_path)
    muster(first)
    path = first.session.battles.file(Game.RPF).path
    first.session.close()
    (lock := Path(f"{path}.lock")).write_text("4242\nvolley\nanother-pc\n0123456789abcdef\n")
    os.utime(lock, (1, 1))
    path.with_name(f".{path.name}.4242.tmp").write_text("half")
    assert sit_down(folder=tmp_path).session.battles.file(Game.RPF).path == path
    assert not list(tmp_path.rglob("*.tmp"))


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16", "utf-8-sig"])
def test_brought_files_open_as_notepad_saves_them(tmp_path, encoding):
    name = "Апшеронский пехотный полк"
    shot = f'game = "rpf"\nshooter = {{ quality = "elite", name = "{name}" }}\n'
    shot += 'groups = [{ figures = 4, band = "close" }]'
    battle = json.dumps({"format": "volley-battle", "game": "rpf", "name": name}, ensure_ascii=False)
    for file, text in (("s", shot), ("p", f'name = "{name}"'), ("b", battle)):
        (tmp_path / file).write_bytes(text.encode(encoding))
    found = (
        situations.load(tmp_path / "s").shooter,
        profiles.load(tmp_path / "p"),
        battles.load(tmp_path / "b"),
    )
    assert [each.name for each in found] == [name] * 3


@pytest.mark.parametrize(
    ("load", "text", "words"),
    [(battles.load, '{\n"a": 1,\n"b" 2}', "line 3"), (profiles.load, "name = [1]", "name: Text")],
)
def test_a_bad_file_names_its_place(tmp_path, load, text, words):
    (tmp_path / "f").write_text(text)
    with pytest.raises(InputError) as refused:
        load(tmp_path / "f")
    assert words in say(refused.value.message, "en")


@pytest.fixture
def archive(sit_down, tmp_path, choose):
    player = sit_down(folder=tmp_path / "club")
    player.session.club.keep(Profile("Fridays", chart=MADE_UP))
    muster(player)
    player.type("battle name", "Zorndorf")
    choose(tmp_path / "all.zip")
    player.menu("menu", "Back up everything")
    return tmp_path / "all.zip"


def test_a_backup_is_restored_on_another_pc_after_a_look(sit_down, tmp_path, archive):
    player = sit_down(folder=tmp_path / "other")
    player.session.club.keep(Profile("Mondays"))
    player.menu("menu", "Restore from")
    rows = player.dialog.rows
    assert {rows.row_of(key).title: rows.row_of(key).aside for key in rows.keys} == {
        "The club’s profile": "will be replaced",
        "Battle: Zorndorf": "will be added",
    }
    assert player.session.club.stored.name == "Mondays"
    player.click(player.dialog.verb)
    assert (player.session.club.stored, player.battle.name) == (Profile("Fridays", chart=MADE_UP), "Zorndorf")
    assert b"Mondays" in backup.load(tmp_path / "other" / "before-restore.zip")["profile.toml"].data


@pytest.mark.parametrize(
    "spoil",
    [
        "../evil.json",
        "/etc/evil.json",
        "armies/../../evil.json",
        "armies\\..\\x.json",
        "C:/x.json",
        "cut",
        "flip",
        "huge",
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(sit_down, tmp_path, archive, monkeypatch, spoil):
    data = archive.read_bytes()
    if spoil in ("cut", "flip"):
        archive.write_bytes(
            data[:-30] if spoil == "cut" else data[:400] + bytes([data[400] ^ 255]) + data[401:]
        )
    else:
        monkeypatch.setattr(backup, "MEGABYTES", 1)
        with zipfile.ZipFile(archive, "a", zipfile.ZIP_DEFLATED) as packed:
            packed.writestr(*(("armies/big.json", b" " * 2**21) if spoil == "huge" else (spoil, "{}")))
    player = sit_down(folder=tmp_path / "other")
    before = contents(tmp_path)
    player.menu("menu", "Restore from")
    assert (player.dialog, "all.zip" in player.notices, contents(tmp_path)) == (None, True, before)


def test_a_backup_of_the_other_game_brings_its_unsaved_chart_and_no_blank_battle(sit_down, tmp_path, choose):
    def chart_editor(player):
        player.session.settings.change(game=Game.MUSKET_PIKE)
        player.session.edit_tests()
        return player.find("edition")

    player = sit_down(folder=tmp_path / "club")
    muster(player)
    player.session.club.keep(Profile("Fridays"))
    player.type(chart_editor(player), "Half typed")
    choose(tmp_path / "all.zip")
    player.menu("menu", "Back up everything")
    for visited in (False, True):
        player = sit_down(folder=tmp_path / f"other {visited}")
        if visited:
            chart_editor(player)
            player.session.go("shot", Game.RPF)
        player.menu("menu", "Restore from")
        player.click(player.dialog.verb)
        assert player.session.game is Game.MUSKET_PIKE
        assert chart_editor(player).text() == "Half typed"
        assert len(list(player.session.battles.folder.glob("rpf-*.json"))) == 1
