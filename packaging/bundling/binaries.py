"""Which libraries a program or a library links to, on either system."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from bundling.workshop import files, run


def is_binary(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF" or path.suffix in (".dll", ".pyd", ".exe")


def links(binary: Path) -> set[str]:
    """Windows ignores case, so its libraries' names come in lower case."""
    headers = run("objdump", "--private-headers", binary)
    return {*re.findall(r"NEEDED +(\S+)", headers), *map(str.lower, re.findall(r"DLL Name: (\S+)", headers))}


def follow(roots: Iterable[Path], folder: Path) -> tuple[set[Path], set[str]]:
    """The roots with all that they need out of a folder, and the names of what they need besides."""
    named = defaultdict(list)
    for path in files(folder):
        named[path.name.lower()].append(path)
    found: set[Path] = set()
    outside: set[str] = set()
    waiting = list(roots)
    while waiting:
        if (binary := waiting.pop()) not in found:
            found.add(binary)
            for name in links(binary):
                waiting += named[name.lower()]
                if not named[name.lower()]:
                    outside.add(name)
    return found, outside


def from_system(folder: Path, optional: Iterable[Path] = ()) -> set[str]:
    """The libraries that the bundle in a folder expects the system to have."""
    return follow({*filter(is_binary, files(folder))} - {*optional}, folder)[1]
