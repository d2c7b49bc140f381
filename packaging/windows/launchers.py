"""Compiles Volley.exe and volley-cli.exe."""

from pathlib import Path

from assistant import __version__
from bundling.workshop import PYTHON_VERSION, run

HERE = Path(__file__).parent
WINDOW, COMMAND_LINE = "Volley.exe", "volley-cli.exe"
PYTHON_DLL = f"python{PYTHON_VERSION.replace('.', '')}.dll"
_PROGRAMS = ((WINDOW, "assistant", "-mwindows"), (COMMAND_LINE, "assistant.cli", "-mconsole"))


def build(home: Path, icon: Path) -> None:
    resources = icon.with_name("resources.o")
    run(
        *("x86_64-w64-mingw32-windres", "-I", icon.parent, "-I", HERE, HERE / "launcher.rc", resources),
        *(f"-DVERSION={__version__}", f"-DNUMBERS={__version__.replace('.', ',')},0"),
    )
    for name, module, subsystem in _PROGRAMS:
        run(
            *("x86_64-w64-mingw32-gcc", "-O2", "-s", "-Wall", "-Werror", "-municode", subsystem),
            *("-Wl,--no-insert-timestamp", f'-DMODULE="{module}"', "-o", home / name),
            *(HERE / "launcher.c", resources, home / PYTHON_DLL),
        )
