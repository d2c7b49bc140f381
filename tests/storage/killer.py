"""Kills a saving child at random moments. A process of its own, since pytest's may hold Qt's threads.

Prints a line a round: the last turn that the child confirmed, the turn found in the file, and whether undo
leads back from there to the battle as it was.
"""

import json
import os
import signal
import sys
import time
from pathlib import Path
from random import Random

from assistant.battle.play import Play
from assistant.games.profile import Profile
from assistant.storage import battles


def save_until_killed(path, history, pipe):
    writer, play = battles.Writer(), Play(history, Profile())
    try:
        while True:
            play.end_turn()
            writer.save_history(path, history)
            os.write(pipe, b".")
    finally:
        os._exit(1)


def main(path, rounds):
    random, history = Random(1), battles.load_history(path)
    battles.Writer().prepare(history)
    for _round in range(rounds):
        reading, writing = os.pipe()
        if not (child := os.fork()):
            os.close(reading)
            save_until_killed(path, history, writing)
        os.close(writing)
        with os.fdopen(reading, "rb") as pipe:
            saves = pipe.read(1)
            time.sleep(random.uniform(0, 0.004))
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            saves += pipe.read()
        found = battles.load_history(path)
        turn, whole = found.battle.turn, bool(saves) and found.at(0).battle == history.battle
        print(json.dumps([history.battle.turn + len(saves), turn, whole]), flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
