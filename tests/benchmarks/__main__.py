"""Measures each target of docs/performance.md as a ratio of two things timed in this run.

xvfb-run -a -s "-screen 0 1366x768x24" .venv/bin/python -m tests.benchmarks [start clicks odds battle growth]
"""

import sys
from importlib import import_module

from PySide6.QtWidgets import QApplication

application = QApplication(["volley", "-style", "Fusion"])
missed = False
for name in sys.argv[1:] or ("start", "clicks", "odds", "battle", "growth"):
    for pair in import_module(f"tests.benchmarks.{name}").measure():
        print(pair, flush=True)
        missed |= not pair.met
sys.exit(missed)
