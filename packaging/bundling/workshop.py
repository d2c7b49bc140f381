"""Folders, commands and limits common to every build."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from run import ROOT

BUILD, DIST = ROOT / "build", ROOT / "dist"
PYTHON_VERSION = "3.11"
LIMIT_MB = 60
# Who answers for the installers, and for the offer of Qt's source code that they carry.
MAINTAINER = os.environ.get("VOLLEY_MAINTAINER", "Volley maintainers <volley@example.invalid>")


def run(*command: str | Path, cwd: Path | None = None) -> str:
    """Runs a tool, which must succeed, and returns what it printed."""
    result = subprocess.run(command, cwd=cwd, stdout=subprocess.PIPE, encoding="utf-8")
    if result.returncode:
        sys.exit(f"{result.stdout}{command[0]} failed with status {result.returncode}.")
    return result.stdout


def remove(paths: Iterable[Path]) -> None:
    for path in list(paths):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def fresh(folder: Path) -> Path:
    remove([folder])
    folder.mkdir(parents=True)
    return folder


def copy(source: Path, target: Path) -> Path:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, target)
    return target


def files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def keep_only(folder: Path, wanted: Iterable[Path]) -> None:
    remove({*files(folder)} - {*wanted})
    for path in sorted(folder.rglob("*"), reverse=True):
        if path.is_dir() and not any(path.iterdir()):
            path.rmdir()


def weigh(artefact: Path) -> None:
    if not artefact.is_file():
        sys.exit(f"There is no {artefact}. Run the build first.")
    megabytes = artefact.stat().st_size / 1e6
    print(f"{artefact.relative_to(ROOT)}: {megabytes:.1f} MB", flush=True)
    if megabytes > LIMIT_MB:
        sys.exit(f"That is over the limit of {LIMIT_MB} MB.")
