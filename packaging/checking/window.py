"""The installed program's real window, worked by keys and clicks and watched through the probe."""

import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bundling.workshop import BUILD, copy
from checking import screen
from checking.verdicts import PATIENCE, expect, wait_for

PROBE = Path(__file__).with_name("probe.py")


@dataclass(frozen=True)
class Installed:
    site: Path  # its site-packages
    data: Path  # where it must keep the user's files
    start: Callable[[Path], subprocess.Popen[bytes]]  # with VOLLEY_PROBE naming the given folder
    command_line: Callable[..., str]  # volley-cli with the given arguments


class Window:
    def __init__(self, process: subprocess.Popen[bytes], mailbox: Path, log: Path) -> None:
        self.process, self.mailbox, self._log = process, mailbox, log

    def _answered(self) -> bool:
        if self._log.exists():
            sys.exit(f"FAILED  the program logged an error\n{self._log.read_text('utf-8')}")
        if self.process.poll() is not None:
            sys.exit(f"FAILED  the program ended early, with status {self.process.returncode}")
        return (self.mailbox / "answer").exists()

    def ask(self, *question: str) -> Any:
        """Calls a function of the probe."""
        (draft := self.mailbox / "question.new").write_text(json.dumps(question), "ascii")
        draft.replace(self.mailbox / "question")
        wait_for(f"an answer to {question}", self._answered)
        answer = json.loads((self.mailbox / "answer").read_bytes())
        (self.mailbox / "answer").unlink()
        if "error" in answer:
            sys.exit(f"FAILED  {question}\n{answer['error']}")
        return answer["value"]

    def await_fact(self, name: str, holds: Callable[[Any], object]) -> None:
        wait_for(f"the window's {name}", lambda: holds(self.ask("facts")[name]))

    def click(self, *control: str) -> None:
        screen.click(*wait_for(f"the control {control}", lambda: self.ask("place", *control)))

    def choose(self, menu: str, item: str) -> None:
        self.click(menu)
        screen.click(*wait_for(f"the menu {menu}", lambda: self.ask("menu_place", item)))

    def close(self) -> None:
        screen.press("alt+F4")
        status = self.process.wait(PATIENCE)
        expect("the window closes, with no volley.log", not status and not self._log.exists(), status)


@contextmanager
def opened(program: Installed) -> Iterator[Window]:
    probe = copy(PROBE, program.site / "sitecustomize.py")
    with TemporaryDirectory() as name:
        (mailbox := Path(name)).chmod(0o777)  # the program may run as another user
        window = Window(program.start(mailbox), mailbox, program.data / "volley.log")
        try:
            window.await_fact("active", bool)
            yield window
            window.close()
        except BaseException:
            screen.screenshot(BUILD / "failure.png")
            raise
        finally:
            window.process.kill()
            probe.unlink()
