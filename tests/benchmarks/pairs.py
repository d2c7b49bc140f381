from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple


class Pair(NamedTuple):
    name: str
    ours: float
    baseline: float
    unit: str
    limit: float  # of ours over the baseline

    @property
    def met(self):
        return self.ours <= self.limit * self.baseline

    def __str__(self):
        ratio = self.ours / self.baseline
        said = f"{ratio:.2f}× (at most {self.limit}×)"
        if self.limit < 1:
            said = f"{1 / ratio:.0f}× faster (at least {1 / self.limit:.0f}×)"
        figures = f"{self.ours:.4g} against {self.baseline:.4g} {self.unit}"
        return f"{self.name:44} {figures:32} {said}{'' if self.met else '  MISSED'}"


def timed_in_turn(rounds, *actions):
    """Each action's median in milliseconds. They take turns, so that other load falls on all alike."""
    times = [[] for _action in actions]
    for _round in range(rounds):
        for action, taken in zip(actions, times, strict=True):
            start = perf_counter()
            action()
            taken.append((perf_counter() - start) * 1000)
    return [median(taken) for taken in times]


def resident_megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 2**20
