"""The learners' progress file (docs/formats.md)."""

import json
from pathlib import Path

from assistant.core.errors import within
from assistant.learn.progress import Progress
from assistant.storage.files import read_json, without_version, write_text
from assistant.storage.schema import structure, unstructure

VERSION = 3
_MEGABYTES = 16


def load(path: Path) -> Progress:
    with within(str(path)):
        return structure(without_version(read_json(path, _MEGABYTES, own=True), VERSION), Progress)


def save(path: Path, progress: Progress) -> None:
    write_text(path, json.dumps({"version": VERSION, **unstructure(progress)}, ensure_ascii=False))
