"""With a made-up book of 100 pages in two columns: adding it, searching it, and starting."""

import shutil
import subprocess
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from assistant.ui.rules import add_book
from assistant.ui.rules.shelf import Shelf
from tests import books
from tests.benchmarks.box import typed
from tests.benchmarks.pairs import Pair, timed_in_turn
from tests.benchmarks.start import _OURS, _run
from tests.ui.player import Player

_PARAGRAPHS = 935
_QUERIES = (
    "morale of a leader",
    "cavalry rnage",
    "teaspoon",
    "10.3.2",
    "jujym c jncnegktybtv",
    "укрытие в лесу",
)


def measure():
    with TemporaryDirectory() as name:
        folder = Path(name)
        path = books.as_pdf(folder / "book.pdf", books.pike(_PARAGRAPHS))
        player = Player(folder / "with", "ru")
        shelf = Shelf(player.session)

        def add():
            for book in shelf.books:
                shelf.remove(book)
            add_book.add(player.window, player.session, path)
            QApplication.processEvents()

        ours, poppler = timed_in_turn(5, add, lambda: subprocess.run(["pdftotext", path], check=True))
        assert shelf.books[0].pages >= 100
        yield Pair(f"Adding {shelf.books[0].pages} pages, against pdftotext", ours, poppler, "ms", 10)

        yield Pair("A key in the box that searches it, against a repaint", *typed(player, _QUERIES), "ms", 3)
        player.leave()

        shutil.copytree(folder / "with", folder / "without", ignore=shutil.ignore_patterns("books"))
        runs = [[_run(_OURS, str(folder / each))[0] for each in ("with", "without")] for _round in range(31)]
        ours, without = map(median, zip(*runs[1:], strict=True))
        yield Pair("Start with it, against a start without", ours, without, "ms", 1.05)
