"""Set Volley up from a checkout and run it. Needs nothing but Python 3.11 or later.

python3 packaging/run.py [FILE] [--lang ru|en]    the window
python3 packaging/run.py test [PYTEST OPTIONS]    the tests
python3 packaging/run.py check                    lint, types, import rules and the quick tests
python3 packaging/run.py cli ARGUMENTS            the command line
python3 packaging/run.py setup                    only the set-up for development
"""

import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINS = ROOT / "packaging" / "pins" / "dev.txt"
CHECKS = (
    ("ruff", "check", "."),
    ("ruff", "format", "--check", "."),
    ("mypy",),
    ("lint-imports",),
    ("pytest", "-q", "-n", "auto", "-m", "not slow", "--ignore", "tests/ui"),
)
QT_LIBRARIES = (
    "libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon0 libxcb-cursor0 libxcb-icccm4 "
    "libxcb-keysyms1 libxcb-shape0 libxcb-xkb1 libxkbcommon-x11-0 fonts-dejavu-core"
)
TEST_TOOLS = "xvfb xauth xdotool x11-xkb-utils"


def run(*command: str | Path) -> None:
    # Standard output is kept for the product, so that `cli --json` can be piped on the first run too.
    subprocess.run(command, check=True, stdout=sys.stderr)


def install_debian(packages: str) -> None:
    if not (shutil.which("apt-get") and shutil.which("dpkg-query")):
        return
    listing = subprocess.check_output(
        ["dpkg-query", "-W", "-f", "${db:Status-Status} ${Package} ${Provides}\n"], text=True
    )
    installed = {
        name.strip(",")
        for line in listing.splitlines()
        if line.startswith("installed")
        for name in line.split()
    }
    if missing := [name for name in packages.split() if name not in installed]:
        print("Installing system packages / Установка системных пакетов:", *missing, file=sys.stderr)
        apt = [*(["sudo"] if os.geteuid() else []), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        apt += ["-o", "DPkg::Lock::Timeout=600"]
        run(*apt, "update")
        run(*apt, "install", "-y", "--no-install-recommends", *missing)


def install_volley(extras: str) -> None:
    """Install into .venv, and again whenever the dependencies, the assets or the catalogues have changed."""
    inputs = [
        ROOT / "pyproject.toml",
        PINS,
        *ROOT.glob("packaging/assets.py"),
        *sorted(ROOT.glob("translations/*.po")),
    ]
    digest = hashlib.sha256(str(ROOT).encode() + b"".join(path.read_bytes() for path in inputs)).hexdigest()
    stamp = VENV / f"installed{extras}"
    if (
        stamp.exists()
        and stamp.read_text("ascii") == digest
        and all((ROOT / "assistant" / built).exists() for built in ("locale", "ui/assets"))
    ):
        return
    if (
        not PYTHON.exists()
        or subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).returncode
    ):
        if importlib.util.find_spec("ensurepip") is None:
            install_debian("python3-venv")
        run(sys.executable, "-m", "venv", "--clear", VENV)
    print("Setting Volley up / Подготовка «Залпа»…", file=sys.stderr)
    pip: list[str | Path] = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    run(*pip, "-c", PINS, "-e", f"{ROOT}{extras}")
    # Python reads a .pth file in the local code page, which may lack the letters of this folder's name.
    for pointer in VENV.rglob("site-packages/_*volley*.pth"):
        pointer.write_text(f"import sys; sys.path.append({str(ROOT)!a})\n", "ascii")
    stamp.write_text(digest, "ascii")


def main(arguments: list[str]) -> int:
    match arguments:
        case ["cli", *rest]:
            install_volley("")
            return subprocess.call([PYTHON, "-m", "assistant.cli", *rest])
        case ["test" | "setup" | "check" as command, *rest]:
            install_debian(f"{QT_LIBRARIES} {TEST_TOOLS}")
            install_volley("[dev]")
            tools = {"test": [("pytest", "-n", "auto", *rest)], "check": CHECKS}.get(command, ())
            results = (
                subprocess.call([PYTHON.with_name(tool), *options], cwd=ROOT) for tool, *options in tools
            )
            return next(filter(None, results), 0)
        case _:
            install_debian(QT_LIBRARIES)
            install_volley("")
            return subprocess.call([PYTHON, "-m", "assistant", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except (subprocess.CalledProcessError, OSError) as error:
        sys.exit(f"Set-up failed / Подготовка не удалась: {error}")
