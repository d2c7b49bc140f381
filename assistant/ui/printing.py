"""A4 pages, dark on white, to a printer or a PDF file."""

from base64 import b64encode
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QMarginsF, QSizeF
from PySide6.QtGui import (
    QFont,
    QImage,
    QImageWriter,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPdfWriter,
    QTextDocument,
)
from PySide6.QtWidgets import QApplication, QWidget

from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.reports.html import NEW_PAGE, Html
from assistant.reports.palette import LIGHT, SIZES
from assistant.storage.files import write_bytes
from assistant.ui import dialogs
from assistant.ui.look import look

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

Compose = Callable[[Html], str]
_TEXT_AREA = QSizeF(703, 1032)  # A4 less its margins, at 96 dots an inch
_SMALLEST = 0.55  # below this scale a sheet could not be read, so a huge chart runs on to more pages
_DOTS = 96
_MARGINS = QMarginsF(12, 12, 12, 12)


def document(compose: Compose, one_page: bool = False, area: QSizeF = _TEXT_AREA) -> QTextDocument:
    """With `one_page`, all that comes before the first new page is fitted to one."""
    made, face = QTextDocument(), QFont(QApplication.font())
    face.setPixelSize(SIZES["small"])
    made.setDefaultFont(face)
    made.setUseDesignMetrics(True)
    whole = f'<body style="color:{LIGHT.text}">{compose(Html(look.language))}'
    fitted = whole.partition(NEW_PAGE)[0] if one_page else whole
    made.setHtml(fitted)
    made.setPageSize(area * (0.78 if one_page else 1))
    # The printer scales the page to the paper, so a short sheet gets larger letters and a long one smaller.
    while one_page and made.pageCount() > 1 and made.pageSize().width() < area.width() / _SMALLEST:
        made.setPageSize(made.pageSize() * 1.02)
    if fitted != whole:
        made.setHtml(whole)
    return made


def _a4(device: QPagedPaintDevice) -> None:
    size, portrait = QPageSize(QPageSize.PageSizeId.A4), QPageLayout.Orientation.Portrait
    device.setPageLayout(QPageLayout(size, portrait, _MARGINS, QPageLayout.Unit.Millimeter))


def write_pdf(path: Path, compose: Compose, one_page: bool = False) -> None:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator("Volley")
    _a4(writer)
    document(compose, one_page).print_(writer)
    write_bytes(path, bytes(buffer.data().data()))


def save_pdf(parent: QWidget, name: object, compose: Compose, one_page: bool = False) -> None:
    dialogs.save_as(parent, _("Save as PDF"), "pdf", name, lambda path: write_pdf(path, compose, one_page))


def print_on(printer: "QPrinter", compose: Compose, one_page: bool = False) -> None:
    """On whatever paper the player has picked, either way up."""
    area = printer.pageLayout().paintRectPixels(_DOTS).size()
    document(compose, one_page, QSizeF(area)).print_(printer)
    if not printer.isValid() or printer.printerState() == printer.PrinterState.Error:
        raise InputError(_("The printer did not take the job. Check that it is on, or save a PDF."))


def to_printer(parent: QWidget, compose: Compose, one_page: bool = False) -> None:
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    _a4(printer)
    dialog = QPrintDialog(printer, parent)
    agreed = dialog.exec()
    dialog.deleteLater()
    if agreed:
        print_on(printer, compose, one_page)


def as_html(image: QImage, width: int) -> str:
    """An <img> that carries the picture within it, `width` pixels wide on the page."""
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    data, height = b64encode(buffer.data().data()).decode(), width * image.height() // image.width()
    return f'<img src="data:image/png;base64,{data}" width="{width}" height="{height}">'
