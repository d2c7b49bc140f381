"""The exact version and hash of every wheel and conda-forge package that the installers ship."""

import json
import shutil
import sys
from pathlib import Path
from typing import Any

from bundling.workshop import BUILD, PYTHON_VERSION, run
from run import ROOT

FOLDER = ROOT / "packaging" / "pins"
WHEELS = FOLDER / "wheels.txt"
UV = (sys.executable, "-m", "uv", "--quiet")
# Python, and the libraries that what is kept of it links to.
_SHIPPED = {
    "linux-64": ("python", "libexpat", "libffi", "libzlib"),
    "win-64": ("python", "libexpat", "libffi", "libzlib", "vc14_runtime"),
}


def create_environment(prefix: Path, platform: str, *arguments: str | Path) -> str:
    if not shutil.which("micromamba"):
        sys.exit("The build needs micromamba on the PATH; see docs/installing.md.")
    channel = ("--override-channels", "--channel", "conda-forge", "--platform", platform)
    return run("micromamba", "create", "--yes", "--quiet", "--prefix", prefix, *channel, *arguments)


def conda_pins(platform: str) -> dict[str, str]:
    """Each package's exact specification, with its SHA-256."""
    return dict(line.split() for line in (FOLDER / f"{platform}.txt").read_text("utf-8").splitlines())


def specification(record: dict[str, Any]) -> str:
    return "{name}={version}={build}".format_map(record)


def refresh() -> None:
    WHEELS.write_text(
        run(
            *(*UV, "pip", "compile", ROOT / "pyproject.toml", "--constraints", FOLDER / "constraints.txt"),
            *("--python-version", PYTHON_VERSION, "--universal", "--generate-hashes"),
            *("--no-header", "--no-annotate"),
        ),
        "utf-8",
    )
    for platform, names in _SHIPPED.items():
        plan = create_environment(BUILD / "pins", platform, "--dry-run", "--json", f"python={PYTHON_VERSION}")
        records = {record["name"]: record for record in json.loads(plan)["actions"]["LINK"]}
        lines = (f"{specification(records[name])} {records[name]['sha256']}\n" for name in names)
        (FOLDER / f"{platform}.txt").write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    refresh()
