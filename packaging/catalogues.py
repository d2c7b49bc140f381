"""Extract and compile the message catalogues. Run it after changing any text in the source."""

import json
from pathlib import Path
from tempfile import NamedTemporaryFile

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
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


def compiled(catalogue: Catalog) -> bytes:
    """What assistant/i18n.py reads. A message that is not fully translated is left out, and stays English."""
    forms = {}
    for message in catalogue:
        text = message.id if isinstance(message.id, str) else message.id[0]
        strings = [message.string] if isinstance(message.string, str) else list(message.string or [""])
        if text and all(strings) and not message.fuzzy:
            forms[f"{message.context or ''}|{text}"] = strings
    return json.dumps({"plural": catalogue.plural_expr, "forms": forms}, ensure_ascii=False).encode()


def compile_all() -> None:
    folder = ROOT / "assistant" / "locale"
    folder.mkdir(exist_ok=True)
    for path in sources():
        # Whole or not at all: a build or a test may be reading it.
        with NamedTemporaryFile(dir=folder, suffix=".tmp", delete=False) as file:
            file.write(compiled(read(path)))
        Path(file.name).chmod(0o644)
        Path(file.name).replace(folder / f"{path.stem}.json")


if __name__ == "__main__":
    update()
    compile_all()
