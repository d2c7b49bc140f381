"""Gets the parts of a bundle: Python from conda-forge, the wheels, and files out of Debian's packages."""

import json
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from bundling import pins
from bundling.workshop import PYTHON_VERSION, fresh, remove, run
from run import ROOT


class Component(NamedTuple):
    title: str
    licences: list[Path]


def python(prefix: Path, platform: str, *options: str) -> list[Component]:
    pinned = pins.conda_pins(platform)
    remove([prefix])
    pins.create_environment(prefix, platform, "--no-deps", "--always-copy", *options, *pinned)
    records = [json.loads(path.read_bytes()) for path in sorted(prefix.glob("conda-meta/*.json"))]
    # micromamba adds pip unasked. It lies in site-packages, which is emptied.
    records = [record for record in records if record["name"] != "pip"]
    if (got := {pins.specification(record): record["sha256"] for record in records}) != pinned:
        sys.exit(f"These conda-forge packages are not the pinned ones: {got.items() ^ pinned.items()}")
    return [
        Component(
            "{name} {version}".format_map(record),
            [
                path
                for path in sorted(Path(record["extracted_package_dir"]).glob("info/licenses/*"))
                if path.suffix not in (".RTF", ".DOCX")
            ],
        )
        for record in records
    ]


def wheels(site: Path, platform: str, work: Path) -> None:
    """The pinned dependencies, and Volley's own wheel with all its data."""
    install = (
        *(*pins.UV, "pip", "install", "--target", site, "--link-mode", "copy", "--only-binary", ":all:"),
        *("--python", sys.executable, "--python-platform", platform, "--python-version", PYTHON_VERSION),
    )
    run(*install, "--require-hashes", "--requirements", pins.WHEELS)
    # One at a time, here and in `launch`: making a wheel rewrites the checkout's compiled catalogues.
    hatchling = ("flock", "pyproject.toml", sys.executable, "-m", "hatchling")
    run(*hatchling, "build", "--target", "wheel", "--directory", fresh(work / "wheel"), cwd=ROOT)
    # Offline, so that a dependency which the pins lack stops the build.
    run(*install, "--no-index", *(work / "wheel").iterdir())
    remove([site / "bin", site / ".lock", *site.glob("volley-*.dist-info")])


def debian(folder: Path, packages: Mapping[str, str]) -> list[Component]:
    """Unpacks packages into a folder without installing them. Each comes with its title in the notices."""
    download = ("apt-get", "-qq", "-o", "APT::Sandbox::User=root", "download", *packages)
    if subprocess.call(download, cwd=fresh(folder), stderr=subprocess.DEVNULL):
        run("apt-get", "-qq", "update")
        run(*download, cwd=folder)
    for archive in sorted(folder.glob("*.deb")):
        run("dpkg-deb", "--extract", archive, folder)
    return [
        Component(title, [folder / "usr/share/doc" / name / "copyright"]) for name, title in packages.items()
    ]
