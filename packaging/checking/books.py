"""A made-up rulebook of three paragraphs, as a PDF and as a Word file, and a workbook."""

from pathlib import Path
from zipfile import ZipFile

PASSAGE = "10.1.2 RANGE: A made-up unit counts each hex twice."
_PARAGRAPHS = ("10.1.1 GENERAL: A made-up wing is activated by a coin.", PASSAGE, "10.7 RELOADING: Never.")


def pdf(folder: Path) -> Path:
    drawing = "BT /F 12 Tf 60 780 Td " + "".join(f"({text}) Tj 0 -30 Td " for text in _PARAGRAPHS) + "ET"
    objects = (
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>>",
        f"<</Length {len(drawing)}>>stream\n{drawing}\nendstream",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    )
    text, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, each in enumerate(objects, 1):
        table += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{each}\nendobj\n"
    text += f"{table}trailer<</Size {len(objects) + 1}/Root 1 0 R>>\nstartxref\n{len(text)}\n%%EOF\n"
    (path := folder / "книга.pdf").write_text(text, "ascii")
    return path


def word(folder: Path) -> Path:
    body = "".join(f"<w:p><w:r><w:t>{text}</w:t></w:r></w:p>" for text in _PARAGRAPHS)
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    with ZipFile(path := folder / "книга.docx", "w") as archive:
        archive.writestr(
            "word/document.xml", f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>'
        )
    return path


def workbook(folder: Path, *rows: tuple[str, ...]) -> Path:
    cell = '<c t="inlineStr"><is><t>{}</t></is></c>'.format
    body = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
    space = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    link = '<Relationships><Relationship Id="r" Type="{}" Target="{}"/></Relationships>'.format
    sheet = '<sheet name="1" r:id="r"/>'
    parts = {
        "_rels/.rels": link(f"{space}/officeDocument", "xl/workbook.xml"),
        "xl/_rels/workbook.xml.rels": link(f"{space}/worksheet", "worksheets/sheet1.xml"),
        "xl/workbook.xml": f'<workbook xmlns:r="{space}"><sheets>{sheet}</sheets></workbook>',
        "xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{body}</sheetData></worksheet>",
    }
    with ZipFile(path := folder / "список.xlsx", "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return path
