"""Each thing that a check establishes is a line of its output; the first that fails ends it."""

import sys
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
PATIENCE = 90  # seconds


def expect(claim: str, holds: object, seen: object = "") -> None:
    if not holds:
        sys.exit(f"FAILED  {claim}\n{seen}")
    print(f"ok      {claim}", flush=True)


def wait_for(what: str, look: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        if time.monotonic() > deadline:
            sys.exit(f"FAILED  waited {PATIENCE} s for {what}")
        time.sleep(0.05)
    return found
