"""Which system libraries the package brings along, and which it expects of any desktop."""

import re
import sys
from pathlib import Path

from bundling import binaries, fetch
from bundling.workshop import copy, files, run

# An offline PC may lack these. The two of xkbcommon share private structures, so they travel together.
_BUNDLED = {
    "libxcb-cursor0": "xcb-util-cursor",
    "libxcb-icccm4": "xcb-util-wm",
    "libxcb-image0": "xcb-util-image",
    "libxcb-keysyms1": "xcb-util-keysyms",
    "libxcb-render-util0": "xcb-util-renderutil",
    "libxcb-util1": "xcb-util",
    **{f"libxcb-{name}0": f"libxcb-{name}" for name in ("randr", "render", "shape", "shm", "xfixes")},
    **{f"libxcb-{name}1": f"libxcb-{name}" for name in ("sync", "xkb")},
    "libxkbcommon0": "libxkbcommon",
    "libxkbcommon-x11-0": "libxkbcommon-x11",
}
_EXPECTED = {
    "libc6": "ld-linux-x86-64 libc libdl libm libpthread librt libutil",
    "libdbus-1-3": "libdbus-1",
    "libegl1": "libEGL",
    "libfontconfig1": "libfontconfig",
    "libfreetype6": "libfreetype",
    "libgcc-s1": "libgcc_s",
    "libgl1": "libGL",
    "libglib2.0-0": "libglib-2.0 libgthread-2.0",
    "libstdc++6": "libstdc++",
    "libx11-6": "libX11",
    "libx11-xcb1": "libX11-xcb",
    "libxcb1": "libxcb",
    "libzstd1": "libzstd",
}


def bundle(folder: Path, work: Path) -> list[fetch.Component]:
    components = fetch.debian(work / "helpers", _BUNDLED)
    for link in filter(Path.is_symlink, work.glob("helpers/**/lib*.so.*")):
        run("patchelf", "--set-rpath", "$ORIGIN", copy(link, folder / link.name))
    return components


def depends(home: Path, optional: list[Path]) -> str:
    """The Depends field. An optional plugin just stays unloaded where its libraries are absent."""
    owners = {name: package for package, names in _EXPECTED.items() for name in names.split()}
    needed = {name.partition(".so")[0] for name in binaries.from_system(home, optional)}
    if unknown := needed - owners.keys():
        sys.exit(f"These libraries are neither bundled nor expected of the system: {sorted(unknown)}")
    headers = run("objdump", "--private-headers", *filter(binaries.is_binary, files(home)))
    glibc = max(map(int, re.findall(r"GLIBC_2\.(\d+)", headers)))
    return ", ".join([f"libc6 (>= 2.{glibc})", *sorted({owners[name] for name in needed} - {"libc6"})])
