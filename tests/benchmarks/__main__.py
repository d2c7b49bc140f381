"""Measures each target of docs/performance.md as a ratio of two things timed in this run.

xvfb-run -a -s "-screen 0 1366x768x24" .venv/bin/python -m tests.benchmarks [NAME]
"""

import subprocess
import sys
from importlib import import_module

from PySide6.QtWidgets import QApplication

if len(sys.argv) == 1:
    # A process each, so that none starts with the memory that another has taken.
    names = ("start", "clicks", "box", "odds", "battle", "growth", "table", "forecast", "book")
    sys.exit(max(abs(subprocess.call([sys.executable, "-m", "tests.benchmarks", name])) for name in names))

application = QApplication(["volley", "-style", "Fusion"])
pairs = list(import_module(f"tests.benchmarks.{sys.argv[1]}").measure())
print(*pairs, sep="\n", flush=True)
sys.exit(not all(pair.met for pair in pairs))
