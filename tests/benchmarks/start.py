"""From starting the process to its window painted, and its resident memory then."""

import os
import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.benchmarks.pairs import Pair

_PROBE = """
import os
from PySide6.QtWidgets import QApplication, QMainWindow

def report():
    window = next(each for each in QApplication.topLevelWidgets() if each.isVisible())
    while not window.windowHandle().isExposed():
        QApplication.processEvents()
    QApplication.processEvents()
    print(open("/proc/self/statm").read().split()[1], flush=True)
    os._exit(0)

QApplication.exec = staticmethod(report)
"""
_BARE = "app = QApplication([]); window = QMainWindow(); window.resize(1366, 768); window.show(); app.exec()"
_OURS = "from assistant.__main__ import main; main()"


def _run(code, folder):
    environment = os.environ | {"VOLLEY_DATA": folder, "LANGUAGE": "ru"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    start = perf_counter()
    with subprocess.Popen(
        [sys.executable, "-c", _PROBE + code], env=environment, stdout=subprocess.PIPE
    ) as child:
        pages = int(child.stdout.readline())
        return (perf_counter() - start) * 1000, pages * 4096 / 2**20


def measure():
    with TemporaryDirectory() as folder:
        runs = [(*_run(_OURS, folder), *_run(_BARE, folder)) for _round in range(41)][1:]
    our_time, our_memory, bare_time, bare_memory = map(median, zip(*runs, strict=True))
    yield Pair("Start, against a bare window", our_time, bare_time, "ms", 2.4)
    yield Pair("Memory at start, against a bare window", our_memory, bare_memory, "MiB", 1.5)
