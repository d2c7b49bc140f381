"""A PDF's words with their places, and the picture of a page. PDFium runs no scripts and follows no links."""

import re
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from ctypes import c_double
from math import hypot
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.core.values import one_line
from assistant.rulebook.book.lines import Box, Line
from assistant.storage import files
from assistant.storage.books import page_layout, problems
from assistant.storage.books.page_layout import Page, Run

_HYPHENS = "\x02\ufffe"  # how PDFium gives a hyphen at the end of a line
_WORD = re.compile(rf"[^\s{_HYPHENS}]+[{_HYPHENS}]?")
_LIGATURES = str.maketrans(
    {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\uf0b7": "•", "\xad": "-"}
    | dict.fromkeys(_HYPHENS, "-")
)
_FEWEST = 20  # characters on an average page; a scan may have a stamp or a page number
_LONGEST_SIDE = 3000  # pixels
_DAMAGED = _("The PDF is damaged, or was not downloaded to its end.")


class Picture(NamedTuple):
    pixels: bytes  # red, green, blue
    width: int
    height: int
    stride: int
    scale: float  # pixels to a point


@contextmanager
def _opened(data: bytes) -> Iterator[pypdfium2.PdfDocument]:
    try:
        with closing(pypdfium2.PdfDocument(data)) as document:
            yield document
    except pypdfium2.PdfiumError as error:
        locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise InputError(problems.LOCKED if locked else _DAMAGED) from None


def _upright(page: pypdfium2.PdfPage) -> Callable[[float, float], tuple[float, float]]:
    """From the file's own coordinates to those of the page as it is shown."""
    left, bottom, right, top = page.get_bbox()
    turns: dict[int, Callable[[float, float], tuple[float, float]]] = {
        0: lambda x, y: (x - left, top - y),
        90: lambda x, y: (y - bottom, x - left),
        180: lambda x, y: (right - x, y - bottom),
        270: lambda x, y: (top - y, right - x),
    }
    return turns[page.get_rotation()]


def _runs(page: pypdfium2.PdfPage) -> list[Run]:
    """Words that stand together on a line, in the order that the file draws them.

    A line's height is its type's: the boxes that PDFium gives vary with the letter in some fonts.
    """
    letters, upright = page.get_textpage(), _upright(page)
    handle, count = letters.raw, letters.count_chars()
    x, y, rect, matrix = c_double(), c_double(), raw.FS_RECTF(), raw.FS_MATRIX()
    text = letters.get_text_range(errors="replace")
    if len(text) != count:  # some are left out of the text, which would shift every place after them
        text = "".join(chr(min(raw.FPDFText_GetUnicode(handle, n), 0xFFFF) or 32) for n in range(count))
    found: list[Run] = []
    size = baseline = 0.0
    for word in _WORD.finditer(text):
        raw.FPDFText_GetCharOrigin(handle, word.start(), x, y)
        raw.FPDFText_GetLooseCharBox(handle, word.end() - 1, rect)
        left, level = upright(x.value, y.value)
        right = max(upright(rect.left, rect.top)[0], upright(rect.right, rect.bottom)[0], left)
        if (
            found
            and abs(level - baseline) < size / 2
            and -size / 2 < left - (last := found[-1]).right < size * 0.85
        ):
            found[-1] = Run(f"{last.text} {word[0]}", last.left, last.top, right, last.bottom)
        else:
            raw.FPDFText_GetMatrix(handle, word.end() - 1, matrix)
            size = abs(raw.FPDFText_GetFontSize(handle, word.end() - 1)) * hypot(matrix.c, matrix.d) or 10
            baseline = level
            found.append(Run(word[0], left, level - size * 0.85, right, level + size * 0.25))
    texts = (one_line(run.text.translate(_LIGATURES).encode(errors="replace").decode()) for run in found)
    return [run._replace(text=text) for text, run in zip(texts, found, strict=True) if text]


def read(data: bytes, most_pages: int, most_text: int, progress: Callable[[int, int], object]) -> list[Line]:
    pages, length = [], 0
    with _opened(data) as document:
        if (count := len(document)) > most_pages:
            raise InputError(_("The book has more pages than the limit of {limit}.", limit=most_pages))
        for number in range(count):
            progress(number, count)
            page = document[number]
            pages.append(Page(page.get_height(), _runs(page)))
            page.close()
            if (length := length + sum(len(run.text) for run in pages[-1].runs)) > most_text:
                raise InputError(problems.TOO_LONG)
    lines = page_layout.lines_of(pages)
    if sum(len(line.text) for line in lines) < _FEWEST * count:
        raise InputError(problems.SCAN)
    return lines


def picture(path: Path, number: int, width: int, part: Box | None = None) -> Picture:
    """A page, or a part of it, so many pixels wide. The file is not held open, so it can be removed."""
    with within(str(path)), _opened(files.read_bytes(path, 100)) as document:
        page = document[number - 1]
        across, down = page.get_size()
        left, top, right, bottom = part or (0, 0, across, down)
        scale = min(width / (right - left), _LONGEST_SIDE / max(right - left, bottom - top))
        cut = (left, down - bottom, across - right, top)  # may be negative: the paper is then wider
        try:
            bitmap = page.render(
                scale,
                crop=cut,
                may_draw_forms=False,
                rev_byteorder=True,
                force_bitmap_format=raw.FPDFBitmap_BGR,
            )
        except ValueError:  # the part lies off the page
            raise InputError(_DAMAGED) from None
        return Picture(bytes(bitmap.buffer), bitmap.width, bitmap.height, bitmap.stride, scale)
