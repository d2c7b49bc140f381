"""A virtual X screen with a window manager, a keyboard and a mouse."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from bundling.workshop import run
from checking.verdicts import wait_for

PACKAGES = "xvfb xdotool openbox x11-utils imagemagick fonts-dejavu-core"


@contextmanager
def running(*command: str | Path, **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    process = subprocess.Popen(command, **options)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


@contextmanager
def virtual_screen() -> Iterator[None]:
    """Sets DISPLAY."""
    server = ("Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten", "tcp", "-noreset")
    with running(*server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        assert xvfb.stdout
        os.environ["DISPLAY"] = f":{int(xvfb.stdout.readline())}"
        with running("openbox", "--sm-disable", stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
            wait_for("Openbox", lambda: "window id" in run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"))
            yield


def screenshot(path: Path) -> None:
    run("import", "-silent", "-window", "root", path)
    print(f"        screenshot: {path}", flush=True)


def active_title() -> str:
    command = ("xdotool", "getactivewindow", "getwindowname")
    utf8 = os.environ | {"LC_ALL": "C.UTF-8"}
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", errors="replace", env=utf8
    ).stdout.strip()


def press(*keys: str) -> None:
    run("xdotool", "key", "--delay", "80", *keys)


def click(x: int, y: int) -> None:
    run("xdotool", "mousemove", str(x), str(y), "sleep", "0.1", "click", "1", "sleep", "0.1")
