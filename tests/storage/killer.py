"""Kills a saving child at random moments. A process of its own, since pytest's may hold Qt's threads.

Prints a line a round: the last turn that the child confirmed, the turn found in the file, and whether the
rest of the battle is whole.
"""

import json
import os
import signal
import sys
import time
from dataclasses import replace
from pathlib import Path
from random import Random

from assistant.storage import battles


def save_until_killed(path, battle, pipe):
    writer = battles.Writer()
    try:
        while True:
            battle = replace(battle, turn=battle.turn + 1)
            writer.save(path, battle)
            os.write(pipe, b".")
    finally:
        os._exit(1)


def main(path, rounds):
    random, battle = Random(1), battles.load(path)
    for _round in range(rounds):
        reading, writing = os.pipe()
        if not (child := os.fork()):
            os.close(reading)
            save_until_killed(path, battle, writing)
        os.close(writing)
        with os.fdopen(reading, "rb") as pipe:
            saves = pipe.read(1)
            time.sleep(random.uniform(0, 0.004))
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            saves += pipe.read()
        found = battles.load(path)
        whole = bool(saves) and replace(found, turn=battle.turn) == battle
        print(json.dumps([battle.turn + len(saves), found.turn, whole]), flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
