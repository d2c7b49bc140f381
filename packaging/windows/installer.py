"""Wraps a folder into an installer."""

from pathlib import Path, PureWindowsPath

from bundling.workshop import run

SCRIPT = Path(__file__).with_name("installer.nsi")


def build(home: Path, icon: Path, version: str, target: Path, compress: bool = True) -> None:
    # The uninstaller names every file: the folder that the user chose may hold files of their own.
    contents = sorted(home.rglob("*"), reverse=True)
    removal = home.with_name("removal.nsh")
    with removal.open("w", encoding="utf-8") as script:
        for path in contents:
            name = PureWindowsPath("$INSTDIR", path.relative_to(home))
            print("RMDir" if path.is_dir() else "Delete", f'"{name}"', file=script)
    values = {
        "VERSION": version,
        "SOURCE": home,
        "ICON": icon,
        "REMOVAL": removal,
        "TARGET": target,
        "KILOBYTES": sum(path.stat().st_size for path in contents) // 1024,
    }
    compression = "SetCompressor /SOLID lzma" if compress else "SetCompress off"
    defines = (f"-D{name}={value}" for name, value in values.items())
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, f"-X{compression}", SCRIPT)
