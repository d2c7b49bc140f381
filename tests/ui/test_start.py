"""What the first screen must do without. How long it takes is in tests/benchmarks."""

import os
import subprocess
import sys
from pathlib import Path

_PROBE = """
import enum, os, sys
from PySide6.QtWidgets import QApplication

def report():
    QApplication.processEvents()
    [window] = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
    kinds, names = [enum.Enum], set()
    while kinds:
        names.add((kind := kinds.pop()).__qualname__.partition(".")[0])
        kinds += kind.__subclasses__()
    print(window.windowIcon().pixmap(32).width(), *sys.modules, *names, flush=True)
    os._exit(0)

QApplication.exec = staticmethod(report)
from assistant.__main__ import main
main()
"""
_LATER = """
cattrs tomllib chardet mammoth pypdfium2 python_calamine rapidfuzz snowballstemmer
assistant.games.rpf.table.plane assistant.battle.musket_pike assistant.ui.battle assistant.ui.learn
assistant.games.club_tests.use assistant.games.musket_pike.charts assistant.games.rpf.table.pieces
assistant.reports.html assistant.reports.journal assistant.retired
assistant.rulebook.search assistant.storage.books QGradient QGraphicsView QCompleter QFileDialog
"""


def test_the_start_loads_only_what_the_first_screen_needs(tmp_path):
    environment = os.environ | {"VOLLEY_DATA": str(tmp_path)}
    icon, *loaded = subprocess.check_output(
        [sys.executable, "-c", _PROBE], env=environment, text=True
    ).split()
    assert (icon, "QPainter" in loaded) == ("32", True)
    assert set(loaded) & set(_LATER.split()) == set()


def test_a_start_with_a_file_loads_no_lessons(tmp_path):
    example = Path(__file__).parents[2] / "packaging" / "checking" / "example-1.toml"
    environment = os.environ | {"VOLLEY_DATA": str(tmp_path)}
    loaded = subprocess.check_output([sys.executable, "-c", _PROBE, example], env=environment, text=True)
    assert {"assistant.storage.situations", "assistant.learn.parts"} & set(loaded.split()) == {
        "assistant.storage.situations"
    }
