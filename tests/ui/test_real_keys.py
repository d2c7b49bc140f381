"""The real program in a real X window, with Russian as the only keyboard layout."""

import json
import os
import shutil
import subprocess
import sys
import time

import pytest

from assistant.storage import battles

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "xdotool", "setxkbmap"))), reason="needs Xvfb, xdotool and setxkbmap"
)


@pytest.fixture
def display():
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1024x600x24"],
        stdout=subprocess.PIPE,
        text=True,
    )
    with server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


def wait_for(found):
    for _ in range(600):
        if result := found():
            return result
        time.sleep(0.1)
    raise AssertionError("it never happened")


def test_a_battle_is_fought_by_keys_under_a_russian_layout(display, tmp_path):
    environment = {key: value for key, value in os.environ.items() if key != "QT_QPA_PLATFORM"}
    environment |= {"DISPLAY": display, "VOLLEY_DATA": str(tmp_path), "LANGUAGE": "ru", "LC_ALL": "C.UTF-8"}

    def x(*command):
        return subprocess.run(command, env=environment, capture_output=True, text=True).stdout.split()

    def battle():
        return next(map(battles.load, tmp_path.glob("battles/*.json")), None)

    x("setxkbmap", "ru")
    with subprocess.Popen([sys.executable, "-m", "assistant"], env=environment) as program:
        try:
            window = wait_for(lambda: x("xdotool", "search", "--onlyvisible", "--pid", str(program.pid)))[0]
            x("xdotool", "windowfocus", "--sync", window, "sleep", "0.5", "key", "ctrl+2")
            x("xdotool", "type", "Гвардия, элита, 8")
            x("xdotool", "key", "Return")
            wait_for(battle)
            x("xdotool", "key", *["Tab"] * 4)
            x("xdotool", "type", "Враг, 40")
            x("xdotool", "key", "Return", "shift+Tab", "Left", "Return", "Return", "3", "F5", "F9", "ctrl+8")
            wait_for(lambda: battle().turn == 2)
            x("xdotool", "key", "F8")
            wait_for((tmp_path / "settings.json").exists)
        finally:
            program.terminate()
    # Elite at close range: 15, a quarter more for the first volley, and 2 for a still target.
    assert [(entry.shooter, entry.chances) for entry in battle().log] == [("Гвардия", (21,))]
    assert json.loads((tmp_path / "settings.json").read_text("utf-8"))["language"] == "en"
    assert not (tmp_path / "volley.log").exists()


def test_with_no_display_it_points_to_the_command_line():
    environment = {
        k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    }
    done = subprocess.run(
        [sys.executable, "-m", "assistant", "--lang", "en"], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert "volley-cli" in done.stderr
