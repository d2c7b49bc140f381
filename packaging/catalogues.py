"""Extract and compile the message catalogues. Run it after changing any text in the source."""

from pathlib import Path
from tempfile import NamedTemporaryFile

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent


def sources() -> list[Path]:
    return sorted((ROOT / "translations").glob("*.po"))


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.stem)


def extract() -> Catalog:
    """Every message that the source can show."""
    template = Catalog()
    for filename, line, message, comments, context in extract_from_dir(ROOT / "assistant"):
        template.add(message, locations=[(filename, line)], auto_comments=comments, context=context)
    return template


def update() -> None:
    template = extract()
    for path in sources():
        catalogue = read(path)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as file:
            write_po(file, catalogue, width=110, ignore_obsolete=True, include_lineno=False)


def compile_all() -> None:
    for path in sources():
        folder = ROOT / "assistant" / "locale" / path.stem / "LC_MESSAGES"
        folder.mkdir(parents=True, exist_ok=True)
        # Whole or not at all: a build or a test may be reading it.
        with NamedTemporaryFile(dir=folder, suffix=".tmp", delete=False) as file:
            write_mo(file, read(path))
        Path(file.name).chmod(0o644)
        Path(file.name).replace(folder / "volley.mo")


if __name__ == "__main__":
    update()
    compile_all()
