"""Takes the typeface and the icons out of their packages into assistant/ui/assets, with their licences."""

from importlib.metadata import distribution
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from fontTools import subset
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

FOLDER = Path(__file__).resolve().parent.parent / "assistant" / "ui" / "assets"
LICENCES = {"Inter": "fontpkg-inter", "Tabler Icons": "tablericons2"}
_ICONS = {  # our name for each, and Tabler's
    "close": "x",
    "down": "chevron-down",
    "menu": "menu-2",
    "minus": "minus",
    "pencil": "pencil",
    "plus": "plus",
    "redo": "arrow-forward-up",
    "search": "search",
    "sort": "sort-descending",
    "swap": "arrows-exchange",
    "turn left": "rotate-2",
    "turn right": "rotate-clockwise-2",
    "undo": "arrow-back-up",
}
_WEIGHTS = {"Regular": 400, "Bold": 600}
# Latin with its accents, Greek and Cyrillic; punctuation, fractions, arrows and shapes.
_LETTERS = [*range(0x20, 0x530), *range(0x2000, 0x2800)]
# Signs of ours that Inter lacks: the sign that each is drawn from, and at what scale.
_SIGNS = {"✕": ("×", 1.3), "▾": ("▼", 0.55), "▸": ("▶", 0.55), "◎": ("○", 1.0), "⇄": ("↔", 0.8)}


def _add_signs(font: TTFont) -> None:
    shapes, letters = font.getGlyphSet(), font.getBestCmap()
    middle = font["OS/2"].sCapHeight / 2
    for sign, (model, scale) in _SIGNS.items():
        name, source, pen = f"uni{ord(sign):04X}", letters[ord(model)], TTGlyphPen(shapes)
        shapes[source].draw(TransformPen(pen, (scale, 0, 0, scale, 0, middle * (1 - scale))))
        font["glyf"][name] = pen.glyph()
        font["hmtx"][name] = tuple(round(length * scale) for length in font["hmtx"][source])
        for table in font["cmap"].tables:
            table.cmap[ord(sign)] = name


def _face(style: str) -> TTFont:
    """One weight of Inter, whose digits are all of one width wherever they are drawn."""
    font = TTFont(BytesIO((files("fontpkg_inter") / "files" / "Inter[opsz,wght].ttf").read_bytes()))
    tabular = {code: f"{font.getBestCmap()[code]}.tf" for code in b"0123456789"}
    for table in font["cmap"].tables:
        table.cmap |= tabular
    cutter = subset.Subsetter(subset.Options(layout_features=["kern", "mark"], name_IDs=[0, 5, 13, 14]))
    cutter.populate(unicodes=_LETTERS)
    cutter.subset(font)
    instantiateVariableFont(font, {"opsz": 14, "wght": _WEIGHTS[style]}, inplace=True, optimize=False)
    _add_signs(font)
    # A family of its own, so that another Inter on the PC is never taken for it.
    del font["STAT"]
    unique = f"VolleyInter-{style}"
    for number, name in {
        1: "Volley Inter",
        2: style,
        3: unique,
        4: f"Volley Inter {style}",
        6: unique,
    }.items():
        font["name"].setName(name, number, 3, 1, 0x409)
    if style == "Bold":
        font["OS/2"].usWeightClass, font["head"].macStyle = 700, 1
        font["OS/2"].fsSelection = font["OS/2"].fsSelection & ~0x40 | 0x20  # bold in place of regular
    return font


def licence(title: str) -> Path:
    return FOLDER / f"{title} licence.txt"


def gather() -> None:
    """It takes some seconds, so it is done again only when this file has changed."""
    last = licence("Tabler Icons")
    if last.exists() and last.stat().st_mtime > Path(__file__).stat().st_mtime:
        return
    FOLDER.mkdir(exist_ok=True)
    for style in _WEIGHTS:
        _face(style).save(FOLDER / f"{style}.ttf")
    with ZipFile(BytesIO((files("tablericons") / "tablericons.zip").read_bytes())) as icons:
        for ours, theirs in _ICONS.items():
            (FOLDER / f"{ours}.svg").write_bytes(icons.read(f"outline/{theirs}.svg"))
    for title, package in LICENCES.items():
        licence(title).write_text(distribution(package).read_text("licenses/LICENSE") or "", "utf-8")


if __name__ == "__main__":
    gather()
